// Spanish, model-translated.
import { addPack } from '../../ui/words/packs.js';
import type { WorkshopPack } from './pack.js';

addPack('es', {
  'workshop.see.flaps': 'Los dos pájaros aletean en los mismos momentos.',
  'workshop.see.falls': 'Ningún pájaro aletea.',
  'workshop.see.glides': 'Los dos pájaros se mantienen a una altura fija.',
  'workshop.notANumber':
    '`{name}` ahora vale {value}, porque en su cálculo hay un valor que falta o que es texto.',
  'workshop.remark.fixed-gap':
    'Está bien para estos tubos. Si algún día varías los huecos, usa `pipe.gapTop` y `pipe.gapBottom` en vez de números fijos.',
  'workshop.remark.together.crashes':
    'Por sí solo, está bien. Pero con tus otros pasos, el pájaro choca en medio de un hueco. Si tus huecos varían, `hits` debe usar `pipe.gapTop` y `pipe.gapBottom`.',
  'workshop.remark.together.stops-scoring':
    'Por sí solo, está bien. Pero con tus otros pasos, solo puntúa el primer tubo. Comprueba que cada tubo nuevo tenga `passed: false` y que `addPoints` mire todos los tubos.',
  'workshop.remark.together.flies-through':
    'Por sí solo, está bien. Pero con tus otros pasos, el pájaro atraviesa los tubos siguientes. Asegúrate de que `step` compruebe todos los tubos, y no solo el primero.',
  'workshop.remark.own-constants':
    'Está bien, con tu propio valor para una constante. Solo se aplica en este paso.',
  'workshop.mistake.not-a-number': 'Un valor ha dejado de ser un número.',
  'workshop.mistake.changes-nothing': 'Tu función aún no tiene efecto en el juego.',
  'workshop.advice.changes-nothing':
    'Debe cambiar el objeto que recibe. Eso no se logra devolviendo un valor ni cambiando una copia.',
  'workshop.mistake.upside-down':
    'El pájaro va al revés, porque en un lienzo la y crece hacia abajo.',
  'workshop.mistake.no-dt':
    'Uno de tus cambios no depende de `dt`, así que es igual para un tiempo largo que para uno corto.',
  'workshop.advice.no-dt': 'Multiplica por `dt` cada cantidad por segundo.',
  'workshop.mistake.wrong-points': 'Un tubo da un número incorrecto de puntos.',
  'workshop.advice.wrong-points': 'Cada uno vale exactamente 1, una sola vez.',
  'workshop.sideEffect': 'Este paso también cambia `{name}`, y esa no es su tarea.',
  'workshop.mistake.side-effect': 'Un paso cambia un valor que no es suyo.',
  'workshop.advice.side-effect': 'Quita ese cambio.',
  'workshop.toStudio':
    'Si quieres cambiar las reglas, hazlo en el estudio, donde no se comprueba nada.',
  'workshop.advice.upside-down': 'Caer es positivo y subir es negativo.',
  'workshop.value': '{name} = {value}',
  'workshop.value.xs': 'cada pipe.x',
  'workshop.see.own': 'Tus propias pulsaciones, con tu código nuevo.',
  'workshop.title.studio': 'Estudio',
  'workshop.task.studio':
    'Este es tu juego entero en una sola pieza, y aquí no se comprueba nada. Cambia lo que quieras: los números de arriba son un buen comienzo. Tus nueve pasos se quedan como están.',
  'workshop.hint.studio':
    "Pulsa Jugar y vuela un rato. Luego cambia `GRAVITY` y mira cómo cambia tu propio vuelo. Para una imagen, escribe `const photo = new Image();` y `photo.src = 'bird.png';` al principio, y luego `ctx.drawImage(photo, x, y, width, height)` en `draw`. Para un sonido, escribe `new Audio('flap.wav').play();`.",
  'workshop.see.calm': 'Tu juego, volando solo.',
  'workshop.title.draw': 'Dibujo',
  'workshop.task.draw':
    'Borra todo el lienzo, que mide `WIDTH` por `HEIGHT`, con `ctx.clearRect`. Luego dibuja el pájaro, las dos partes de cada tubo y la puntuación, con el estilo que quieras. Un tubo está abierto desde `pipe.gapTop` hasta `pipe.gapBottom`.',
  'workshop.starter.draw.1': '1. Borra el lienzo.',
  'workshop.starter.draw.2': '2. El pájaro ya está hecho.',
  'workshop.starter.draw.3': '3. Dibuja las dos partes del tubo.',
  'workshop.starter.draw.4': '4. Escribe game.score.',
  'workshop.hint.draw':
    'Empieza con `ctx.clearRect(0, 0, WIDTH, HEIGHT)`. La parte superior de un tubo es `ctx.fillRect(pipe.x, 0, PIPE_WIDTH, pipe.gapTop)`, y la inferior empieza en `pipe.gapBottom`. `ctx.fillText(game.score, 10, 20)` escribe la puntuación.',
  'workshop.see.draw': 'Un vuelo corto, dibujado por tu código.',
  'workshop.remark.score-on-pipe':
    'Está bien. Tu puntuación es del color de los tubos, así que desaparece mientras pasa uno. Pon otro `ctx.fillStyle` antes de escribirla.',
  'workshop.way-forward.draw.print':
    '`print` viene de otro lenguaje. Para escribir en el lienzo, usa `ctx.fillText`, con el texto y luego una x y una y.',
  'workshop.remark.bird-size':
    'Está bien. El tamaño de tu pájaro es muy distinto al del cuadrado que choca, de `BIRD_SIZE` de ancho y de alto, así que los choques pueden parecer injustos.',
  'workshop.remark.bird-offset':
    'Está bien, pero tu pájaro está un poco apartado del cuadrado que choca. `BIRD_X` y `bird.y` son la esquina superior izquierda de ese cuadrado, no su centro.',
  'workshop.remark.ignored-font':
    "Está bien, pero el lienzo ignora tu fuente. Una fuente necesita un tamaño y luego un nombre, como en `'20px Arial'`. Un nombre que lleva un número necesita sus propias comillas.",
  'workshop.remark.ignored-call':
    'Está bien, pero el lienzo ignora una de tus llamadas, porque uno de sus valores no es un número.',
  'workshop.mistake.draw-changes-game':
    'Dibujar cambia el juego, así que sería distinto en una pantalla más rápida.',
  'workshop.advice.draw-changes-game':
    'Aquí solo debes leer de `game`. Los otros pasos mueven las cosas.',
  'workshop.mistake.no-such-color': 'El lienzo ignora uno de tus colores y sigue con el anterior.',
  'workshop.advice.no-such-color':
    "Usa un nombre como `'skyblue'`, sin espacios, o un código como `'#70c5ce'`.",
  'workshop.mistake.no-restore':
    'El lienzo queda movido o girado después de tu dibujo, así que cada fotograma se desvía más que el anterior.',
  'workshop.advice.no-restore':
    'Llama a `ctx.save()` antes de trasladar, girar o escalar, y a `ctx.restore()` en cuanto dibujes esa figura.',
  'workshop.mistake.no-clear':
    'El lienzo no se borra del todo, así que cada fotograma se pinta sobre el anterior.',
  'workshop.advice.no-clear':
    'Empieza con un `ctx.clearRect` desde 0, 0 que mida `WIDTH` de ancho y `HEIGHT` de alto.',
  'workshop.mistake.clears-last':
    'El lienzo se borra o se cubre de pintura después de dibujar, y el dibujo se pierde.',
  'workshop.advice.clears-last': 'Haz eso primero.',
  'workshop.mistake.no-begin-path':
    'El trazado guarda todas las figuras de todos los fotogramas, así que las viejas se dibujan de nuevo y el juego va cada vez más lento.',
  'workshop.advice.no-begin-path': 'Llama a `ctx.beginPath()` antes de cada figura nueva.',
  'workshop.mistake.no-bird': 'En el lienzo no hay ningún pájaro que siga a `game.bird.y`.',
  'workshop.advice.no-bird':
    'Dibújalo en `BIRD_X` y `game.bird.y`. Un trazado, como un arco, solo se ve después de `ctx.fill()`.',
  'workshop.mistake.bird-covered': 'El pájaro se dibuja, y luego se borra o se pinta encima.',
  'workshop.advice.bird-covered': 'Borra y pinta el fondo una sola vez, antes de todo lo demás.',
  'workshop.mistake.bird-camouflaged':
    'El pájaro no se ve: es del color de lo que tiene detrás, o no tiene tamaño.',
  'workshop.advice.bird-camouflaged':
    'Pon un `ctx.fillStyle` antes de dibujarlo. Un color dura hasta que lo cambias.',
  'workshop.mistake.bird-misplaced': 'El pájaro se dibuja lejos de donde está en realidad.',
  'workshop.advice.bird-misplaced':
    'Su borde izquierdo está en `BIRD_X`, y el superior en `game.bird.y`. La x va primero.',
  'workshop.mistake.bird-wrong-size': 'El pájaro se dibuja demasiado grande o demasiado pequeño.',
  'workshop.advice.bird-wrong-size':
    'Mide `BIRD_SIZE` de ancho y de alto. Un rectángulo recibe un ancho y un alto, no su esquina opuesta.',
  'workshop.mistake.no-pipes': 'Los tubos aún no están en el lienzo.',
  'workshop.advice.no-pipes': 'Por cada tubo de `game.pipes`, pinta dos rectángulos en `pipe.x`.',
  'workshop.mistake.one-pipe-drawn': 'Solo se dibuja uno de los tubos.',
  'workshop.advice.one-pipe-drawn':
    'Dibuja todos los de `game.pipes` con un bucle, y borra solo antes de ese bucle.',
  'workshop.mistake.pipe-covered': 'Un tubo se dibuja, y luego se borra o se pinta encima.',
  'workshop.advice.pipe-covered': 'Borra y pinta el fondo una sola vez, antes del bucle.',
  'workshop.mistake.pipe-camouflaged':
    'Los tubos no se ven: son del color de lo que tienen detrás, o no tienen tamaño.',
  'workshop.advice.pipe-camouflaged':
    'Pon un `ctx.fillStyle` antes de dibujarlos. Un color dura hasta que lo cambias.',
  'workshop.mistake.pipe-misplaced': 'Los tubos se dibujan lejos de donde están en realidad.',
  'workshop.advice.pipe-misplaced':
    'Las dos partes empiezan en `pipe.x`, que es el primer valor de un rectángulo.',
  'workshop.mistake.fills-gap': 'Un tubo se pinta sobre su propio hueco.',
  'workshop.advice.fills-gap':
    'La parte superior baja desde 0 hasta `pipe.gapTop`, y la inferior empieza en `pipe.gapBottom`. En medio no va nada.',
  'workshop.mistake.no-upper-pipe': 'Falta la parte superior de cada tubo.',
  'workshop.advice.no-upper-pipe': 'Empieza en y = 0 y mide `pipe.gapTop` de alto.',
  'workshop.mistake.no-lower-pipe': 'Falta la parte inferior de cada tubo.',
  'workshop.advice.no-lower-pipe': 'Empieza en y = `pipe.gapBottom` y baja hasta `HEIGHT`.',
  'workshop.mistake.upper-pipe-short':
    'La parte superior de cada tubo no llega desde el techo hasta el hueco.',
  'workshop.advice.upper-pipe-short': 'Empieza en y = 0 y mide `pipe.gapTop` de alto.',
  'workshop.mistake.lower-pipe-short':
    'La parte inferior de cada tubo no llega desde el hueco hasta el suelo.',
  'workshop.advice.lower-pipe-short': 'Empieza en y = `pipe.gapBottom` y baja hasta `HEIGHT`.',
  'workshop.mistake.pipe-width': 'Los tubos se dibujan más anchos o más estrechos de lo que son.',
  'workshop.advice.pipe-width':
    'Cada uno empieza en `pipe.x` y mide `PIPE_WIDTH` de ancho. Un rectángulo recibe un ancho, no su borde derecho.',
  'workshop.mistake.no-score': 'La puntuación aún no está en el lienzo.',
  'workshop.advice.no-score':
    'Para escribirla, pasa a `ctx.fillText` el valor `game.score`, sin comillas, y luego una x y una y.',
  'workshop.mistake.score-off-canvas': 'La puntuación se escribe fuera del lienzo.',
  'workshop.advice.score-off-canvas':
    'La y de un texto es su borde inferior, así que prueba con 20, más o menos. La x debe ser menor que `WIDTH`.',
  'workshop.mistake.score-covered': 'La puntuación se escribe, y luego se borra o se pinta encima.',
  'workshop.advice.score-covered': 'Escríbela al final.',
  'workshop.mistake.score-camouflaged': 'La puntuación es del mismo color que lo que tiene detrás.',
  'workshop.advice.score-camouflaged': 'Pon otro `ctx.fillStyle` antes de escribirla.',
  'workshop.ignored.color': "`'{value}'` no es un color.",
  'workshop.ignored.font': "`'{value}'` no es una fuente, así que el lienzo la ignora.",
  'workshop.ignored.call':
    'El lienzo ignora una llamada a `ctx.{name}`, porque su valor en la posición {value} no es un número.',
  'workshop.partlyCleared': 'Tu `clearRect` deja una parte sin borrar.',
  'workshop.title.fall': 'Caída',
  'workshop.task.fall':
    'Deja caer al pájaro durante `dt` segundos. La gravedad suma `GRAVITY` a `bird.velocity` cada segundo, y la velocidad se suma a `bird.y` cada segundo. Hacia abajo es positivo.',
  'workshop.starter.fall.1': 'Cambia bird.velocity y bird.y.',
  'workshop.hint.fall':
    'Hacen falta dos líneas, y cada una multiplica por `dt`. La primera es `bird.velocity += GRAVITY * dt`.',
  'workshop.begin.fall':
    'Suma `GRAVITY` por `dt` a `bird.velocity`, y esa velocidad por `dt` a `bird.y`.',
  'workshop.way-forward.fall.game':
    '`fall` no recibe `game`. Solo necesita `bird` y `dt`, así que quita esa parte.',
  'workshop.remark.speed-cap':
    'Está bien. Además limitas la velocidad de caída del pájaro, así que sus caídas largas son más suaves que las nuestras.',
  'workshop.mistake.no-acceleration':
    '`bird.velocity` nunca crece, así que el pájaro no puede acelerar, ni frenar tras un aleteo.',
  'workshop.advice.no-acceleration':
    'La gravedad debe sumarse a la propia `bird.velocity`, y esa velocidad a `bird.y`.',
  'workshop.mistake.never-moves': 'La velocidad cambia, pero el pájaro se queda donde está.',
  'workshop.advice.never-moves': 'Suma a `bird.y` la velocidad multiplicada por `dt`.',
  'workshop.mistake.ignores-velocity':
    'El pájaro recorre la misma distancia sea cual sea su velocidad, así que un aleteo no puede elevarlo.',
  'workshop.advice.ignores-velocity': 'Suma a `bird.y` el valor de `bird.velocity` por `dt`.',
  'workshop.mistake.forgets-height':
    'El pájaro salta hasta arriba, porque no se conserva su altura anterior.',
  'workshop.advice.forgets-height': 'Suma la distancia a `bird.y`.',
  'workshop.mistake.falls-only-sometimes': 'La gravedad solo actúa a veces.',
  'workshop.advice.falls-only-sometimes':
    'Debe sumarse a la velocidad en cada llamada, tanto si el pájaro sube como si cae o está quieto.',
  'workshop.mistake.wrong-gravity': 'La gravedad es más fuerte o más débil que `GRAVITY`.',
  'workshop.advice.wrong-gravity': 'La velocidad debe crecer exactamente `GRAVITY` por `dt`.',
  'workshop.mistake.wrong-gain': 'La velocidad cambia en una cantidad incorrecta.',
  'workshop.advice.wrong-gain': 'Debe crecer `GRAVITY` por `dt`, y nada más.',
  'workshop.mistake.wrong-distance':
    'La velocidad está bien, pero el pájaro recorre una distancia incorrecta.',
  'workshop.advice.wrong-distance': 'Debe moverse su velocidad por `dt`, sin redondear.',
  'workshop.mistake.stops-at-border':
    'El pájaro se detiene en el techo o en el suelo, así que el juego nunca lo ve cruzar y chocar.',
  'workshop.advice.stops-at-border':
    'Aquí deja que se mueva libremente, porque `isOutside` se encarga de los bordes.',
  'workshop.title.flap': 'Aleteo',
  'workshop.task.flap':
    'Haz que el pájaro vuele hacia arriba a `FLAP_VELOCITY`, sin importar cómo se movía antes. Ese número ya es negativo.',
  'workshop.starter.flap.1': 'Impulsa al pájaro hacia arriba.',
  'workshop.hint.flap':
    'Basta con una línea. ¿Debe usar `=` o `+=`? Piensa en un pájaro que cae rápido.',
  'workshop.begin.flap': 'Dale a `bird.velocity` el valor `FLAP_VELOCITY`.',
  'workshop.way-forward.flap.dt':
    'Un aleteo es instantáneo, así que `flap` no recibe `dt`. Quita `* dt`.',
  'workshop.way-forward.flap.game':
    '`flap` no recibe `game`. Solo tiene que fijar `bird.velocity`, así que quita esa parte.',
  'workshop.mistake.flap-adds':
    'Tu aleteo se suma a la velocidad, así que con dos aleteos seguidos el pájaro sube demasiado rápido.',
  'workshop.advice.flap-adds': 'Fija la velocidad con `=`, para que la anterior no cuente.',
  'workshop.mistake.flap-moves':
    'Tu aleteo mueve directamente al pájaro, así que salta de un lugar a otro.',
  'workshop.advice.flap-moves': 'Cambia solo la velocidad, y `fall` lo moverá.',
  'workshop.mistake.wrong-strength': 'Tu aleteo es más fuerte o más débil que `FLAP_VELOCITY`.',
  'workshop.advice.wrong-strength': 'Este paso pide exactamente esa velocidad.',
  'workshop.mistake.flaps-sometimes': 'Tu aleteo solo funciona a veces.',
  'workshop.advice.flaps-sometimes':
    'Debe funcionar siempre, sin importar dónde esté el pájaro ni cómo se mueva.',
  'workshop.mistake.flap-depends':
    'Tu aleteo depende de cómo se movía el pájaro, así que no hay dos aleteos iguales.',
  'workshop.advice.flap-depends': 'Fija la velocidad en `FLAP_VELOCITY`, sin usar la anterior.',
  'workshop.title.keys': 'Teclas',
  'workshop.task.keys':
    'Llama a `flap(game.bird)` una vez por cada pulsación nueva de Espacio o Flecha arriba. Evita que esas dos teclas desplacen la página, aunque se mantengan pulsadas, y no hagas nada con las demás.',
  'workshop.starter.keys.1': 'Aletea con Espacio o Flecha arriba.',
  'workshop.hint.keys':
    "`event.code` es `'Space'` o `'ArrowUp'`. En esos casos, llama siempre a `event.preventDefault()`, y luego aletea solo si `event.repeat` es falso.",
  'workshop.see.held': 'Se pulsa Espacio y se mantiene pulsado.',
  'workshop.see.stray': 'Se pulsa una vez la tecla A.',
  'workshop.begin.keys': "Llama a `flap(game.bird)` si `event.code` es `'Space'` o `'ArrowUp'`.",
  'workshop.mistake.never-flaps': 'Ninguna tecla hace aletear al pájaro.',
  'workshop.advice.never-flaps':
    'Llama a `flap(game.bird)` con cada pulsación nueva de las dos teclas.',
  'workshop.mistake.any-key': 'Todas las teclas hacen aletear.',
  'workshop.advice.any-key':
    'Compara `event.code` con cada una de las dos, como en `a === b || a === c`.',
  'workshop.mistake.wrong-key': 'Una tecla que no debería hacer nada hace aletear al pájaro.',
  'workshop.advice.wrong-key': "Aletea solo cuando `event.code` sea `'Space'` o `'ArrowUp'`.",
  'workshop.mistake.only-repeats':
    'El pájaro solo aletea cuando se mantiene pulsada una tecla, y no al pulsarla.',
  'workshop.advice.only-repeats': 'Aletea cuando `event.repeat` sea falso.',
  'workshop.mistake.no-space': 'Espacio no hace aletear.',
  'workshop.advice.no-space': "Para esa tecla, `event.code` es `'Space'`.",
  'workshop.mistake.no-arrow': 'Flecha arriba no hace aletear.',
  'workshop.advice.no-arrow': "Para esa tecla, `event.code` es `'ArrowUp'`.",
  'workshop.mistake.key-repeat':
    'Una tecla que se mantiene pulsada envía keydown una y otra vez, y tú aleteas cada vez.',
  'workshop.advice.key-repeat':
    'Con las dos teclas, no aletees cuando `event.repeat` sea verdadero.',
  'workshop.mistake.flaps-once':
    'Solo la primera pulsación hace aletear, porque tu código cree que la tecla sigue pulsada.',
  'workshop.advice.flaps-once':
    'Nunca se le avisa de que se ha soltado una tecla. Usa `event.repeat` en vez de una marca propia.',
  'workshop.mistake.own-flap': 'La tecla cambia la velocidad, pero no como lo hace un aleteo.',
  'workshop.advice.own-flap': 'Llama a `flap(game.bird)` y deja que se encargue de la velocidad.',
  'workshop.mistake.page-scrolls': 'La tecla todavía desplaza la página.',
  'workshop.advice.page-scrolls':
    'Llama a `event.preventDefault()` con las dos teclas, también si se mantienen pulsadas, así que hazlo antes de mirar `event.repeat`.',
  'workshop.mistake.blocks-other-keys':
    'También llamas a `preventDefault` con otras teclas, así que Tab y recargar dejan de funcionar.',
  'workshop.advice.blocks-other-keys': 'Hazlo solo con las dos que hacen aletear.',
  'workshop.keys.fresh': 'una pulsación nueva de {code}',
  'workshop.keys.held': '{code}, que se mantiene pulsada y se repite',
  'workshop.keys.flaps.kept': 'un aleteo, sin desplazar la página',
  'workshop.keys.flaps.passed': 'un aleteo, y la página también recibe la tecla',
  'workshop.keys.still.kept': 'sin aleteo, y la página no recibe la tecla',
  'workshop.keys.still.passed': 'sin aleteo, y la página recibe la tecla',
  'workshop.title.pipes': 'Tubos',
  'workshop.task.pipes':
    'Mueve cada tubo de `game.pipes` a la izquierda, a `PIPE_SPEED` durante `dt` segundos. Quita los que hayan salido del lienzo. Cuando `game.tick` sea múltiplo de `SPAWN_TICKS`, añade `{pipe}`.',
  'workshop.starter.pipes.1': 'Muévelos, quita los viejos, añade el nuevo.',
  'workshop.hint.pipes':
    'Muévelos con un bucle. Después, usa `filter` para quedarte con aquellos cuyo borde derecho, `pipe.x + PIPE_WIDTH`, aún sea mayor que 0, y guarda el resultado en `game.pipes`. Un múltiplo no deja resto: `game.tick % SPAWN_TICKS === 0`.',
  'workshop.begin.pipes':
    'Empieza con un bucle que recorra `game.pipes` y mueva cada tubo a la izquierda.',
  'workshop.remark.spawns-first':
    'Está bien. Añades un tubo antes de moverlos, así que cada uno empieza un paso más adentro que los nuestros.',
  'workshop.remark.random-gaps': 'Está bien, y tus huecos varían, a diferencia de los nuestros.',
  'workshop.mistake.pipes-stand-still': 'Los tubos no se mueven.',
  'workshop.advice.pipes-stand-still': 'En cada llamada, resta la distancia a la `x` de cada tubo.',
  'workshop.mistake.many-steps':
    'Una llamada a `step` da muchos pasos, así que quien juega no ve ninguno.',
  'workshop.mistake.moves-one-pipe': 'Solo se mueve uno de los tubos.',
  'workshop.advice.many-steps':
    'Da solo uno, sin un bucle alrededor. El juego llama a `step` una y otra vez.',
  'workshop.advice.moves-one-pipe': 'Mueve todos los de `game.pipes` con un bucle.',
  'workshop.mistake.wrong-way': 'Los tubos se mueven a la derecha.',
  'workshop.advice.wrong-way': 'Hacia la izquierda, la x es menor.',
  'workshop.mistake.wrong-speed': 'Los tubos se mueven a una velocidad incorrecta.',
  'workshop.advice.wrong-speed':
    'Cada uno debe moverse una sola vez, una distancia de `PIPE_SPEED` por `dt`.',
  'workshop.mistake.drops-early': 'Un tubo desaparece cuando aún está en el lienzo.',
  'workshop.advice.drops-early':
    'Consérvalo hasta que su borde derecho, `pipe.x + PIPE_WIDTH`, haya pasado el 0.',
  'workshop.mistake.replaces-pipes':
    'Cuando llega un tubo nuevo, desaparece otro que aún está en el lienzo.',
  'workshop.advice.replaces-pipes':
    'Añade el nuevo a la lista con `push` y deja los demás como están.',
  'workshop.mistake.never-removed':
    'Los tubos viejos se quedan en la lista para siempre, así que la lista crece y el juego se vuelve lento.',
  'workshop.advice.never-removed': 'Saca cada uno de `game.pipes` cuando haya salido del lienzo.',
  'workshop.mistake.skips-a-pipe':
    'Al quitar un tubo en medio de un bucle, el siguiente ocupa su lugar y el bucle se lo salta.',
  'workshop.advice.skips-a-pipe': 'Primero muévelos todos y luego filtra.',
  'workshop.mistake.never-spawns': 'Los tubos se mueven bien, pero nunca llega uno nuevo.',
  'workshop.advice.never-spawns':
    'Añade uno a `game.pipes` cuando `game.tick % SPAWN_TICKS` sea 0.',
  'workshop.mistake.too-few-pipes':
    'Los tubos nuevos tardan demasiado en llegar, o dejan de llegar.',
  'workshop.advice.too-few-pipes': 'Añade uno cada vez que `game.tick % SPAWN_TICKS` sea 0.',
  'workshop.mistake.too-many-pipes': 'Los tubos nuevos llegan demasiado a menudo.',
  'workshop.advice.too-many-pipes':
    'Añade solo uno, fuera de cualquier bucle, y solo cuando `game.tick % SPAWN_TICKS` sea 0.',
  'workshop.mistake.same-object':
    'Todos los tubos nuevos son el mismo objeto, así que comparten una sola `x`.',
  'workshop.advice.same-object':
    'Crea uno nuevo cada vez, escribiendo su `{ … }` dentro de la función.',
  'workshop.mistake.spawns-elsewhere': 'Un tubo nuevo no empieza en el borde derecho del lienzo.',
  'workshop.advice.spawns-elsewhere': 'Dale una `x` igual a `WIDTH`, en su propio objeto.',
  'workshop.mistake.bad-pipe': 'Al tubo nuevo le falta un número que el juego necesita.',
  'workshop.advice.bad-pipe':
    'Debe ser un solo objeto con `x`, `gapTop` y `gapBottom`, escritos exactamente así.',
  'workshop.mistake.born-passed':
    'Cada tubo nuevo ya viene marcado como superado, así que nunca puede puntuar.',
  'workshop.advice.born-passed': 'Créalo con `passed: false`.',
  'workshop.mistake.gap-outside':
    'Un hueco puede quedar en parte fuera del lienzo, adonde el pájaro no puede ir.',
  'workshop.advice.gap-outside':
    'Mantén `gapTop` en 0 o más, y `gapBottom` en `HEIGHT` o menos, dé lo que dé `Math.random()`.',
  'workshop.mistake.narrow-gap':
    'Un hueco puede ser demasiado estrecho para el pájaro, o quedar al revés.',
  'workshop.advice.narrow-gap': 'Elige `gapTop` y luego súmale unos 80 para obtener `gapBottom`.',
  'workshop.mistake.wrong-gap': 'El hueco no está donde pide este paso.',
  'workshop.advice.wrong-gap':
    'Va de `GAP_TOP` a `GAP_BOTTOM`. Un hueco al azar debe elegirse de nuevo para cada tubo.',
  'workshop.title.collide': 'Choque',
  'workshop.task.collide':
    '`hits` devuelve true si el pájaro se solapa con el tubo, e `isOutside` si ha cruzado el techo o el suelo. El pájaro es un cuadrado de lado `BIRD_SIZE`, con la esquina superior izquierda en `BIRD_X` y `bird.y`. Si solo toca, no choca.',
  'workshop.starter.collide.1': 'Devuelve true si se solapan.',
  'workshop.starter.collide.2': 'Devuelve true si cruzó el techo o el suelo.',
  'workshop.hint.collide':
    'Hazte dos preguntas. ¿Está el tubo junto al pájaro: `pipe.x < BIRD_X + BIRD_SIZE && pipe.x + PIPE_WIDTH > BIRD_X`? ¿Y está el pájaro fuera del hueco: `bird.y < pipe.gapTop`, o su borde inferior por debajo de `pipe.gapBottom`? Guarda cada respuesta en una variable y devuelve las dos unidas con `&&`.',
  'workshop.begin.collide':
    'Empieza por `hits`, que debe devolver true con `return` cuando el pájaro se solapa con el tubo.',
  'workshop.way-forward.collide.game':
    '`hits` e `isOutside` no reciben `game`. Devuelve true si hay un choque, y el juego se encargará de `game.lost`.',
  'workshop.mistake.no-return':
    'La función devuelve undefined, así que el pájaro nunca choca con un tubo.',
  'workshop.advice.no-return':
    'Debe devolver true con `return` cuando se solapan. El juego se encarga de `game.lost`.',
  'workshop.mistake.returns-text':
    'La función devuelve texto, y cualquier texto cuenta como verdadero.',
  'workshop.advice.returns-text': 'Devuelve `true` o `false`, sin comillas.',
  'workshop.mistake.backward': 'Todas las respuestas son lo contrario de lo que deberían ser.',
  'workshop.advice.backward': 'Devuelve true si hay un choque.',
  'workshop.mistake.assumes-gap':
    'Esto solo funciona mientras el hueco está en el centro del lienzo.',
  'workshop.mistake.always-crashes': 'El pájaro choca esté donde esté.',
  'workshop.advice.assumes-gap':
    '`pipe.gapTop` y `pipe.gapBottom` se miden desde arriba, igual que `bird.y`, así que compara con ellos tal como están.',
  'workshop.advice.always-crashes': 'Devuelve true solo cuando de verdad haya cruzado un borde.',
  'workshop.mistake.never-hits': 'El pájaro atraviesa todos los tubos.',
  'workshop.advice.never-hits':
    '`hits` debe dar true cuando el tubo está junto al pájaro, y el pájaro está por encima o por debajo del hueco.',
  'workshop.mistake.never-outside': 'El pájaro puede atravesar el techo y el suelo.',
  'workshop.advice.never-outside':
    '`isOutside` debe devolver true si su borde superior está más arriba que 0, o el inferior más abajo que `HEIGHT`.',
  'workshop.mistake.gap-hits': 'El pájaro choca incluso en medio del hueco.',
  'workshop.advice.gap-hits':
    'Solo choca por encima del hueco, donde `bird.y` es menor que `pipe.gapTop`, o por debajo, donde su borde inferior es mayor que `pipe.gapBottom`.',
  'workshop.mistake.ignores-x': 'El pájaro choca con un tubo que no está junto a él.',
  'workshop.advice.ignores-x':
    'Comprueba el hueco solo mientras se solapen en horizontal, mirando los dos extremos.',
  'workshop.mistake.hits-behind': 'El pájaro choca con un tubo que ya ha superado.',
  'workshop.advice.hits-behind':
    'Comprueba también que el borde derecho del tubo siga a la derecha de `BIRD_X`.',
  'workshop.mistake.hits-ahead': 'El pájaro choca con un tubo que aún no ha llegado hasta él.',
  'workshop.advice.hits-ahead':
    'Comprueba también que `pipe.x` esté a la izquierda del borde derecho del pájaro.',
  'workshop.mistake.hits-far-away': 'El pájaro choca cuando no tiene ningún tubo cerca.',
  'workshop.advice.hits-far-away':
    'Un choque necesita las dos cosas a la vez: el tubo junto al pájaro, y el pájaro fuera del hueco.',
  'workshop.mistake.no-top-pipe': 'Nunca hay choque con el tubo de arriba.',
  'workshop.advice.no-top-pipe':
    'También hay choque cuando el borde superior del pájaro está más arriba que `pipe.gapTop`.',
  'workshop.mistake.no-bottom-pipe': 'Nunca hay choque con el tubo de abajo.',
  'workshop.advice.no-bottom-pipe':
    'También hay choque cuando el borde inferior del pájaro está más abajo que `pipe.gapBottom`.',
  'workshop.mistake.no-ceiling': 'El pájaro puede atravesar el techo.',
  'workshop.advice.no-ceiling': '`isOutside` también debe dar true cuando `bird.y` es menor que 0.',
  'workshop.mistake.no-floor': 'El pájaro puede atravesar el suelo al caer.',
  'workshop.advice.no-floor':
    '`isOutside` también debe dar true cuando el borde inferior del pájaro está más abajo que `HEIGHT`.',
  'workshop.mistake.ignores-size':
    'Compruebas la esquina superior izquierda del pájaro, y el resto pasa sin chocar.',
  'workshop.advice.ignores-size':
    'Suma `BIRD_SIZE` para obtener su borde inferior y su borde derecho.',
  'workshop.mistake.crashes-early': 'El pájaro choca antes de llegar a un borde.',
  'workshop.advice.crashes-early':
    'Su borde superior es `bird.y`, el izquierdo es `BIRD_X`, y mide `BIRD_SIZE` de ancho y de alto.',
  'workshop.mistake.crashes-late': 'El pájaro puede pasarse un poco de un borde sin chocar.',
  'workshop.advice.crashes-late':
    'Ocupa `BIRD_SIZE` desde `BIRD_X` y desde `bird.y`, y un tubo ocupa `PIPE_WIDTH` desde `pipe.x`.',
  'workshop.mistake.edge-misplaced':
    'El pájaro se comprueba en un lugar incorrecto: choca demasiado pronto por un lado y demasiado tarde por otro.',
  'workshop.advice.edge-misplaced':
    '`BIRD_X` y `bird.y` son su esquina superior izquierda, no su centro.',
  'workshop.mistake.touch-loses': 'Solo tocar ya cuenta como choque.',
  'workshop.advice.touch-loses':
    'Dos bordes en el mismo lugar no se solapan, así que revisa cada `<` y `<=`.',
  'workshop.title.score': 'Puntos',
  'workshop.task.score':
    'Suma 1 a `game.score` por cada tubo cuyo borde derecho esté a la izquierda de `BIRD_X`. Esto se ejecuta cien veces por segundo, y cada tubo solo puede contar una vez.',
  'workshop.starter.score.1': 'Un punto por cada tubo que quede atrás.',
  'workshop.hint.score':
    'Al principio, `pipe.passed` es falso. Da el punto solo si sigue siendo falso, y luego escribe `pipe.passed = true`.',
  'workshop.begin.score':
    'En un bucle que recorra `game.pipes`, suma 1 a `game.score` si un tubo está detrás del pájaro.',
  'workshop.way-forward.score.wait':
    'Aquí no existe `wait`, porque el juego no puede detenerse. Para contar un tubo una sola vez, comprueba `pipe.passed` y luego dale el valor true.',
  'workshop.mistake.removes-pipe':
    'Un tubo sale de la lista cuando puntúa, así que desaparece del lienzo.',
  'workshop.advice.removes-pipe': 'Déjalo ahí y dale a `pipe.passed` el valor true.',
  'workshop.mistake.exact-place':
    'El punto solo llega si el tubo se detiene en un lugar exacto, y casi siempre se lo salta.',
  'workshop.advice.exact-place':
    'Pregunta si su borde derecho es menor que `BIRD_X`, y usa `pipe.passed` para contarlo una sola vez.',
  'workshop.mistake.forgets-score': 'Los puntos anteriores se pierden.',
  'workshop.advice.forgets-score':
    'Suma 1 a `game.score`. Los tubos viejos salen de la lista, así que no se pueden volver a contar.',
  'workshop.mistake.point-every-tick': 'Un mismo tubo vuelve a puntuar en cada tic.',
  'workshop.advice.point-every-tick':
    'Da el punto solo mientras `pipe.passed` sea false, y después ponlo en true.',
  'workshop.mistake.point-per-block':
    'Un tubo da dos puntos, como si sus dos partes contaran por separado.',
  'workshop.advice.point-per-block': 'Es un solo tubo y vale un solo punto.',
  'workshop.mistake.scores-early': 'El punto llega demasiado pronto.',
  'workshop.advice.scores-early':
    'Espera a que `pipe.x + PIPE_WIDTH` sea menor que `BIRD_X`: un tubo que está a la par del pájaro aún no ha pasado.',
  'workshop.mistake.scores-late': 'El punto llega tarde.',
  'workshop.advice.scores-late':
    'Hay que darlo en cuanto `pipe.x + PIPE_WIDTH` sea menor que `BIRD_X`.',
  'workshop.mistake.scores-once': 'Solo puntúa el primer tubo.',
  'workshop.advice.scores-once':
    'Cada tubo necesita su propia marca, `pipe.passed`, y no una para todo el juego.',
  'workshop.value.x-at-calls': 'pipe.x en cada llamada',
  'workshop.value.passed': 'tubos superados',
  'workshop.title.step': 'Paso',
  'workshop.task.step':
    'No hagas nada si `game.lost` es verdadero. Si no, suma 1 a `game.tick` y llama a `fall` y a `movePipes` con `STEP` segundos. Dale a `game.lost` el valor true si el pájaro está fuera o choca con algún tubo. Llama a `addPoints` solo si ha sobrevivido.',
  'workshop.starter.step.1': 'Llama a las otras funciones, en orden.',
  'workshop.hint.step':
    'Empieza con `if (game.lost) return;`. Las llamadas son `fall(game.bird, STEP)`, `movePipes(game, STEP)`, `isOutside(game.bird)`, `hits(game.bird, pipe)` dentro de un bucle que recorra `game.pipes`, y `addPoints(game)`.',
  'workshop.see.bottomless': 'Los pájaros caen justo cuando pasa un tubo sin parte inferior.',
  'workshop.begin.step': 'Primero suma 1 a `game.tick`, y luego llama a `fall` y a `movePipes`.',
  'workshop.mistake.loses-at-once':
    'La partida se pierde aunque el pájaro no haya chocado con nada.',
  'workshop.advice.loses-at-once':
    'Dale a `game.lost` el valor true solo si `isOutside(game.bird)` es verdadero, o si `hits(game.bird, pipe)` lo es para algún tubo.',
  'workshop.mistake.no-tick':
    '`game.tick` nunca aumenta, así que los tubos nuevos no llegan cuando deben.',
  'workshop.advice.no-tick': 'Súmale 1 antes de mover los tubos.',
  'workshop.mistake.wrong-tick': '`game.tick` aumenta en una cantidad incorrecta.',
  'workshop.advice.wrong-tick': 'Cuenta pasos, así que suma exactamente 1.',
  'workshop.mistake.bird-stands-still': 'El pájaro no cae.',
  'workshop.advice.bird-stands-still': 'Llama a `fall` con `game.bird` y `STEP`.',
  'workshop.mistake.no-move-pipes': 'Los tubos no se mueven.',
  'workshop.advice.no-move-pipes': 'Llama a `movePipes` con `game` y `STEP`.',
  'workshop.mistake.wrong-time': 'Las cosas se mueven de más o de menos en un paso.',
  'workshop.advice.wrong-time':
    'Llama una vez a `fall` y una vez a `movePipes`, fuera de cualquier bucle, con `STEP` segundos.',
  'workshop.mistake.never-loses':
    'Un choque no hace que `game.lost` sea verdadero en ese mismo paso.',
  'workshop.advice.never-loses':
    'Dale el valor true si `isOutside(game.bird)` es verdadero, o si `hits(game.bird, pipe)` lo es para algún tubo.',
  'workshop.mistake.no-border-test': 'El pájaro puede atravesar el techo y el suelo.',
  'workshop.advice.no-border-test':
    'Dale a `game.lost` el valor true cuando `isOutside(game.bird)` sea verdadero, y no lo vuelvas a cambiar a false.',
  'workshop.mistake.no-pipe-test': 'El pájaro atraviesa los tubos.',
  'workshop.advice.no-pipe-test':
    '`hits` recibe el pájaro y un tubo, así que llámala con cada tubo de `game.pipes`, y dale a `game.lost` el valor true si hay choque con alguno.',
  'workshop.mistake.overwrites-lost':
    'Un choque cambia `game.lost` a true, y un tubo posterior lo vuelve a cambiar a false.',
  'workshop.advice.overwrites-lost': 'Cambia `game.lost` únicamente a true, dentro de un `if`.',
  'workshop.mistake.tests-before-moving': 'Un choque se detecta un paso tarde.',
  'workshop.advice.tests-before-moving': 'Primero mueve el pájaro y los tubos, y luego comprueba.',
  'workshop.mistake.never-scores': 'El pájaro supera un tubo y no recibe ningún punto.',
  'workshop.advice.never-scores':
    'Llama a `addPoints(game)` en cada paso en que el pájaro sobreviva.',
  'workshop.mistake.scores-before-moving': 'El punto llega un paso tarde.',
  'workshop.advice.scores-before-moving':
    'Llama a `addPoints` al final, después de mover y comprobar.',
  'workshop.mistake.score-first':
    'Un pájaro que choca en este paso recibe su punto de todos modos.',
  'workshop.advice.score-first': 'Primero comprueba si hay un choque, y puntúa solo si no lo hubo.',
  'workshop.mistake.plays-on': 'La partida sigue después de perder.',
  'workshop.advice.plays-on': 'Antes que nada, sal de la función si `game.lost` es verdadero.',
  'workshop.mistake.counts-late':
    'El tic se cuenta después de mover los tubos, así que `movePipes` ve el anterior.',
  'workshop.advice.counts-late': 'Cuéntalo primero.',
  'workshop.title.loop': 'Bucle',
  'workshop.task.loop':
    'La pantalla llama a esta función con `seconds`, los segundos desde su último fotograma. Súmalos a `game.owed`, pero nunca más de 0.1 de una vez. Luego llama a `step(game)` una vez por cada `STEP` entero pendiente, y guarda el resto para la próxima.',
  'workshop.starter.loop.1': 'Da los pasos pendientes.',
  'workshop.hint.loop':
    '`Math.min(seconds, 0.1)` es lo máximo que hay que sumar. Luego usa un bucle `while` que dé un paso y reste `STEP`, mientras `game.owed >= STEP`.',
  'workshop.see.stalls': 'Un fotograma llega dos segundos tarde.',
  'workshop.way-forward.loop.endless-loop':
    'Este bucle nunca termina, así que lo detuvimos. Cada repetición debe restar `STEP` de `game.owed`, hasta que quede menos de un paso pendiente.',
  'workshop.begin.loop': 'Primero suma `seconds` a `game.owed`.',
  'workshop.mistake.never-steps': 'Nunca se da un paso, así que el juego se queda quieto.',
  'workshop.advice.never-steps': 'Llama a `step(game)` mientras `game.owed` sea al menos `STEP`.',
  'workshop.mistake.step-per-frame':
    'Das como máximo un paso por fotograma, así que el ritmo del juego depende de la pantalla.',
  'workshop.advice.step-per-frame': 'Da todos los que estén pendientes, con un bucle `while`.',
  'workshop.mistake.drops-remainder':
    'El tiempo que sobra de un fotograma no se guarda, así que el juego va lento.',
  'workshop.advice.drops-remainder': 'Guárdalo en `game.owed`.',
  'workshop.mistake.runs-fast': 'Das más pasos de los necesarios, así que el juego va rápido.',
  'workshop.advice.runs-fast':
    'Da uno solo mientras haya un `STEP` entero pendiente, y resta `STEP` de `game.owed` cada vez.',
  'workshop.mistake.runs-slow': 'Das menos pasos de los necesarios, así que el juego va lento.',
  'workshop.advice.runs-slow':
    'Suma los segundos a `game.owed` y da un paso por cada `STEP` entero que contenga.',
  'workshop.mistake.no-cap':
    'Tras una pausa larga das de golpe todos los pasos atrasados, y el pájaro choca antes de que el jugador pueda verlo.',
  'workshop.advice.no-cap': 'Suma como máximo 0.1 s a `game.owed` en un fotograma.',
  'workshop.mistake.wrong-cap': 'Tras una pausa larga das un número incorrecto de pasos.',
  'workshop.advice.wrong-cap':
    'Un fotograma que dure más de 0.1 s debe contar exactamente como 0.1 s.',
  'workshop.value.frames': 'segundos en cada fotograma',
  'workshop.value.steps': 'pasos dados',
  'workshop.steps': 'Pasos',
  'workshop.heading': 'Paso {number} de {count}: {title}',
  'workshop.heading.studio': 'El estudio: hazlo a tu manera',
  'workshop.heading.alone': 'Tu turno: {title}',
  'workshop.tab.done': '{title}, hecho',
  'workshop.done': 'Hecho',
  'workshop.editor': 'Tu código de {title}',
  'workshop.symbols': 'Símbolos',
  'workshop.check': 'Comprobar',
  'workshop.play': 'Jugar',
  'workshop.hint': 'Pista',
  'workshop.alsoOnLines': {
    one: 'Haz lo mismo en la línea {lines}.',
    other: 'Haz lo mismo en las líneas {lines}.',
  },
  'workshop.answer': 'Nuestra solución',
  'workshop.useAnswer': 'Usar nuestra solución',
  'workshop.restart': 'Empezar de nuevo',
  'workshop.kept': 'Tu propio código se conserva.',
  'workshop.unknownInStep':
    'Aquí no existe `{name}`, porque ninguna línea lo declara. Este paso solo necesita {names}.',
  'workshop.undo': 'Recuperar',
  'workshop.twice':
    'Hay dos funciones llamadas “{name}”, y solo se ejecuta la de abajo. Borra la otra.',
  'workshop.tooLong':
    'Eso no se insertó, porque tu código puede tener {most} caracteres como máximo. Añade una imagen o un sonido en “Archivos”.',
  'workshop.restart.studio': 'Empezar de nuevo desde mis pasos',
  'workshop.next': 'Siguiente paso',
  'workshop.loading': 'Cargando tu trabajo…',
  'workshop.retry': 'Intentar de nuevo',
  'workshop.goOn': 'Seguir sin él',
  'workshop.cancel': 'Cancelar',
  'workshop.download': 'Descargar mi juego',
  'workshop.given': 'Ya definido',
  'workshop.given.note': 'Puedes usar esto en todos los pasos.',
  'workshop.progress': 'Has hecho {count} de los {all} pasos del juego.',
  'workshop.progress.ours': {
    one: 'Has hecho por tu cuenta {done} de los {all} pasos del juego, y has usado nuestra solución en 1.',
    other:
      'Has hecho por tu cuenta {done} de los {all} pasos del juego, y has usado nuestra solución en {count}.',
  },
  'workshop.ours': 'Nuestra solución',
  'workshop.outside': 'No se escribió en este juego',
  'workshop.tab.outside': '{title}, no se escribió en este juego',
  'workshop.tab.ours': '{title}, nuestra solución',
  'workshop.progress.all': 'Los {all} están hechos. El juego es tuyo.',
  'workshop.progress.studio':
    'Tu juego es ahora el código del estudio, que no recoge los cambios que hagas después en los pasos.',
  'workshop.verdict.right': 'Hecho.',
  'workshop.verdict.wrong': 'Todavía no.',
  'workshop.verdict.error': 'No se puede ejecutar.',
  'workshop.verdict.line': 'Línea {line}:',
  'workshop.verdict.goTo': 'Ir a la línea {line}',
  'workshop.language': 'Idioma',
  'workshop.language.failed': 'No se pudo cargar ese idioma.',
  'workshop.picture.flight':
    'Tu pájaro empieza en y = {start}. Su punto más alto es y = {highest}, y el más bajo es y = {lowest}.',
  'workshop.picture.lost': 'Choca a los {seconds} s, con una puntuación de {score}.',
  'workshop.picture.flying': 'Sigue volando a los {seconds} s, con una puntuación de {score}.',
  'workshop.picture.pipes': 'Al final, los bordes izquierdos de los tubos están en x = {places}.',
  'workshop.picture.noPipes': 'Al final no hay tubos.',
  'workshop.picture.same': 'Con nuestra solución, el vuelo es igual.',
  'workshop.picture.other': 'Con nuestra solución, el vuelo es distinto.',
  'workshop.picture.drawing': 'Esto es lo que dibuja tu código en un fotograma.',
  'workshop.picture.nothing': 'Tu código no dibuja nada.',
  'workshop.picture.cleared':
    'Borra una zona en x = {x}, y = {y}, que mide {width} de ancho y {height} de alto.',
  'workshop.picture.shape':
    'Una figura en x = {x}, y = {y} mide {width} de ancho y {height} de alto.',
  'workshop.picture.text': 'El texto “{text}” está en x = {x}, y = {y}.',
  'workshop.picture.more': 'Después de esto hay más.',
  'workshop.example.given': 'Con',
  'workshop.example.got': 'Tu resultado',
  'workshop.example.expected': 'Debería ser',
  'workshop.console': 'De console.log',
  'workshop.console.first': 'De console.log, solo las primeras {count} líneas',
  'workshop.console.last': 'De console.log, solo las últimas {count} líneas',
  'workshop.see.blank': 'Escribe en el editor, o pulsa aquí, para ver qué hace tu código.',
  'workshop.see.never': 'No hay imagen, porque este código aún no se puede ejecutar.',
  'workshop.see.stale':
    'Esta imagen es del último código que se pudo ejecutar. Pulsa {button} para saber qué falla.',
  'workshop.see.yours': 'El tuyo',
  'workshop.see.ours': 'Correcto',
  'workshop.see.now': 'Código nuevo',
  'workshop.see.before': 'Tu vuelo',
  'workshop.see.part':
    'En la última comprobación, los dos vuelos empezaron a ser distintos a los {seconds} s.',
  'workshop.see.before.lost':
    'Tu vuelo acabó en choque a los {seconds} s, con una puntuación de {score}.',
  'workshop.see.before.flying': 'Tu vuelo seguía a los {seconds} s, con una puntuación de {score}.',
  'workshop.see.now.lost':
    'El nuevo acabó en choque a los {seconds} s, con una puntuación de {score}.',
  'workshop.see.now.flying': 'El nuevo seguía a los {seconds} s, con una puntuación de {score}.',
  'workshop.playing':
    'Este es el código tal como está, con los errores que tenga. Arrastra la cronología para retroceder.',
  'workshop.playing.older':
    'Este código es anterior a tu último cambio. Pulsa Jugar para ejecutar el código nuevo.',
  'workshop.playing.tweak':
    'Ahora cambia un número de tu código y mira cómo cambia este mismo vuelo.',
  'workshop.sound': 'Sonido',
  'workshop.error.engine':
    "El taller no puede ejecutar código aquí. O este navegador tiene WebAssembly desactivado, o la política de seguridad de la página no permite 'wasm-unsafe-eval'. Tu trabajo está a salvo.",
  'workshop.setAside': 'Apartar',
  'workshop.setAside.step': 'Apartar {step} y volver a jugar',
  'workshop.setAside.note':
    'Este código está apartado, así que el juego usa nuestra solución para este paso.',
  'workshop.setAside.undo': 'Volver a usar el mío',
  'workshop.files': 'Archivos',
  'workshop.files.help':
    "Tu código puede usarlos por su nombre, como en `picture.src = 'bird.png'` o `new Audio('flap.wav').play()`.",
  'workshop.files.add': 'Añadir una imagen o un sonido',
  'workshop.files.added': 'Se añadió como {name}. Usa ese nombre en tu código.',
  'workshop.files.replace': 'Reemplazar',
  'workshop.files.replace.label': 'Reemplazar {name}',
  'workshop.files.replaced': 'Donde tu código use {name}, ahora recibirá tu propio archivo.',
  'workshop.files.remove': 'Quitar',
  'workshop.files.remove.label': 'Quitar {name}',
  'workshop.files.removed': 'Se quitó tu archivo {name}.',
  'workshop.files.undo.label': 'Recuperar: {name}',
  'workshop.files.hear': 'Reproducir {name}',
  'workshop.versions': 'Versiones anteriores',
  'workshop.versions.label': 'Versión',
  'workshop.versions.right': '{time}, dada por correcta',
  'workshop.versions.undated': 'De una visita anterior',
  'workshop.game.name': 'De quién es el juego',
  'workshop.game.yourName': 'Tu nombre',
  'workshop.game.placeholder': 'Escribe tu nombre',
  'workshop.game.unnamed': 'Un juego sin nombre',
  'workshop.game.more': 'Más',
  'workshop.owner': 'Juego de {name}',
  'workshop.whose': '¿A quién le toca? Abre tu propio juego o empieza uno nuevo.',
  'workshop.name.ask':
    '¿De quién es este juego? El archivo llevará tu nombre, para distinguirlo de los demás.',
  'workshop.newPupil': 'Este es el juego de “{old}”. ¿“{name}” es otra persona?',
  'workshop.newPupil.yes': 'Sí, empezar un juego nuevo para “{name}”',
  'workshop.newPupil.no': 'No, solo cambiar el nombre',
  'workshop.newPupil.cancel': 'Dejar el nombre anterior',
  'workshop.game.new': 'Juego nuevo',
  'workshop.game.list': 'Juegos en este navegador',
  'workshop.game.switch': 'Abrir “{name}”',
  'workshop.game.progress': '{count} de {all} hechos',
  'workshop.game.delete': 'Eliminar',
  'workshop.game.delete.label': 'Eliminar “{name}”',
  'workshop.game.delete.sure': '¿Eliminar “{name}”? Puede ser el trabajo de otra persona.',
  'workshop.game.deleted': 'Se eliminó “{name}”.',
  'workshop.game.delete.yes': 'Sí, eliminarlo',
  'workshop.game.delete.no': 'Conservarlo',
  'workshop.work.new':
    'Tu trabajo más reciente no está descargado. Un navegador puede olvidarlo, así que descárgalo antes de salir.',
  'workshop.work.safe': 'Todo tu trabajo está en el último archivo que descargaste o abriste.',
  'workshop.downloaded':
    'Busca {file} en tus descargas. Si no está ahí, pulsa “{menu}” y luego “Copiar como texto”.',
  'workshop.open': 'Abrir un juego',
  'workshop.copy': 'Copiar como texto',
  'workshop.copied':
    'Se copió tu juego entero. Pégalo en una nota, y más tarde vuelve a pegarlo aquí.',
  'workshop.copied.refused':
    'Tu juego entero está en el cuadro, seleccionado. Cópialo en una nota, y más tarde vuelve a pegarlo aquí.',
  'workshop.text': 'Un juego como texto',
  'workshop.text.open': 'Abrir este texto',
  'workshop.file.whose': 'Este es “{name}”. ¿Es tu propio juego, o te lo dieron para empezar?',
  'workshop.file.own': 'Es mi propio juego',
  'workshop.file.copy': 'Empezar con una copia',
  'workshop.opened': 'Se abrió “{name}”.',
  'workshop.opened.copy':
    'Empiezas con una copia de “{name}”. Un paso suyo cuenta como tuyo cuando cambias su código.',
  'workshop.opened.brought': 'Trajo el código de {steps}.',
  'workshop.opened.same': 'No cambió ningún paso.',
  'workshop.opened.replaced': 'Lo que tenías en {steps} está en “Versiones anteriores”.',
  'workshop.opened.kept':
    'Este navegador tenía código más reciente de {steps}, y se conserva. Si el archivo tenía código ahí, está en “Versiones anteriores”.',
  'workshop.opened.changed':
    'Tiene cambios hechos con un editor de texto, en {steps}. Si no ves alguno, está en “Versiones anteriores”.',
  'workshop.opened.unmarked':
    'Faltan las dos líneas que marcan tu código en el archivo, así que no se pudieron leer los cambios hechos con un editor de texto.',
  'workshop.open.unchanged': 'Aquí no ha cambiado nada.',
  'workshop.store.refused':
    'Este navegador no guardará tu trabajo, así que solo durará hasta que salgas. Descárgalo o cópialo como texto.',
  'workshop.store.full':
    'El almacenamiento de este navegador está lleno, así que tu trabajo más reciente solo durará hasta que salgas. Descarga tu juego o elimina uno antiguo.',
  'workshop.store.newer':
    'En este navegador se ha usado un taller más nuevo. Sus juegos se quedan como están, así que tu trabajo aquí solo durará hasta que salgas. Descárgalo.',
  'workshop.store.slow':
    'El almacenamiento de este navegador no responde, así que tu trabajo no se puede leer ni guardar. Cierra las demás pestañas de este taller. Lo intentaremos de nuevo.',
  'workshop.host.empty': 'Tu trabajo se guardará en la plataforma de tu escuela.',
  'workshop.host.waiting':
    'Tu trabajo más reciente aún no está guardado en la plataforma. Eso tarda unos segundos.',
  'workshop.host.saved': 'Tu código está guardado en la plataforma.',
  'workshop.host.sent': 'Tu código se envió a la plataforma.',
  'workshop.host.unsaved': 'Tu trabajo más reciente no está guardado en la plataforma.',
  'workshop.host.failed':
    'Tu trabajo más reciente no está guardado, porque la plataforma no lo aceptó. Puede que tengas que iniciar sesión otra vez. Lo intentaremos de nuevo.',
  'workshop.host.offline':
    'Tu trabajo más reciente no se envió, porque este navegador no tiene conexión. Se enviará cuando vuelva la conexión.',
  'workshop.host.other':
    'Tu trabajo más reciente no está guardado, porque la plataforma tiene ahora el de otra persona. Vuelve a iniciar sesión con tu cuenta, en otra pestaña.',
  'workshop.host.too-long':
    'Tu trabajo más reciente no está guardado, porque es más largo de lo que permite la plataforma.',
  'workshop.host.read-only':
    'Tu trabajo más reciente no está guardado, porque la plataforma abrió esta página solo para lectura.',
  'workshop.host.off':
    'Tu trabajo más reciente no está guardado, porque no se puede leer lo que nos da la plataforma. Puede que tengas que iniciar sesión otra vez, en otra pestaña.',
  'workshop.host.copy':
    'Este navegador tiene una copia. Por si acaso, descarga tu juego antes de salir.',
  'workshop.host.files':
    'La plataforma no guarda tus propias imágenes ni tus sonidos. Descarga tu juego para llevártelos.',
  'workshop.host.absent':
    'Este navegador no tiene {names}. Abre tu juego descargado, o vuelve a añadir el archivo en “Archivos”.',
  'workshop.host.browserCopy':
    'La plataforma no nos dio ningún trabajo tuyo, pero este navegador sí tiene. Sigue con él o empieza un juego nuevo.',
  'workshop.host.damaged':
    'El trabajo tuyo que guarda la plataforma está dañado y no se puede leer.',
  'workshop.host.newer':
    'El trabajo tuyo que guarda la plataforma es de un taller más nuevo y no se puede leer aquí.',
  'workshop.host.unreachable': 'La plataforma no nos entregó tu trabajo. Lo intentaremos de nuevo.',
  'workshop.host.replace': 'Reemplazar el trabajo dañado',
  'workshop.host.late':
    'gapFlightHost se definió después de que arrancara el taller, así que el trabajo solo se guarda en este navegador. Defínelo en un script anterior al del taller.',
  'workshop.host.unusable':
    'gapFlightHost necesita un pupil con id, y las funciones load y save. Sin ellos, el trabajo solo se guarda en este navegador.',
  'workshop.contents.begin': 'Empezar con {title}',
  'workshop.contents.resume': 'Seguir con {title}',
  'workshop.refused.too-long':
    'Esto tiene más de {most} caracteres, y es demasiado largo para ejecutarlo. Un paso necesita unos pocos cientos.',
  'workshop.refused.no-function':
    'Aún no hay ninguna función llamada `{name}`, y el juego la necesita. Empieza con `function {name}({parameters})`.',
  'workshop.refused.bad-canvas-call.count':
    '`ctx.{name}` necesita {needed} valores, y tiene {given}: `{parameters}`.',
  'workshop.refused.bad-canvas-call.radius':
    'Un radio no puede ser negativo, y este de `ctx.{name}` lo es.',
  'workshop.refused.bad-canvas-call.picture':
    '`ctx.{name}` necesita primero una imagen, creada con `new Image()`.',
  'workshop.refused.bad-canvas-call.image': '`ctx.drawImage` necesita 3, 5 o 9 valores.',
  'workshop.refused.bad-canvas-call.dash': '`ctx.setLineDash` necesita una lista, como `[4, 2]`.',
  'workshop.refused.bad-canvas-call.transform': '`ctx.setTransform` necesita 6 números.',
  'workshop.refused.bad-canvas-call.color':
    '`ctx.{name}()` no recibe ningún color. Ponlo antes en `ctx.fillStyle` o `ctx.strokeStyle`.',
  'workshop.refused.bad-canvas-call.number': 'Uno de los valores de `ctx.{name}` no es un número.',
  'workshop.refused.bad-canvas-call.offset': '`addColorStop` necesita primero un número de 0 a 1.',
  'workshop.refused.bad-canvas-call.stop': "`'{value}'` en `addColorStop` no es un color.",
  'workshop.refused.no-begin-path':
    'El trazado guarda todas las figuras de todos los fotogramas, así que el juego va cada vez más lento. Llama a `ctx.beginPath()` antes de cada figura nueva.',
  'workshop.refused.too-much-drawing':
    'Esto dibuja demasiado en un fotograma, así que lo detuvimos. El límite es de {most} llamadas, y una sombra cuenta como 20.',
  'workshop.refused.missing-file':
    'No hay ningún archivo llamado `{value}`. Mira cómo se escribe en la lista de Archivos, o añádelo allí.',
  'workshop.refused.missing-file.sound': '`{value}` es una imagen, y `Audio` necesita un sonido.',
  'workshop.refused.missing-file.picture': '`{value}` es un sonido, e `Image` necesita una imagen.',
  'workshop.refused.bad-volume':
    'El volumen es un número de 0 a 1, como 0.5 para la mitad. Este es `{value}`.',
  'workshop.error.endless':
    'Esto tardó demasiado, así que lo detuvimos. Hace demasiado trabajo, o nunca termina.',
  'workshop.error.endless.loop':
    'Este bucle tardó demasiado, así que lo detuvimos. Lo más probable es que nunca termine, porque nada en su interior hace falsa su condición.',
  'workshop.error.slow':
    'Este código hace demasiado trabajo, así que lo detuvimos. Busca una lista que no pare de crecer, o un `console.log` dentro de un bucle.',
  'workshop.error.timeout':
    'Este dispositivo no terminó de ejecutar el código a tiempo. Puede que no sea por el código, así que inténtalo de nuevo.',
  'workshop.error.lacking':
    'Un navegador tiene `{name}`, pero el taller no, así que tu juego no puede usarlo aquí.',
  'workshop.error.misspelled': 'No existe `{old}`. ¿Querías decir `{new}`?',
  'workshop.error.memory':
    'Esto se quedó sin memoria, así que lo detuvimos. Busca una lista o un texto que crezca sin fin, como una lista a la que su propio bucle añade elementos.',
  'workshop.error.recursion':
    'Una función se llama a sí misma sin fin, así que la detuvimos. Busca su propio nombre dentro de ella.',
  'workshop.error.syntax.comma':
    'JavaScript no puede leer esta línea. Puede que falte una coma o un signo de cierre aquí, o al final de la línea anterior.',
  'workshop.error.constant.own':
    '`{name}` se declara con `const`, así que no se puede cambiar. Usa `let` en su declaración.',
  'workshop.language.page':
    'Esto es un juego guardado entero, no el código de un paso. Ábrelo con “Abrir un juego”.',
  'workshop.language.typescript':
    'Esto es TypeScript, que indica los tipos, y el taller ejecuta JavaScript. Borra cada `interface` o `type`, y cada tipo que vaya después de dos puntos.',
  'workshop.language.scratch':
    'Estas son palabras de Scratch, y el taller ejecuta JavaScript. Aquí “sumar a x 1” se escribe `x += 1`, “dar a x el valor 1” es `x = 1`, y una condición es `if (x > 1)`.',
  'workshop.language.python.text':
    "Un texto con una `f` delante es Python. JavaScript une un texto y un valor con `+`, como en `'Score: ' + game.score`.",
  'workshop.language.python.loop':
    'Un `for` entre corchetes o paréntesis es Python. En JavaScript, escribe un bucle aparte, `for (const pipe of game.pipes)`, o usa `some` o `filter`.',
  'workshop.language.python.blocks':
    'Esto está escrito como en Python o Lua. JavaScript empieza una función con `function`, pone la condición entre paréntesis y pone entre llaves las líneas que le pertenecen.',
  'workshop.error.unclosed': 'El código termina demasiado pronto, porque hay una llave sin cerrar.',
  'workshop.error.syntax':
    'JavaScript no puede leer esta línea. Mira si aquí o justo encima falta algo o hay una palabra mal escrita.',
  'workshop.error.unknown':
    'Aquí no existe `{name}`. No es un nombre ya definido, no está en la primera línea de tu función, y ninguna línea lo declara con `let` o `const`.',
  'workshop.error.outside':
    'Aquí no existe `{name}`. Solo existe entre las llaves de la función o del bucle que lo declara.',
  'workshop.error.canvas':
    'Aquí no existe `{name}`. Se dibuja con `ctx`, y el lienzo mide `WIDTH` por `HEIGHT`.',
  'workshop.error.timer':
    'Aquí no existe `{name}`, aunque un navegador puede tenerlo. Tu función se llama en cada tic, así que para repetir algo cada cierto tiempo, comprueba `game.tick % SPAWN_TICKS === 0`.',
  'workshop.error.frame':
    'Aquí no existe `{name}`. El taller pide los fotogramas y llama a tu función en cada uno, así que quita esa línea.',
  'workshop.error.listener':
    'Aquí no existe `{name}`. El taller escucha las teclas y llama a `onKeyDown` en cada pulsación, así que comprueba ahí `event.code`.',
  'workshop.error.page':
    'Aquí no existe `{name}`, porque el taller se encarga de la página. Quita esa línea y muestra las cosas con `ctx.fillText` en `draw`.',
  'workshop.error.library':
    '`{name}` pertenece a una biblioteca que aquí no se usa. Dibuja con `ctx`: `ctx.fillStyle` elige un color, `ctx.fillRect` pinta y `ctx.fillText` escribe.',
  'workshop.error.coordinate':
    'Aquí no existe `{name}`. Pon en su lugar un número, como 0, o un valor como `pipe.x` o `game.bird.y`.',
  'workshop.error.pipe':
    'Aquí no existe `{name}`. Recorre los tubos uno a uno, dentro de `for (const pipe of game.pipes)` y sus llaves.',
  'workshop.error.game':
    'Esta función no recibe `{name}`. Usa solo lo que se nombra en su primera línea.',
  'workshop.error.passed':
    'Una función a la que llamas recibe algo que no puede usar. Revisa qué le pasas y en qué orden, como en `fall(game.bird, STEP)`, `movePipes(game, STEP)` y `hits(game.bird, pipe)`.',
  'workshop.error.property': 'No existe `{name}`. `{owner}` tiene {known}.',
  'workshop.error.property.x':
    'No existe `{name}`. El borde izquierdo del pájaro siempre está en `BIRD_X`.',
  'workshop.error.property.size':
    'No existe `{name}`. El pájaro mide `BIRD_SIZE` de ancho y de alto, y un tubo mide `PIPE_WIDTH` de ancho.',
  'workshop.error.canvasLacks':
    'El lienzo del taller no tiene `{name}`. Revisa cómo se escribe y sus mayúsculas.',
  'workshop.error.method':
    'Este valor no tiene ninguna función llamada `{name}`. Una lista tiene `push`, `filter`, `shift` y `splice`.',
  'workshop.error.undefined': '`{owner}` no tiene valor aquí, así que no tiene `{name}`.',
  'workshop.error.pastEnd':
    'La lista no tiene ningún elemento en `{owner}`, así que no hay `{name}` que usar. Puede tener un solo tubo, y se acorta cuando se quita uno.',
  'workshop.error.notAList':
    'Un bucle `for … of` necesita una lista, como `game.pipes`, y esto no lo es.',
  'workshop.error.notAFunction':
    'Esta línea llama a algo que no es una función. Revisa el nombre que hay delante de cada paréntesis de apertura.',
  'workshop.error.length':
    'La longitud de una lista debe ser un número entero, 0 o más. Redondéala con `Math.ceil`.',
  'workshop.error.early':
    '`{name}` se usa antes de que se ejecute la línea que lo declara. Pon esa línea encima de esta, en este paso.',
  'workshop.error.constant':
    '`{name}` es una constante, así que no se puede cambiar. Lo que debe cambiar, como `bird.y` o `pipe.x`, va a la izquierda del `=`.',
  'workshop.error.thrown':
    'El código se detuvo con un error. Usa `console.log` para ver si cada valor de la línea es el que esperas. El mensaje de JavaScript es `{detail}`.',
  'workshop.onLine': 'Línea {line}:',
  'workshop.flightOver':
    'En el taller, un vuelo termina a los {minutes} minutos, o antes si dibuja mucho o escribe mucho en la consola. Descarga el juego para volar más tiempo.',
  'workshop.inStep': 'Tu código de {step}, línea {line}:',
  'workshop.standIn.untouched': {
    one: 'Se usa nuestra solución para el paso {steps}, que aún no está escrito.',
    other: 'Se usan nuestras soluciones para los pasos {steps}, que aún no están escritos.',
  },
  'workshop.standIn.set-aside': {
    one: 'Se usa nuestra solución para el paso {steps}, que has apartado.',
    other: 'Se usan nuestras soluciones para los pasos {steps}, que has apartado.',
  },
  'workshop.standIn.step': 'Se conserva, y en su lugar se ejecuta nuestra solución.',
  'workshop.standIn.studio': 'Se conserva, y en su lugar se ejecutan los nueve pasos.',
  'workshop.problem.broken': 'Tu código de {step} no se puede ejecutar.',
  'workshop.problem.broken.line': 'Tu código de {step} no se puede ejecutar, por la línea {line}.',
  'workshop.problem.freezes': 'Tu código de {step} congelaría el juego.',
  'workshop.problem.freezes.line': 'Tu código de {step} congelaría el juego, en la línea {line}.',
  'workshop.problem.stops': 'Tu juego se detuvo cuando lo probamos.',
  'workshop.problem.stops.line':
    'Tu código de {step} detuvo el juego cuando lo probamos, en la línea {line}.',
  'workshop.file.title': 'Mi Flappy Bird',
  'workshop.file.canvas': 'El juego',
  'workshop.file.needs': 'Esto necesita JavaScript.',
  'workshop.file.start': 'Toca o pulsa Espacio para empezar.',
  'workshop.file.again': 'Fin de la partida. Toca o pulsa Espacio para repetir.',
  'workshop.file.stopped': 'El código se detuvo con un error. El mensaje del navegador es:',
  'workshop.file.sound': 'Sonido',
  'workshop.open.empty': 'Esto está vacío.',
  'workshop.open.foreign': 'Esto no es un juego de este taller.',
  'workshop.open.tutorial':
    'Esta es una de nuestras páginas, y no contiene ningún trabajo. Un juego es el archivo que obtienes con “Descargar mi juego”.',
  'workshop.open.old':
    'Este juego es de un taller anterior, que no guardaba los pasos en el archivo. Ábrelo en un editor de texto y copia cada función en su paso.',
  'workshop.open.damaged':
    'Este juego está dañado: el trabajo guardado cerca del final del archivo falta o está incompleto.',
  'workshop.open.newer': 'Este juego se guardó con un taller más nuevo que este.',
  'workshop.open.large': 'Este archivo ocupa más de {megabytes} MB, demasiado para ser un juego.',
  'workshop.open.encoding':
    'Este archivo no es texto en UTF-8. Si lo cambiaste en un editor de texto, guárdalo de nuevo como UTF-8.',
  'workshop.right': 'Está bien.',
  'workshop.wrong': 'Este es un caso que da un resultado incorrecto.',
  'workshop.example': 'Con: {given}. Tu resultado: {got}. Debería ser: {expected}.',
  'workshop.thenCheckAgain': 'Luego vuelve a comprobar, porque queda más por hacer.',
  'workshop.stopped': 'Esto no terminaría nunca, así que lo detuvimos.',
  'workshop.notWritten': 'Este paso aún no está escrito.',
  'workshop.inComment':
    'Tu código está en un comentario, así que nunca se ejecuta. Ponlo en una línea aparte, sin `//` delante.',
  'workshop.files.unusable':
    '“{name}” no es una imagen ni un sonido que este navegador pueda leer. Prueba con una imagen PNG o JPEG, o con un sonido MP3 o WAV.',
  'workshop.files.notPicture': '“{name}” es un sonido, así que no puede reemplazar una imagen.',
  'workshop.files.notSound': '“{name}” es una imagen, así que no puede reemplazar un sonido.',
  'workshop.files.large': '“{name}” ocupa más de {megabytes} MB, y eso es demasiado.',
  'workshop.files.longSound':
    '“{name}” es demasiado grande: un sonido puede ocupar {kilobytes} kB como máximo. Prueba con uno más corto.',
  'workshop.files.many': 'Un juego puede tener {most} archivos tuyos. Quita uno primero.',
  'workshop.files.blocked':
    'Los ajustes de privacidad de este navegador nos impiden reducir “{name}”. Elige una imagen de {pixels} píxeles de lado y {kilobytes} kB como máximo.',
  'workshop.files.spoiled':
    'Los ajustes de privacidad de este navegador estropearon nuestras imágenes en la descarga. Tu trabajo está entero: ábrelo en otro navegador y descárgalo allí.',
  'workshop.files.full':
    'Con “{name}”, tus archivos ocuparían más de 1.5 MB en total. Quita uno primero.',
  'workshop.slip.curled-quote':
    '`{old}` es una comilla curva, y JavaScript no puede leerla. Usa una recta, `\'` o `"`, en los dos extremos.',
  'workshop.slip.wide-character':
    '`{old}` es un carácter de ancho completo, y JavaScript no puede leerlo. Cambia tu teclado a inglés y escribe `{new}`.',
  'workshop.slip.odd-sign':
    'JavaScript no puede leer el signo `{old}`. Usa `-` para restar, `*` para multiplicar, `/` para dividir, y `<=` o `>=` para comparar.',
  'workshop.slip.pasted-wrapper.fence':
    'Las tres comillas invertidas vienen del lugar de donde se copió esto, y no son JavaScript. Bórralas, junto con el texto que quede fuera de ellas.',
  'workshop.slip.pasted-wrapper.tag':
    '`{old}` es HTML. Este editor solo acepta el JavaScript, así que borra las etiquetas.',
  'workshop.slip.pasted-wrapper.export':
    '`{old}` no hace falta aquí, e impide que el código se ejecute. Borra esa palabra.',
  'workshop.slip.pasted-wrapper.entity':
    '`{old}` es la forma en que una página web guarda el signo `{new}`. Escribe el signo directamente.',
  'workshop.slip.pasted-wrapper.nested':
    'Esta función `{name}` está dentro de otra llamada `{name}`, así que nunca se ejecuta. Deja solo una de las dos.',
  'workshop.slip.pasted-wrapper.inside':
    '`{name}` está dentro de otra función, donde el juego no puede encontrarla. Cierra antes la otra con `}`.',
  'workshop.slip.pasted-wrapper.twice':
    'Hay dos funciones llamadas `{name}`, y solo cuenta esta última. Bórrala.',
  'workshop.slip.pasted-wrapper.setup':
    'Esta línea prepara una página web, y el taller ya lo hace por ti. Llama a tu función y le da todo lo que necesita. Borra esa preparación.',
  'workshop.slip.pasted-wrapper.prose':
    'Estas frases vienen de un asistente de chat o de una página web, y no son JavaScript. Borra todo el texto que hay antes y después del código.',
  'workshop.slip.colon-assignment':
    'El signo `:` solo da un valor entre las llaves de un objeto. Aquí, guarda el valor con `=`.',
  'workshop.slip.foreign-comment': 'En JavaScript, un comentario empieza con `//`, no con `{old}`.',
  'workshop.slip.word-operator':
    'JavaScript no conoce la palabra `{old}`. Usa `&&` para “y”, `||` para “o”, `!` para “no” y `%` para el resto.',
  'workshop.slip.foreign-word': '`{old}` viene de otro lenguaje. En JavaScript se escribe `{new}`.',
  'workshop.slip.foreign-word.power':
    'En JavaScript, `^` no eleva a una potencia. Escribe `**`, o multiplica el número por sí mismo.',
  'workshop.slip.type-name': 'En JavaScript no se indican los tipos, así que quita `{old}`.',
  'workshop.slip.declared-property':
    '`{old}` crea una variable nueva, pero esto es una propiedad que ya existe. Quita `{old}`.',
  'workshop.slip.declared-twice':
    'Este nombre ya está declarado. Para cambiar su valor, quita `{old}`.',
  'workshop.slip.declared-twice.hides':
    '`{old}` crea aquí una variable nueva, que oculta la de fuera. Para cambiar la de fuera, quita `{old}`.',
  'workshop.slip.declared-call':
    'La palabra `function` empieza una función nueva. Para llamar a `{name}`, que ya existe, quita esa palabra.',
  'workshop.slip.declared-twice.function':
    'Esta variable se llama igual que la función `{old}`, y por eso la oculta. Ponle otro nombre a la variable.',
  'workshop.slip.miswritten-operator':
    'JavaScript no entiende `{old}` como tú quieres. Se escribe `{new}`.',
  'workshop.slip.miswritten-operator.sum':
    'Has escrito `{old}`, que solo guarda. Para cambiar el valor anterior, el signo va primero: `{new}`.',
  'workshop.slip.else-condition':
    '`else` no lleva condición propia. Para otra condición, escribe `else if`.',
  'workshop.slip.object-syntax.colon':
    'Dentro de un objeto, un nombre y su valor se unen con `:`, no con `=`.',
  'workshop.slip.object-syntax.comma':
    'Dentro de un objeto, las partes se separan con comas, no con punto y coma.',
  'workshop.slip.object-syntax.braces':
    'Estos nombres y valores forman un objeto, así que deben ir entre `{` y `}`.',
  'workshop.slip.loop-commas':
    'Las tres partes de un bucle `for` se separan con punto y coma, no con comas.',
  'workshop.slip.missing-keyword':
    'Una función empieza con la palabra `function`, antes de su nombre.',
  'workshop.slip.unclosed-quote':
    'En esta línea hay una comilla sin cerrar. Un texto empieza y termina con el mismo tipo de comilla.',
  'workshop.slip.unclosed-bracket':
    'El signo `{old}` de esta línea nunca se cierra. Añade `{new}` donde termine su parte.',
  'workshop.slip.unopened-bracket': 'Este signo `{old}` no tiene nada que cerrar. Bórralo.',
  'workshop.slip.unopened-bracket.after': 'Falta el signo de apertura `{new}` después de `{old}`.',
  'workshop.slip.stray-mark': 'Este signo `{old}` no va aquí. Bórralo.',
  'workshop.slip.wrong-mark': 'Este signo `{old}` debería ser `{new}`.',
  'workshop.slip.missing-mark': 'Falta el signo `{new}` después de `{old}`.',
  'workshop.slip.missing-operator': 'En JavaScript se multiplica con `*`, no con `x`.',
  'workshop.slip.missing-operator.after':
    'Algo debe unir `{old}` con lo que le sigue. El signo que falta es `{new}`.',
  'workshop.slip.missing-operator.bracket':
    'Los paréntesis justo después de `{old}` intentan llamarlo, como si fuera una función. Para multiplicar, pon `*` en medio.',
  'workshop.slip.not-code':
    'Esta línea no es JavaScript. Bórrala, o pon `//` delante para convertirla en un comentario.',
  'workshop.slip.missing-parentheses':
    'Toda la condición debe ir dentro de un mismo par de paréntesis, como en `if (a > b && c > d)`.',
  'workshop.slip.missing-parentheses.loop':
    'En JavaScript, este bucle se escribe con paréntesis y `of`, como en `for (const item of list)`.',
  'workshop.slip.missing-parentheses.not':
    '`!` solo invierte el valor que va justo después. Para invertir una comparación, ponla antes entre paréntesis.',
  'workshop.slip.missing-parentheses.logic':
    '`&&` se calcula antes que `||`. Pon entre paréntesis las dos condiciones que une `||`.',
  'workshop.slip.missing-parentheses.sum':
    '`*` y `/` se calculan antes que `+` y `-`. Pon `{old}` entre paréntesis.',
  'workshop.slip.misspelled': 'No existe `{old}`. ¿Querías decir `{new}`?',
  'workshop.slip.misspelled.capitals':
    'No existe `{old}`, y las mayúsculas importan. ¿Querías decir `{new}`?',
  'workshop.slip.misspelled.twin.number':
    '`{old}` es un número. La función es `{new}`, en minúsculas.',
  'workshop.slip.misspelled.twin': '`{old}` es una función. El número es `{new}`, en mayúsculas.',
  'workshop.slip.misspelled.property': 'El juego no usa `{old}`. A esto lo llama `{new}`.',
  'workshop.slip.misspelled.color': 'No existe el color `{old}`. ¿Querías decir `{new}`?',
  'workshop.slip.renamed':
    'Aquí no existe `{old}`. Tu propio código lo llama `{new}`, así que usa ese nombre.',
  'workshop.slip.unknown-name': 'Aquí no existe `{old}`. Necesitas {meaning}, es decir, `{new}`.',
  'workshop.slip.unknown-name.number': 'Aquí no existe `{old}`. Pon un número en su lugar.',
  'workshop.slip.unknown-name.synonym': 'No existe `{old}`. En este juego, eso es `{new}`.',
  'workshop.slip.unknown-name.function':
    'No hay ninguna función llamada `{old}`. La que hace esta tarea es `{new}`.',
  'workshop.slip.key-name.constant':
    '`{old}` viene de otra biblioteca. Aquí una tecla tiene un nombre entre comillas, así que comprueba `{new}`.',
  'workshop.slip.hides-function':
    'Esta función `{name}` oculta la de su propio paso. Bórrala de aquí, junto con cualquier otra función que sea de otro paso.',
  'workshop.slip.missing-call.helper':
    'La función `{name}` está escrita, pero nada la llama, así que nunca se ejecuta. Añade `{call}` dentro de tu función principal.',
  'workshop.slip.missing-owner': 'No existe `{old}` por sí solo. ¿Querías decir `{new}`?',
  'workshop.slip.extra-owner': 'Aquí no existe `{old}`. Escribe solo `{new}`.',
  'workshop.slip.wrong-owner': 'No existe `{old}`. Pertenece a otra cosa, así que escribe `{new}`.',
  'workshop.slip.wrong-owner.this':
    '`this` no significa nada en una función normal. Usa `{new}`, que es lo que recibe la función.',
  'workshop.slip.missing-quotes':
    "No hay ninguna variable llamada `{old}`. Si te refieres a la palabra en sí, ponla entre comillas: `'{old}'`.",
  'workshop.slip.extra-quotes':
    'Entre comillas, `{old}` es solo texto. Para usar su valor, quita las comillas.',
  'workshop.slip.plain-quotes':
    '`${…}` solo mete un valor en un texto si va entre comillas invertidas. Entre comillas normales, se queda tal como está escrito.',
  'workshop.slip.key-name':
    '`{owner}` nunca es `{old}`. A esa tecla la llama `{new}`, con esas mismas mayúsculas.',
  'workshop.slip.key-name.key':
    "Para la barra espaciadora, `{owner}` es un espacio, `' '`. El que vale `'Space'` es el `code` del evento.",
  'workshop.slip.key-name.property':
    'El `{old}` del evento nunca tiene el valor con el que lo comparas. Su `{new}` sí.',
  'workshop.slip.wrong-parameters':
    'El juego llama a `{name}({new})`, con esos valores y en ese orden. La primera línea de tu función debe recibirlos de la misma forma.',
  'workshop.slip.misnamed-function':
    'Tienes `{old}`, pero el juego llama a `{new}`. Escríbelo exactamente así, con las mismas mayúsculas.',
  'workshop.slip.no-function':
    'Estas líneas no están dentro de una función, así que el juego no puede llamarlas. Pon `function {name}({parameters}) {` encima y `}` debajo.',
  'workshop.slip.own-call':
    'Esta línea llama a `{name}` de inmediato, sin los valores que necesita. El juego la llama por ti, así que borra la línea.',
  'workshop.slip.stray-semicolon':
    'El `;` justo después de la condición termina la instrucción, así que las líneas de abajo se ejecutan siempre, y una sola vez. Bórralo.',
  'workshop.slip.stray-semicolon.else':
    'El `;` antes de `else` termina el `if` y deja suelto el `else`. Bórralo.',
  'workshop.slip.missing-braces':
    'Sin llaves, este `{old}` controla una sola instrucción, sin importar la sangría de las demás. Pon entre `{` y `}` todas las que le pertenecen.',
  'workshop.slip.return-alone':
    'Un `return` solo en su línea no devuelve nada. Empieza su valor en la misma línea.',
  'workshop.slip.backward-assignment':
    '`=` guarda el valor de su derecha en el lugar de su izquierda. Estos dos están al revés.',
  'workshop.slip.foreign-word.in':
    'En JavaScript, `in` no busca un valor en una lista. Usa `includes`, o compara con cada valor.',
  'workshop.slip.missing-quotes.color':
    "Un color es un texto, así que necesita comillas: `'{old}'`.",
  'workshop.slip.missing-argument.call':
    'A esta llamada le falta algo que `{name}` necesita. Escribe `{name}({parameters})`.',
  'workshop.slip.missing-return':
    'Este valor se calcula, y luego no se usa. Devuélvelo con `return`.',
  'workshop.slip.missing-call':
    '`{old}` solo nombra la función. Para llamarla, pon paréntesis después, con los valores que necesite.',
  'workshop.slip.called-setting': '`{old}` es un ajuste, no una función. Dale un valor con `=`.',
  'workshop.slip.called-value': '`{old}` es un valor, no una función, así que quita los `()`.',
  'workshop.slip.assignment-in-test':
    'Un solo `=` guarda un valor, no lo comprueba. Para comparar, escribe `===`.',
  'workshop.slip.comparison-as-statement':
    '`{old}` solo compara, y no cambia nada. Para guardar un valor, escribe un solo `=`.',
  'workshop.slip.unused-result':
    '`{old}` devuelve un valor nuevo, y esta línea no lo conserva. Guárdalo en `{new}`.',
  'workshop.slip.unused-result.sum':
    'Esta línea calcula un valor y no lo guarda. Para cambiar el valor, escribe `{new}` en vez de `{old}`.',
  'workshop.slip.unused-result.increment':
    '`++` devuelve el valor anterior, y luego `=` lo vuelve a guardar. Usa solo `++`.',
  'workshop.slip.unfinished': 'No hay nada después de este `{old}`. Escribe el valor que va ahí.',
  'workshop.slip.unused-result.test':
    '`{old}` solo responde verdadero o falso, y esta línea no usa la respuesta. Úsala para cambiar `game.lost`.',
  'workshop.slip.stored-result':
    '`{old}` cambia la propia lista, y no la devuelve. Haz la llamada sin el `=`.',
  'workshop.slip.chained-comparison':
    'JavaScript no puede encadenar comparaciones como en `a < b < c`. Escribe dos, unidas con `&&`.',
  'workshop.slip.half-comparison':
    'Cada lado de `&&` o `||` debe ser una comparación completa, así que vuelve a nombrar el valor.',
  'workshop.slip.half-comparison.value':
    '`{old}` por sí solo no es una condición. Cada lado de `||` o `&&` necesita una comparación completa, como en `a === b || a === c`.',
  'workshop.slip.bare-remainder':
    '`%` da el resto, que cuenta como verdadero siempre que no sea 0. Compáralo con 0.',
  'workshop.slip.for-in':
    'Un bucle con `in` da las posiciones 0, 1, 2. Para obtener los tubos, escribe `of`.',
  'workshop.slip.for-in.of':
    'Un bucle con `of` da los tubos, no sus posiciones. Usa la variable como el tubo, o escribe `in`.',
  'workshop.slip.decimal-comma':
    'En `{old}`, la coma separa dos números. Un número decimal se escribe con punto.',
  'workshop.slip.boundary':
    '`{old}` también es verdadero cuando los dos lados son iguales. Aquí no deben serlo, así que quítale el `=`.',
  'workshop.slip.boundary.include':
    '`{old}` es falso cuando los dos lados son iguales. Aquí ese caso también debe contar, así que añade un `=`.',
  'workshop.slip.boundary.length':
    'Una lista cuenta sus elementos desde 0, así que el último está en `{old}` menos 1.',
  'workshop.slip.wrong-comparison': 'La comparación `{old}` es la contraria de la que debería ser.',
  'workshop.slip.exact-comparison':
    'Las cosas se mueven a pequeños saltos, así que casi nunca son exactamente iguales. Pregunta cuál es mayor, en vez de usar `{old}`.',
  'workshop.slip.and-for-or':
    '`&&` solo es verdadero cuando lo son los dos lados. Aquí basta con uno, y eso se escribe `||`.',
  'workshop.slip.and-for-or.grouped':
    '`&&` solo es verdadero cuando lo son los dos lados. De estas dos últimas condiciones basta con una, así que únelas con `||`, dentro de sus propios paréntesis.',
  'workshop.slip.or-for-and':
    '`||` es verdadero cuando lo es cualquiera de los lados. Aquí deben serlo los dos, y eso se escribe `&&`.',
  'workshop.slip.wrong-sign': 'El `{old}` cambia el valor en el sentido contrario al correcto.',
  'workshop.slip.wrong-sign.extra':
    'El menos de `{old}` invierte el valor, que ya tiene el signo correcto sin él.',
  'workshop.slip.wrong-operator': '`{old}` no es la operación correcta aquí. Debería ser `{new}`.',
  'workshop.slip.wrong-operator.remainder':
    '`/` divide. Lo que sobra al dividir se obtiene con `%`.',
  'workshop.slip.replaces-value':
    '`=` reemplaza el valor anterior. Aquí hay que cambiarlo en esta cantidad, como hace `{new}`.',
  'workshop.slip.keeps-value':
    '`{old}` usa el valor anterior. Aquí el valor anterior no debe contar, así que guarda el nuevo con `=`.',
  'workshop.slip.wrong-truth': 'Este `{old}` es lo contrario de lo que debería ser.',
  'workshop.slip.negation':
    'Esto pregunta si `{old}` es verdadero, y debería preguntar si no lo es. Un `!` delante lo invierte.',
  'workshop.slip.negation.extra':
    'El `!` invierte esta condición, así que pregunta lo contrario de lo que necesitas.',
  'workshop.slip.negation.condition':
    'Esta condición es verdadera justo cuando debería ser falsa. Inviértela.',
  'workshop.slip.wrong-keyword.if':
    '`if` ejecuta sus líneas una vez como máximo. Para repetirlas mientras la condición sea verdadera, usa `while`.',
  'workshop.slip.wrong-keyword.while':
    '`while` se repite mientras su condición sea verdadera, y nada en su interior la cambia. Para hacerlo una sola vez, usa `if`.',
  'workshop.slip.wrong-keyword.const':
    'Una `const` nunca puede recibir un valor nuevo. Declara esta con `let`.',
  'workshop.slip.wrong-keyword.break':
    '`{old}` solo funciona directamente dentro de un bucle. Para salir de una función, usa `return`.',
  'workshop.slip.wrong-method': '`{old}` no sirve para esto. Usa `{new}`.',
  'workshop.slip.wrong-method.extreme':
    '`Math.max` da el mayor de sus números, y `Math.min` el menor. Necesitas la otra función.',
  'workshop.slip.wrong-method.floor':
    '`{old}` puede redondear hacia arriba, hasta un paso que aún no toca dar. `floor` siempre redondea hacia abajo.',
  'workshop.slip.wrong-method.some':
    '`{old}` no dice si alguno de los tubos cumple la condición. `some` sí.',
  'workshop.slip.wrong-method.shift':
    '`pop` saca el último elemento de una lista, que es el tubo más nuevo. `shift` saca el primero.',
  'workshop.slip.wrong-order': '`{old}` y `{new}` están en el orden incorrecto.',
  'workshop.slip.missing-argument':
    'A esta llamada a `{name}` le falta un valor. También necesita `{new}`.',
  'workshop.slip.wrong-value': 'En vez de `{old}`, aquí necesitas {meaning}, es decir, `{new}`.',
  'workshop.slip.wrong-value.number': 'En vez de `{old}`, aquí necesitas `{new}`.',
  'workshop.slip.missing-factor':
    '`{old}` es una cantidad para un segundo entero, y solo han pasado `{new}` segundos. Multiplícala por `{new}`.',
  'workshop.slip.missing-size':
    '`{old}` da solo un borde. Para obtener el borde opuesto, usa también {meaning}, `{new}`.',
  'workshop.slip.extra-term': '`{old}` sobra en este cálculo. Quítalo.',
  'workshop.slip.extra-test': 'La condición `{old}` sobra aquí. Quítala.',
  'workshop.slip.extra-test.if':
    'Estas líneas deben ejecutarse tanto si `{old}` es verdadero como si no. Quita la condición.',
  'workshop.slip.extra-else':
    'Las líneas después de `else` se saltan cuando la condición anterior es verdadera, pero también deben ejecutarse en ese caso.',
  'workshop.slip.extra-line': 'La línea `{old}` sobra aquí. Bórrala.',
  'workshop.slip.wrong-place.out': '`{old}` está dentro de las llaves de `{new}`, y debe ir fuera.',
  'workshop.slip.wrong-place.in': '`{old}` está fuera de las llaves de `{new}`, y debe ir dentro.',
  'workshop.slip.whole-list.sum':
    '`+=` convierte una lista en texto. Para añadir un elemento a la lista, pásaselo a `{old}.push`.',
  'workshop.slip.whole-object':
    '`{old}` es un objeto entero, y no un número. Nombra el número que quieres de él, como en `{new}`.',
  'workshop.slip.whole-list':
    '`{old}` es la lista de todos los tubos, así que no tiene `{name}`. Recorre los tubos uno a uno, dentro de `for (const pipe of game.pipes)` y sus llaves.',
  'workshop.slip.growing-list':
    '`{old}` está dentro de un bucle sobre esa misma lista, así que el bucle nunca llega al final. Añade el tubo nuevo después del bucle.',
  'workshop.slip.wrong-place.lasting':
    '`{old}` se ejecuta en cada llamada, así que el valor nunca se conserva. Ponlo encima de la función.',
  'workshop.meaning.WIDTH': 'el ancho del lienzo',
  'workshop.meaning.HEIGHT': 'el alto del lienzo',
  'workshop.meaning.BIRD_X': 'el borde izquierdo del pájaro',
  'workshop.meaning.BIRD_SIZE': 'el tamaño del pájaro',
  'workshop.meaning.PIPE_WIDTH': 'el ancho de un tubo',
  'workshop.meaning.GAP_TOP': 'el borde superior del hueco',
  'workshop.meaning.GAP_BOTTOM': 'el borde inferior del hueco',
  'workshop.meaning.GRAVITY': 'la fuerza de la gravedad',
  'workshop.meaning.FLAP_VELOCITY': 'la velocidad de un aleteo',
  'workshop.meaning.PIPE_SPEED': 'la velocidad de los tubos',
  'workshop.meaning.SPAWN_TICKS': 'los tics entre dos tubos',
  'workshop.meaning.STEP': 'la duración de un paso',
  'workshop.meaning.dt': 'el tiempo que ha pasado',
  'workshop.meaning.seconds': 'el tiempo desde el último fotograma',
  'workshop.meaning.game': 'el juego entero',
  'workshop.meaning.pipe': 'un tubo',
  'workshop.meaning.game.bird': 'el pájaro',
  'workshop.meaning.game.pipes': 'la lista de tubos',
  'workshop.meaning.game.tick': 'el contador de tics',
  'workshop.meaning.game.score': 'la puntuación del propio juego',
  'workshop.meaning.game.lost': 'el valor que dice si la partida está perdida',
  'workshop.meaning.game.owed': 'el tiempo pendiente',
  'workshop.meaning.game.bird.y': 'el borde superior del pájaro',
  'workshop.meaning.bird.y': 'el borde superior del pájaro',
  'workshop.meaning.bird.velocity': 'la velocidad del propio pájaro',
  'workshop.meaning.pipe.x': 'el borde izquierdo del tubo',
  'workshop.meaning.pipe.gapTop': 'el borde superior del hueco del tubo',
  'workshop.meaning.pipe.gapBottom': 'el borde inferior del hueco del tubo',
  'workshop.meaning.pipe.passed': 'la marca propia de este tubo',
  'workshop.meaning.event.code': 'el nombre de la tecla',
  'workshop.meaning.event.repeat': 'el valor que dice si la tecla se mantiene pulsada',
} satisfies WorkshopPack);
