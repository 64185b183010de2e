// German, model-translated.
import { addPack } from '../../ui/words/packs.js';
import type { WorkshopPack } from './pack.js';

addPack('de', {
  'workshop.see.flaps': 'Beide Vögel flattern in denselben Momenten.',
  'workshop.see.falls': 'Keiner der Vögel flattert.',
  'workshop.see.glides': 'Beide Vögel werden auf einer Höhe gehalten.',
  'workshop.notANumber':
    '`{name}` ist zu {value} geworden, weil ein Wert in der Rechnung fehlt oder Text ist.',
  'workshop.remark.fixed-gap':
    'Für diese Rohre ist das richtig. Wenn du die Lücken einmal änderst, nimm `pipe.gapTop` und `pipe.gapBottom` statt fester Zahlen.',
  'workshop.remark.together.crashes':
    'Für sich allein ist das richtig. Aber mit deinen anderen Schritten stürzt der Vogel mitten in einer Lücke ab. Wenn deine Lücken wechseln, muss `hits` mit `pipe.gapTop` und `pipe.gapBottom` arbeiten.',
  'workshop.remark.together.stops-scoring':
    'Für sich allein ist das richtig. Aber mit deinen anderen Schritten gibt nur das erste Rohr einen Punkt. Prüfe, ob jedes neue Rohr `passed: false` hat und ob `addPoints` jedes Rohr ansieht.',
  'workshop.remark.together.flies-through':
    'Für sich allein ist das richtig. Aber mit deinen anderen Schritten fliegt der Vogel durch spätere Rohre hindurch. Sieh nach, ob `step` jedes Rohr prüft und nicht nur das erste.',
  'workshop.remark.own-constants':
    'Das ist richtig, mit deinem eigenen Wert für eine Konstante. Er gilt nur in diesem Schritt.',
  'workshop.mistake.not-a-number': 'Ein Wert ist keine Zahl mehr.',
  'workshop.mistake.changes-nothing': 'Deine Funktion bewirkt im Spiel noch nichts.',
  'workshop.advice.changes-nothing':
    'Sie muss das Objekt ändern, das sie bekommt. Es reicht nicht, einen Wert zurückzugeben oder eine Kopie zu ändern.',
  'workshop.mistake.upside-down':
    'Der Vogel fliegt in die falsche Richtung, denn auf einem Canvas wächst y nach unten.',
  'workshop.mistake.no-dt':
    'Eine deiner Änderungen hängt nicht von `dt` ab, also ist sie für eine lange Zeit so groß wie für eine kurze.',
  'workshop.advice.no-dt': 'Multipliziere jeden Wert, der pro Sekunde gilt, mit `dt`.',
  'workshop.mistake.wrong-points': 'Ein Rohr gibt die falsche Zahl an Punkten.',
  'workshop.advice.wrong-points': 'Jedes gibt genau 1 Punkt, und das nur einmal.',
  'workshop.sideEffect': 'Dieser Schritt ändert auch `{name}`, und das ist nicht seine Aufgabe.',
  'workshop.mistake.side-effect': 'Ein Schritt ändert einen Wert, der nicht sein eigener ist.',
  'workshop.advice.side-effect': 'Lass diese Änderung weg.',
  'workshop.toStudio':
    'Wenn du die Regeln ändern willst, mach das im Studio, wo nichts geprüft wird.',
  'workshop.advice.upside-down': 'Fallen ist positiv, und Steigen ist negativ.',
  'workshop.value': '{name} = {value}',
  'workshop.value.xs': 'jedes pipe.x',
  'workshop.see.own': 'Deine eigenen Tastendrücke, mit deinem neuen Code.',
  'workshop.title.studio': 'Studio',
  'workshop.task.studio':
    'Das ist dein ganzes Spiel in einem Stück, und hier wird nichts geprüft. Ändere, was du willst: Die Zahlen ganz oben sind ein guter Anfang. Deine neun Schritte bleiben, wie sie sind.',
  'workshop.hint.studio':
    "Drücke „Spielen“ und flieg eine Weile. Ändere dann `GRAVITY` und sieh zu, wie sich dein eigener Flug ändert. Für ein Bild schreibst du oben `const photo = new Image();` und `photo.src = 'bird.png';` und dann `ctx.drawImage(photo, x, y, width, height)` in `draw`. Für einen Ton schreibst du `new Audio('flap.wav').play();`.",
  'workshop.see.calm': 'Dein Spiel fliegt von selbst.',
  'workshop.title.draw': 'Zeichnen',
  'workshop.task.draw':
    'Leere mit `ctx.clearRect` das ganze Canvas, das `WIDTH` mal `HEIGHT` groß ist. Zeichne dann den Vogel, die zwei Teile jedes Rohrs und den Punktestand, ganz in deinem Stil. Ein Rohr ist von `pipe.gapTop` bis hinunter zu `pipe.gapBottom` offen.',
  'workshop.starter.draw.1': '1. Leere das Canvas.',
  'workshop.starter.draw.2': '2. Der Vogel ist schon fertig.',
  'workshop.starter.draw.3': '3. Zeichne das Rohr oben und unten.',
  'workshop.starter.draw.4': '4. Schreibe game.score hin.',
  'workshop.hint.draw':
    'Beginne mit `ctx.clearRect(0, 0, WIDTH, HEIGHT)`. Der obere Teil eines Rohrs ist `ctx.fillRect(pipe.x, 0, PIPE_WIDTH, pipe.gapTop)`, und der untere beginnt bei `pipe.gapBottom`. `ctx.fillText(game.score, 10, 20)` schreibt den Punktestand.',
  'workshop.see.draw': 'Ein kurzer Flug, von deinem Code gezeichnet.',
  'workshop.remark.score-on-pipe':
    'Das ist richtig. Dein Punktestand hat die Farbe der Rohre, also verschwindet er, wenn eines vorbeizieht. Setze einen anderen `ctx.fillStyle`, bevor du ihn schreibst.',
  'workshop.way-forward.draw.print':
    '`print` kommt aus einer anderen Sprache. Auf das Canvas schreibst du mit `ctx.fillText`, mit dem Text und dann einem x und einem y.',
  'workshop.remark.bird-size':
    'Das ist richtig. Dein Vogel hat eine ganz andere Größe als das Quadrat für die Kollision, das `BIRD_SIZE` breit und hoch ist, also können Abstürze unfair wirken.',
  'workshop.remark.bird-offset':
    'Das ist richtig, aber dein Vogel liegt etwas neben dem Quadrat für die Kollision. `BIRD_X` und `bird.y` sind die linke obere Ecke dieses Quadrats, nicht seine Mitte.',
  'workshop.remark.ignored-font':
    "Das ist richtig, aber das Canvas ignoriert deine Schrift. Eine Schrift braucht eine Größe und dann einen Namen, wie in `'20px Arial'`. Ein Name mit einer Zahl darin braucht eigene Anführungszeichen.",
  'workshop.remark.ignored-call':
    'Das ist richtig, aber das Canvas ignoriert einen deiner Aufrufe, weil ein Wert darin keine Zahl ist.',
  'workshop.mistake.draw-changes-game':
    'Das Zeichnen ändert das Spiel, also würde es auf einem schnelleren Bildschirm anders laufen.',
  'workshop.advice.draw-changes-game':
    'Lies hier nur aus `game`. Das Bewegen übernehmen die anderen Schritte.',
  'workshop.mistake.no-such-color':
    'Das Canvas ignoriert eine deiner Farben und behält die vorige.',
  'workshop.advice.no-such-color':
    "Nimm einen Namen wie `'skyblue'`, ohne Leerzeichen, oder einen Code wie `'#70c5ce'`.",
  'workshop.mistake.no-restore':
    'Das Canvas bleibt nach dem Zeichnen verschoben oder gedreht, also verrutscht jedes Bild weiter als das vorige.',
  'workshop.advice.no-restore':
    'Rufe `ctx.save()` vor dem Verschieben, Drehen oder Skalieren auf, und `ctx.restore()`, sobald die Form gezeichnet ist.',
  'workshop.mistake.no-clear':
    'Das Canvas wird nicht ganz geleert, also wird jedes Bild über das vorige gemalt.',
  'workshop.advice.no-clear':
    'Beginne mit einem `ctx.clearRect` ab 0, 0, das `WIDTH` breit und `HEIGHT` hoch ist.',
  'workshop.mistake.clears-last':
    'Das Canvas wird nach dem Zeichnen geleert oder übermalt, und die Zeichnung ist weg.',
  'workshop.advice.clears-last': 'Mach das zuerst.',
  'workshop.mistake.no-begin-path':
    'Der Pfad behält jede Form aus jedem Bild, also werden alte Formen neu gezeichnet, und das Spiel wird immer langsamer.',
  'workshop.advice.no-begin-path': 'Rufe vor jeder neuen Form `ctx.beginPath()` auf.',
  'workshop.mistake.no-bird': 'Auf dem Canvas ist kein Vogel, der `game.bird.y` folgt.',
  'workshop.advice.no-bird':
    'Zeichne ihn bei `BIRD_X` und `game.bird.y`. Ein Pfad, etwa ein Bogen, ist erst nach `ctx.fill()` zu sehen.',
  'workshop.mistake.bird-covered': 'Der Vogel wird gezeichnet und dann gelöscht oder übermalt.',
  'workshop.advice.bird-covered': 'Leere und male den Hintergrund nur einmal, vor allem anderen.',
  'workshop.mistake.bird-camouflaged':
    'Der Vogel ist nicht zu sehen: Er hat die Farbe seines Hintergrunds oder keine Größe.',
  'workshop.advice.bird-camouflaged':
    'Setze `ctx.fillStyle`, bevor du ihn zeichnest. Eine Farbe gilt, bis du sie änderst.',
  'workshop.mistake.bird-misplaced': 'Der Vogel wird nicht dort gezeichnet, wo er wirklich ist.',
  'workshop.advice.bird-misplaced':
    'Seine linke Kante liegt bei `BIRD_X` und seine Oberkante bei `game.bird.y`. Das x kommt zuerst.',
  'workshop.mistake.bird-wrong-size': 'Der Vogel wird viel zu groß oder zu klein gezeichnet.',
  'workshop.advice.bird-wrong-size':
    'Er ist `BIRD_SIZE` breit und hoch. Ein Rechteck braucht eine Breite und eine Höhe, nicht die Ecke gegenüber.',
  'workshop.mistake.no-pipes': 'Die Rohre sind noch nicht auf dem Canvas.',
  'workshop.advice.no-pipes': 'Male für jedes Rohr in `game.pipes` zwei Rechtecke bei `pipe.x`.',
  'workshop.mistake.one-pipe-drawn': 'Nur eines der Rohre wird gezeichnet.',
  'workshop.advice.one-pipe-drawn':
    'Zeichne jedes Rohr aus `game.pipes` in einer Schleife, und leere das Canvas nur vor dieser Schleife.',
  'workshop.mistake.pipe-covered': 'Ein Rohr wird gezeichnet und dann gelöscht oder übermalt.',
  'workshop.advice.pipe-covered': 'Leere und male den Hintergrund nur einmal, vor der Schleife.',
  'workshop.mistake.pipe-camouflaged':
    'Die Rohre sind nicht zu sehen: Sie haben die Farbe ihres Hintergrunds oder keine Größe.',
  'workshop.advice.pipe-camouflaged':
    'Setze `ctx.fillStyle`, bevor du sie zeichnest. Eine Farbe gilt, bis du sie änderst.',
  'workshop.mistake.pipe-misplaced':
    'Die Rohre werden nicht dort gezeichnet, wo sie wirklich sind.',
  'workshop.advice.pipe-misplaced':
    'Beide Teile beginnen bei `pipe.x`, und das ist der erste Wert eines Rechtecks.',
  'workshop.mistake.fills-gap': 'Ein Rohr wird über seine eigene Lücke gemalt.',
  'workshop.advice.fills-gap':
    'Der obere Teil reicht von 0 bis `pipe.gapTop`, und der untere beginnt bei `pipe.gapBottom`. Dazwischen kommt nichts.',
  'workshop.mistake.no-upper-pipe': 'Bei jedem Rohr fehlt der obere Teil.',
  'workshop.advice.no-upper-pipe': 'Er beginnt bei y 0 und ist `pipe.gapTop` hoch.',
  'workshop.mistake.no-lower-pipe': 'Bei jedem Rohr fehlt der untere Teil.',
  'workshop.advice.no-lower-pipe':
    'Er beginnt bei y `pipe.gapBottom` und reicht hinunter bis `HEIGHT`.',
  'workshop.mistake.upper-pipe-short':
    'Der obere Teil der Rohre reicht nicht von der Decke bis zur Lücke.',
  'workshop.advice.upper-pipe-short': 'Er beginnt bei y 0 und ist `pipe.gapTop` hoch.',
  'workshop.mistake.lower-pipe-short':
    'Der untere Teil der Rohre reicht nicht von der Lücke bis zum Boden.',
  'workshop.advice.lower-pipe-short':
    'Er beginnt bei y `pipe.gapBottom` und reicht hinunter bis `HEIGHT`.',
  'workshop.mistake.pipe-width':
    'Die Rohre werden breiter oder schmaler gezeichnet, als sie wirklich sind.',
  'workshop.advice.pipe-width':
    'Jedes beginnt bei `pipe.x` und ist `PIPE_WIDTH` breit. Ein Rechteck braucht eine Breite, nicht seine rechte Kante.',
  'workshop.mistake.no-score': 'Der Punktestand ist noch nicht auf dem Canvas.',
  'workshop.advice.no-score':
    'Gib dafür `ctx.fillText` den Wert `game.score`, ohne Anführungszeichen, und dann ein x und ein y.',
  'workshop.mistake.score-off-canvas': 'Der Punktestand steht außerhalb des Canvas.',
  'workshop.advice.score-off-canvas':
    'Das y eines Textes ist seine Unterkante, also probiere etwa 20. Das x muss kleiner als `WIDTH` sein.',
  'workshop.mistake.score-covered':
    'Der Punktestand wird geschrieben und dann gelöscht oder übermalt.',
  'workshop.advice.score-covered': 'Schreibe ihn zuletzt.',
  'workshop.mistake.score-camouflaged': 'Der Punktestand hat dieselbe Farbe wie sein Hintergrund.',
  'workshop.advice.score-camouflaged':
    'Setze einen anderen `ctx.fillStyle`, bevor du ihn schreibst.',
  'workshop.ignored.color': "`'{value}'` ist keine Farbe.",
  'workshop.ignored.font': "`'{value}'` ist keine Schrift, also ignoriert das Canvas diese Angabe.",
  'workshop.ignored.call':
    'Das Canvas ignoriert einen Aufruf von `ctx.{name}`, weil Wert Nummer {value} darin keine Zahl ist.',
  'workshop.partlyCleared': 'Dein `clearRect` lässt einen Teil aus.',
  'workshop.title.fall': 'Fallen',
  'workshop.task.fall':
    'Lass den Vogel `dt` Sekunden lang fallen. Die Schwerkraft addiert jede Sekunde `GRAVITY` zu `bird.velocity`, und diese Geschwindigkeit kommt jede Sekunde zu `bird.y` dazu. Nach unten ist positiv.',
  'workshop.starter.fall.1': 'Ändere bird.velocity und bird.y.',
  'workshop.hint.fall':
    'Du brauchst zwei Zeilen, und jede multipliziert mit `dt`. Die erste ist `bird.velocity += GRAVITY * dt`.',
  'workshop.begin.fall':
    'Addiere `GRAVITY` mal `dt` zu `bird.velocity` und diese Geschwindigkeit mal `dt` zu `bird.y`.',
  'workshop.way-forward.fall.game':
    '`fall` bekommt kein `game`. Die Funktion braucht nur `bird` und `dt`, also lass diesen Teil weg.',
  'workshop.remark.speed-cap':
    'Das ist richtig. Du begrenzt auch, wie schnell der Vogel fällt, also sind seine langen Sturzflüge sanfter als bei uns.',
  'workshop.mistake.no-acceleration':
    '`bird.velocity` wächst nie, also kann der Vogel nicht schneller werden oder nach einem Flügelschlag abbremsen.',
  'workshop.advice.no-acceleration':
    'Die Schwerkraft muss zu `bird.velocity` selbst dazukommen, und diese Geschwindigkeit zu `bird.y`.',
  'workshop.mistake.never-moves':
    'Die Geschwindigkeit ändert sich, aber der Vogel bleibt, wo er ist.',
  'workshop.advice.never-moves': 'Addiere die Geschwindigkeit mal `dt` zu `bird.y`.',
  'workshop.mistake.ignores-velocity':
    'Der Vogel bewegt sich bei jeder Geschwindigkeit gleich weit, also kann ihn ein Flügelschlag nicht heben.',
  'workshop.advice.ignores-velocity': 'Ändere `bird.y` um `bird.velocity` mal `dt`.',
  'workshop.mistake.forgets-height':
    'Der Vogel springt nach ganz oben, weil seine alte Höhe verloren geht.',
  'workshop.advice.forgets-height': 'Addiere die Strecke zu `bird.y`.',
  'workshop.mistake.falls-only-sometimes': 'Die Schwerkraft wirkt nur manchmal.',
  'workshop.advice.falls-only-sometimes':
    'Sie muss bei jedem Aufruf zur Geschwindigkeit dazukommen, egal ob der Vogel steigt, fällt oder ruht.',
  'workshop.mistake.wrong-gravity': 'Die Schwerkraft ist stärker oder schwächer als `GRAVITY`.',
  'workshop.advice.wrong-gravity': 'Die Geschwindigkeit soll um genau `GRAVITY` mal `dt` wachsen.',
  'workshop.mistake.wrong-gain': 'Die Geschwindigkeit ändert sich um den falschen Betrag.',
  'workshop.advice.wrong-gain': 'Sie soll um `GRAVITY` mal `dt` wachsen und um nichts sonst.',
  'workshop.mistake.wrong-distance':
    'Die Geschwindigkeit stimmt, aber der Vogel legt die falsche Strecke zurück.',
  'workshop.advice.wrong-distance':
    'Er soll sich um seine Geschwindigkeit mal `dt` bewegen, ohne Runden.',
  'workshop.mistake.stops-at-border':
    'Der Vogel wird an der Decke oder am Boden angehalten, also sieht das Spiel nie, dass er darüber hinausfliegt und abstürzt.',
  'workshop.advice.stops-at-border':
    'Lass ihn hier frei fliegen, denn für die Ränder ist `isOutside` zuständig.',
  'workshop.title.flap': 'Flattern',
  'workshop.task.flap':
    'Lass den Vogel mit `FLAP_VELOCITY` nach oben fliegen, egal wie er sich vorher bewegt hat. Diese Zahl ist schon negativ.',
  'workshop.starter.flap.1': 'Schick den Vogel nach oben.',
  'workshop.hint.flap':
    'Eine Zeile genügt. Braucht sie `=` oder `+=`? Denk an einen Vogel, der schnell fällt.',
  'workshop.begin.flap': 'Setze `bird.velocity` auf `FLAP_VELOCITY`.',
  'workshop.way-forward.flap.dt':
    'Ein Flügelschlag braucht keine Zeit, also bekommt `flap` kein `dt`. Entferne `* dt`.',
  'workshop.way-forward.flap.game':
    '`flap` bekommt kein `game`. Die Funktion muss nur `bird.velocity` setzen, also lass diesen Teil weg.',
  'workshop.mistake.flap-adds':
    'Dein Flügelschlag wird zur Geschwindigkeit addiert, also steigt der Vogel nach zwei schnellen Schlägen zu schnell.',
  'workshop.advice.flap-adds': 'Setze die Geschwindigkeit mit `=`, damit die alte nicht zählt.',
  'workshop.mistake.flap-moves':
    'Dein Flügelschlag verschiebt den Vogel selbst, also springt er von Ort zu Ort.',
  'workshop.advice.flap-moves': 'Ändere nur die Geschwindigkeit, dann bewegt `fall` ihn.',
  'workshop.mistake.wrong-strength':
    'Dein Flügelschlag ist stärker oder schwächer als `FLAP_VELOCITY`.',
  'workshop.advice.wrong-strength': 'Dieser Schritt verlangt genau diese Geschwindigkeit.',
  'workshop.mistake.flaps-sometimes': 'Dein Flügelschlag klappt nur manchmal.',
  'workshop.advice.flaps-sometimes':
    'Er muss jedes Mal klappen, egal wo der Vogel ist und wie er sich bewegt.',
  'workshop.mistake.flap-depends':
    'Dein Flügelschlag hängt davon ab, wie sich der Vogel bewegt hat, also ist keiner wie der andere.',
  'workshop.advice.flap-depends':
    'Setze die Geschwindigkeit auf `FLAP_VELOCITY`, ohne die alte zu benutzen.',
  'workshop.title.keys': 'Tasten',
  'workshop.task.keys':
    'Rufe `flap(game.bird)` bei jedem neuen Druck auf die Leertaste oder den Pfeil nach oben einmal auf. Diese zwei Tasten dürfen die Seite nicht scrollen, auch nicht beim Gedrückthalten, und bei allen anderen Tasten tust du nichts.',
  'workshop.starter.keys.1': 'Flattere bei Leertaste oder Pfeil nach oben.',
  'workshop.hint.keys':
    "`event.code` ist `'Space'` oder `'ArrowUp'`. Rufe bei diesen immer `event.preventDefault()` auf, und flattere dann nur, wenn `event.repeat` false ist.",
  'workshop.see.held': 'Die Leertaste wird gedrückt und gehalten.',
  'workshop.see.stray': 'Die Taste A wird einmal gedrückt.',
  'workshop.begin.keys':
    "Rufe `flap(game.bird)` auf, wenn `event.code` gleich `'Space'` oder `'ArrowUp'` ist.",
  'workshop.mistake.never-flaps': 'Keine Taste lässt den Vogel flattern.',
  'workshop.advice.never-flaps':
    'Rufe `flap(game.bird)` auf, wenn eine der zwei Tasten neu gedrückt wird.',
  'workshop.mistake.any-key': 'Der Vogel flattert bei jeder Taste.',
  'workshop.advice.any-key':
    'Vergleiche `event.code` mit jeder der beiden, wie in `a === b || a === c`.',
  'workshop.mistake.wrong-key': 'Eine Taste, die nichts tun soll, lässt den Vogel flattern.',
  'workshop.advice.wrong-key':
    "Flattere nur, wenn `event.code` gleich `'Space'` oder `'ArrowUp'` ist.",
  'workshop.mistake.only-repeats':
    'Der Vogel flattert erst, wenn eine Taste gehalten wird, und nicht schon beim Drücken.',
  'workshop.advice.only-repeats': 'Flattere, wenn `event.repeat` false ist.',
  'workshop.mistake.no-space': 'Bei der Leertaste flattert der Vogel nicht.',
  'workshop.advice.no-space': "Bei dieser Taste ist `event.code` gleich `'Space'`.",
  'workshop.mistake.no-arrow': 'Beim Pfeil nach oben flattert der Vogel nicht.',
  'workshop.advice.no-arrow': "Bei dieser Taste ist `event.code` gleich `'ArrowUp'`.",
  'workshop.mistake.key-repeat':
    'Eine gehaltene Taste sendet immer wieder keydown, und du flatterst jedes Mal.',
  'workshop.advice.key-repeat': 'Flattere bei beiden Tasten nicht, wenn `event.repeat` true ist.',
  'workshop.mistake.flaps-once':
    'Nur der erste Druck wirkt, weil dein Code die Taste noch für gedrückt hält.',
  'workshop.advice.flaps-once':
    'Er erfährt nie, dass eine Taste losgelassen wurde. Nimm `event.repeat` statt einer eigenen Markierung.',
  'workshop.mistake.own-flap':
    'Die Taste ändert die Geschwindigkeit, aber nicht so wie ein Flügelschlag.',
  'workshop.advice.own-flap':
    'Rufe `flap(game.bird)` auf und überlass die Geschwindigkeit dieser Funktion.',
  'workshop.mistake.page-scrolls': 'Die Taste scrollt die Seite noch.',
  'workshop.advice.page-scrolls':
    'Rufe `event.preventDefault()` bei beiden Tasten auf, auch bei gehaltenen, also bevor du `event.repeat` prüfst.',
  'workshop.mistake.blocks-other-keys':
    'Du rufst `preventDefault` auch bei anderen Tasten auf, also gehen Tab und Neuladen nicht mehr.',
  'workshop.advice.blocks-other-keys': 'Rufe es nur bei den zwei Tasten zum Flattern auf.',
  'workshop.keys.fresh': 'ein neuer Druck auf {code}',
  'workshop.keys.held': '{code}, gehalten, sodass sich die Taste wiederholt',
  'workshop.keys.flaps.kept': 'ein Flügelschlag und kein Scrollen',
  'workshop.keys.flaps.passed': 'ein Flügelschlag, und auch die Seite bekommt die Taste',
  'workshop.keys.still.kept': 'kein Flügelschlag, und die Seite bekommt die Taste nicht',
  'workshop.keys.still.passed': 'kein Flügelschlag, und die Seite bekommt die Taste',
  'workshop.title.pipes': 'Rohre',
  'workshop.task.pipes':
    'Bewege jedes Rohr in `game.pipes` nach links, mit `PIPE_SPEED` für `dt` Sekunden. Entferne die Rohre, die das Canvas verlassen haben. Wenn `game.tick` ein Vielfaches von `SPAWN_TICKS` ist, füge `{pipe}` hinzu.',
  'workshop.starter.pipes.1': 'Bewege sie, entferne alte, füge neue hinzu.',
  'workshop.hint.pipes':
    'Bewege sie in einer Schleife. Behalte danach mit `filter` die Rohre, deren rechte Kante, `pipe.x + PIPE_WIDTH`, noch größer als 0 ist, und speichere das Ergebnis in `game.pipes`. Ein Vielfaches lässt keinen Rest: `game.tick % SPAWN_TICKS === 0`.',
  'workshop.begin.pipes':
    'Beginne mit einer Schleife über `game.pipes`, die jedes Rohr nach links bewegt.',
  'workshop.remark.spawns-first':
    'Das ist richtig. Du fügst ein Rohr vor dem Bewegen hinzu, also startet jedes einen Schritt weiter innen als bei uns.',
  'workshop.remark.random-gaps': 'Das ist richtig, und deine Lücken wechseln, anders als unsere.',
  'workshop.mistake.pipes-stand-still': 'Die Rohre bewegen sich nicht.',
  'workshop.advice.pipes-stand-still':
    'Ziehe bei jedem Aufruf die Strecke vom `x` jedes einzelnen Rohrs ab.',
  'workshop.mistake.many-steps':
    'Ein Aufruf von `step` macht viele Schritte, also sieht man beim Spielen keinen davon.',
  'workshop.mistake.moves-one-pipe': 'Nur eines der Rohre bewegt sich.',
  'workshop.advice.many-steps':
    'Mach nur einen, ohne Schleife darum. Das Spiel ruft `step` immer wieder auf.',
  'workshop.advice.moves-one-pipe': 'Bewege jedes Rohr aus `game.pipes` in einer Schleife.',
  'workshop.mistake.wrong-way': 'Die Rohre bewegen sich nach rechts.',
  'workshop.advice.wrong-way': 'Nach links wird x kleiner.',
  'workshop.mistake.wrong-speed': 'Die Rohre haben das falsche Tempo.',
  'workshop.advice.wrong-speed': 'Jedes soll sich einmal bewegen, um `PIPE_SPEED` mal `dt`.',
  'workshop.mistake.drops-early': 'Ein Rohr verschwindet, obwohl es noch auf dem Canvas ist.',
  'workshop.advice.drops-early':
    'Behalte es, bis seine rechte Kante, `pipe.x + PIPE_WIDTH`, an 0 vorbei ist.',
  'workshop.mistake.replaces-pipes':
    'Wenn ein neues Rohr kommt, verschwindet eines, das noch auf dem Canvas ist.',
  'workshop.advice.replaces-pipes':
    'Hänge das neue mit `push` an die Liste an und lass die anderen, wie sie sind.',
  'workshop.mistake.never-removed':
    'Alte Rohre bleiben für immer in der Liste, also wächst sie, und das Spiel wird langsamer.',
  'workshop.advice.never-removed':
    'Nimm jedes aus `game.pipes` heraus, sobald es das Canvas verlassen hat.',
  'workshop.mistake.skips-a-pipe':
    'Wenn du ein Rohr mitten in einer Schleife entfernst, rückt das nächste an seinen Platz und wird übersprungen.',
  'workshop.advice.skips-a-pipe': 'Bewege zuerst alle und filtere dann.',
  'workshop.mistake.never-spawns': 'Die Rohre bewegen sich richtig, aber es kommt nie ein neues.',
  'workshop.advice.never-spawns':
    'Füge eines zu `game.pipes` hinzu, wenn `game.tick % SPAWN_TICKS` gleich 0 ist.',
  'workshop.mistake.too-few-pipes': 'Neue Rohre kommen zu selten oder gar nicht mehr.',
  'workshop.advice.too-few-pipes':
    'Füge jedes Mal eines hinzu, wenn `game.tick % SPAWN_TICKS` gleich 0 ist.',
  'workshop.mistake.too-many-pipes': 'Neue Rohre kommen zu oft.',
  'workshop.advice.too-many-pipes':
    'Füge nur eines hinzu, außerhalb jeder Schleife, und nur wenn `game.tick % SPAWN_TICKS` gleich 0 ist.',
  'workshop.mistake.same-object':
    'Jedes neue Rohr ist dasselbe Objekt, also teilen sich alle ein `x`.',
  'workshop.advice.same-object':
    'Erzeuge jedes Mal ein neues, indem du sein `{ … }` in die Funktion schreibst.',
  'workshop.mistake.spawns-elsewhere': 'Ein neues Rohr startet nicht am rechten Rand des Canvas.',
  'workshop.advice.spawns-elsewhere': 'Gib ihm als `x` den Wert `WIDTH`, in einem eigenen Objekt.',
  'workshop.mistake.bad-pipe': 'Dem neuen Rohr fehlt eine Zahl, die das Spiel braucht.',
  'workshop.advice.bad-pipe':
    'Es muss ein einziges Objekt mit `x`, `gapTop` und `gapBottom` sein, genau so geschrieben.',
  'workshop.mistake.born-passed':
    'Jedes neue Rohr ist schon als passiert markiert, also kann es nie einen Punkt geben.',
  'workshop.advice.born-passed': 'Lass es mit `passed: false` starten.',
  'workshop.mistake.gap-outside':
    'Eine Lücke kann teilweise außerhalb des Canvas liegen, wo der Vogel nicht hinkann.',
  'workshop.advice.gap-outside':
    'Halte `gapTop` bei mindestens 0 und `gapBottom` bei höchstens `HEIGHT`, egal was `Math.random()` liefert.',
  'workshop.mistake.narrow-gap':
    'Eine Lücke kann zu eng für den Vogel sein oder auf dem Kopf stehen.',
  'workshop.advice.narrow-gap': 'Wähle `gapTop` und mach dann `gapBottom` um etwa 80 größer.',
  'workshop.mistake.wrong-gap': 'Die Lücke ist nicht dort, wo dieser Schritt sie verlangt.',
  'workshop.advice.wrong-gap':
    'Sie reicht von `GAP_TOP` bis `GAP_BOTTOM`. Eine zufällige Lücke muss für jedes Rohr neu gewählt werden.',
  'workshop.title.collide': 'Kollision',
  'workshop.task.collide':
    '`hits` gibt true zurück, wenn der Vogel das Rohr überlappt, und `isOutside`, wenn er über die Decke oder den Boden hinaus ist. Der Vogel ist ein Quadrat der Größe `BIRD_SIZE`, mit der linken oberen Ecke bei `BIRD_X` und `bird.y`. Bloßes Berühren ist ungefährlich.',
  'workshop.starter.collide.1': 'Gib true zurück, wenn sie sich überlappen.',
  'workshop.starter.collide.2': 'Gib true zurück, wenn er über Decke oder Boden hinaus ist.',
  'workshop.hint.collide':
    'Stelle zwei Fragen. Ist das Rohr beim Vogel: `pipe.x < BIRD_X + BIRD_SIZE && pipe.x + PIPE_WIDTH > BIRD_X`? Und ist der Vogel außerhalb der Lücke: `bird.y < pipe.gapTop`, oder seine Unterkante unterhalb von `pipe.gapBottom`? Speichere jede Antwort in einer Variablen und gib beide zurück, verbunden mit `&&`.',
  'workshop.begin.collide':
    'Beginne mit `hits`, das mit `return` true zurückgeben muss, wenn der Vogel das Rohr überlappt.',
  'workshop.way-forward.collide.game':
    '`hits` und `isOutside` bekommen kein `game`. Gib bei einem Absturz true zurück, dann setzt das Spiel `game.lost` selbst.',
  'workshop.mistake.no-return':
    'Die Funktion gibt undefined zurück, also trifft der Vogel nie ein Rohr.',
  'workshop.advice.no-return':
    'Sie muss mit `return` true zurückgeben, wenn sich beide überlappen. Das Spiel setzt `game.lost` selbst.',
  'workshop.mistake.returns-text': 'Die Funktion gibt Text zurück, und jeder Text zählt als true.',
  'workshop.advice.returns-text': 'Gib `true` oder `false` zurück, ohne Anführungszeichen.',
  'workshop.mistake.backward': 'Jede Antwort ist genau verkehrt herum.',
  'workshop.advice.backward': 'Gib bei einem Absturz true zurück.',
  'workshop.mistake.assumes-gap':
    'Das funktioniert nur, solange die Lücke in der Mitte des Canvas liegt.',
  'workshop.mistake.always-crashes': 'Der Vogel stürzt ab, egal wo er ist.',
  'workshop.advice.assumes-gap':
    '`pipe.gapTop` und `pipe.gapBottom` werden wie `bird.y` von oben gemessen, also vergleiche direkt mit ihnen.',
  'workshop.advice.always-crashes':
    'Gib nur dann true zurück, wenn er wirklich über eine Kante hinaus ist.',
  'workshop.mistake.never-hits': 'Der Vogel fliegt durch jedes Rohr hindurch.',
  'workshop.advice.never-hits':
    '`hits` muss true sein, wenn das Rohr beim Vogel ist und der Vogel über oder unter der Lücke ist.',
  'workshop.mistake.never-outside': 'Der Vogel kann durch die Decke und den Boden fliegen.',
  'workshop.advice.never-outside':
    '`isOutside` muss true zurückgeben, wenn seine Oberkante oberhalb von 0 oder seine Unterkante unterhalb von `HEIGHT` liegt.',
  'workshop.mistake.gap-hits': 'Der Vogel stürzt sogar mitten in der Lücke ab.',
  'workshop.advice.gap-hits':
    'Er trifft nur über der Lücke, wo `bird.y` kleiner als `pipe.gapTop` ist, oder darunter, wo seine Unterkante größer als `pipe.gapBottom` ist.',
  'workshop.mistake.ignores-x': 'Der Vogel prallt gegen ein Rohr, das gar nicht bei ihm ist.',
  'workshop.advice.ignores-x':
    'Prüfe die Lücke nur, solange sich beide waagerecht überlappen, und achte auf beide Enden.',
  'workshop.mistake.hits-behind': 'Der Vogel prallt gegen ein Rohr, an dem er schon vorbei ist.',
  'workshop.advice.hits-behind':
    'Prüfe auch, ob die rechte Kante des Rohrs noch rechts von `BIRD_X` liegt.',
  'workshop.mistake.hits-ahead':
    'Der Vogel prallt gegen ein Rohr, das ihn noch nicht erreicht hat.',
  'workshop.advice.hits-ahead':
    'Prüfe auch, ob `pipe.x` links von der rechten Kante des Vogels liegt.',
  'workshop.mistake.hits-far-away': 'Der Vogel stürzt ab, obwohl kein Rohr in der Nähe ist.',
  'workshop.advice.hits-far-away':
    'Ein Treffer braucht beides zugleich: das Rohr beim Vogel und den Vogel außerhalb der Lücke.',
  'workshop.mistake.no-top-pipe': 'Das obere Rohr wird nie getroffen.',
  'workshop.advice.no-top-pipe':
    'Es ist auch ein Treffer, wenn die Oberkante des Vogels oberhalb von `pipe.gapTop` liegt.',
  'workshop.mistake.no-bottom-pipe': 'Das untere Rohr wird nie getroffen.',
  'workshop.advice.no-bottom-pipe':
    'Es ist auch ein Treffer, wenn die Unterkante des Vogels unterhalb von `pipe.gapBottom` liegt.',
  'workshop.mistake.no-ceiling': 'Der Vogel kann durch die Decke fliegen.',
  'workshop.advice.no-ceiling': '`isOutside` muss auch true sein, wenn `bird.y` kleiner als 0 ist.',
  'workshop.mistake.no-floor': 'Der Vogel kann durch den Boden fallen.',
  'workshop.advice.no-floor':
    '`isOutside` muss auch true sein, wenn die Unterkante des Vogels unterhalb von `HEIGHT` liegt.',
  'workshop.mistake.ignores-size':
    'Du prüfst die linke obere Ecke des Vogels, und der Rest von ihm fliegt hindurch.',
  'workshop.advice.ignores-size':
    'Addiere `BIRD_SIZE` für seine Unterkante und seine rechte Seite.',
  'workshop.mistake.crashes-early': 'Der Vogel stürzt ab, bevor er eine Kante erreicht hat.',
  'workshop.advice.crashes-early':
    'Seine Oberkante ist `bird.y`, seine linke Kante ist `BIRD_X`, und er ist `BIRD_SIZE` breit und hoch.',
  'workshop.mistake.crashes-late':
    'Der Vogel kann ein Stück über eine Kante hinausfliegen, ohne abzustürzen.',
  'workshop.advice.crashes-late':
    'Er reicht ab `BIRD_X` und ab `bird.y` je `BIRD_SIZE` weit, und ein Rohr reicht ab `pipe.x` genau `PIPE_WIDTH` weit.',
  'workshop.mistake.edge-misplaced':
    'Der Vogel wird an der falschen Stelle geprüft: Auf einer Seite stürzt er zu früh ab und auf einer anderen zu spät.',
  'workshop.advice.edge-misplaced':
    '`BIRD_X` und `bird.y` sind seine linke obere Ecke, nicht seine Mitte.',
  'workshop.mistake.touch-loses': 'Bloßes Berühren zählt schon als Absturz.',
  'workshop.advice.touch-loses':
    'Zwei Kanten an derselben Stelle überlappen sich nicht, also sieh dir jedes `<` und `<=` noch einmal an.',
  'workshop.title.score': 'Punkte',
  'workshop.task.score':
    'Addiere 1 zu `game.score` für jedes Rohr, dessen rechte Kante links von `BIRD_X` liegt. Das läuft hundertmal pro Sekunde, und jedes Rohr darf nur einmal zählen.',
  'workshop.starter.score.1': 'Ein Punkt für jedes Rohr hinter dem Vogel.',
  'workshop.hint.score':
    '`pipe.passed` ist am Anfang false. Gib den Punkt nur, wenn es noch false ist, und schreibe dann `pipe.passed = true`.',
  'workshop.begin.score':
    'Addiere in einer Schleife über `game.pipes` 1 zu `game.score`, wenn ein Rohr hinter dem Vogel ist.',
  'workshop.way-forward.score.wait':
    'Hier gibt es kein `wait`, weil das Spiel nicht anhalten kann. Damit ein Rohr nur einmal zählt, prüfe `pipe.passed` und setze es dann auf true.',
  'workshop.mistake.removes-pipe':
    'Ein Rohr wird aus der Liste genommen, wenn es einen Punkt gibt, also verschwindet es vom Canvas.',
  'workshop.advice.removes-pipe': 'Lass es dort und setze `pipe.passed` auf true.',
  'workshop.mistake.exact-place':
    'Den Punkt gibt es nur, wenn das Rohr genau auf einer Stelle landet, und meistens springt es darüber.',
  'workshop.advice.exact-place':
    'Frage, ob seine rechte Kante kleiner als `BIRD_X` ist, und zähle es mit `pipe.passed` nur einmal.',
  'workshop.mistake.forgets-score': 'Die früheren Punkte gehen verloren.',
  'workshop.advice.forgets-score':
    'Addiere 1 zu `game.score`. Alte Rohre verlassen die Liste, also lassen sie sich nicht noch einmal zählen.',
  'workshop.mistake.point-every-tick': 'Ein Rohr gibt bei jedem Tick wieder einen Punkt.',
  'workshop.advice.point-every-tick':
    'Gib den Punkt nur, solange `pipe.passed` false ist, und setze es dann auf true.',
  'workshop.mistake.point-per-block':
    'Ein Rohr gibt zwei Punkte, als ob oben und unten einzeln zählen würden.',
  'workshop.advice.point-per-block': 'Es ist ein Rohr, also ein Punkt.',
  'workshop.mistake.scores-early': 'Der Punkt kommt zu früh.',
  'workshop.advice.scores-early':
    'Warte, bis `pipe.x + PIPE_WIDTH` kleiner als `BIRD_X` ist: Ein Rohr gleichauf mit dem Vogel ist noch nicht an ihm vorbei.',
  'workshop.mistake.scores-late': 'Der Punkt kommt zu spät.',
  'workshop.advice.scores-late':
    'Er ist fällig, sobald `pipe.x + PIPE_WIDTH` kleiner als `BIRD_X` ist.',
  'workshop.mistake.scores-once': 'Nur das erste Rohr gibt einen Punkt.',
  'workshop.advice.scores-once':
    'Jedes Rohr braucht seine eigene Markierung, `pipe.passed`, und nicht eine für das ganze Spiel.',
  'workshop.value.x-at-calls': 'pipe.x bei jedem Aufruf',
  'workshop.value.passed': 'passierte Rohre',
  'workshop.title.step': 'Schritt',
  'workshop.task.step':
    'Tu nichts, wenn `game.lost` gilt. Addiere sonst 1 zu `game.tick` und rufe `fall` und `movePipes` für `STEP` Sekunden auf. Setze `game.lost`, wenn der Vogel außerhalb ist oder ein Rohr trifft. Rufe `addPoints` nur auf, wenn er überlebt hat.',
  'workshop.starter.step.1': 'Rufe die anderen Funktionen der Reihe nach auf.',
  'workshop.hint.step':
    'Beginne mit `if (game.lost) return;`. Die Aufrufe sind `fall(game.bird, STEP)`, `movePipes(game, STEP)`, `isOutside(game.bird)`, `hits(game.bird, pipe)` in einer Schleife über `game.pipes` und `addPoints(game)`.',
  'workshop.see.bottomless':
    'Die Vögel fallen, während gerade ein Rohr ohne unteren Teil vorbeizieht.',
  'workshop.begin.step':
    'Addiere zuerst 1 zu `game.tick` und rufe dann `fall` und `movePipes` auf.',
  'workshop.mistake.loses-at-once':
    'Das Spiel ist verloren, obwohl der Vogel nichts getroffen hat.',
  'workshop.advice.loses-at-once':
    'Setze `game.lost` nur, wenn `isOutside(game.bird)` true ist oder `hits(game.bird, pipe)` für ein Rohr true ist.',
  'workshop.mistake.no-tick':
    '`game.tick` wird nie hochgezählt, also kommen neue Rohre nicht zur richtigen Zeit.',
  'workshop.advice.no-tick': 'Addiere 1 dazu, bevor du die Rohre bewegst.',
  'workshop.mistake.wrong-tick': '`game.tick` steigt um den falschen Betrag.',
  'workshop.advice.wrong-tick': 'Es zählt Schritte, also addiere genau 1.',
  'workshop.mistake.bird-stands-still': 'Der Vogel fällt nicht.',
  'workshop.advice.bird-stands-still': 'Rufe `fall` mit `game.bird` und `STEP` auf.',
  'workshop.mistake.no-move-pipes': 'Die Rohre bewegen sich nicht.',
  'workshop.advice.no-move-pipes': 'Rufe `movePipes` mit `game` und `STEP` auf.',
  'workshop.mistake.wrong-time':
    'Die Dinge bewegen sich in einem Schritt zu weit oder nicht weit genug.',
  'workshop.advice.wrong-time':
    'Rufe `fall` und `movePipes` je einmal auf, außerhalb jeder Schleife, für `STEP` Sekunden.',
  'workshop.mistake.never-loses': 'Ein Absturz setzt `game.lost` nicht im selben Schritt auf true.',
  'workshop.advice.never-loses':
    'Setze es, wenn `isOutside(game.bird)` true ist oder `hits(game.bird, pipe)` für irgendein Rohr true ist.',
  'workshop.mistake.no-border-test': 'Der Vogel kann durch die Decke und den Boden fliegen.',
  'workshop.advice.no-border-test':
    'Setze `game.lost`, wenn `isOutside(game.bird)` true ist, und setze es nicht auf false zurück.',
  'workshop.mistake.no-pipe-test': 'Der Vogel fliegt durch die Rohre hindurch.',
  'workshop.advice.no-pipe-test':
    '`hits` nimmt den Vogel und ein Rohr, also rufe es für jedes Rohr in `game.pipes` auf und setze `game.lost`, wenn ein Aufruf true ergibt.',
  'workshop.mistake.overwrites-lost':
    'Ein Treffer setzt `game.lost` auf true, und ein späteres Rohr setzt es auf false zurück.',
  'workshop.advice.overwrites-lost': 'Setze `game.lost` immer nur auf true, in einem `if`.',
  'workshop.mistake.tests-before-moving': 'Ein Absturz wird einen Schritt zu spät bemerkt.',
  'workshop.advice.tests-before-moving': 'Bewege zuerst den Vogel und die Rohre, und prüfe dann.',
  'workshop.mistake.never-scores': 'Der Vogel kommt an einem Rohr vorbei und bekommt keinen Punkt.',
  'workshop.advice.never-scores':
    'Rufe `addPoints(game)` in jedem Schritt auf, den der Vogel überlebt.',
  'workshop.mistake.scores-before-moving': 'Der Punkt kommt einen Schritt zu spät.',
  'workshop.advice.scores-before-moving':
    'Rufe `addPoints` zuletzt auf, nach dem Bewegen und dem Prüfen.',
  'workshop.mistake.score-first':
    'Ein Vogel, der in diesem Schritt abstürzt, bekommt trotzdem seinen Punkt.',
  'workshop.advice.score-first':
    'Prüfe zuerst auf einen Absturz und gib nur Punkte, wenn es keinen gab.',
  'workshop.mistake.plays-on': 'Das Spiel läuft weiter, obwohl es verloren ist.',
  'workshop.advice.plays-on':
    'Verlasse die Funktion sofort, wenn `game.lost` true ist, vor allem anderen.',
  'workshop.mistake.counts-late':
    'Der Tick wird erst nach dem Bewegen der Rohre gezählt, also sieht `movePipes` den alten.',
  'workshop.advice.counts-late': 'Zähle ihn zuerst.',
  'workshop.title.loop': 'Schleife',
  'workshop.task.loop':
    'Der Bildschirm ruft diese Funktion mit `seconds` auf, den Sekunden seit seinem letzten Bild. Addiere sie zu `game.owed`, aber nie mehr als 0.1 auf einmal. Rufe dann `step(game)` einmal für jeden ganzen `STEP` auf, der fällig ist, und behalte den Rest für das nächste Mal.',
  'workshop.starter.loop.1': 'Mach die Schritte, die fällig sind.',
  'workshop.hint.loop':
    'Addiere höchstens `Math.min(seconds, 0.1)`. Nimm dann eine `while`-Schleife, die einen Schritt macht und `STEP` abzieht, solange `game.owed >= STEP` gilt.',
  'workshop.see.stalls': 'Ein Bild kommt zwei Sekunden zu spät.',
  'workshop.way-forward.loop.endless-loop':
    'Diese Schleife endet nie, also wurde sie gestoppt. Jeder Durchlauf muss `STEP` von `game.owed` abziehen, bis weniger als ein Schritt fällig ist.',
  'workshop.begin.loop': 'Addiere zuerst `seconds` zu `game.owed`.',
  'workshop.mistake.never-steps': 'Es wird nie ein Schritt gemacht, also steht das Spiel still.',
  'workshop.advice.never-steps':
    'Rufe `step(game)` auf, solange `game.owed` mindestens `STEP` ist.',
  'workshop.mistake.step-per-frame':
    'Du machst höchstens einen Schritt pro Bild, also hängt das Tempo des Spiels vom Bildschirm ab.',
  'workshop.advice.step-per-frame': 'Mach so viele, wie fällig sind, in einer `while`-Schleife.',
  'workshop.mistake.drops-remainder':
    'Die Zeit, die von einem Bild übrig bleibt, geht verloren, also läuft das Spiel zu langsam.',
  'workshop.advice.drops-remainder': 'Behalte sie in `game.owed`.',
  'workshop.mistake.runs-fast':
    'Du machst mehr Schritte, als fällig sind, also läuft das Spiel zu schnell.',
  'workshop.advice.runs-fast':
    'Mach nur einen, solange ein ganzer `STEP` fällig ist, und ziehe jedes Mal `STEP` von `game.owed` ab.',
  'workshop.mistake.runs-slow':
    'Du machst weniger Schritte, als fällig sind, also läuft das Spiel zu langsam.',
  'workshop.advice.runs-slow':
    'Addiere die Sekunden zu `game.owed` und mach für jeden ganzen `STEP` darin einen Schritt.',
  'workshop.mistake.no-cap':
    'Nach einer langen Pause holst du alle Schritte auf einmal nach, und der Vogel stürzt ab, bevor man es sehen kann.',
  'workshop.advice.no-cap': 'Addiere pro Bild höchstens 0.1 s zu `game.owed`.',
  'workshop.mistake.wrong-cap': 'Nach einer langen Pause machst du die falsche Zahl an Schritten.',
  'workshop.advice.wrong-cap':
    'Ein Bild, das länger als 0.1 s dauert, soll als genau 0.1 s zählen.',
  'workshop.value.frames': 'Sekunden bei jedem Bild',
  'workshop.value.steps': 'gemachte Schritte',
  'workshop.steps': 'Schritte',
  'workshop.heading': 'Schritt {number} von {count}: {title}',
  'workshop.heading.studio': 'Das Studio: Mach dein eigenes Spiel daraus',
  'workshop.heading.alone': 'Du bist dran: {title}',
  'workshop.tab.done': '{title}, geschafft',
  'workshop.done': 'Geschafft',
  'workshop.editor': 'Dein Code für „{title}“',
  'workshop.symbols': 'Zeichen',
  'workshop.check': 'Prüfen',
  'workshop.play': 'Spielen',
  'workshop.hint': 'Tipp',
  'workshop.alsoOnLines': {
    one: 'Mach dasselbe in Zeile {lines}.',
    other: 'Mach dasselbe in den Zeilen {lines}.',
  },
  'workshop.answer': 'Unsere Lösung',
  'workshop.useAnswer': 'Unsere Lösung nehmen',
  'workshop.restart': 'Neu anfangen',
  'workshop.kept': 'Dein eigener Code bleibt erhalten.',
  'workshop.unknownInStep':
    '`{name}` gibt es hier nicht, denn keine Zeile deklariert den Namen. Dieser Schritt braucht nur {names}.',
  'workshop.undo': 'Zurückholen',
  'workshop.twice': 'Zwei Funktionen heißen „{name}“, und nur die untere läuft. Lösche die andere.',
  'workshop.tooLong':
    'Das wurde nicht eingefügt, denn dein Code darf höchstens {most} Zeichen haben. Ein Bild oder einen Ton fügst du unter „Dateien“ hinzu.',
  'workshop.restart.studio': 'Mit meinen Schritten neu anfangen',
  'workshop.next': 'Nächster Schritt',
  'workshop.loading': 'Deine Arbeit wird geladen…',
  'workshop.retry': 'Noch einmal versuchen',
  'workshop.goOn': 'Ohne sie weitermachen',
  'workshop.cancel': 'Abbrechen',
  'workshop.download': 'Mein Spiel herunterladen',
  'workshop.given': 'Vorgegeben',
  'workshop.given.note': 'Das alles kannst du in jedem Schritt benutzen.',
  'workshop.progress': 'Du hast {count} der {all} Schritte des Spiels geschafft.',
  'workshop.progress.ours': {
    one: 'Du hast {done} der {all} Schritte des Spiels selbst geschafft und für 1 Schritt unsere Lösung genommen.',
    other:
      'Du hast {done} der {all} Schritte des Spiels selbst geschafft und für {count} Schritte unsere Lösung genommen.',
  },
  'workshop.ours': 'Unsere Lösung',
  'workshop.outside': 'Nicht in diesem Spiel geschrieben',
  'workshop.tab.outside': '{title}, nicht in diesem Spiel geschrieben',
  'workshop.tab.ours': '{title}, unsere Lösung',
  'workshop.progress.all': 'Alle {all} sind geschafft. Das Spiel gehört dir.',
  'workshop.progress.studio':
    'Dein Spiel ist jetzt der Code im Studio, der spätere Änderungen an den Schritten nicht übernimmt.',
  'workshop.verdict.right': 'Geschafft.',
  'workshop.verdict.wrong': 'Noch nicht.',
  'workshop.verdict.error': 'Der Code kann nicht laufen.',
  'workshop.verdict.line': 'Zeile {line}:',
  'workshop.verdict.goTo': 'Zu Zeile {line}',
  'workshop.language': 'Sprache',
  'workshop.language.failed': 'Diese Sprache konnte nicht geladen werden.',
  'workshop.picture.flight':
    'Dein Vogel startet bei y {start}. Sein höchster Punkt ist y {highest} und sein tiefster y {lowest}.',
  'workshop.picture.lost': 'Er stürzt nach {seconds} s ab, mit dem Punktestand {score}.',
  'workshop.picture.flying': 'Er fliegt nach {seconds} s noch, mit dem Punktestand {score}.',
  'workshop.picture.pipes': 'Am Ende liegen die linken Kanten der Rohre bei x {places}.',
  'workshop.picture.noPipes': 'Am Ende gibt es keine Rohre.',
  'workshop.picture.same': 'Mit unserer Lösung ist der Flug gleich.',
  'workshop.picture.other': 'Mit unserer Lösung ist der Flug anders.',
  'workshop.picture.drawing': 'Das zeichnet dein Code in einem Bild.',
  'workshop.picture.nothing': 'Dein Code zeichnet nichts.',
  'workshop.picture.cleared':
    'Er leert eine Fläche bei x {x}, y {y}, die {width} breit und {height} hoch ist.',
  'workshop.picture.shape': 'Eine Form bei x {x}, y {y} ist {width} breit und {height} hoch.',
  'workshop.picture.text': 'Der Text „{text}“ steht bei x {x}, y {y}.',
  'workshop.picture.more': 'Danach kommt noch mehr.',
  'workshop.example.given': 'Gegeben',
  'workshop.example.got': 'Bei dir',
  'workshop.example.expected': 'Richtig wäre',
  'workshop.console': 'Von console.log',
  'workshop.console.first': 'Von console.log, nur die ersten {count} Zeilen',
  'workshop.console.last': 'Von console.log, nur die letzten {count} Zeilen',
  'workshop.see.blank':
    'Tippe etwas in den Editor oder drücke hier, um zu sehen, was dein Code tut.',
  'workshop.see.never': 'Es gibt kein Bild, weil dieser Code noch nicht laufen kann.',
  'workshop.see.stale':
    'Dieses Bild stammt vom letzten Code, der laufen konnte. Drücke „{button}“, um zu erfahren, was nicht stimmt.',
  'workshop.see.yours': 'Bei dir',
  'workshop.see.ours': 'Richtig',
  'workshop.see.now': 'Neuer Code',
  'workshop.see.before': 'Dein Flug',
  'workshop.see.part':
    'Bei der letzten Prüfung wichen die zwei Flüge nach {seconds} s erstmals voneinander ab.',
  'workshop.see.before.lost':
    'Dein Flug endete bei {seconds} s mit einem Absturz und dem Punktestand {score}.',
  'workshop.see.before.flying': 'Dein Flug lief bei {seconds} s noch, mit dem Punktestand {score}.',
  'workshop.see.now.lost':
    'Der neue endete bei {seconds} s mit einem Absturz und dem Punktestand {score}.',
  'workshop.see.now.flying': 'Der neue lief bei {seconds} s noch, mit dem Punktestand {score}.',
  'workshop.playing':
    'Das ist der Code, wie er ist, mit allen Fehlern darin. Ziehe an der Zeitleiste, um zurückzuspulen.',
  'workshop.playing.older':
    'Das ist älterer Code, von vor deiner letzten Änderung. Drücke „Spielen“, um den neuen Code zu starten.',
  'workshop.playing.tweak':
    'Ändere jetzt eine Zahl in deinem Code und sieh zu, wie sich derselbe Flug ändert.',
  'workshop.sound': 'Ton',
  'workshop.error.engine':
    "Die Werkstatt kann hier keinen Code ausführen. Entweder ist WebAssembly in diesem Browser ausgeschaltet, oder die Sicherheitsrichtlinie der Seite erlaubt 'wasm-unsafe-eval' nicht. Deine Arbeit ist sicher.",
  'workshop.setAside': 'Beiseitelegen',
  'workshop.setAside.step': '„{step}“ beiseitelegen und noch einmal spielen',
  'workshop.setAside.note':
    'Dieser Code ist beiseitegelegt, also nimmt das Spiel für diesen Schritt unsere Lösung.',
  'workshop.setAside.undo': 'Wieder meinen nehmen',
  'workshop.files': 'Dateien',
  'workshop.files.help':
    "Dein Code kann sie über ihren Namen benutzen, wie in `picture.src = 'bird.png'` oder `new Audio('flap.wav').play()`.",
  'workshop.files.add': 'Bild oder Ton hinzufügen',
  'workshop.files.added': 'Als {name} hinzugefügt. Benutze diesen Namen in deinem Code.',
  'workshop.files.replace': 'Ersetzen',
  'workshop.files.replace.label': '{name} ersetzen',
  'workshop.files.replaced':
    'Überall, wo dein Code {name} benutzt, bekommt er jetzt deine eigene Datei.',
  'workshop.files.remove': 'Entfernen',
  'workshop.files.remove.label': '{name} entfernen',
  'workshop.files.removed': 'Deine Datei {name} ist entfernt.',
  'workshop.files.undo.label': 'Zurückholen: {name}',
  'workshop.files.hear': '{name} abspielen',
  'workshop.versions': 'Frühere Versionen',
  'workshop.versions.label': 'Version',
  'workshop.versions.right': '{time}, als richtig bewertet',
  'workshop.versions.undated': 'Von einem früheren Besuch',
  'workshop.game.name': 'Wessen Spiel',
  'workshop.game.yourName': 'Dein Name',
  'workshop.game.placeholder': 'Gib deinen Namen ein',
  'workshop.game.unnamed': 'Ein Spiel ohne Namen',
  'workshop.game.more': 'Mehr',
  'workshop.owner': 'Spiel von {name}',
  'workshop.whose': 'Wer ist dran? Öffne dein eigenes Spiel oder beginne ein neues.',
  'workshop.name.ask':
    'Wem gehört dieses Spiel? Die Datei bekommt deinen Namen, damit man sie von den anderen unterscheiden kann.',
  'workshop.newPupil': 'Das ist das Spiel von „{old}“. Ist „{name}“ jemand anderes?',
  'workshop.newPupil.yes': 'Ja, ein neues Spiel für „{name}“ beginnen',
  'workshop.newPupil.no': 'Nein, nur den Namen ändern',
  'workshop.newPupil.cancel': 'Alten Namen behalten',
  'workshop.game.new': 'Neues Spiel',
  'workshop.game.list': 'Spiele in diesem Browser',
  'workshop.game.switch': '„{name}“ öffnen',
  'workshop.game.progress': '{count} von {all} geschafft',
  'workshop.game.delete': 'Löschen',
  'workshop.game.delete.label': '„{name}“ löschen',
  'workshop.game.delete.sure': '„{name}“ löschen? Es könnte die Arbeit von jemand anderem sein.',
  'workshop.game.deleted': '„{name}“ ist gelöscht.',
  'workshop.game.delete.yes': 'Ja, löschen',
  'workshop.game.delete.no': 'Behalten',
  'workshop.work.new':
    'Deine neueste Arbeit ist nicht heruntergeladen. Ein Browser kann sie vergessen, also lade sie herunter, bevor du gehst.',
  'workshop.work.safe':
    'Deine ganze Arbeit ist in der Datei, die du zuletzt heruntergeladen oder geöffnet hast.',
  'workshop.downloaded':
    'Suche {file} in deinen Downloads. Wenn die Datei nicht da ist, drücke „{menu}“ und dann „Als Text kopieren“.',
  'workshop.open': 'Spiel öffnen',
  'workshop.copy': 'Als Text kopieren',
  'workshop.copied':
    'Dein ganzes Spiel ist kopiert. Füge es in eine Notiz ein und später wieder hier.',
  'workshop.copied.refused':
    'Dein ganzes Spiel steht markiert im Feld. Kopiere es in eine Notiz und füge es später hier wieder ein.',
  'workshop.text': 'Ein Spiel als Text',
  'workshop.text.open': 'Diesen Text öffnen',
  'workshop.file.whose':
    'Das ist „{name}“. Ist das dein eigenes Spiel, oder hast du es als Vorlage bekommen?',
  'workshop.file.own': 'Es ist mein eigenes Spiel',
  'workshop.file.copy': 'Mit einer Kopie anfangen',
  'workshop.opened': '„{name}“ ist geöffnet.',
  'workshop.opened.copy':
    'Du fängst mit einer Kopie von „{name}“ an. Ein Schritt daraus zählt als deiner, sobald du seinen Code änderst.',
  'workshop.opened.brought': 'Von dort kommt der Code für {steps}.',
  'workshop.opened.same': 'Kein Schritt hat sich geändert.',
  'workshop.opened.replaced': 'Was du in {steps} hattest, steht unter „Frühere Versionen“.',
  'workshop.opened.kept':
    'Dieser Browser hatte neueren Code für {steps}, und der bleibt. Falls die Datei dort Code hatte, steht er unter „Frühere Versionen“.',
  'workshop.opened.changed':
    'Das Spiel enthält Änderungen aus einem Texteditor, bei {steps}. Wenn du eine nicht siehst, steht sie unter „Frühere Versionen“.',
  'workshop.opened.unmarked':
    'Die zwei Zeilen, die deinen Code in der Datei markieren, fehlen, also ließen sich Änderungen aus einem Texteditor nicht lesen.',
  'workshop.open.unchanged': 'Hier hat sich nichts geändert.',
  'workshop.store.refused':
    'Dieser Browser speichert deine Arbeit nicht, also bleibt sie nur, bis du gehst. Lade sie herunter oder kopiere sie als Text.',
  'workshop.store.full':
    'Der Speicher dieses Browsers ist voll, also bleibt deine neueste Arbeit nur, bis du gehst. Lade dein Spiel herunter oder lösche ein altes.',
  'workshop.store.newer':
    'In diesem Browser wurde eine neuere Werkstatt benutzt. Ihre Spiele bleiben unverändert, also bleibt deine Arbeit hier nur, bis du gehst. Lade sie herunter.',
  'workshop.store.slow':
    'Der Speicher dieses Browsers antwortet nicht, deshalb kann deine Arbeit weder gelesen noch gespeichert werden. Schließe alle anderen Tabs dieser Werkstatt. Wir versuchen es noch einmal.',
  'workshop.host.empty': 'Deine Arbeit wird auf der Plattform deiner Schule gespeichert.',
  'workshop.host.waiting':
    'Deine neueste Arbeit ist noch nicht auf der Plattform gespeichert. Das dauert ein paar Sekunden.',
  'workshop.host.saved': 'Dein Code ist auf der Plattform gespeichert.',
  'workshop.host.sent': 'Dein Code wurde an die Plattform gesendet.',
  'workshop.host.unsaved': 'Deine neueste Arbeit ist nicht auf der Plattform gespeichert.',
  'workshop.host.failed':
    'Deine neueste Arbeit ist nicht gespeichert, weil die Plattform sie nicht angenommen hat. Vielleicht musst du dich neu anmelden. Wir versuchen es noch einmal.',
  'workshop.host.offline':
    'Deine neueste Arbeit ist nicht gesendet, weil dieser Browser offline ist. Sie wird gesendet, sobald die Verbindung wieder da ist.',
  'workshop.host.other':
    'Deine neueste Arbeit ist nicht gespeichert, weil die Plattform jetzt die Arbeit von jemand anderem hat. Melde dich in einem anderen Tab wieder selbst an.',
  'workshop.host.too-long':
    'Deine neueste Arbeit ist nicht gespeichert, weil sie länger ist, als die Plattform erlaubt.',
  'workshop.host.read-only':
    'Deine neueste Arbeit ist nicht gespeichert, weil die Plattform diese Seite nur zum Lesen geöffnet hat.',
  'workshop.host.off':
    'Deine neueste Arbeit ist nicht gespeichert, weil wir nicht lesen können, was die Plattform uns gibt. Vielleicht musst du dich in einem anderen Tab neu anmelden.',
  'workshop.host.copy':
    'Dieser Browser hat eine Kopie. Lade dein Spiel zur Sicherheit herunter, bevor du gehst.',
  'workshop.host.files':
    'Die Plattform speichert deine eigenen Bilder und Töne nicht. Lade dein Spiel herunter, um sie mitzunehmen.',
  'workshop.host.absent':
    'Dieser Browser hat {names} nicht. Öffne dein heruntergeladenes Spiel oder füge die Datei unter „Dateien“ wieder hinzu.',
  'workshop.host.browserCopy':
    'Von der Plattform kam keine Arbeit von dir, aber dieser Browser hat welche. Mach damit weiter, oder fang ein neues Spiel an.',
  'workshop.host.damaged':
    'Deine Arbeit auf der Plattform ist beschädigt und lässt sich nicht lesen.',
  'workshop.host.newer':
    'Deine Arbeit auf der Plattform stammt aus einer neueren Werkstatt und lässt sich hier nicht lesen.',
  'workshop.host.unreachable':
    'Die Plattform hat uns deine Arbeit nicht gegeben. Wir versuchen es noch einmal.',
  'workshop.host.replace': 'Die beschädigte Arbeit ersetzen',
  'workshop.host.late':
    'gapFlightHost wurde erst nach dem Start der Werkstatt gesetzt, deshalb wird die Arbeit nur in diesem Browser gespeichert. Setze es in einem Skript vor dem der Werkstatt.',
  'workshop.host.unusable':
    'gapFlightHost braucht ein pupil mit einer id und die Funktionen load und save. Ohne sie wird die Arbeit nur in diesem Browser gespeichert.',
  'workshop.contents.begin': 'Mit „{title}“ beginnen',
  'workshop.contents.resume': 'Mit „{title}“ weitermachen',
  'workshop.refused.too-long':
    'Das sind über {most} Zeichen und damit zu viele zum Ausführen. Ein Schritt braucht ein paar Hundert.',
  'workshop.refused.no-function':
    'Es gibt noch keine Funktion namens `{name}`, aber das Spiel braucht sie. Sie beginnt mit `function {name}({parameters})`.',
  'workshop.refused.bad-canvas-call.count':
    '`ctx.{name}` braucht {needed} Werte und hat {given}: `{parameters}`.',
  'workshop.refused.bad-canvas-call.radius':
    'Ein Radius darf nicht negativ sein, aber dieser in `ctx.{name}` ist es.',
  'workshop.refused.bad-canvas-call.picture':
    '`ctx.{name}` braucht zuerst ein Bild, erzeugt mit `new Image()`.',
  'workshop.refused.bad-canvas-call.image': '`ctx.drawImage` braucht 3, 5 oder 9 Werte.',
  'workshop.refused.bad-canvas-call.dash':
    '`ctx.setLineDash` braucht eine Liste, zum Beispiel `[4, 2]`.',
  'workshop.refused.bad-canvas-call.transform': '`ctx.setTransform` braucht 6 Zahlen.',
  'workshop.refused.bad-canvas-call.color':
    '`ctx.{name}()` nimmt keine Farbe. Setze davor `ctx.fillStyle` oder `ctx.strokeStyle`.',
  'workshop.refused.bad-canvas-call.number': 'Einer der Werte in `ctx.{name}` ist keine Zahl.',
  'workshop.refused.bad-canvas-call.offset': '`addColorStop` braucht zuerst eine Zahl von 0 bis 1.',
  'workshop.refused.bad-canvas-call.stop': "`'{value}'` in `addColorStop` ist keine Farbe.",
  'workshop.refused.no-begin-path':
    'Der Pfad behält jede Form aus jedem Bild, also wird das Spiel immer langsamer. Rufe vor jeder neuen Form `ctx.beginPath()` auf.',
  'workshop.refused.too-much-drawing':
    'Der Code zeichnet zu viel in einem Bild, also wurde er gestoppt. Die Grenze liegt bei {most} Aufrufen, und ein Schatten zählt wie 20.',
  'workshop.refused.missing-file':
    'Es gibt keine Datei namens `{value}`. Vergleiche die Schreibweise mit der Liste unter „Dateien“ oder füge die Datei dort hinzu.',
  'workshop.refused.missing-file.sound': '`{value}` ist ein Bild, aber `Audio` braucht einen Ton.',
  'workshop.refused.missing-file.picture': '`{value}` ist ein Ton, aber `Image` braucht ein Bild.',
  'workshop.refused.bad-volume':
    'Eine Lautstärke ist eine Zahl von 0 bis 1, zum Beispiel 0.5 für die Hälfte. Diese hier ist `{value}`.',
  'workshop.error.endless':
    'Der Code lief zu lange, also wurde er gestoppt. Er hat zu viel zu tun oder endet nie.',
  'workshop.error.endless.loop':
    'Diese Schleife lief zu lange, also wurde sie gestoppt. Wahrscheinlich endet sie nie, weil nichts darin ihre Bedingung false macht.',
  'workshop.error.slow':
    'Dieser Code hat zu viel zu tun, also wurde er gestoppt. Suche nach einer Liste, die immer weiter wächst, oder nach `console.log` in einer Schleife.',
  'workshop.error.timeout':
    'Dieses Gerät ist mit dem Code nicht rechtzeitig fertig geworden. Das muss nicht am Code liegen, also versuch es noch einmal.',
  'workshop.error.lacking':
    'Ein Browser hat `{name}`, die Werkstatt aber nicht, also kann dein Spiel es hier nicht benutzen.',
  'workshop.error.misspelled': '`{old}` gibt es nicht. Meinst du `{new}`?',
  'workshop.error.memory':
    'Der Speicher war voll, also wurde der Code gestoppt. Suche nach einer Liste oder einem Text, die endlos wachsen, etwa wenn die Schleife über eine Liste ihr selbst etwas hinzufügt.',
  'workshop.error.recursion':
    'Eine Funktion ruft sich endlos selbst auf, also wurde sie gestoppt. Suche in ihr nach ihrem eigenen Namen.',
  'workshop.error.syntax.comma':
    'JavaScript kann diese Zeile nicht lesen. Vielleicht fehlt hier oder am Ende der Zeile darüber ein Komma oder eine schließende Klammer.',
  'workshop.error.constant.own':
    '`{name}` ist mit `const` deklariert und lässt sich deshalb nicht ändern. Deklariere es mit `let`.',
  'workshop.language.page':
    'Das ist ein ganzes gespeichertes Spiel und nicht der Code eines Schritts. Öffne es mit „Spiel öffnen“.',
  'workshop.language.typescript':
    'Das ist TypeScript, das Typen angibt, aber die Werkstatt führt JavaScript aus. Lösche jedes `interface` oder `type` und jeden Typ nach einem Doppelpunkt.',
  'workshop.language.scratch':
    'Das sind Wörter aus Scratch, aber die Werkstatt führt JavaScript aus. Dort heißt „ändere x um 1“ `x += 1`, „setze x auf 1“ heißt `x = 1`, und eine Prüfung ist `if (x > 1)`.',
  'workshop.language.python.text':
    "Text mit einem `f` davor ist Python. JavaScript verbindet Text und einen Wert mit `+`, wie in `'Score: ' + game.score`.",
  'workshop.language.python.loop':
    'Ein `for` in Klammern ist Python. Schreibe in JavaScript eine eigene Schleife, `for (const pipe of game.pipes)`, oder nimm `some` oder `filter`.',
  'workshop.language.python.blocks':
    'Das ist wie in Python oder Lua geschrieben. JavaScript beginnt eine Funktion mit `function`, setzt runde Klammern um eine Bedingung und geschweifte Klammern um die Zeilen, die dazugehören.',
  'workshop.error.unclosed':
    'Der Code endet zu früh, weil eine geschweifte Klammer nie geschlossen wird.',
  'workshop.error.syntax':
    'JavaScript kann diese Zeile nicht lesen. Sieh hier und direkt darüber nach, ob etwas fehlt oder ein Wort falsch geschrieben ist.',
  'workshop.error.unknown':
    '`{name}` gibt es hier nicht. Der Name ist nicht vorgegeben, steht nicht in der ersten Zeile deiner Funktion, und keine Zeile deklariert ihn mit `let` oder `const`.',
  'workshop.error.outside':
    '`{name}` gibt es hier nicht. Es existiert nur zwischen den geschweiften Klammern der Funktion oder Schleife, die es deklariert.',
  'workshop.error.canvas':
    '`{name}` gibt es hier nicht. Du zeichnest mit `ctx`, und das Canvas ist `WIDTH` mal `HEIGHT` groß.',
  'workshop.error.timer':
    '`{name}` gibt es hier nicht, auch wenn ein Browser es vielleicht hat. Deine Funktion wird bei jedem Tick aufgerufen, also prüfe für etwas Regelmäßiges `game.tick % SPAWN_TICKS === 0`.',
  'workshop.error.frame':
    '`{name}` gibt es hier nicht. Die Werkstatt fordert die Bilder an und ruft bei jedem deine Funktion auf, also lass diese Zeile weg.',
  'workshop.error.listener':
    '`{name}` gibt es hier nicht. Die Werkstatt achtet auf die Tasten und ruft `onKeyDown` bei jedem Druck auf, also prüfe dort `event.code`.',
  'workshop.error.page':
    '`{name}` gibt es hier nicht, weil die Werkstatt für die Seite zuständig ist. Lass diese Zeile weg und zeige Dinge mit `ctx.fillText` in `draw` an.',
  'workshop.error.library':
    '`{name}` gehört zu einer Bibliothek, die hier nicht benutzt wird. Zeichne mit `ctx`: `ctx.fillStyle` wählt eine Farbe, `ctx.fillRect` malt, und `ctx.fillText` schreibt.',
  'workshop.error.coordinate':
    '`{name}` gibt es hier nicht. Setze dafür eine Zahl wie 0 ein oder einen Wert wie `pipe.x` oder `game.bird.y`.',
  'workshop.error.pipe':
    '`{name}` gibt es hier nicht. Nimm ein Rohr nach dem anderen, in den geschweiften Klammern von `for (const pipe of game.pipes)`.',
  'workshop.error.game':
    'Diese Funktion bekommt kein `{name}`. Benutze nur, was in ihrer ersten Zeile steht.',
  'workshop.error.passed':
    'Eine Funktion, die du aufrufst, bekommt etwas, womit sie nichts anfangen kann. Prüfe, was du übergibst und in welcher Reihenfolge, wie in `fall(game.bird, STEP)`, `movePipes(game, STEP)` und `hits(game.bird, pipe)`.',
  'workshop.error.property': '`{name}` gibt es nicht. `{owner}` hat {known}.',
  'workshop.error.property.x':
    '`{name}` gibt es nicht. Die linke Kante des Vogels liegt immer bei `BIRD_X`.',
  'workshop.error.property.size':
    '`{name}` gibt es nicht. Der Vogel ist `BIRD_SIZE` breit und hoch, und ein Rohr ist `PIPE_WIDTH` breit.',
  'workshop.error.canvasLacks':
    'Das Canvas der Werkstatt hat kein `{name}`. Prüfe die Schreibweise, auch die großen und kleinen Buchstaben.',
  'workshop.error.method':
    'Dieser Wert hat keine Funktion namens `{name}`. Eine Liste hat `push`, `filter`, `shift` und `splice`.',
  'workshop.error.undefined': '`{owner}` hat hier keinen Wert, also auch kein `{name}`.',
  'workshop.error.pastEnd':
    'Die Liste hat kein Element bei `{owner}`, also gibt es dort auch kein `{name}`. Sie enthält vielleicht nur ein Rohr, und sie wird kürzer, wenn eines entfernt wird.',
  'workshop.error.notAList':
    'Eine Schleife mit `for … of` braucht eine Liste wie `game.pipes`, und das hier ist keine.',
  'workshop.error.notAFunction':
    'Diese Zeile ruft etwas auf, das keine Funktion ist. Prüfe den Namen vor jeder öffnenden Klammer.',
  'workshop.error.length':
    'Die Länge einer Liste muss eine ganze Zahl ab 0 sein. Runde sie mit `Math.ceil`.',
  'workshop.error.early':
    '`{name}` wird benutzt, bevor die Zeile gelaufen ist, die es deklariert. Verschiebe jene Zeile über diese hier, in diesem Schritt.',
  'workshop.error.constant':
    '`{name}` ist eine Konstante und lässt sich deshalb nicht ändern. Was sich ändern soll, etwa `bird.y` oder `pipe.x`, steht links vom `=`.',
  'workshop.error.thrown':
    'Der Code hat mit einem Fehler angehalten. Sieh mit `console.log` nach, ob jeder Wert in der Zeile so ist, wie du ihn erwartest. JavaScript selbst meldet `{detail}`.',
  'workshop.onLine': 'Zeile {line}:',
  'workshop.flightOver':
    'Ein Flug in der Werkstatt endet nach {minutes} Minuten, oder früher, wenn sehr viel gezeichnet oder ausgegeben wird. Lade das Spiel herunter, um länger zu fliegen.',
  'workshop.inStep': 'Dein Code für „{step}“, Zeile {line}:',
  'workshop.standIn.untouched': {
    one: 'Für {steps} läuft unsere Lösung, weil dieser Schritt noch nicht geschrieben ist.',
    other: 'Für {steps} laufen unsere Lösungen, weil diese Schritte noch nicht geschrieben sind.',
  },
  'workshop.standIn.set-aside': {
    one: 'Für {steps} läuft unsere Lösung, weil du diesen Schritt beiseitegelegt hast.',
    other: 'Für {steps} laufen unsere Lösungen, weil du diese Schritte beiseitegelegt hast.',
  },
  'workshop.standIn.step': 'Der Code bleibt erhalten, und an seiner Stelle läuft unsere Lösung.',
  'workshop.standIn.studio':
    'Der Code bleibt erhalten, und an seiner Stelle laufen die neun Schritte.',
  'workshop.problem.broken': 'Dein Code für „{step}“ kann nicht laufen.',
  'workshop.problem.broken.line': 'Dein Code für „{step}“ kann wegen Zeile {line} nicht laufen.',
  'workshop.problem.freezes': 'Dein Code für „{step}“ würde das Spiel einfrieren.',
  'workshop.problem.freezes.line':
    'Dein Code für „{step}“ würde das Spiel in Zeile {line} einfrieren.',
  'workshop.problem.stops': 'Dein Spiel hat angehalten, als wir es ausprobiert haben.',
  'workshop.problem.stops.line':
    'Dein Code für „{step}“ hat das Spiel in Zeile {line} angehalten, als wir es ausprobiert haben.',
  'workshop.file.title': 'Mein Flappy Bird',
  'workshop.file.canvas': 'Das Spiel',
  'workshop.file.needs': 'Dafür wird JavaScript gebraucht.',
  'workshop.file.start': 'Tippen oder Leertaste zum Starten.',
  'workshop.file.again': 'Verloren. Tippen oder Leertaste für ein neues Spiel.',
  'workshop.file.stopped': 'Der Code hat mit einem Fehler angehalten. Der Browser selbst meldet:',
  'workshop.file.sound': 'Ton',
  'workshop.open.empty': 'Das ist leer.',
  'workshop.open.foreign': 'Das ist kein Spiel aus dieser Werkstatt.',
  'workshop.open.tutorial':
    'Das ist eine unserer Seiten, und sie enthält keine Arbeit. Ein Spiel ist die Datei, die du mit „Mein Spiel herunterladen“ bekommst.',
  'workshop.open.old':
    'Dieses Spiel stammt aus einer älteren Werkstatt, die die Schritte nicht in der Datei gespeichert hat. Öffne es in einem Texteditor und kopiere jede Funktion in ihren Schritt.',
  'workshop.open.damaged':
    'Dieses Spiel ist beschädigt: Die gespeicherte Arbeit am Ende der Datei fehlt oder ist abgeschnitten.',
  'workshop.open.newer': 'Dieses Spiel wurde mit einer neueren Werkstatt als dieser gespeichert.',
  'workshop.open.large': 'Diese Datei hat über {megabytes} MB und ist damit zu groß für ein Spiel.',
  'workshop.open.encoding':
    'Diese Datei ist kein Text in UTF-8. Wenn du sie in einem Texteditor geändert hast, speichere sie noch einmal als UTF-8.',
  'workshop.right': 'Das ist richtig.',
  'workshop.wrong': 'Hier ist ein Fall, der ein falsches Ergebnis liefert.',
  'workshop.example': 'Gegeben: {given}. Bei dir: {got}. Richtig wäre: {expected}.',
  'workshop.thenCheckAgain': 'Prüfe dann noch einmal, denn es gibt noch mehr zu tun.',
  'workshop.stopped': 'Das würde nie enden, also wurde es gestoppt.',
  'workshop.notWritten': 'Dieser Schritt ist noch nicht geschrieben.',
  'workshop.inComment':
    'Dein Code steht in einem Kommentar, also läuft er nie. Verschiebe ihn in eine eigene Zeile, ohne `//` davor.',
  'workshop.files.unusable':
    '„{name}“ ist kein Bild und kein Ton, den dieser Browser lesen kann. Versuch es mit einem Bild als PNG oder JPEG oder einem Ton als MP3 oder WAV.',
  'workshop.files.notPicture': '„{name}“ ist ein Ton und kann deshalb kein Bild ersetzen.',
  'workshop.files.notSound': '„{name}“ ist ein Bild und kann deshalb keinen Ton ersetzen.',
  'workshop.files.large': '„{name}“ hat über {megabytes} MB und ist damit zu groß.',
  'workshop.files.longSound':
    '„{name}“ ist zu groß: Ein Ton darf höchstens {kilobytes} kB haben. Versuch es mit einem kürzeren.',
  'workshop.files.many': 'Ein Spiel kann {most} eigene Dateien haben. Entferne zuerst eine.',
  'workshop.files.blocked':
    'Die Datenschutzeinstellungen dieses Browsers hindern uns daran, „{name}“ zu verkleinern. Wähle ein Bild mit höchstens {pixels} Pixeln Seitenlänge und {kilobytes} kB.',
  'workshop.files.spoiled':
    'Die Datenschutzeinstellungen dieses Browsers haben unsere Bilder im Download verdorben. Deine Arbeit darin ist vollständig: Öffne sie in einem anderen Browser und lade sie dort herunter.',
  'workshop.files.full':
    'Mit „{name}“ hätten deine Dateien zusammen über 1,5 MB. Entferne zuerst eine.',
  'workshop.slip.curled-quote':
    'Das `{old}` ist ein typografisches Anführungszeichen, das JavaScript nicht lesen kann. Nimm an beiden Enden ein gerades, `\'` oder `"`.',
  'workshop.slip.wide-character':
    'Das `{old}` ist ein Zeichen in voller Breite, das JavaScript nicht lesen kann. Stell deine Tastatur auf Englisch um und tippe `{new}`.',
  'workshop.slip.odd-sign':
    'JavaScript kann das Zeichen `{old}` nicht lesen. Nimm `-` für minus, `*` für mal, `/` zum Teilen und `<=` oder `>=` zum Vergleichen.',
  'workshop.slip.pasted-wrapper.fence':
    'Die drei Backticks wurden mitkopiert und sind kein JavaScript. Lösche sie und allen Text außerhalb davon.',
  'workshop.slip.pasted-wrapper.tag':
    '`{old}` ist HTML. Dieser Editor nimmt nur das JavaScript, also lösche die Tags.',
  'workshop.slip.pasted-wrapper.export':
    '`{old}` ist hier unnötig und verhindert, dass der Code läuft. Lösche dieses Wort.',
  'workshop.slip.pasted-wrapper.entity':
    'Als `{old}` speichert eine Webseite das Zeichen `{new}`. Tippe das Zeichen selbst.',
  'workshop.slip.pasted-wrapper.nested':
    'Dieses `{name}` steht in einer anderen Funktion namens `{name}`, also läuft es nie. Behalte nur eine der beiden.',
  'workshop.slip.pasted-wrapper.inside':
    '`{name}` steht in einer anderen Funktion, wo das Spiel es nicht findet. Schließe zuerst die andere mit `}`.',
  'workshop.slip.pasted-wrapper.twice':
    'Zwei Funktionen heißen `{name}`, und nur diese letzte zählt. Lösche sie.',
  'workshop.slip.pasted-wrapper.setup':
    'Diese Zeile richtet eine Webseite ein, aber das macht die Werkstatt für dich. Sie ruft deine Funktion auf und gibt ihr alles, was sie braucht. Lösche den Code zum Einrichten.',
  'workshop.slip.pasted-wrapper.prose':
    'Diese Sätze stammen von einem Chat-Assistenten oder einer Webseite und sind kein JavaScript. Lösche den ganzen Text vor und nach dem Code.',
  'workshop.slip.colon-assignment':
    'Ein `:` vergibt einen Wert nur in den geschweiften Klammern eines Objekts. Speichere den Wert hier mit `=`.',
  'workshop.slip.foreign-comment':
    'In JavaScript beginnt ein Kommentar mit `//` und nicht mit `{old}`.',
  'workshop.slip.word-operator':
    'JavaScript kennt das Wort `{old}` nicht. Es schreibt `&&` für „und“, `||` für „oder“, `!` für „nicht“ und `%` für einen Rest.',
  'workshop.slip.foreign-word':
    '`{old}` kommt aus einer anderen Sprache. In JavaScript heißt es `{new}`.',
  'workshop.slip.foreign-word.power':
    'In JavaScript berechnet `^` keine Potenz. Schreibe `**` oder multipliziere die Zahl mit sich selbst.',
  'workshop.slip.type-name': 'JavaScript gibt keine Typen an, also lass `{old}` weg.',
  'workshop.slip.declared-property':
    '`{old}` erzeugt eine neue Variable, aber das hier ist eine Eigenschaft, die es schon gibt. Lass `{old}` weg.',
  'workshop.slip.declared-twice':
    'Dieser Name ist schon deklariert. Um seinen Wert zu ändern, lass `{old}` weg.',
  'workshop.slip.declared-twice.hides':
    '`{old}` erzeugt hier eine neue Variable, die die äußere verdeckt. Um die äußere zu ändern, lass `{old}` weg.',
  'workshop.slip.declared-call':
    'Mit dem Wort `function` beginnt eine neue Funktion. `{name}` gibt es schon, also lass das Wort für den Aufruf weg.',
  'workshop.slip.declared-twice.function':
    'Diese Variable heißt wie die Funktion `{old}` und verdeckt sie deshalb. Gib der Variablen einen anderen Namen.',
  'workshop.slip.miswritten-operator':
    'JavaScript liest `{old}` nicht so, wie du es meinst. Man schreibt es `{new}`.',
  'workshop.slip.miswritten-operator.sum':
    'Du hast `{old}` geschrieben, und das speichert nur. Um den alten Wert zu ändern, kommt das Rechenzeichen zuerst: `{new}`.',
  'workshop.slip.else-condition':
    '`else` hat keine eigene Bedingung. Für eine weitere Prüfung schreibe `else if`.',
  'workshop.slip.object-syntax.colon':
    'In einem Objekt steht zwischen Name und Wert ein `:` und kein `=`.',
  'workshop.slip.object-syntax.comma':
    'In einem Objekt werden die Teile mit Kommas getrennt und nicht mit Semikolons.',
  'workshop.slip.object-syntax.braces':
    'Diese Namen und Werte bilden ein Objekt, also müssen sie zwischen `{` und `}` stehen.',
  'workshop.slip.loop-commas':
    'Die drei Teile einer `for`-Schleife werden mit Semikolons getrennt und nicht mit Kommas.',
  'workshop.slip.missing-keyword': 'Eine Funktion beginnt mit dem Wort `function` vor ihrem Namen.',
  'workshop.slip.unclosed-quote':
    'Ein Anführungszeichen in dieser Zeile wird nie geschlossen. Text beginnt und endet mit derselben Art von Anführungszeichen.',
  'workshop.slip.unclosed-bracket':
    'Das `{old}` in dieser Zeile wird nie geschlossen. Setze ein `{new}` dorthin, wo sein Teil endet.',
  'workshop.slip.unopened-bracket': 'Dieses `{old}` hat nichts zu schließen. Lösche es.',
  'workshop.slip.unopened-bracket.after': 'Nach `{old}` fehlt ein öffnendes `{new}`.',
  'workshop.slip.stray-mark': 'Dieses `{old}` gehört nicht hierher. Lösche es.',
  'workshop.slip.wrong-mark': 'Dieses `{old}` muss ein `{new}` sein.',
  'workshop.slip.missing-mark': 'Nach `{old}` fehlt ein `{new}`.',
  'workshop.slip.missing-operator': 'JavaScript schreibt „mal“ als `*` und nicht als `x`.',
  'workshop.slip.missing-operator.after':
    'Etwas muss `{old}` mit dem verbinden, was danach kommt. Es fehlt das Zeichen `{new}`.',
  'workshop.slip.missing-operator.bracket':
    'Klammern direkt nach `{old}` versuchen, es wie eine Funktion aufzurufen. Zum Multiplizieren setze `*` dazwischen.',
  'workshop.slip.not-code':
    'Diese Zeile ist kein JavaScript. Lösche sie oder mach sie mit `//` davor zu einem Kommentar.',
  'workshop.slip.missing-parentheses':
    'Die ganze Bedingung muss in einem Paar runder Klammern stehen, wie in `if (a > b && c > d)`.',
  'workshop.slip.missing-parentheses.loop':
    'JavaScript schreibt diese Schleife mit runden Klammern und `of`, wie in `for (const item of list)`.',
  'workshop.slip.missing-parentheses.not':
    '`!` kehrt nur den Wert direkt dahinter um. Um einen Vergleich umzukehren, setze ihn zuerst in Klammern.',
  'workshop.slip.missing-parentheses.logic':
    '`&&` wird vor `||` berechnet. Setze Klammern um die zwei Prüfungen, die `||` verbindet.',
  'workshop.slip.missing-parentheses.sum':
    '`*` und `/` werden vor `+` und `-` berechnet. Setze Klammern um `{old}`.',
  'workshop.slip.misspelled': '`{old}` gibt es nicht. Meinst du `{new}`?',
  'workshop.slip.misspelled.capitals':
    '`{old}` gibt es nicht, und Groß- und Kleinschreibung zählt. Meinst du `{new}`?',
  'workshop.slip.misspelled.twin.number':
    '`{old}` ist eine Zahl. Die Funktion heißt `{new}`, in Kleinbuchstaben.',
  'workshop.slip.misspelled.twin':
    '`{old}` ist eine Funktion. Die Zahl heißt `{new}`, in Großbuchstaben.',
  'workshop.slip.misspelled.property': 'Das Spiel benutzt `{old}` nicht. Dort heißt das `{new}`.',
  'workshop.slip.misspelled.color': 'Die Farbe `{old}` gibt es nicht. Meinst du `{new}`?',
  'workshop.slip.renamed':
    '`{old}` gibt es hier nicht. In deinem eigenen Code heißt es `{new}`, also nimm diesen Namen.',
  'workshop.slip.unknown-name': '`{old}` gibt es hier nicht. Du brauchst {meaning}, also `{new}`.',
  'workshop.slip.unknown-name.number': '`{old}` gibt es hier nicht. Setze dafür eine Zahl ein.',
  'workshop.slip.unknown-name.synonym': '`{old}` gibt es nicht. In diesem Spiel ist das `{new}`.',
  'workshop.slip.unknown-name.function':
    'Es gibt keine Funktion namens `{old}`. Diese Aufgabe erledigt `{new}`.',
  'workshop.slip.key-name.constant':
    '`{old}` kommt aus einer anderen Bibliothek. Hier hat eine Taste einen Namen in Anführungszeichen, also prüfe `{new}`.',
  'workshop.slip.hides-function':
    'Dieses `{name}` verdeckt die Funktion aus ihrem eigenen Schritt. Lösche es hier, und auch jede andere Funktion, die zu einem anderen Schritt gehört.',
  'workshop.slip.missing-call.helper':
    '`{name}` ist geschrieben, wird aber nirgends aufgerufen und läuft deshalb nie. Füge `{call}` in deine Hauptfunktion ein.',
  'workshop.slip.missing-owner': '`{old}` allein gibt es nicht. Meinst du `{new}`?',
  'workshop.slip.extra-owner': '`{old}` gibt es hier nicht. Schreibe nur `{new}`.',
  'workshop.slip.wrong-owner':
    '`{old}` gibt es nicht. Es gehört zu etwas anderem, also schreibe `{new}`.',
  'workshop.slip.wrong-owner.this':
    '`this` bedeutet in einer einfachen Funktion nichts. Nimm `{new}`, das die Funktion bekommt.',
  'workshop.slip.missing-quotes':
    "Es gibt keine Variable namens `{old}`. Wenn du das Wort selbst meinst, setze es in Anführungszeichen: `'{old}'`.",
  'workshop.slip.extra-quotes':
    'In Anführungszeichen ist `{old}` nur Text. Für den Wert selbst lass die Anführungszeichen weg.',
  'workshop.slip.plain-quotes':
    '`${…}` setzt einen Wert nur zwischen Backticks in einen Text ein. In normalen Anführungszeichen bleibt es so, wie es getippt ist.',
  'workshop.slip.key-name':
    '`{owner}` ist nie `{old}`. Diese Taste heißt dort `{new}`, mit genau dieser Groß- und Kleinschreibung.',
  'workshop.slip.key-name.key':
    "Bei der Leertaste ist `{owner}` ein Leerzeichen, `' '`. Den Wert `'Space'` hat der `code` des Ereignisses.",
  'workshop.slip.key-name.property':
    '`{old}` hat bei diesem Ereignis nie den Wert, mit dem du es vergleichst. `{new}` hat ihn.',
  'workshop.slip.wrong-parameters':
    'Das Spiel ruft `{name}({new})` auf, mit diesen Werten in dieser Reihenfolge. Die erste Zeile deiner Funktion muss sie genauso annehmen.',
  'workshop.slip.misnamed-function':
    'Du hast `{old}`, aber das Spiel ruft `{new}` auf. Schreibe es genau so, mit derselben Groß- und Kleinschreibung.',
  'workshop.slip.no-function':
    'Diese Zeilen stehen in keiner Funktion, also kann das Spiel sie nicht aufrufen. Schreibe `function {name}({parameters}) {` darüber und `}` darunter.',
  'workshop.slip.own-call':
    'Diese Zeile ruft `{name}` sofort auf, ohne die nötigen Werte. Das Spiel ruft die Funktion für dich auf, also lösche die Zeile.',
  'workshop.slip.stray-semicolon':
    'Das `;` direkt nach der Bedingung beendet die Anweisung, also laufen die Zeilen darunter immer, und nur einmal. Lösche es.',
  'workshop.slip.stray-semicolon.else':
    'Das `;` vor `else` beendet das `if`, und `else` bleibt allein zurück. Lösche es.',
  'workshop.slip.missing-braces':
    'Ohne geschweifte Klammern gilt dieses `{old}` nur für eine Anweisung, egal wie der Rest eingerückt ist. Setze `{` und `}` um alles, was dazugehört.',
  'workshop.slip.return-alone':
    '`return` allein in einer Zeile gibt nichts zurück. Beginne den Wert in derselben Zeile.',
  'workshop.slip.backward-assignment':
    '`=` speichert den Wert von rechts an der Stelle links. Hier sind die beiden vertauscht.',
  'workshop.slip.foreign-word.in':
    'In JavaScript sucht `in` keinen Wert in einer Liste. Nimm `includes` oder vergleiche mit jedem Wert.',
  'workshop.slip.missing-quotes.color':
    "Eine Farbe ist Text, also braucht sie Anführungszeichen: `'{old}'`.",
  'workshop.slip.missing-argument.call':
    'In diesem Aufruf fehlt etwas, das `{name}` braucht. Schreibe `{name}({parameters})`.',
  'workshop.slip.missing-return':
    'Dieser Wert wird berechnet und dann nicht benutzt. Gib ihn mit `return` zurück.',
  'workshop.slip.missing-call':
    '`{old}` nennt die Funktion nur. Zum Aufrufen setze runde Klammern dahinter, mit allen Werten, die sie braucht.',
  'workshop.slip.called-setting':
    '`{old}` ist eine Einstellung, keine Funktion. Gib ihr mit `=` einen Wert.',
  'workshop.slip.called-value': '`{old}` ist ein Wert, keine Funktion, also lass die `()` weg.',
  'workshop.slip.assignment-in-test':
    'Ein einzelnes `=` speichert einen Wert und prüft ihn nicht. Zum Vergleichen schreibe `===`.',
  'workshop.slip.comparison-as-statement':
    '`{old}` vergleicht nur und ändert nichts. Um einen Wert zu speichern, schreibe ein einzelnes `=`.',
  'workshop.slip.unused-result':
    '`{old}` gibt einen neuen Wert zurück, den diese Zeile nicht behält. Speichere ihn in `{new}`.',
  'workshop.slip.unused-result.sum':
    'Diese Zeile berechnet einen Wert und speichert ihn nicht. Um den Wert zu ändern, schreibe `{new}` statt `{old}`.',
  'workshop.slip.unused-result.increment':
    '`++` gibt den alten Wert zurück, und `=` speichert ihn dann wieder. Benutze `++` allein.',
  'workshop.slip.unfinished':
    'Nach diesem `{old}` kommt nichts. Schreibe den Wert, der dorthin gehört.',
  'workshop.slip.unused-result.test':
    '`{old}` antwortet nur mit true oder false, und diese Zeile benutzt die Antwort nicht. Setze damit `game.lost`.',
  'workshop.slip.stored-result':
    '`{old}` ändert die Liste selbst und gibt sie nicht zurück. Rufe es ohne das `=` auf.',
  'workshop.slip.chained-comparison':
    'JavaScript kann Vergleiche nicht aneinanderreihen wie in `a < b < c`. Schreibe zwei und verbinde sie mit `&&`.',
  'workshop.slip.half-comparison':
    'Jede Seite von `&&` oder `||` muss ein ganzer Vergleich sein, also nenne den Wert noch einmal.',
  'workshop.slip.half-comparison.value':
    '`{old}` allein ist keine Prüfung. Jede Seite von `||` oder `&&` braucht einen ganzen Vergleich, wie in `a === b || a === c`.',
  'workshop.slip.bare-remainder':
    '`%` liefert den Rest, und der zählt immer als true, wenn er nicht 0 ist. Vergleiche ihn mit 0.',
  'workshop.slip.for-in':
    'Eine Schleife mit `in` liefert die Positionen 0, 1, 2. Für die Rohre selbst schreibe `of`.',
  'workshop.slip.for-in.of':
    'Eine Schleife mit `of` liefert die Rohre selbst und nicht ihre Positionen. Benutze die Variable als Rohr oder schreibe `in`.',
  'workshop.slip.decimal-comma':
    'In `{old}` trennt das Komma zwei Zahlen. Eine Dezimalzahl schreibst du im Code mit einem Punkt.',
  'workshop.slip.boundary':
    '`{old}` ist auch true, wenn beide Seiten gleich sind. Das dürfen sie hier nicht sein, also lass das `=` weg.',
  'workshop.slip.boundary.include':
    '`{old}` ist false, wenn beide Seiten gleich sind. Hier muss dieser Fall auch zählen, also füge ein `=` hinzu.',
  'workshop.slip.boundary.length':
    'Eine Liste zählt ihre Elemente ab 0, also steht das letzte bei `{old}` minus 1.',
  'workshop.slip.wrong-comparison': 'Der Vergleich `{old}` ist genau verkehrt herum.',
  'workshop.slip.exact-comparison':
    'Die Dinge bewegen sich in kleinen Sprüngen, also sind die Werte fast nie genau gleich. Frage statt `{old}`, welcher größer ist.',
  'workshop.slip.and-for-or':
    '`&&` ist nur true, wenn beide Seiten true sind. Hier genügt eine, und das schreibt man `||`.',
  'workshop.slip.and-for-or.grouped':
    '`&&` ist nur true, wenn beide Seiten true sind. Von den letzten zwei Prüfungen genügt eine, also verbinde sie mit `||`, in eigenen Klammern.',
  'workshop.slip.or-for-and':
    '`||` ist schon true, wenn eine Seite true ist. Hier müssen es beide sein, und das schreibt man `&&`.',
  'workshop.slip.wrong-sign': 'Das `{old}` ändert den Wert in die falsche Richtung.',
  'workshop.slip.wrong-sign.extra':
    'Das Minus in `{old}` kehrt den Wert um, aber er hat schon ohne es das richtige Vorzeichen.',
  'workshop.slip.wrong-operator': '`{old}` ist hier die falsche Rechenart. Richtig ist `{new}`.',
  'workshop.slip.wrong-operator.remainder': '`/` teilt. Was beim Teilen übrig bleibt, liefert `%`.',
  'workshop.slip.replaces-value':
    '`=` ersetzt den alten Wert. Hier muss er um diesen Betrag geändert werden, so wie es `{new}` tut.',
  'workshop.slip.keeps-value':
    '`{old}` benutzt den alten Wert. Hier darf der alte Wert nicht zählen, also speichere den neuen mit `=`.',
  'workshop.slip.wrong-truth': 'Dieses `{old}` ist das Gegenteil von dem, was hier stehen muss.',
  'workshop.slip.negation':
    'Das fragt, ob `{old}` true ist, soll aber fragen, ob es nicht true ist. Ein `!` davor kehrt es um.',
  'workshop.slip.negation.extra':
    'Das `!` kehrt diese Prüfung um, also fragt sie das Gegenteil von dem, was du brauchst.',
  'workshop.slip.negation.condition':
    'Diese Prüfung ist genau dann true, wenn sie false sein soll. Kehre sie um.',
  'workshop.slip.wrong-keyword.if':
    '`if` führt seine Zeilen höchstens einmal aus. Um sie zu wiederholen, solange die Bedingung true ist, nimm `while`.',
  'workshop.slip.wrong-keyword.while':
    '`while` wiederholt, solange seine Bedingung true ist, und nichts darin ändert das. Um es nur einmal zu tun, nimm `if`.',
  'workshop.slip.wrong-keyword.const':
    'Eine Variable mit `const` kann nie einen neuen Wert bekommen. Deklariere diese mit `let`.',
  'workshop.slip.wrong-keyword.break':
    '`{old}` geht nur direkt in einer Schleife. Um eine Funktion zu verlassen, nimm `return`.',
  'workshop.slip.wrong-method': '`{old}` erledigt diese Aufgabe nicht. Nimm `{new}`.',
  'workshop.slip.wrong-method.extreme':
    '`Math.max` liefert die größere seiner Zahlen und `Math.min` die kleinere. Du brauchst die andere Funktion.',
  'workshop.slip.wrong-method.floor':
    '`{old}` kann aufrunden, auf einen Schritt, der noch nicht fällig ist. `floor` rundet immer ab.',
  'workshop.slip.wrong-method.some':
    '`{old}` sagt nicht, ob irgendeines der Rohre die Bedingung erfüllt. Das tut `some`.',
  'workshop.slip.wrong-method.shift':
    '`pop` nimmt das letzte Element einer Liste, also das neueste Rohr. `shift` nimmt das erste.',
  'workshop.slip.wrong-order': '`{old}` und `{new}` stehen in der falschen Reihenfolge.',
  'workshop.slip.missing-argument':
    'In diesem Aufruf von `{name}` fehlt ein Wert. Er braucht auch `{new}`.',
  'workshop.slip.wrong-value': 'Statt `{old}` brauchst du hier {meaning}, also `{new}`.',
  'workshop.slip.wrong-value.number': 'Statt `{old}` brauchst du hier `{new}`.',
  'workshop.slip.missing-factor':
    '`{old}` gilt für eine ganze Sekunde, aber es sind nur `{new}` Sekunden vergangen. Multipliziere es mit `{new}`.',
  'workshop.slip.missing-size':
    '`{old}` liefert nur eine Kante. Für die Kante gegenüber brauchst du auch {meaning}, also `{new}`.',
  'workshop.slip.extra-term': 'Das `{old}` gehört nicht in diese Rechnung. Lass es weg.',
  'workshop.slip.extra-test': 'Die Prüfung `{old}` gehört nicht hierher. Lass sie weg.',
  'workshop.slip.extra-test.if':
    'Diese Zeilen müssen laufen, egal ob `{old}` true ist oder nicht. Entferne die Prüfung.',
  'workshop.slip.extra-else':
    'Die Zeilen nach `else` werden übersprungen, wenn die Bedingung davor true ist, aber sie müssen auch dann laufen.',
  'workshop.slip.extra-line': 'Die Zeile `{old}` gehört nicht hierher. Lösche sie.',
  'workshop.slip.wrong-place.out':
    '`{old}` steht in den geschweiften Klammern von `{new}`, gehört aber nach draußen.',
  'workshop.slip.wrong-place.in':
    '`{old}` steht außerhalb der geschweiften Klammern von `{new}`, gehört aber hinein.',
  'workshop.slip.whole-list.sum':
    '`+=` macht aus einer Liste Text. Um etwas an die Liste anzuhängen, gib es an `{old}.push`.',
  'workshop.slip.whole-object':
    '`{old}` ist ein ganzes Objekt und keine Zahl. Nenne die Zahl darin, die du meinst, wie in `{new}`.',
  'workshop.slip.whole-list':
    '`{old}` ist die Liste aller Rohre und hat deshalb kein `{name}`. Nimm ein Rohr nach dem anderen, in den geschweiften Klammern von `for (const pipe of game.pipes)`.',
  'workshop.slip.growing-list':
    '`{old}` steht in einer Schleife über dieselbe Liste, also kommt die Schleife nie ans Ende. Füge das neue Rohr nach der Schleife hinzu.',
  'workshop.slip.wrong-place.lasting':
    '`{old}` läuft bei jedem Aufruf, also bleibt der Wert nie erhalten. Verschiebe es über die Funktion.',
  'workshop.meaning.WIDTH': 'die Breite des Canvas',
  'workshop.meaning.HEIGHT': 'die Höhe des Canvas',
  'workshop.meaning.BIRD_X': 'die linke Kante des Vogels',
  'workshop.meaning.BIRD_SIZE': 'die Größe des Vogels',
  'workshop.meaning.PIPE_WIDTH': 'die Breite eines Rohrs',
  'workshop.meaning.GAP_TOP': 'den oberen Rand der Lücke',
  'workshop.meaning.GAP_BOTTOM': 'den unteren Rand der Lücke',
  'workshop.meaning.GRAVITY': 'die Stärke der Schwerkraft',
  'workshop.meaning.FLAP_VELOCITY': 'die Geschwindigkeit eines Flügelschlags',
  'workshop.meaning.PIPE_SPEED': 'das Tempo der Rohre',
  'workshop.meaning.SPAWN_TICKS': 'die Ticks zwischen zwei Rohren',
  'workshop.meaning.STEP': 'die Dauer eines Schritts',
  'workshop.meaning.dt': 'die vergangene Zeit',
  'workshop.meaning.seconds': 'die Zeit seit dem letzten Bild',
  'workshop.meaning.game': 'das ganze Spiel',
  'workshop.meaning.pipe': 'ein einzelnes Rohr',
  'workshop.meaning.game.bird': 'den Vogel',
  'workshop.meaning.game.pipes': 'die Liste der Rohre',
  'workshop.meaning.game.tick': 'die Zahl der Ticks',
  'workshop.meaning.game.score': 'den Punktestand des Spiels',
  'workshop.meaning.game.lost': 'die Angabe, ob das Spiel verloren ist',
  'workshop.meaning.game.owed': 'die noch fällige Zeit',
  'workshop.meaning.game.bird.y': 'die Oberkante des Vogels',
  'workshop.meaning.bird.y': 'die Oberkante des Vogels',
  'workshop.meaning.bird.velocity': 'die eigene Geschwindigkeit des Vogels',
  'workshop.meaning.pipe.x': 'die linke Kante des Rohrs',
  'workshop.meaning.pipe.gapTop': 'den oberen Rand der Lücke im Rohr',
  'workshop.meaning.pipe.gapBottom': 'den unteren Rand der Lücke im Rohr',
  'workshop.meaning.pipe.passed': 'die eigene Markierung dieses Rohrs',
  'workshop.meaning.event.code': 'den Namen der Taste',
  'workshop.meaning.event.repeat': 'die Angabe, ob die Taste gehalten wird',
} satisfies WorkshopPack);
