// French, model-translated.
import { addPack } from '../../ui/words/packs.js';
import type { WorkshopPack } from './pack.js';

addPack('fr', {
  'workshop.see.flaps': 'Les deux oiseaux battent des ailes aux mêmes instants.',
  'workshop.see.falls': 'Aucun des deux oiseaux ne bat des ailes.',
  'workshop.see.glides': 'Les deux oiseaux sont maintenus à une hauteur fixe.',
  'workshop.notANumber':
    '`{name}` est devenu {value}, car une valeur de son calcul manque ou est du texte.',
  'workshop.remark.fixed-gap':
    'C’est juste pour ces tuyaux. Si un jour tu varies les passages, utilise `pipe.gapTop` et `pipe.gapBottom` au lieu de nombres fixes.',
  'workshop.remark.together.crashes':
    'Seul, ce code est juste. Mais avec tes autres étapes, l’oiseau s’écrase au milieu d’un passage. Si tes passages varient, `hits` doit utiliser `pipe.gapTop` et `pipe.gapBottom`.',
  'workshop.remark.together.stops-scoring':
    'Seul, ce code est juste. Mais avec tes autres étapes, seul le premier tuyau donne un point. Vérifie que chaque nouveau tuyau a `passed: false`, et que `addPoints` regarde tous les tuyaux.',
  'workshop.remark.together.flies-through':
    'Seul, ce code est juste. Mais avec tes autres étapes, l’oiseau traverse les tuyaux suivants. Vérifie que `step` teste tous les tuyaux, et pas seulement le premier.',
  'workshop.remark.own-constants':
    'C’est juste, avec ta propre valeur pour une constante. Elle ne vaut que dans cette étape.',
  'workshop.mistake.not-a-number': 'Une valeur n’est plus un nombre.',
  'workshop.mistake.changes-nothing': 'Ta fonction n’a pas encore d’effet sur le jeu.',
  'workshop.advice.changes-nothing':
    'Elle doit modifier l’objet qu’elle reçoit. Renvoyer une valeur ou modifier une copie ne le change pas.',
  'workshop.mistake.upside-down':
    'L’oiseau va dans le mauvais sens, car sur un canevas y augmente vers le bas.',
  'workshop.mistake.no-dt':
    'Un de tes changements ne dépend pas de `dt`, donc il est le même pour un temps long que pour un temps court.',
  'workshop.advice.no-dt': 'Multiplie chaque quantité par seconde par `dt`.',
  'workshop.mistake.wrong-points': 'Un tuyau ne donne pas le bon nombre de points.',
  'workshop.advice.wrong-points': 'Chacun vaut exactement 1, une seule fois.',
  'workshop.sideEffect': 'Cette étape modifie aussi `{name}`, ce qui n’est pas son rôle.',
  'workshop.mistake.side-effect': 'Une étape modifie une valeur qui n’est pas la sienne.',
  'workshop.advice.side-effect': 'Enlève ce changement.',
  'workshop.toStudio':
    'Si tu veux changer les règles, fais-le dans le studio, où rien n’est vérifié.',
  'workshop.advice.upside-down': 'La chute est positive, et la montée est négative.',
  'workshop.value': '{name} = {value}',
  'workshop.value.xs': 'chaque pipe.x',
  'workshop.see.own': 'Tes propres appuis sur les touches, avec ton nouveau code.',
  'workshop.title.studio': 'Studio',
  'workshop.task.studio':
    'Voici tout ton jeu en un seul morceau, et rien n’est vérifié ici. Change ce que tu veux\u00a0: les nombres du haut sont un bon début. Tes neuf étapes restent comme elles sont.',
  'workshop.hint.studio':
    "Appuie sur Jouer et vole un moment. Change ensuite `GRAVITY`, et regarde ton propre vol changer. Pour une image, écris `const photo = new Image();` et `photo.src = 'bird.png';` en haut, puis `ctx.drawImage(photo, x, y, width, height)` dans `draw`. Pour un son, écris `new Audio('flap.wav').play();`.",
  'workshop.see.calm': 'Ton jeu, en pilote automatique.',
  'workshop.title.draw': 'Dessin',
  'workshop.task.draw':
    'Efface tout le canevas, qui mesure `WIDTH` sur `HEIGHT`, avec `ctx.clearRect`. Dessine ensuite l’oiseau, les deux parties de chaque tuyau et le score, dans le style que tu veux. Un tuyau est ouvert de `pipe.gapTop` jusqu’à `pipe.gapBottom`.',
  'workshop.starter.draw.1': '1. Efface le canevas.',
  'workshop.starter.draw.2': '2. L’oiseau est déjà fait.',
  'workshop.starter.draw.3': '3. Dessine le haut et le bas du tuyau.',
  'workshop.starter.draw.4': '4. Écris game.score.',
  'workshop.hint.draw':
    'Commence par `ctx.clearRect(0, 0, WIDTH, HEIGHT)`. Le haut d’un tuyau est `ctx.fillRect(pipe.x, 0, PIPE_WIDTH, pipe.gapTop)`, et son bas commence à `pipe.gapBottom`. `ctx.fillText(game.score, 10, 20)` écrit le score.',
  'workshop.see.draw': 'Un vol court, dessiné par ton code.',
  'workshop.remark.score-on-pipe':
    'C’est juste. Ton score a la couleur des tuyaux, donc il disparaît quand l’un d’eux passe. Choisis un autre `ctx.fillStyle` avant de l’écrire.',
  'workshop.way-forward.draw.print':
    '`print` vient d’un autre langage. Pour écrire sur le canevas, utilise `ctx.fillText`, avec le texte, puis un x et un y.',
  'workshop.remark.bird-size':
    'C’est juste. Ton oiseau est loin d’avoir la taille du carré de collision, de côté `BIRD_SIZE`, donc les collisions peuvent sembler injustes.',
  'workshop.remark.bird-offset':
    'C’est juste, mais ton oiseau est un peu décalé par rapport au carré de collision. `BIRD_X` et `bird.y` donnent le coin en haut à gauche de ce carré, et non son milieu.',
  'workshop.remark.ignored-font':
    "C’est juste, mais le canevas ignore ta police. Une police demande une taille puis un nom, comme dans `'20px Arial'`. Un nom qui contient un nombre doit avoir ses propres guillemets.",
  'workshop.remark.ignored-call':
    'C’est juste, mais le canevas ignore un de tes appels, car une de ses valeurs n’est pas un nombre.',
  'workshop.mistake.draw-changes-game':
    'Le dessin modifie le jeu, qui serait donc différent sur un écran plus rapide.',
  'workshop.advice.draw-changes-game':
    'Ici, contente-toi de lire `game`. Ce sont les autres étapes qui font bouger les choses.',
  'workshop.mistake.no-such-color':
    'Le canevas ignore une de tes couleurs, et garde la précédente.',
  'workshop.advice.no-such-color':
    "Utilise un nom comme `'skyblue'`, sans espace, ou un code comme `'#70c5ce'`.",
  'workshop.mistake.no-restore':
    'Le canevas reste déplacé ou tourné après ton dessin, donc chaque image est plus décalée que la précédente.',
  'workshop.advice.no-restore':
    'Appelle `ctx.save()` avant de déplacer, de tourner ou de changer l’échelle, et `ctx.restore()` dès que cette forme est dessinée.',
  'workshop.mistake.no-clear':
    'Le canevas n’est pas effacé en entier, donc chaque image est peinte sur la précédente.',
  'workshop.advice.no-clear':
    'Commence par un `ctx.clearRect` depuis 0, 0, de largeur `WIDTH` et de hauteur `HEIGHT`.',
  'workshop.mistake.clears-last':
    'Le canevas est effacé ou repeint après le dessin, qui disparaît donc.',
  'workshop.advice.clears-last': 'Fais-le en premier.',
  'workshop.mistake.no-begin-path':
    'Le tracé garde toutes les formes de toutes les images, donc les anciennes sont redessinées et le jeu ralentit de plus en plus.',
  'workshop.advice.no-begin-path': 'Appelle `ctx.beginPath()` avant chaque nouvelle forme.',
  'workshop.mistake.no-bird': 'Il n’y a pas d’oiseau qui suit `game.bird.y` sur le canevas.',
  'workshop.advice.no-bird':
    'Dessine-le à `BIRD_X` et `game.bird.y`. Un tracé, comme un arc, n’apparaît qu’après `ctx.fill()`.',
  'workshop.mistake.bird-covered': 'L’oiseau est dessiné, puis effacé ou recouvert.',
  'workshop.advice.bird-covered': 'Efface et peins le fond une seule fois, avant tout le reste.',
  'workshop.mistake.bird-camouflaged':
    'On ne voit pas l’oiseau\u00a0: il a la couleur de ce qui est derrière lui, ou sa taille est nulle.',
  'workshop.advice.bird-camouflaged':
    'Règle `ctx.fillStyle` avant de le dessiner. Une couleur reste jusqu’à ce que tu la changes.',
  'workshop.mistake.bird-misplaced': 'L’oiseau n’est pas dessiné là où il est vraiment.',
  'workshop.advice.bird-misplaced':
    'Son bord gauche est à `BIRD_X`, et son haut à `game.bird.y`. Le x vient en premier.',
  'workshop.mistake.bird-wrong-size': 'L’oiseau est dessiné beaucoup trop grand ou trop petit.',
  'workshop.advice.bird-wrong-size':
    'Il mesure `BIRD_SIZE` de large et de haut. Un rectangle prend une largeur et une hauteur, et non son coin opposé.',
  'workshop.mistake.no-pipes': 'Les tuyaux ne sont pas encore sur le canevas.',
  'workshop.advice.no-pipes':
    'Pour chaque tuyau de `game.pipes`, peins deux rectangles à `pipe.x`.',
  'workshop.mistake.one-pipe-drawn': 'Un seul des tuyaux est dessiné.',
  'workshop.advice.one-pipe-drawn':
    'Dessine tous ceux de `game.pipes` dans une boucle, et n’efface qu’avant cette boucle.',
  'workshop.mistake.pipe-covered': 'Un tuyau est dessiné, puis effacé ou recouvert.',
  'workshop.advice.pipe-covered': 'Efface et peins le fond une seule fois, avant la boucle.',
  'workshop.mistake.pipe-camouflaged':
    'On ne voit pas les tuyaux\u00a0: ils ont la couleur de ce qui est derrière eux, ou leur taille est nulle.',
  'workshop.advice.pipe-camouflaged':
    'Règle `ctx.fillStyle` avant de les dessiner. Une couleur reste jusqu’à ce que tu la changes.',
  'workshop.mistake.pipe-misplaced': 'Les tuyaux ne sont pas dessinés là où ils sont vraiment.',
  'workshop.advice.pipe-misplaced':
    'Les deux parties commencent à `pipe.x`, qui est la première valeur d’un rectangle.',
  'workshop.mistake.fills-gap': 'Un tuyau est peint sur son propre passage.',
  'workshop.advice.fills-gap':
    'La partie du haut va de 0 à `pipe.gapTop`, et celle du bas commence à `pipe.gapBottom`. Il n’y a rien entre les deux.',
  'workshop.mistake.no-upper-pipe': 'Il manque la partie du haut de chaque tuyau.',
  'workshop.advice.no-upper-pipe': 'Elle commence à y 0, et sa hauteur est `pipe.gapTop`.',
  'workshop.mistake.no-lower-pipe': 'Il manque la partie du bas de chaque tuyau.',
  'workshop.advice.no-lower-pipe':
    'Elle commence à y `pipe.gapBottom`, et descend jusqu’à `HEIGHT`.',
  'workshop.mistake.upper-pipe-short':
    'La partie du haut de chaque tuyau ne va pas du plafond jusqu’au passage.',
  'workshop.advice.upper-pipe-short': 'Elle commence à y 0, et sa hauteur est `pipe.gapTop`.',
  'workshop.mistake.lower-pipe-short':
    'La partie du bas de chaque tuyau ne va pas du passage jusqu’au sol.',
  'workshop.advice.lower-pipe-short':
    'Elle commence à y `pipe.gapBottom`, et descend jusqu’à `HEIGHT`.',
  'workshop.mistake.pipe-width':
    'Les tuyaux sont dessinés plus larges ou plus étroits qu’ils ne le sont.',
  'workshop.advice.pipe-width':
    'Chacun commence à `pipe.x`, et sa largeur est `PIPE_WIDTH`. Un rectangle prend une largeur, et non son bord droit.',
  'workshop.mistake.no-score': 'Le score n’est pas encore sur le canevas.',
  'workshop.advice.no-score':
    'Écris-le en donnant à `ctx.fillText` la valeur `game.score`, sans guillemets, puis un x et un y.',
  'workshop.mistake.score-off-canvas': 'Le score est écrit hors du canevas.',
  'workshop.advice.score-off-canvas':
    'Le y d’un texte est son bord du bas, donc essaie environ 20. Le x doit être inférieur à `WIDTH`.',
  'workshop.mistake.score-covered': 'Le score est écrit, puis effacé ou recouvert.',
  'workshop.advice.score-covered': 'Écris-le en dernier.',
  'workshop.mistake.score-camouflaged': 'Le score a la même couleur que ce qui est derrière lui.',
  'workshop.advice.score-camouflaged': 'Choisis un autre `ctx.fillStyle` avant de l’écrire.',
  'workshop.ignored.color': "`'{value}'` n’est pas une couleur.",
  'workshop.ignored.font': "`'{value}'` n’est pas une police, donc le canevas l’ignore.",
  'workshop.ignored.call':
    'Le canevas ignore un appel de `ctx.{name}`, car sa valeur numéro {value} n’est pas un nombre.',
  'workshop.partlyCleared': 'Ton `clearRect` oublie une partie.',
  'workshop.title.fall': 'Chute',
  'workshop.task.fall':
    'Fais tomber l’oiseau pendant `dt` secondes. La gravité ajoute `GRAVITY` à `bird.velocity` chaque seconde, et la vitesse s’ajoute à `bird.y` chaque seconde. Le sens positif est vers le bas.',
  'workshop.starter.fall.1': 'Modifie bird.velocity et bird.y.',
  'workshop.hint.fall':
    'Il faut deux lignes, et chacune multiplie par `dt`. La première est `bird.velocity += GRAVITY * dt`.',
  'workshop.begin.fall':
    'Ajoute `GRAVITY` fois `dt` à `bird.velocity`, et cette vitesse fois `dt` à `bird.y`.',
  'workshop.way-forward.fall.game':
    '`fall` ne reçoit pas `game`. Elle n’a besoin que de `bird` et de `dt`, donc enlève cette partie.',
  'workshop.remark.speed-cap':
    'C’est juste. Tu limites aussi la vitesse de chute de l’oiseau, donc ses longs plongeons sont plus doux que les nôtres.',
  'workshop.mistake.no-acceleration':
    '`bird.velocity` n’augmente jamais, donc l’oiseau ne peut ni accélérer, ni ralentir après un battement.',
  'workshop.advice.no-acceleration':
    'La gravité doit s’ajouter directement à `bird.velocity`, et cette vitesse à `bird.y`.',
  'workshop.mistake.never-moves': 'La vitesse change, mais l’oiseau reste sur place.',
  'workshop.advice.never-moves': 'Ajoute la vitesse, fois `dt`, à `bird.y`.',
  'workshop.mistake.ignores-velocity':
    'L’oiseau parcourt la même distance quelle que soit sa vitesse, donc un battement ne peut pas le faire monter.',
  'workshop.advice.ignores-velocity': 'Déplace `bird.y` de `bird.velocity` fois `dt`.',
  'workshop.mistake.forgets-height':
    'L’oiseau saute tout en haut, car son ancienne hauteur n’est pas gardée.',
  'workshop.advice.forgets-height': 'Ajoute la distance à `bird.y`.',
  'workshop.mistake.falls-only-sometimes': 'La gravité n’agit que par moments.',
  'workshop.advice.falls-only-sometimes':
    'Elle doit s’ajouter à la vitesse à chaque appel, que l’oiseau monte, tombe ou soit immobile.',
  'workshop.mistake.wrong-gravity': 'La gravité est plus forte ou plus faible que `GRAVITY`.',
  'workshop.advice.wrong-gravity': 'La vitesse doit augmenter d’exactement `GRAVITY` fois `dt`.',
  'workshop.mistake.wrong-gain': 'La vitesse ne change pas de la bonne quantité.',
  'workshop.advice.wrong-gain': 'Elle doit augmenter de `GRAVITY` fois `dt`, et de rien d’autre.',
  'workshop.mistake.wrong-distance':
    'La vitesse est juste, mais l’oiseau ne parcourt pas la bonne distance.',
  'workshop.advice.wrong-distance': 'Il doit se déplacer de sa vitesse fois `dt`, sans arrondi.',
  'workshop.mistake.stops-at-border':
    'L’oiseau est bloqué au plafond ou au sol, donc le jeu ne le voit jamais les dépasser et s’écraser.',
  'workshop.advice.stops-at-border':
    'Laisse-le bouger librement ici, car `isOutside` s’occupe des bords.',
  'workshop.title.flap': 'Envol',
  'workshop.task.flap':
    'Fais monter l’oiseau à la vitesse `FLAP_VELOCITY`, quel que soit son mouvement d’avant. Ce nombre est déjà négatif.',
  'workshop.starter.flap.1': 'Envoie l’oiseau vers le haut.',
  'workshop.hint.flap':
    'Une ligne suffit. Faut-il `=` ou `+=`\u00a0? Pense à un oiseau qui tombe vite.',
  'workshop.begin.flap': 'Mets `bird.velocity` à `FLAP_VELOCITY`.',
  'workshop.way-forward.flap.dt':
    'Un battement est instantané, donc `flap` ne reçoit pas `dt`. Enlève `* dt`.',
  'workshop.way-forward.flap.game':
    '`flap` ne reçoit pas `game`. Elle doit seulement fixer `bird.velocity`, donc enlève cette partie.',
  'workshop.mistake.flap-adds':
    'Ton battement s’ajoute à la vitesse, donc deux battements rapides font monter l’oiseau trop vite.',
  'workshop.advice.flap-adds': 'Fixe la vitesse avec `=`, pour que l’ancienne ne compte pas.',
  'workshop.mistake.flap-moves':
    'Ton battement déplace directement l’oiseau, qui saute donc d’un endroit à l’autre.',
  'workshop.advice.flap-moves': 'Change seulement la vitesse, et `fall` le déplacera.',
  'workshop.mistake.wrong-strength':
    'Ton battement est plus fort ou plus faible que `FLAP_VELOCITY`.',
  'workshop.advice.wrong-strength': 'Cette étape demande exactement cette vitesse.',
  'workshop.mistake.flaps-sometimes': 'Ton battement ne marche que par moments.',
  'workshop.advice.flaps-sometimes':
    'Il doit marcher à chaque fois, où que soit l’oiseau et quel que soit son mouvement.',
  'workshop.mistake.flap-depends':
    'Ton battement dépend du mouvement de l’oiseau, donc il n’y en a pas deux pareils.',
  'workshop.advice.flap-depends': 'Mets la vitesse à `FLAP_VELOCITY`, sans utiliser l’ancienne.',
  'workshop.title.keys': 'Touches',
  'workshop.task.keys':
    'Appelle `flap(game.bird)` une fois à chaque nouvel appui sur Espace ou Flèche haut. Empêche ces deux touches de faire défiler la page, même maintenues, et ne fais rien pour les autres touches.',
  'workshop.starter.keys.1': 'Un battement pour Espace ou Flèche haut.',
  'workshop.hint.keys':
    "`event.code` vaut `'Space'` ou `'ArrowUp'`. Pour ces touches, appelle toujours `event.preventDefault()`, puis fais un battement seulement si `event.repeat` est faux.",
  'workshop.see.held': 'La touche Espace est enfoncée, et maintenue.',
  'workshop.see.stray': 'La touche A est enfoncée une fois.',
  'workshop.begin.keys': "Appelle `flap(game.bird)` si `event.code` vaut `'Space'` ou `'ArrowUp'`.",
  'workshop.mistake.never-flaps': 'Aucune touche ne fait battre des ailes à l’oiseau.',
  'workshop.advice.never-flaps':
    'Appelle `flap(game.bird)` à chaque nouvel appui sur l’une des deux touches.',
  'workshop.mistake.any-key': 'Toutes les touches font battre des ailes.',
  'workshop.advice.any-key':
    'Compare `event.code` à chacune des deux, comme dans `a === b || a === c`.',
  'workshop.mistake.wrong-key': 'Une touche qui ne devrait rien faire déclenche un battement.',
  'workshop.advice.wrong-key':
    "Fais un battement seulement quand `event.code` vaut `'Space'` ou `'ArrowUp'`.",
  'workshop.mistake.only-repeats':
    'L’oiseau bat des ailes seulement quand une touche est maintenue, et pas au moment de l’appui.',
  'workshop.advice.only-repeats': 'Fais un battement quand `event.repeat` est faux.',
  'workshop.mistake.no-space': 'Espace ne fait pas battre des ailes.',
  'workshop.advice.no-space': "Pour cette touche, `event.code` vaut `'Space'`.",
  'workshop.mistake.no-arrow': 'Flèche haut ne fait pas battre des ailes.',
  'workshop.advice.no-arrow': "Pour cette touche, `event.code` vaut `'ArrowUp'`.",
  'workshop.mistake.key-repeat':
    'Une touche maintenue envoie keydown encore et encore, et tu fais un battement à chaque fois.',
  'workshop.advice.key-repeat':
    'Pour les deux touches, ne fais pas de battement quand `event.repeat` est vrai.',
  'workshop.mistake.flaps-once':
    'Seul le premier appui fait battre des ailes, car ton code croit que la touche est encore enfoncée.',
  'workshop.advice.flaps-once':
    'Il n’est jamais prévenu qu’une touche est relâchée. Utilise `event.repeat` au lieu de ton propre indicateur.',
  'workshop.mistake.own-flap': 'La touche change la vitesse, mais pas comme un battement.',
  'workshop.advice.own-flap':
    'Appelle `flap(game.bird)`, et laisse cette fonction s’occuper de la vitesse.',
  'workshop.mistake.page-scrolls': 'La touche fait encore défiler la page.',
  'workshop.advice.page-scrolls':
    'Appelle `event.preventDefault()` pour les deux touches, même maintenues, donc avant de regarder `event.repeat`.',
  'workshop.mistake.blocks-other-keys':
    'Tu appelles aussi `preventDefault` pour d’autres touches, donc Tab et le rechargement ne marchent plus.',
  'workshop.advice.blocks-other-keys': 'Appelle-la seulement pour les deux touches du battement.',
  'workshop.keys.fresh': 'un nouvel appui sur {code}',
  'workshop.keys.held': 'la touche {code}, maintenue pour qu’elle se répète',
  'workshop.keys.flaps.kept': 'un battement, et pas de défilement',
  'workshop.keys.flaps.passed': 'un battement, et la page reçoit aussi la touche',
  'workshop.keys.still.kept': 'pas de battement, et la page ne reçoit pas la touche',
  'workshop.keys.still.passed': 'pas de battement, et la page reçoit la touche',
  'workshop.title.pipes': 'Tuyaux',
  'workshop.task.pipes':
    'Déplace chaque tuyau de `game.pipes` vers la gauche, à la vitesse `PIPE_SPEED` pendant `dt` secondes. Retire ceux qui sont sortis du canevas. Quand `game.tick` est un multiple de `SPAWN_TICKS`, ajoute `{pipe}`.',
  'workshop.starter.pipes.1': 'Déplace-les, retire les vieux, ajoute le nouveau.',
  'workshop.hint.pipes':
    'Déplace-les dans une boucle. Ensuite, utilise `filter` pour garder ceux dont le bord droit, `pipe.x + PIPE_WIDTH`, est encore supérieur à 0, et stocke le résultat dans `game.pipes`. Un multiple ne laisse pas de reste\u00a0: `game.tick % SPAWN_TICKS === 0`.',
  'workshop.begin.pipes':
    'Commence par une boucle sur `game.pipes` qui déplace chaque tuyau vers la gauche.',
  'workshop.remark.spawns-first':
    'C’est juste. Tu ajoutes un tuyau avant de les déplacer, donc chacun démarre avec un pas d’avance sur les nôtres.',
  'workshop.remark.random-gaps': 'C’est juste, et tes passages varient, contrairement aux nôtres.',
  'workshop.mistake.pipes-stand-still': 'Les tuyaux ne bougent pas.',
  'workshop.advice.pipes-stand-still':
    'À chaque appel, soustrais la distance du `x` de chaque tuyau.',
  'workshop.mistake.many-steps':
    'Un seul appel de `step` fait beaucoup de pas, donc on n’en voit aucun en jouant.',
  'workshop.mistake.moves-one-pipe': 'Un seul des tuyaux bouge.',
  'workshop.advice.many-steps':
    'N’en fais qu’un, sans boucle autour. Le jeu appelle `step` encore et encore.',
  'workshop.advice.moves-one-pipe': 'Déplace tous ceux de `game.pipes`, dans une boucle.',
  'workshop.mistake.wrong-way': 'Les tuyaux vont vers la droite.',
  'workshop.advice.wrong-way': 'Vers la gauche, x diminue.',
  'workshop.mistake.wrong-speed': 'Les tuyaux ne vont pas à la bonne vitesse.',
  'workshop.advice.wrong-speed':
    'Chacun doit se déplacer une seule fois, de `PIPE_SPEED` fois `dt`.',
  'workshop.mistake.drops-early': 'Un tuyau disparaît alors qu’il est encore sur le canevas.',
  'workshop.advice.drops-early':
    'Garde-le jusqu’à ce que son bord droit, `pipe.x + PIPE_WIDTH`, soit passé sous 0.',
  'workshop.mistake.replaces-pipes':
    'Quand un nouveau tuyau arrive, un autre qui est encore sur le canevas disparaît.',
  'workshop.advice.replaces-pipes':
    'Ajoute le nouveau à la liste avec `push`, et ne touche pas aux autres.',
  'workshop.mistake.never-removed':
    'Les vieux tuyaux restent pour toujours dans la liste, donc elle grandit et le jeu ralentit.',
  'workshop.advice.never-removed': 'Retire chacun de `game.pipes` dès qu’il est sorti du canevas.',
  'workshop.mistake.skips-a-pipe':
    'Retirer un tuyau au milieu d’une boucle fait glisser le suivant à sa place, et celui-ci est sauté.',
  'workshop.advice.skips-a-pipe': 'Déplace-les tous d’abord, puis filtre.',
  'workshop.mistake.never-spawns': 'Les tuyaux bougent bien, mais aucun nouveau n’arrive.',
  'workshop.advice.never-spawns':
    'Ajoutes-en un à `game.pipes` quand `game.tick % SPAWN_TICKS` vaut 0.',
  'workshop.mistake.too-few-pipes':
    'Les nouveaux tuyaux arrivent trop rarement, ou n’arrivent plus.',
  'workshop.advice.too-few-pipes':
    'Ajoutes-en un chaque fois que `game.tick % SPAWN_TICKS` vaut 0.',
  'workshop.mistake.too-many-pipes': 'Les nouveaux tuyaux arrivent trop souvent.',
  'workshop.advice.too-many-pipes':
    'Ajoutes-en un seul, hors de toute boucle, et seulement quand `game.tick % SPAWN_TICKS` vaut 0.',
  'workshop.mistake.same-object':
    'Chaque nouveau tuyau est le même objet, donc ils partagent un seul `x`.',
  'workshop.advice.same-object':
    'Crées-en un nouveau à chaque fois, en écrivant son `{ … }` dans la fonction.',
  'workshop.mistake.spawns-elsewhere': 'Un nouveau tuyau ne part pas du bord droit du canevas.',
  'workshop.advice.spawns-elsewhere': 'Donne-lui un `x` égal à `WIDTH`, dans un objet à lui.',
  'workshop.mistake.bad-pipe': 'Il manque au nouveau tuyau un nombre dont le jeu a besoin.',
  'workshop.advice.bad-pipe':
    'Ce doit être un seul objet avec `x`, `gapTop` et `gapBottom`, écrits exactement ainsi.',
  'workshop.mistake.born-passed':
    'Chaque nouveau tuyau est déjà marqué comme franchi, donc il ne peut jamais donner de point.',
  'workshop.advice.born-passed': 'Crée-le avec `passed: false`.',
  'workshop.mistake.gap-outside':
    'Un passage peut être en partie hors du canevas, là où l’oiseau ne peut pas aller.',
  'workshop.advice.gap-outside':
    'Garde `gapTop` à 0 ou plus, et `gapBottom` à `HEIGHT` ou moins, quoi que donne `Math.random()`.',
  'workshop.mistake.narrow-gap': 'Un passage peut être trop étroit pour l’oiseau, ou à l’envers.',
  'workshop.advice.narrow-gap': 'Choisis `gapTop`, puis donne à `gapBottom` environ 80 de plus.',
  'workshop.mistake.wrong-gap': 'Le passage n’est pas là où cette étape le demande.',
  'workshop.advice.wrong-gap':
    'Il va de `GAP_TOP` à `GAP_BOTTOM`. Un passage au hasard doit être tiré à nouveau pour chaque tuyau.',
  'workshop.title.collide': 'Chocs',
  'workshop.task.collide':
    '`hits` renvoie true si l’oiseau chevauche le tuyau, et `isOutside` s’il a dépassé le plafond ou le sol. L’oiseau est un carré de côté `BIRD_SIZE`, dont le coin en haut à gauche est à `BIRD_X` et `bird.y`. Un simple contact est sans danger.',
  'workshop.starter.collide.1': 'Renvoie true s’ils se chevauchent.',
  'workshop.starter.collide.2': 'Renvoie true s’il dépasse le plafond ou le sol.',
  'workshop.hint.collide':
    'Pose deux questions. Le tuyau est-il au niveau de l’oiseau\u00a0: `pipe.x < BIRD_X + BIRD_SIZE && pipe.x + PIPE_WIDTH > BIRD_X`\u00a0? Et l’oiseau est-il hors du passage\u00a0: `bird.y < pipe.gapTop`, ou son bas au-dessous de `pipe.gapBottom`\u00a0? Garde chaque réponse dans une variable, et renvoie les deux reliées par `&&`.',
  'workshop.begin.collide':
    'Commence par `hits`, qui doit renvoyer true avec `return` quand l’oiseau chevauche le tuyau.',
  'workshop.way-forward.collide.game':
    '`hits` et `isOutside` ne reçoivent pas `game`. Renvoie true en cas de collision, et le jeu modifiera `game.lost` lui-même.',
  'workshop.mistake.no-return':
    'La fonction renvoie undefined, donc l’oiseau ne heurte jamais de tuyau.',
  'workshop.advice.no-return':
    'Elle doit renvoyer true avec `return` quand ils se chevauchent. Le jeu modifie `game.lost` lui-même.',
  'workshop.mistake.returns-text': 'La fonction renvoie du texte, et tout texte compte comme vrai.',
  'workshop.advice.returns-text': 'Renvoie `true` ou `false`, sans guillemets.',
  'workshop.mistake.backward': 'Chaque réponse est le contraire de ce qu’il faut.',
  'workshop.advice.backward': 'Renvoie true en cas de collision.',
  'workshop.mistake.assumes-gap': 'Cela ne marche que si le passage est au milieu du canevas.',
  'workshop.mistake.always-crashes': 'L’oiseau s’écrase où qu’il soit.',
  'workshop.advice.assumes-gap':
    '`pipe.gapTop` et `pipe.gapBottom` se mesurent depuis le haut, comme `bird.y`, donc compare directement avec eux.',
  'workshop.advice.always-crashes': 'Renvoie true seulement quand il dépasse vraiment un bord.',
  'workshop.mistake.never-hits': 'L’oiseau traverse tous les tuyaux.',
  'workshop.advice.never-hits':
    '`hits` doit renvoyer true quand le tuyau est au niveau de l’oiseau, et que l’oiseau est au-dessus ou au-dessous du passage.',
  'workshop.mistake.never-outside': 'L’oiseau peut traverser le plafond et le sol.',
  'workshop.advice.never-outside':
    '`isOutside` doit renvoyer true si le haut de l’oiseau est plus haut que 0, ou son bas plus bas que `HEIGHT`.',
  'workshop.mistake.gap-hits': 'L’oiseau s’écrase même au milieu du passage.',
  'workshop.advice.gap-hits':
    'Il ne heurte le tuyau qu’au-dessus du passage, où `bird.y` est inférieur à `pipe.gapTop`, ou au-dessous, où son bas est supérieur à `pipe.gapBottom`.',
  'workshop.mistake.ignores-x': 'L’oiseau heurte un tuyau qui n’est pas à son niveau.',
  'workshop.advice.ignores-x':
    'Teste le passage seulement quand ils se chevauchent en largeur, en vérifiant les deux côtés.',
  'workshop.mistake.hits-behind': 'L’oiseau heurte un tuyau qu’il a déjà franchi.',
  'workshop.advice.hits-behind':
    'Teste aussi que le bord droit du tuyau est encore à droite de `BIRD_X`.',
  'workshop.mistake.hits-ahead': 'L’oiseau heurte un tuyau qui ne l’a pas encore atteint.',
  'workshop.advice.hits-ahead': 'Teste aussi que `pipe.x` est à gauche du bord droit de l’oiseau.',
  'workshop.mistake.hits-far-away': 'L’oiseau s’écrase alors qu’il est loin de tout tuyau.',
  'workshop.advice.hits-far-away':
    'Une collision demande les deux à la fois\u00a0: le tuyau au niveau de l’oiseau, et l’oiseau hors du passage.',
  'workshop.mistake.no-top-pipe': 'Le tuyau du haut ne cause jamais de collision.',
  'workshop.advice.no-top-pipe':
    'Il y a aussi collision quand le haut de l’oiseau est plus haut que `pipe.gapTop`.',
  'workshop.mistake.no-bottom-pipe': 'Le tuyau du bas ne cause jamais de collision.',
  'workshop.advice.no-bottom-pipe':
    'Il y a aussi collision quand le bas de l’oiseau est plus bas que `pipe.gapBottom`.',
  'workshop.mistake.no-ceiling': 'L’oiseau peut traverser le plafond.',
  'workshop.advice.no-ceiling':
    '`isOutside` doit aussi renvoyer true quand `bird.y` est inférieur à 0.',
  'workshop.mistake.no-floor': 'L’oiseau peut tomber à travers le sol.',
  'workshop.advice.no-floor':
    '`isOutside` doit aussi renvoyer true quand le bas de l’oiseau est plus bas que `HEIGHT`.',
  'workshop.mistake.ignores-size':
    'Tu testes le coin en haut à gauche de l’oiseau, et le reste passe à travers.',
  'workshop.advice.ignores-size': 'Ajoute `BIRD_SIZE` pour son bas et son côté droit.',
  'workshop.mistake.crashes-early': 'L’oiseau s’écrase avant d’avoir atteint un bord.',
  'workshop.advice.crashes-early':
    'Son haut est à `bird.y`, sa gauche à `BIRD_X`, et il mesure `BIRD_SIZE` de large et de haut.',
  'workshop.mistake.crashes-late': 'L’oiseau peut dépasser un peu un bord sans s’écraser.',
  'workshop.advice.crashes-late':
    'Il s’étend sur `BIRD_SIZE` depuis `BIRD_X` et depuis `bird.y`, et un tuyau s’étend sur `PIPE_WIDTH` depuis `pipe.x`.',
  'workshop.mistake.edge-misplaced':
    'L’oiseau est testé au mauvais endroit\u00a0: il s’écrase trop tôt d’un côté, et trop tard d’un autre.',
  'workshop.advice.edge-misplaced':
    '`BIRD_X` et `bird.y` donnent son coin en haut à gauche, et non son milieu.',
  'workshop.mistake.touch-loses': 'Un simple contact compte comme une collision.',
  'workshop.advice.touch-loses':
    'Deux bords au même endroit ne se chevauchent pas, donc revois chaque `<` et `<=`.',
  'workshop.title.score': 'Score',
  'workshop.task.score':
    'Ajoute 1 à `game.score` pour chaque tuyau dont le bord droit est à gauche de `BIRD_X`. Ce code s’exécute cent fois par seconde, et chaque tuyau ne doit compter qu’une fois.',
  'workshop.starter.score.1': 'Un point par tuyau derrière l’oiseau.',
  'workshop.hint.score':
    '`pipe.passed` est faux au début. Donne le point seulement s’il est encore faux, puis écris `pipe.passed = true`.',
  'workshop.begin.score':
    'Dans une boucle sur `game.pipes`, ajoute 1 à `game.score` pour un tuyau qui est derrière l’oiseau.',
  'workshop.way-forward.score.wait':
    'Il n’y a pas de `wait` ici, car le jeu ne peut pas s’arrêter. Pour ne compter un tuyau qu’une fois, teste `pipe.passed`, puis mets-le à true.',
  'workshop.mistake.removes-pipe':
    'Un tuyau est retiré de la liste quand il donne son point, donc il disparaît du canevas.',
  'workshop.advice.removes-pipe': 'Laisse-le dans la liste, et mets `pipe.passed` à true.',
  'workshop.mistake.exact-place':
    'Le point n’arrive que si le tuyau s’arrête à un endroit précis, et en général il saute par-dessus.',
  'workshop.advice.exact-place':
    'Teste si son bord droit est inférieur à `BIRD_X`, et utilise `pipe.passed` pour ne le compter qu’une fois.',
  'workshop.mistake.forgets-score': 'Les points précédents sont perdus.',
  'workshop.advice.forgets-score':
    'Ajoute 1 à `game.score`. Les vieux tuyaux quittent la liste, donc on ne peut pas les recompter.',
  'workshop.mistake.point-every-tick': 'Un même tuyau redonne un point à chaque tic.',
  'workshop.advice.point-every-tick':
    'Donne le point seulement tant que `pipe.passed` vaut false, puis mets-le à true.',
  'workshop.mistake.point-per-block':
    'Un tuyau donne deux points, comme si son haut et son bas comptaient chacun.',
  'workshop.advice.point-per-block': 'C’est un seul tuyau, pour un seul point.',
  'workshop.mistake.scores-early': 'Le point arrive trop tôt.',
  'workshop.advice.scores-early':
    'Attends que `pipe.x + PIPE_WIDTH` soit inférieur à `BIRD_X`\u00a0: un tuyau au niveau de l’oiseau n’est pas encore franchi.',
  'workshop.mistake.scores-late': 'Le point arrive en retard.',
  'workshop.advice.scores-late':
    'Il est dû dès que `pipe.x + PIPE_WIDTH` est inférieur à `BIRD_X`.',
  'workshop.mistake.scores-once': 'Seul le premier tuyau donne un point.',
  'workshop.advice.scores-once':
    'Il faut un indicateur par tuyau, `pipe.passed`, et non un seul pour tout le jeu.',
  'workshop.value.x-at-calls': 'pipe.x à chaque appel',
  'workshop.value.passed': 'tuyaux franchis',
  'workshop.title.step': 'Pas',
  'workshop.task.step':
    'Ne fais rien si `game.lost` est vrai. Sinon, ajoute 1 à `game.tick`, et appelle `fall` et `movePipes` pour `STEP` secondes. Mets `game.lost` à true si l’oiseau est sorti ou heurte un tuyau. Appelle `addPoints` seulement s’il a survécu.',
  'workshop.starter.step.1': 'Appelle les autres fonctions, dans l’ordre.',
  'workshop.hint.step':
    'Commence par `if (game.lost) return;`. Les appels sont `fall(game.bird, STEP)`, `movePipes(game, STEP)`, `isOutside(game.bird)`, `hits(game.bird, pipe)` dans une boucle sur `game.pipes`, et `addPoints(game)`.',
  'workshop.see.bottomless': 'Les oiseaux tombent juste quand passe un tuyau sans partie du bas.',
  'workshop.begin.step': 'Ajoute d’abord 1 à `game.tick`, puis appelle `fall` et `movePipes`.',
  'workshop.mistake.loses-at-once': 'La partie est perdue même quand l’oiseau n’a rien heurté.',
  'workshop.advice.loses-at-once':
    'Mets `game.lost` à true seulement si `isOutside(game.bird)` est vrai, ou si `hits(game.bird, pipe)` l’est pour un tuyau.',
  'workshop.mistake.no-tick':
    '`game.tick` n’augmente jamais, donc les nouveaux tuyaux n’arrivent pas quand il faut.',
  'workshop.advice.no-tick': 'Ajoute-lui 1 avant de déplacer les tuyaux.',
  'workshop.mistake.wrong-tick': '`game.tick` n’augmente pas de la bonne quantité.',
  'workshop.advice.wrong-tick': 'Il compte les pas, donc ajoute exactement 1.',
  'workshop.mistake.bird-stands-still': 'L’oiseau ne tombe pas.',
  'workshop.advice.bird-stands-still': 'Appelle `fall` avec `game.bird` et `STEP`.',
  'workshop.mistake.no-move-pipes': 'Les tuyaux ne bougent pas.',
  'workshop.advice.no-move-pipes': 'Appelle `movePipes` avec `game` et `STEP`.',
  'workshop.mistake.wrong-time': 'Les choses bougent trop ou pas assez en un pas.',
  'workshop.advice.wrong-time':
    'Appelle `fall` et `movePipes` une fois chacune, hors de toute boucle, pour `STEP` secondes.',
  'workshop.mistake.never-loses':
    'Une collision ne met pas `game.lost` à true pendant ce même pas.',
  'workshop.advice.never-loses':
    'Mets-le à true si `isOutside(game.bird)` est vrai, ou si `hits(game.bird, pipe)` l’est pour un des tuyaux.',
  'workshop.mistake.no-border-test': 'L’oiseau peut traverser le plafond et le sol.',
  'workshop.advice.no-border-test':
    'Mets `game.lost` à true quand `isOutside(game.bird)` est vrai, et ne le remets pas à false.',
  'workshop.mistake.no-pipe-test': 'L’oiseau traverse les tuyaux.',
  'workshop.advice.no-pipe-test':
    '`hits` prend l’oiseau et un seul tuyau, donc appelle-la pour chaque tuyau de `game.pipes`, et mets `game.lost` à true si un résultat est vrai.',
  'workshop.mistake.overwrites-lost':
    'Une collision met `game.lost` à true, et un des tuyaux suivants le remet à false.',
  'workshop.advice.overwrites-lost': 'Ne donne à `game.lost` que la valeur true, dans un `if`.',
  'workshop.mistake.tests-before-moving': 'Une collision est détectée avec un pas de retard.',
  'workshop.advice.tests-before-moving': 'Déplace d’abord l’oiseau et les tuyaux, puis teste.',
  'workshop.mistake.never-scores': 'L’oiseau franchit un tuyau, et ne gagne pas de point.',
  'workshop.advice.never-scores': 'Appelle `addPoints(game)` à chaque pas où l’oiseau survit.',
  'workshop.mistake.scores-before-moving': 'Le point arrive avec un pas de retard.',
  'workshop.advice.scores-before-moving':
    'Appelle `addPoints` en dernier, après les déplacements et les tests.',
  'workshop.mistake.score-first':
    'Un oiseau qui s’écrase pendant ce pas gagne quand même son point.',
  'workshop.advice.score-first':
    'Teste d’abord la collision, et ne compte le point que s’il n’y en a pas eu.',
  'workshop.mistake.plays-on': 'La partie continue alors qu’elle est perdue.',
  'workshop.advice.plays-on':
    'Quitte tout de suite la fonction si `game.lost` est vrai, avant tout le reste.',
  'workshop.mistake.counts-late':
    'Le tic est compté après le déplacement des tuyaux, donc `movePipes` voit l’ancien.',
  'workshop.advice.counts-late': 'Compte-le en premier.',
  'workshop.title.loop': 'Boucle',
  'workshop.task.loop':
    'L’écran appelle cette fonction avec `seconds`, les secondes écoulées depuis sa dernière image. Ajoute-les à `game.owed`, mais jamais plus de 0.1 à la fois. Appelle ensuite `step(game)` une fois pour chaque `STEP` entier à rattraper, et garde le reste pour la prochaine fois.',
  'workshop.starter.loop.1': 'Fais les pas à rattraper.',
  'workshop.hint.loop':
    '`Math.min(seconds, 0.1)` est le maximum à ajouter. Utilise ensuite une boucle `while` qui fait un pas et soustrait `STEP`, tant que `game.owed >= STEP`.',
  'workshop.see.stalls': 'Une image arrive avec deux secondes de retard.',
  'workshop.way-forward.loop.endless-loop':
    'Cette boucle ne finit jamais, donc elle a été arrêtée. Chaque tour doit soustraire `STEP` de `game.owed`, jusqu’à ce qu’il reste moins d’un pas à rattraper.',
  'workshop.begin.loop': 'Ajoute d’abord `seconds` à `game.owed`.',
  'workshop.mistake.never-steps': 'Aucun pas n’est jamais fait, donc le jeu reste immobile.',
  'workshop.advice.never-steps': 'Appelle `step(game)` tant que `game.owed` vaut au moins `STEP`.',
  'workshop.mistake.step-per-frame':
    'Tu fais au plus un pas par image, donc la vitesse du jeu dépend de l’écran.',
  'workshop.advice.step-per-frame': 'Fais tous les pas à rattraper, dans une boucle `while`.',
  'workshop.mistake.drops-remainder':
    'Le temps qui reste d’une image n’est pas gardé, donc le jeu est trop lent.',
  'workshop.advice.drops-remainder': 'Garde-le dans `game.owed`.',
  'workshop.mistake.runs-fast': 'Tu fais plus de pas qu’il n’en faut, donc le jeu est trop rapide.',
  'workshop.advice.runs-fast':
    'N’en fais un que tant qu’il reste un `STEP` entier à rattraper, et soustrais `STEP` de `game.owed` à chaque fois.',
  'workshop.mistake.runs-slow': 'Tu fais moins de pas qu’il n’en faut, donc le jeu est trop lent.',
  'workshop.advice.runs-slow':
    'Ajoute les secondes à `game.owed`, et fais un pas pour chaque `STEP` entier qu’il contient.',
  'workshop.mistake.no-cap':
    'Après une longue pause, tu fais d’un coup tous les pas manqués, et l’oiseau s’écrase avant qu’on puisse le voir.',
  'workshop.advice.no-cap': 'Ajoute au plus 0.1\u00a0s à `game.owed` par image.',
  'workshop.mistake.wrong-cap': 'Après une longue pause, tu ne fais pas le bon nombre de pas.',
  'workshop.advice.wrong-cap':
    'Une image qui dure plus de 0.1\u00a0s doit compter pour exactement 0.1\u00a0s.',
  'workshop.value.frames': 'secondes à chaque image',
  'workshop.value.steps': 'pas effectués',
  'workshop.steps': 'Étapes',
  'workshop.heading': 'Étape {number} sur {count}\u00a0: {title}',
  'workshop.heading.studio': 'Le studio\u00a0: fais le jeu à ta façon',
  'workshop.heading.alone': 'À toi\u00a0: {title}',
  'workshop.tab.done': '{title}, étape réussie',
  'workshop.done': 'Réussi',
  'workshop.editor': 'Ton code pour l’étape {title}',
  'workshop.symbols': 'Symboles',
  'workshop.check': 'Vérifier',
  'workshop.play': 'Jouer',
  'workshop.hint': 'Indice',
  'workshop.alsoOnLines': {
    one: 'Fais de même à la ligne {lines}.',
    other: 'Fais de même aux lignes {lines}.',
  },
  'workshop.answer': 'Notre réponse',
  'workshop.useAnswer': 'Utiliser notre réponse',
  'workshop.restart': 'Recommencer',
  'workshop.kept': 'Ton propre code est gardé.',
  'workshop.unknownInStep':
    '`{name}` n’existe pas ici, car aucune ligne ne le déclare. Cette étape n’a besoin que de {names}.',
  'workshop.undo': 'Récupérer',
  'workshop.twice':
    'Deux fonctions s’appellent «\u00a0{name}\u00a0», et seule celle du bas s’exécute. Supprime l’autre.',
  'workshop.tooLong':
    'Ce texte n’a pas été inséré, car ton code peut avoir {most} caractères au plus. Ajoute une image ou un son dans «\u00a0Fichiers\u00a0».',
  'workshop.restart.studio': 'Repartir de mes étapes',
  'workshop.next': 'Étape suivante',
  'workshop.loading': 'Chargement de ton travail…',
  'workshop.retry': 'Réessayer',
  'workshop.goOn': 'Continuer sans lui',
  'workshop.cancel': 'Annuler',
  'workshop.download': 'Télécharger mon jeu',
  'workshop.given': 'Fourni',
  'workshop.given.note': 'Tu peux t’en servir à chaque étape.',
  'workshop.progress': 'Tu as fait {count} des {all} étapes du jeu.',
  'workshop.progress.ours': {
    one: 'Tu as fait {done} des {all} étapes du jeu toi-même, et pris notre réponse pour 1 étape.',
    other:
      'Tu as fait {done} des {all} étapes du jeu toi-même, et pris notre réponse pour {count} étapes.',
  },
  'workshop.ours': 'Notre réponse',
  'workshop.outside': 'Pas écrit dans ce jeu',
  'workshop.tab.outside': '{title}, pas écrit dans ce jeu',
  'workshop.tab.ours': '{title}, notre réponse',
  'workshop.progress.all': 'Les {all} étapes sont faites. Le jeu est à toi.',
  'workshop.progress.studio':
    'Ton jeu est maintenant le code du studio, qui ne suit pas les prochains changements des étapes.',
  'workshop.verdict.right': 'Réussi.',
  'workshop.verdict.wrong': 'Pas encore.',
  'workshop.verdict.error': 'Le code ne peut pas s’exécuter.',
  'workshop.verdict.line': 'Ligne {line}\u00a0:',
  'workshop.verdict.goTo': 'Aller à la ligne {line}',
  'workshop.language': 'Langue',
  'workshop.language.failed': 'Cette langue n’a pas pu être chargée.',
  'workshop.picture.flight':
    'Ton oiseau part de y {start}. Son point le plus haut est y {highest}, et le plus bas est y {lowest}.',
  'workshop.picture.lost': 'Il s’écrase après {seconds}\u00a0s, avec un score de {score}.',
  'workshop.picture.flying': 'Il vole encore après {seconds}\u00a0s, avec un score de {score}.',
  'workshop.picture.pipes': 'À la fin, les bords gauches des tuyaux sont à x {places}.',
  'workshop.picture.noPipes': 'À la fin, il n’y a aucun tuyau.',
  'workshop.picture.same': 'Avec notre réponse, le vol est le même.',
  'workshop.picture.other': 'Avec notre réponse, le vol est différent.',
  'workshop.picture.drawing': 'Voici ce que ton code dessine en une image.',
  'workshop.picture.nothing': 'Ton code ne dessine rien.',
  'workshop.picture.cleared':
    'Il efface une zone à x {x}, y {y}, de {width} de large et {height} de haut.',
  'workshop.picture.shape': 'Une forme à x {x}, y {y} mesure {width} de large et {height} de haut.',
  'workshop.picture.text': 'Le texte «\u00a0{text}\u00a0» est à x {x}, y {y}.',
  'workshop.picture.more': 'Il y a d’autres éléments ensuite.',
  'workshop.example.given': 'Avec',
  'workshop.example.got': 'Ton résultat',
  'workshop.example.expected': 'Attendu',
  'workshop.console': 'Sortie de console.log',
  'workshop.console.first': 'Sortie de console.log, les {count} premières lignes seulement',
  'workshop.console.last': 'Sortie de console.log, les {count} dernières lignes seulement',
  'workshop.see.blank': 'Écris dans l’éditeur, ou appuie ici, pour voir ce que fait ton code.',
  'workshop.see.never': 'Il n’y a pas d’image, car ce code ne peut pas encore s’exécuter.',
  'workshop.see.stale':
    'Cette image vient du dernier code qui a pu s’exécuter. Appuie sur {button} pour savoir ce qui ne va pas.',
  'workshop.see.yours': 'Le tien',
  'workshop.see.ours': 'Correct',
  'workshop.see.now': 'Nouveau code',
  'workshop.see.before': 'Ton vol',
  'workshop.see.part':
    'À la dernière vérification, les deux vols se sont séparés après {seconds}\u00a0s.',
  'workshop.see.before.lost':
    'Ton vol a fini par une collision à {seconds}\u00a0s, avec un score de {score}.',
  'workshop.see.before.flying':
    'Ton vol continuait encore à {seconds}\u00a0s, avec un score de {score}.',
  'workshop.see.now.lost':
    'Le nouveau a fini par une collision à {seconds}\u00a0s, avec un score de {score}.',
  'workshop.see.now.flying':
    'Le nouveau continuait encore à {seconds}\u00a0s, avec un score de {score}.',
  'workshop.playing':
    'Voici le code tel qu’il est, avec ses éventuels bugs. Fais glisser la chronologie pour revenir en arrière.',
  'workshop.playing.older':
    'Ceci est un ancien code, d’avant ton dernier changement. Appuie sur Jouer pour lancer le nouveau code.',
  'workshop.playing.tweak':
    'Change maintenant un nombre dans ton code, et regarde ce même vol changer.',
  'workshop.sound': 'Son',
  'workshop.error.engine':
    "L’atelier ne peut pas exécuter de code ici. Soit WebAssembly est désactivé dans ce navigateur, soit la politique de sécurité de la page n’autorise pas 'wasm-unsafe-eval'. Ton travail n’est pas perdu.",
  'workshop.setAside': 'Mettre de côté',
  'workshop.setAside.step': 'Mettre {step} de côté, et rejouer',
  'workshop.setAside.note':
    'Ce code est mis de côté, donc le jeu utilise notre réponse pour cette étape.',
  'workshop.setAside.undo': 'Reprendre mon code',
  'workshop.files': 'Fichiers',
  'workshop.files.help':
    "Ton code peut les utiliser par leur nom, comme dans `picture.src = 'bird.png'` ou `new Audio('flap.wav').play()`.",
  'workshop.files.add': 'Ajouter une image ou un son',
  'workshop.files.added': 'Fichier ajouté sous le nom {name}. Utilise ce nom dans ton code.',
  'workshop.files.replace': 'Remplacer',
  'workshop.files.replace.label': 'Remplacer {name}',
  'workshop.files.replaced':
    'Partout où ton code utilise {name}, il reçoit maintenant ton propre fichier.',
  'workshop.files.remove': 'Retirer',
  'workshop.files.remove.label': 'Retirer {name}',
  'workshop.files.removed': 'Ton fichier {name} est retiré.',
  'workshop.files.undo.label': 'Récupérer\u00a0: {name}',
  'workshop.files.hear': 'Écouter {name}',
  'workshop.versions': 'Versions précédentes',
  'workshop.versions.label': 'Version',
  'workshop.versions.right': '{time}, jugée correcte',
  'workshop.versions.undated': 'D’une visite précédente',
  'workshop.game.name': 'Jeu de',
  'workshop.game.yourName': 'Ton nom',
  'workshop.game.placeholder': 'Écris ton nom',
  'workshop.game.unnamed': 'Un jeu sans nom',
  'workshop.game.more': 'Plus',
  'workshop.owner': 'Le jeu de {name}',
  'workshop.whose': 'À qui le tour\u00a0? Ouvre ton propre jeu, ou commences-en un nouveau.',
  'workshop.name.ask':
    'À qui est ce jeu\u00a0? Le fichier portera ton nom, pour le distinguer des autres.',
  'workshop.newPupil':
    'C’est le jeu de «\u00a0{old}\u00a0». Est-ce que «\u00a0{name}\u00a0» est quelqu’un d’autre\u00a0?',
  'workshop.newPupil.yes': 'Oui, commencer un nouveau jeu pour «\u00a0{name}\u00a0»',
  'workshop.newPupil.no': 'Non, changer seulement le nom',
  'workshop.newPupil.cancel': 'Garder l’ancien nom',
  'workshop.game.new': 'Nouveau jeu',
  'workshop.game.list': 'Jeux dans ce navigateur',
  'workshop.game.switch': 'Ouvrir «\u00a0{name}\u00a0»',
  'workshop.game.progress': '{count} sur {all} terminées',
  'workshop.game.delete': 'Supprimer',
  'workshop.game.delete.label': 'Supprimer «\u00a0{name}\u00a0»',
  'workshop.game.delete.sure':
    'Supprimer «\u00a0{name}\u00a0»\u00a0? C’est peut-être le travail de quelqu’un d’autre.',
  'workshop.game.deleted': 'Le jeu «\u00a0{name}\u00a0» est supprimé.',
  'workshop.game.delete.yes': 'Oui, le supprimer',
  'workshop.game.delete.no': 'Le garder',
  'workshop.work.new':
    'Ton dernier travail n’est pas téléchargé. Un navigateur peut l’oublier, donc télécharge-le avant de partir.',
  'workshop.work.safe':
    'Tout ton travail est dans le dernier fichier que tu as téléchargé ou ouvert.',
  'workshop.downloaded':
    'Cherche {file} dans tes téléchargements. S’il n’y est pas, appuie sur «\u00a0{menu}\u00a0», puis sur «\u00a0Copier en texte\u00a0».',
  'workshop.open': 'Ouvrir un jeu',
  'workshop.copy': 'Copier en texte',
  'workshop.copied': 'Tout ton jeu est copié. Colle-le dans une note, et recolle-le ici plus tard.',
  'workshop.copied.refused':
    'Tout ton jeu est dans le cadre, sélectionné. Copie-le dans une note, et recolle-le ici plus tard.',
  'workshop.text': 'Un jeu en texte',
  'workshop.text.open': 'Ouvrir ce texte',
  'workshop.file.whose':
    'Voici «\u00a0{name}\u00a0». Est-ce ton propre jeu, ou un jeu qu’on t’a donné pour commencer\u00a0?',
  'workshop.file.own': 'C’est mon propre jeu',
  'workshop.file.copy': 'Commencer avec une copie',
  'workshop.opened': 'Le jeu «\u00a0{name}\u00a0» est ouvert.',
  'workshop.opened.copy':
    'Tu commences avec une copie de «\u00a0{name}\u00a0». Une de ses étapes compte comme la tienne dès que tu changes son code.',
  'workshop.opened.brought': 'Il a apporté le code de {steps}.',
  'workshop.opened.same': 'Aucune étape n’a changé.',
  'workshop.opened.replaced':
    'Ce que tu avais dans {steps} est dans «\u00a0Versions précédentes\u00a0».',
  'workshop.opened.kept':
    'Ce navigateur avait un code plus récent pour {steps}, et il le garde. Le code que le fichier avait à cet endroit est dans «\u00a0Versions précédentes\u00a0».',
  'workshop.opened.changed':
    'Il a des changements faits dans un éditeur de texte, pour {steps}. Si tu ne vois pas l’un d’eux, il est dans «\u00a0Versions précédentes\u00a0».',
  'workshop.opened.unmarked':
    'Les deux lignes qui délimitent ton code dans le fichier ont disparu, donc les changements faits dans un éditeur de texte n’ont pas pu être lus.',
  'workshop.open.unchanged': 'Rien n’a changé ici.',
  'workshop.store.refused':
    'Ce navigateur refuse d’enregistrer ton travail, qui sera donc perdu quand tu partiras. Télécharge-le, ou copie-le en texte.',
  'workshop.store.full':
    'Le stockage de ce navigateur est plein, donc ton dernier travail sera perdu quand tu partiras. Télécharge ton jeu, ou supprimes-en un ancien.',
  'workshop.store.newer':
    'Un atelier plus récent a été utilisé dans ce navigateur. Ses jeux restent tels quels, donc ton travail ici sera perdu quand tu partiras. Télécharge-le.',
  'workshop.store.slow':
    'Le stockage de ce navigateur ne répond pas, donc ton travail ne peut être ni lu ni enregistré. Ferme les autres onglets de cet atelier. Nous allons réessayer.',
  'workshop.host.empty': 'Ton travail sera enregistré sur la plateforme de ton établissement.',
  'workshop.host.waiting':
    'Ton dernier travail n’est pas encore enregistré sur la plateforme. Cela prend quelques secondes.',
  'workshop.host.saved': 'Ton code est enregistré sur la plateforme.',
  'workshop.host.sent': 'Ton code a été envoyé à la plateforme.',
  'workshop.host.unsaved': 'Ton dernier travail n’est pas enregistré sur la plateforme.',
  'workshop.host.failed':
    'Ton dernier travail n’est pas enregistré, car la plateforme ne l’a pas accepté. Tu dois peut-être te reconnecter. Nous allons réessayer.',
  'workshop.host.offline':
    'Ton dernier travail n’est pas envoyé, car ce navigateur est hors ligne. Il sera envoyé au retour de la connexion.',
  'workshop.host.other':
    'Ton dernier travail n’est pas enregistré, car la plateforme a maintenant celui de quelqu’un d’autre. Reconnecte-toi avec ton compte, dans un autre onglet.',
  'workshop.host.too-long':
    'Ton dernier travail n’est pas enregistré, car il est trop long pour la plateforme.',
  'workshop.host.read-only':
    'Ton dernier travail n’est pas enregistré, car la plateforme a ouvert cette page en lecture seule.',
  'workshop.host.off':
    'Ton dernier travail n’est pas enregistré, car ce que la plateforme nous donne est illisible. Tu dois peut-être te reconnecter, dans un autre onglet.',
  'workshop.host.copy':
    'Ce navigateur a une copie. Par sécurité, télécharge ton jeu avant de partir.',
  'workshop.host.files':
    'La plateforme ne garde pas tes propres images et sons. Télécharge ton jeu pour les emporter.',
  'workshop.host.absent':
    'Ce navigateur n’a pas {names}. Ouvre ton jeu téléchargé, ou ajoute à nouveau le fichier dans «\u00a0Fichiers\u00a0».',
  'workshop.host.browserCopy':
    'La plateforme n’a donné aucun travail de toi, mais ce navigateur en a. Continue avec, ou commence un nouveau jeu.',
  'workshop.host.damaged': 'Le travail que la plateforme garde pour toi est abîmé, et illisible.',
  'workshop.host.newer':
    'Le travail que la plateforme garde pour toi vient d’un atelier plus récent, et ne peut pas être lu ici.',
  'workshop.host.unreachable':
    'La plateforme ne nous a pas donné ton travail. Nous allons réessayer.',
  'workshop.host.replace': 'Remplacer le travail endommagé',
  'workshop.host.late':
    'gapFlightHost a été défini après le démarrage de l’atelier, donc le travail n’est enregistré que dans ce navigateur. Définis-le dans un script placé avant celui de l’atelier.',
  'workshop.host.unusable':
    'gapFlightHost a besoin d’un pupil avec un id, et des fonctions load et save. Sans eux, le travail n’est enregistré que dans ce navigateur.',
  'workshop.contents.begin': 'Commencer par l’étape {title}',
  'workshop.contents.resume': 'Continuer avec l’étape {title}',
  'workshop.refused.too-long':
    'Ce code dépasse {most} caractères, ce qui est trop long pour l’exécuter. Quelques centaines suffisent pour une étape.',
  'workshop.refused.no-function':
    'Il n’y a pas encore de fonction `{name}`, et le jeu en a besoin. Elle commence par `function {name}({parameters})`.',
  'workshop.refused.bad-canvas-call.count':
    '`ctx.{name}` demande {needed} valeurs, et en a {given}\u00a0: `{parameters}`.',
  'workshop.refused.bad-canvas-call.radius':
    'Un rayon ne peut pas être négatif, et celui de `ctx.{name}` l’est.',
  'workshop.refused.bad-canvas-call.picture':
    '`ctx.{name}` demande d’abord une image, créée avec `new Image()`.',
  'workshop.refused.bad-canvas-call.image': '`ctx.drawImage` demande 3, 5 ou 9 valeurs.',
  'workshop.refused.bad-canvas-call.dash': '`ctx.setLineDash` demande une liste, comme `[4, 2]`.',
  'workshop.refused.bad-canvas-call.transform': '`ctx.setTransform` demande 6 nombres.',
  'workshop.refused.bad-canvas-call.color':
    '`ctx.{name}()` ne prend pas de couleur. Règle `ctx.fillStyle` ou `ctx.strokeStyle` avant.',
  'workshop.refused.bad-canvas-call.number': 'Une des valeurs de `ctx.{name}` n’est pas un nombre.',
  'workshop.refused.bad-canvas-call.offset': '`addColorStop` demande d’abord un nombre de 0 à 1.',
  'workshop.refused.bad-canvas-call.stop': "`'{value}'` dans `addColorStop` n’est pas une couleur.",
  'workshop.refused.no-begin-path':
    'Le tracé garde toutes les formes de toutes les images, donc le jeu ralentit de plus en plus. Appelle `ctx.beginPath()` avant chaque nouvelle forme.',
  'workshop.refused.too-much-drawing':
    'Ce code dessine trop en une image, donc il a été arrêté. La limite est de {most} appels, et une ombre compte pour 20.',
  'workshop.refused.missing-file':
    'Il n’y a pas de fichier `{value}`. Vérifie son orthographe dans la liste Fichiers, ou ajoute-le à cette liste.',
  'workshop.refused.missing-file.sound': '`{value}` est une image, et `Audio` demande un son.',
  'workshop.refused.missing-file.picture': '`{value}` est un son, et `Image` demande une image.',
  'workshop.refused.bad-volume':
    'Un volume est un nombre de 0 à 1, comme 0.5 pour la moitié. Celui-ci vaut `{value}`.',
  'workshop.error.endless':
    'Ce code a tourné trop longtemps, donc il a été arrêté. Il fait trop de travail, ou ne finit jamais.',
  'workshop.error.endless.loop':
    'Cette boucle a tourné trop longtemps, donc elle a été arrêtée. Elle ne finit sans doute jamais, car rien à l’intérieur ne rend sa condition fausse.',
  'workshop.error.slow':
    'Ce code fait trop de travail, donc il a été arrêté. Cherche une liste qui grandit sans cesse, ou un `console.log` dans une boucle.',
  'workshop.error.timeout':
    'Cet appareil n’a pas fini d’exécuter le code à temps. Le code n’y est peut-être pour rien, donc réessaie.',
  'workshop.error.lacking':
    'Un navigateur a `{name}`, mais pas l’atelier, donc ton jeu ne peut pas l’utiliser ici.',
  'workshop.error.misspelled': '`{old}` n’existe pas. Voulais-tu dire `{new}`\u00a0?',
  'workshop.error.memory':
    'Ce code a manqué de mémoire, donc il a été arrêté. Cherche une liste ou un texte qui grandit sans fin, comme une liste remplie par sa propre boucle.',
  'workshop.error.recursion':
    'Une fonction s’appelle elle-même sans fin, donc elle a été arrêtée. Cherche son propre nom à l’intérieur.',
  'workshop.error.syntax.comma':
    'JavaScript ne peut pas lire cette ligne. Il manque peut-être une virgule, ou la fermeture d’une parenthèse, d’un crochet ou d’une accolade, ici ou à la fin de la ligne du dessus.',
  'workshop.error.constant.own':
    '`{name}` est déclaré avec `const`, donc on ne peut pas le modifier. Déclare-le avec `let`.',
  'workshop.language.page':
    'Ceci est un jeu enregistré complet, et non le code d’une étape. Ouvre-le avec «\u00a0Ouvrir un jeu\u00a0».',
  'workshop.language.typescript':
    'Ceci est du TypeScript, qui indique les types, et l’atelier exécute du JavaScript. Supprime chaque `interface` ou `type`, et chaque type après un deux-points.',
  'workshop.language.scratch':
    'Ce sont les mots de Scratch, et l’atelier exécute du JavaScript. «\u00a0Ajouter 1 à x\u00a0» s’y écrit `x += 1`, «\u00a0mettre x à 1\u00a0» s’écrit `x = 1`, et un test s’écrit `if (x > 1)`.',
  'workshop.language.python.text':
    "Un texte avec un `f` devant, c’est du Python. JavaScript relie un texte et une valeur avec `+`, comme dans `'Score: ' + game.score`.",
  'workshop.language.python.loop':
    'Un `for` entre crochets ou parenthèses, c’est du Python. En JavaScript, écris une boucle à part, `for (const pipe of game.pipes)`, ou utilise `some` ou `filter`.',
  'workshop.language.python.blocks':
    'Ce code est écrit comme en Python ou en Lua. JavaScript commence une fonction par `function`, met des parenthèses autour d’une condition, et des accolades autour des lignes qui en dépendent.',
  'workshop.error.unclosed': 'Le code finit trop tôt, car une accolade n’est jamais fermée.',
  'workshop.error.syntax':
    'JavaScript ne peut pas lire cette ligne. Cherche ici et juste au-dessus un oubli, ou un mot mal écrit.',
  'workshop.error.unknown':
    '`{name}` n’existe pas ici. Ce nom n’est ni fourni, ni dans la première ligne de ta fonction, et aucune ligne ne le déclare avec `let` ou `const`.',
  'workshop.error.outside':
    '`{name}` n’existe pas ici. Ce nom n’existe qu’entre les accolades de la fonction ou de la boucle qui le déclare.',
  'workshop.error.canvas':
    '`{name}` n’existe pas ici. Tu dessines avec `ctx`, et le canevas mesure `WIDTH` sur `HEIGHT`.',
  'workshop.error.timer':
    '`{name}` n’existe pas ici, même si un navigateur peut l’avoir. Ta fonction est appelée à chaque tic, donc pour une action régulière, teste `game.tick % SPAWN_TICKS === 0`.',
  'workshop.error.frame':
    '`{name}` n’existe pas ici. L’atelier demande les images, et appelle ta fonction à chacune, donc enlève cette ligne.',
  'workshop.error.listener':
    '`{name}` n’existe pas ici. L’atelier écoute les touches, et appelle `onKeyDown` à chaque appui, donc teste `event.code` à cet endroit.',
  'workshop.error.page':
    '`{name}` n’existe pas ici, car l’atelier s’occupe de la page. Enlève cette ligne, et affiche les choses avec `ctx.fillText` dans `draw`.',
  'workshop.error.library':
    '`{name}` appartient à une bibliothèque qui n’est pas utilisée ici. Dessine avec `ctx`\u00a0: `ctx.fillStyle` choisit une couleur, `ctx.fillRect` peint, et `ctx.fillText` écrit.',
  'workshop.error.coordinate':
    '`{name}` n’existe pas ici. Mets à la place un nombre, comme 0, ou une valeur comme `pipe.x` ou `game.bird.y`.',
  'workshop.error.pipe':
    '`{name}` n’existe pas ici. Prends les tuyaux un par un, entre les accolades de `for (const pipe of game.pipes)`.',
  'workshop.error.game':
    'Cette fonction ne reçoit pas `{name}`. Utilise seulement ce qui est nommé dans sa première ligne.',
  'workshop.error.passed':
    'Une fonction que tu appelles reçoit une chose qu’elle ne peut pas utiliser. Vérifie ce que tu lui donnes, et dans quel ordre, comme dans `fall(game.bird, STEP)`, `movePipes(game, STEP)` et `hits(game.bird, pipe)`.',
  'workshop.error.property': '`{name}` n’existe pas. `{owner}` contient {known}.',
  'workshop.error.property.x':
    '`{name}` n’existe pas. Le bord gauche de l’oiseau est toujours à `BIRD_X`.',
  'workshop.error.property.size':
    '`{name}` n’existe pas. L’oiseau mesure `BIRD_SIZE` de large et de haut, et un tuyau `PIPE_WIDTH` de large.',
  'workshop.error.canvasLacks':
    'Le canevas de l’atelier n’a pas de `{name}`. Vérifie l’orthographe et les majuscules.',
  'workshop.error.method':
    'Cette valeur n’a pas de fonction `{name}`. Une liste a `push`, `filter`, `shift` et `splice`.',
  'workshop.error.undefined': '`{owner}` n’a pas de valeur ici, et n’a donc pas de `{name}`.',
  'workshop.error.pastEnd':
    'La liste n’a pas d’élément en `{owner}`, donc il n’y a pas de `{name}` à utiliser. Elle peut ne contenir qu’un tuyau, et elle raccourcit quand on en retire un.',
  'workshop.error.notAList':
    'Une boucle `for … of` demande une liste, comme `game.pipes`, et ceci n’en est pas une.',
  'workshop.error.notAFunction':
    'Cette ligne appelle une chose qui n’est pas une fonction. Vérifie le nom devant chaque parenthèse ouvrante.',
  'workshop.error.length':
    'La longueur d’une liste doit être un nombre entier, 0 ou plus. Arrondis-la avec `Math.ceil`.',
  'workshop.error.early':
    '`{name}` est utilisé avant l’exécution de la ligne qui le déclare. Place cette déclaration au-dessus de cette ligne, dans cette étape.',
  'workshop.error.constant':
    '`{name}` est une constante, donc on ne peut pas la modifier. Ce qui doit changer, comme `bird.y` ou `pipe.x`, se place à gauche du `=`.',
  'workshop.error.thrown':
    'Le code s’est arrêté sur une erreur. Utilise `console.log` pour voir si chaque valeur de la ligne est celle que tu attends. Le message de JavaScript est `{detail}`.',
  'workshop.onLine': 'Ligne {line}\u00a0:',
  'workshop.flightOver':
    'Dans l’atelier, un vol s’arrête après {minutes} minutes, ou plus tôt s’il dessine beaucoup ou écrit beaucoup dans la console. Télécharge le jeu pour voler plus longtemps.',
  'workshop.inStep': 'Ton code de l’étape {step}, ligne {line}\u00a0:',
  'workshop.standIn.untouched': {
    one: 'Notre réponse est utilisée pour l’étape {steps}, qui n’est pas encore écrite.',
    other: 'Nos réponses sont utilisées pour les étapes {steps}, qui ne sont pas encore écrites.',
  },
  'workshop.standIn.set-aside': {
    one: 'Notre réponse est utilisée pour l’étape {steps}, que tu as mise de côté.',
    other: 'Nos réponses sont utilisées pour les étapes {steps}, que tu as mises de côté.',
  },
  'workshop.standIn.step': 'Il est gardé, et notre réponse s’exécute à sa place.',
  'workshop.standIn.studio': 'Il est gardé, et les neuf étapes s’exécutent à sa place.',
  'workshop.problem.broken': 'Ton code de l’étape {step} ne peut pas s’exécuter.',
  'workshop.problem.broken.line':
    'Ton code de l’étape {step} ne peut pas s’exécuter, à cause de la ligne {line}.',
  'workshop.problem.freezes': 'Ton code de l’étape {step} bloquerait le jeu.',
  'workshop.problem.freezes.line':
    'Ton code de l’étape {step} bloquerait le jeu, à la ligne {line}.',
  'workshop.problem.stops': 'Ton jeu s’est arrêté quand nous l’avons essayé.',
  'workshop.problem.stops.line':
    'Ton code de l’étape {step} a arrêté le jeu quand nous l’avons essayé, à la ligne {line}.',
  'workshop.file.title': 'Mon Flappy Bird',
  'workshop.file.canvas': 'Le jeu',
  'workshop.file.needs': 'Ce jeu a besoin de JavaScript.',
  'workshop.file.start': 'Appuie sur Espace ou touche l’écran pour démarrer.',
  'workshop.file.again': 'Perdu. Appuie sur Espace ou touche l’écran pour rejouer.',
  'workshop.file.stopped':
    'Le code s’est arrêté sur une erreur. Voici le message du navigateur\u00a0:',
  'workshop.file.sound': 'Son',
  'workshop.open.empty': 'C’est vide.',
  'workshop.open.foreign': 'Ce n’est pas un jeu de cet atelier.',
  'workshop.open.tutorial':
    'C’est une de nos pages, et elle ne contient aucun travail. Un jeu est le fichier que donne «\u00a0Télécharger mon jeu\u00a0».',
  'workshop.open.old':
    'Ce jeu vient d’un ancien atelier, qui ne mettait pas les étapes dans le fichier. Ouvre-le dans un éditeur de texte, et copie chaque fonction dans son étape.',
  'workshop.open.damaged':
    'Ce jeu est abîmé\u00a0: le travail enregistré vers la fin du fichier est absent ou coupé.',
  'workshop.open.newer': 'Ce jeu a été enregistré par un atelier plus récent que celui-ci.',
  'workshop.open.large':
    'Ce fichier dépasse {megabytes}\u00a0Mo, ce qui est trop gros pour un jeu.',
  'workshop.open.encoding':
    'Ce fichier n’est pas du texte en UTF-8. Si tu l’as modifié dans un éditeur de texte, réenregistre-le en UTF-8.',
  'workshop.right': 'C’est juste.',
  'workshop.wrong': 'Voici un cas qui donne un résultat faux.',
  'workshop.example': 'Avec\u00a0: {given}. Ton résultat\u00a0: {got}. Attendu\u00a0: {expected}.',
  'workshop.thenCheckAgain': 'Vérifie ensuite à nouveau, car il reste des choses à faire.',
  'workshop.stopped': 'Ce code ne finirait jamais, donc il a été arrêté.',
  'workshop.notWritten': 'Cette étape n’est pas encore écrite.',
  'workshop.inComment':
    'Ton code est dans un commentaire, donc il ne s’exécute jamais. Mets-le sur une ligne à part, sans `//` devant.',
  'workshop.files.unusable':
    '«\u00a0{name}\u00a0» n’est pas une image ou un son que ce navigateur peut lire. Essaie une image PNG ou JPEG, ou un son MP3 ou WAV.',
  'workshop.files.notPicture':
    '«\u00a0{name}\u00a0» est un son, et ne peut donc pas remplacer une image.',
  'workshop.files.notSound':
    '«\u00a0{name}\u00a0» est une image, et ne peut donc pas remplacer un son.',
  'workshop.files.large': '«\u00a0{name}\u00a0» dépasse {megabytes}\u00a0Mo, ce qui est trop gros.',
  'workshop.files.longSound':
    '«\u00a0{name}\u00a0» est trop gros\u00a0: un son peut faire {kilobytes}\u00a0ko au plus. Essaie un son plus court.',
  'workshop.files.many': 'Un jeu peut avoir {most} fichiers à toi. Retires-en un d’abord.',
  'workshop.files.blocked':
    'Les réglages de confidentialité de ce navigateur nous empêchent de réduire «\u00a0{name}\u00a0». Choisis une image de {pixels} pixels de côté et {kilobytes} ko au plus.',
  'workshop.files.spoiled':
    'Les réglages de confidentialité de ce navigateur ont abîmé nos images dans le téléchargement. Ton travail y est entier\u00a0: ouvre-le dans un autre navigateur, et télécharge-le là-bas.',
  'workshop.files.full':
    'Avec «\u00a0{name}\u00a0», tes fichiers dépasseraient 1,5\u00a0Mo en tout. Retires-en un d’abord.',
  'workshop.slip.curled-quote':
    'Le `{old}` est un guillemet typographique, que JavaScript ne peut pas lire. Mets un guillemet droit, `\'` ou `"`, aux deux bouts.',
  'workshop.slip.wide-character':
    'Le `{old}` est un caractère pleine largeur, que JavaScript ne peut pas lire. Passe ton clavier en anglais, et tape `{new}`.',
  'workshop.slip.odd-sign':
    'JavaScript ne peut pas lire le signe `{old}`. Utilise `-` pour soustraire, `*` pour multiplier, `/` pour diviser, et `<=` ou `>=` pour comparer.',
  'workshop.slip.pasted-wrapper.fence':
    'Les trois accents graves viennent de là où ce code a été copié, et ne sont pas du JavaScript. Supprime-les, ainsi que tout le texte autour.',
  'workshop.slip.pasted-wrapper.tag':
    '`{old}` est du HTML. Cet éditeur ne prend que le JavaScript, donc supprime les balises.',
  'workshop.slip.pasted-wrapper.export':
    '`{old}` est inutile ici, et empêche le code de s’exécuter. Supprime ce mot.',
  'workshop.slip.pasted-wrapper.entity':
    '`{old}` est la façon dont une page web stocke le signe `{new}`. Tape le signe lui-même.',
  'workshop.slip.pasted-wrapper.nested':
    'Cette fonction `{name}` est dans une autre fonction `{name}`, donc elle ne s’exécute jamais. N’en garde qu’une.',
  'workshop.slip.pasted-wrapper.inside':
    '`{name}` est dans une autre fonction, où le jeu ne peut pas la trouver. Ferme d’abord l’autre avec `}`.',
  'workshop.slip.pasted-wrapper.twice':
    'Deux fonctions s’appellent `{name}`, et seule cette dernière compte. Supprime-la.',
  'workshop.slip.pasted-wrapper.setup':
    'Cette ligne prépare une page web, ce que l’atelier fait pour toi. Il appelle ta fonction, et lui donne tout ce qu’il lui faut. Supprime cette préparation.',
  'workshop.slip.pasted-wrapper.prose':
    'Ces phrases viennent d’un assistant de discussion ou d’une page web, et ne sont pas du JavaScript. Supprime tout le texte avant et après le code.',
  'workshop.slip.colon-assignment':
    'Un `:` ne donne une valeur qu’entre les accolades d’un objet. Ici, stocke la valeur avec `=`.',
  'workshop.slip.foreign-comment':
    'En JavaScript, un commentaire commence par `//`, et non par `{old}`.',
  'workshop.slip.word-operator':
    'JavaScript ne connaît pas le mot `{old}`. Il écrit `&&` pour «\u00a0et\u00a0», `||` pour «\u00a0ou\u00a0», `!` pour «\u00a0non\u00a0», et `%` pour un reste.',
  'workshop.slip.foreign-word': '`{old}` vient d’un autre langage. JavaScript écrit `{new}`.',
  'workshop.slip.foreign-word.power':
    'En JavaScript, `^` ne calcule pas une puissance. Écris `**`, ou multiplie le nombre par lui-même.',
  'workshop.slip.type-name': 'JavaScript n’indique pas les types, donc enlève `{old}`.',
  'workshop.slip.declared-property':
    '`{old}` crée une nouvelle variable, mais ceci est une propriété qui existe déjà. Enlève `{old}`.',
  'workshop.slip.declared-twice':
    'Ce nom est déjà déclaré. Pour changer sa valeur, enlève `{old}`.',
  'workshop.slip.declared-twice.hides':
    '`{old}` crée ici une nouvelle variable, qui cache celle de l’extérieur. Pour modifier celle de l’extérieur, enlève `{old}`.',
  'workshop.slip.declared-call':
    'Le mot `function` commence une nouvelle fonction. Pour appeler `{name}`, qui existe déjà, enlève ce mot.',
  'workshop.slip.declared-twice.function':
    'Cette variable porte le nom de la fonction `{old}`, et donc la cache. Donne un autre nom à la variable.',
  'workshop.slip.miswritten-operator':
    'JavaScript ne lit pas `{old}` comme tu le penses. Cela s’écrit `{new}`.',
  'workshop.slip.miswritten-operator.sum':
    'Tu as écrit `{old}`, qui ne fait que stocker. Pour modifier l’ancienne valeur, le signe vient en premier\u00a0: `{new}`.',
  'workshop.slip.else-condition':
    '`else` ne prend pas de condition. Pour un autre test, écris `else if`.',
  'workshop.slip.object-syntax.colon':
    'Dans un objet, un nom et sa valeur sont reliés par `:`, et non par `=`.',
  'workshop.slip.object-syntax.comma':
    'Dans un objet, les parties sont séparées par des virgules, et non par des points-virgules.',
  'workshop.slip.object-syntax.braces':
    'Ces noms et ces valeurs forment un seul objet, donc il faut `{` et `}` autour.',
  'workshop.slip.loop-commas':
    'Les trois parties d’une boucle `for` sont séparées par des points-virgules, et non par des virgules.',
  'workshop.slip.missing-keyword': 'Une fonction commence par le mot `function`, avant son nom.',
  'workshop.slip.unclosed-quote':
    'Un guillemet de cette ligne n’est jamais fermé. Un texte commence et finit par le même type de guillemet.',
  'workshop.slip.unclosed-bracket':
    'Le signe `{old}` de cette ligne n’est jamais fermé. Ajoute `{new}` là où sa partie se termine.',
  'workshop.slip.unopened-bracket': 'Ce signe `{old}` n’a rien à fermer. Supprime-le.',
  'workshop.slip.unopened-bracket.after': 'Il manque un signe ouvrant `{new}` après `{old}`.',
  'workshop.slip.stray-mark': 'Ce signe `{old}` n’a pas sa place ici. Supprime-le.',
  'workshop.slip.wrong-mark': 'Ce signe `{old}` devrait être `{new}`.',
  'workshop.slip.missing-mark': 'Il manque un signe `{new}` après `{old}`.',
  'workshop.slip.missing-operator': 'En JavaScript, «\u00a0fois\u00a0» s’écrit `*`, et non `x`.',
  'workshop.slip.missing-operator.after':
    'Quelque chose doit relier `{old}` à ce qui suit. Le signe qui manque est `{new}`.',
  'workshop.slip.missing-operator.bracket':
    'Des parenthèses juste après `{old}` essaient de l’appeler, comme une fonction. Pour multiplier, mets `*` entre les deux.',
  'workshop.slip.not-code':
    'Cette ligne n’est pas du JavaScript. Supprime-la, ou mets `//` devant pour en faire un commentaire.',
  'workshop.slip.missing-parentheses':
    'Toute la condition doit être dans une seule paire de parenthèses, comme dans `if (a > b && c > d)`.',
  'workshop.slip.missing-parentheses.loop':
    'JavaScript écrit cette boucle avec des parenthèses et `of`, comme dans `for (const item of list)`.',
  'workshop.slip.missing-parentheses.not':
    '`!` n’inverse que la valeur juste après lui. Pour inverser une comparaison, mets-la d’abord entre parenthèses.',
  'workshop.slip.missing-parentheses.logic':
    '`&&` est calculé avant `||`. Mets des parenthèses autour des deux tests reliés par `||`.',
  'workshop.slip.missing-parentheses.sum':
    '`*` et `/` sont calculés avant `+` et `-`. Mets des parenthèses autour de `{old}`.',
  'workshop.slip.misspelled': '`{old}` n’existe pas. Voulais-tu dire `{new}`\u00a0?',
  'workshop.slip.misspelled.capitals':
    '`{old}` n’existe pas, et les majuscules comptent. Voulais-tu dire `{new}`\u00a0?',
  'workshop.slip.misspelled.twin.number':
    '`{old}` est un nombre. La fonction est `{new}`, en minuscules.',
  'workshop.slip.misspelled.twin':
    '`{old}` est une fonction. Le nombre est `{new}`, en majuscules.',
  'workshop.slip.misspelled.property': 'Le jeu n’utilise pas `{old}`. Il appelle cela `{new}`.',
  'workshop.slip.misspelled.color':
    'La couleur `{old}` n’existe pas. Voulais-tu dire `{new}`\u00a0?',
  'workshop.slip.renamed':
    '`{old}` n’existe pas ici. Ton propre code l’appelle `{new}`, donc utilise ce nom.',
  'workshop.slip.unknown-name':
    '`{old}` n’existe pas ici. Il faut {meaning}, c’est-à-dire `{new}`.',
  'workshop.slip.unknown-name.number': '`{old}` n’existe pas ici. Mets un nombre à la place.',
  'workshop.slip.unknown-name.synonym': '`{old}` n’existe pas. Dans ce jeu, c’est `{new}`.',
  'workshop.slip.unknown-name.function':
    'Il n’y a pas de fonction `{old}`. Celle qui fait ce travail est `{new}`.',
  'workshop.slip.key-name.constant':
    '`{old}` vient d’une autre bibliothèque. Ici, une touche a un nom entre guillemets, donc teste `{new}`.',
  'workshop.slip.hides-function':
    'Cette fonction `{name}` cache celle de sa propre étape. Supprime-la ici, ainsi que toute autre fonction qui appartient à une autre étape.',
  'workshop.slip.missing-call.helper':
    'La fonction `{name}` est écrite, mais rien ne l’appelle, donc elle ne s’exécute jamais. Ajoute `{call}` dans ta fonction principale.',
  'workshop.slip.missing-owner': '`{old}` n’existe pas tout seul. Voulais-tu dire `{new}`\u00a0?',
  'workshop.slip.extra-owner': '`{old}` n’existe pas ici. Écris simplement `{new}`.',
  'workshop.slip.wrong-owner':
    '`{old}` n’existe pas. Cela appartient à autre chose, donc écris `{new}`.',
  'workshop.slip.wrong-owner.this':
    '`this` ne veut rien dire dans une simple fonction. Utilise `{new}`, que la fonction reçoit.',
  'workshop.slip.missing-quotes':
    "Il n’y a pas de variable `{old}`. Si tu veux le mot lui-même, mets-le entre guillemets\u00a0: `'{old}'`.",
  'workshop.slip.extra-quotes':
    'Entre guillemets, `{old}` n’est que du texte. Pour la valeur elle-même, enlève les guillemets.',
  'workshop.slip.plain-quotes':
    '`${…}` ne met une valeur dans un texte qu’entre accents graves. Entre guillemets ordinaires, il reste tel qu’il est tapé.',
  'workshop.slip.key-name':
    '`{owner}` ne vaut jamais `{old}`. Son nom pour cette touche est `{new}`, avec exactement ces majuscules.',
  'workshop.slip.key-name.key':
    "Pour la barre d’espace, `{owner}` est un espace, `' '`. C’est le `code` de l’événement qui vaut `'Space'`.",
  'workshop.slip.key-name.property':
    'La propriété `{old}` de l’événement n’a jamais la valeur à laquelle tu la compares. C’est `{new}` qui l’a.',
  'workshop.slip.wrong-parameters':
    'Le jeu appelle `{name}({new})`, avec ces valeurs dans cet ordre. La première ligne de ta fonction doit les prendre de la même façon.',
  'workshop.slip.misnamed-function':
    'Tu as écrit `{old}`, mais le jeu appelle `{new}`. Écris-le exactement ainsi, avec les mêmes majuscules.',
  'workshop.slip.no-function':
    'Ces lignes ne sont pas dans une fonction, donc le jeu ne peut pas les appeler. Mets `function {name}({parameters}) {` au-dessus, et `}` au-dessous.',
  'workshop.slip.own-call':
    'Cette ligne appelle `{name}` tout de suite, sans les valeurs qu’il lui faut. Le jeu l’appelle pour toi, donc supprime la ligne.',
  'workshop.slip.stray-semicolon':
    'Le `;` juste après la condition termine l’instruction, donc les lignes du dessous s’exécutent toujours, et une seule fois. Supprime-le.',
  'workshop.slip.stray-semicolon.else':
    'Le `;` avant `else` termine le `if`, et laisse `else` tout seul. Supprime-le.',
  'workshop.slip.missing-braces':
    'Sans accolades, ce `{old}` ne contrôle qu’une instruction, quelle que soit l’indentation des autres. Mets `{` et `}` autour de toutes celles qui en dépendent.',
  'workshop.slip.return-alone':
    '`return` seul sur sa ligne ne renvoie rien. Commence sa valeur sur la même ligne.',
  'workshop.slip.backward-assignment':
    '`=` stocke la valeur de droite dans l’emplacement de gauche. Ici, les deux sont inversés.',
  'workshop.slip.foreign-word.in':
    'En JavaScript, `in` ne cherche pas une valeur dans une liste. Utilise `includes`, ou compare avec chaque valeur.',
  'workshop.slip.missing-quotes.color':
    "Une couleur est un texte, donc il lui faut des guillemets\u00a0: `'{old}'`.",
  'workshop.slip.missing-argument.call':
    'Cet appel oublie une chose dont `{name}` a besoin. Écris `{name}({parameters})`.',
  'workshop.slip.missing-return':
    'Cette valeur est calculée, mais pas utilisée. Renvoie-la avec `return`.',
  'workshop.slip.missing-call':
    '`{old}` ne fait que nommer la fonction. Pour l’appeler, mets des parenthèses après, avec les valeurs qu’il lui faut.',
  'workshop.slip.called-setting':
    '`{old}` est un réglage, pas une fonction. Donne-lui une valeur avec `=`.',
  'workshop.slip.called-value': '`{old}` est une valeur, pas une fonction, donc enlève les `()`.',
  'workshop.slip.assignment-in-test':
    'Un seul `=` stocke une valeur, et ne la teste pas. Pour comparer, écris `===`.',
  'workshop.slip.comparison-as-statement':
    '`{old}` ne fait que comparer, et ne change rien. Pour stocker une valeur, écris un seul `=`.',
  'workshop.slip.unused-result':
    '`{old}` renvoie une nouvelle valeur, que cette ligne ne garde pas. Stocke-la dans `{new}`.',
  'workshop.slip.unused-result.sum':
    'Cette ligne calcule une valeur, et ne la stocke pas. Pour modifier la valeur, écris `{new}` au lieu de `{old}`.',
  'workshop.slip.unused-result.increment':
    '`++` renvoie l’ancienne valeur, puis `=` la stocke à nouveau. Utilise `++` tout seul.',
  'workshop.slip.unfinished': 'Il n’y a rien après ce `{old}`. Écris la valeur qui doit y être.',
  'workshop.slip.unused-result.test':
    '`{old}` répond seulement vrai ou faux, et cette ligne n’utilise pas la réponse. Sers-t’en pour modifier `game.lost`.',
  'workshop.slip.stored-result':
    '`{old}` modifie la liste elle-même, et ne la renvoie pas. Appelle cette fonction sans le `=`.',
  'workshop.slip.chained-comparison':
    'JavaScript ne peut pas enchaîner les comparaisons comme dans `a < b < c`. Écris-en deux, reliées par `&&`.',
  'workshop.slip.half-comparison':
    'Chaque côté de `&&` ou de `||` doit être une comparaison complète, donc répète le nom de la valeur.',
  'workshop.slip.half-comparison.value':
    '`{old}` tout seul n’est pas un test. Chaque côté de `||` ou de `&&` demande une comparaison complète, comme dans `a === b || a === c`.',
  'workshop.slip.bare-remainder':
    '`%` donne le reste, qui compte comme vrai dès qu’il ne vaut pas 0. Compare-le à 0.',
  'workshop.slip.for-in':
    'Une boucle avec `in` donne les positions 0, 1, 2. Pour les tuyaux eux-mêmes, écris `of`.',
  'workshop.slip.for-in.of':
    'Une boucle avec `of` donne les tuyaux eux-mêmes, et non leurs positions. Utilise la variable comme un tuyau, ou écris `in`.',
  'workshop.slip.decimal-comma':
    'Dans `{old}`, la virgule sépare deux nombres. Un nombre décimal s’écrit avec un point.',
  'workshop.slip.boundary':
    '`{old}` est vrai aussi quand les deux côtés sont égaux. Ici, ils ne doivent pas l’être, donc enlève son `=`.',
  'workshop.slip.boundary.include':
    '`{old}` est faux quand les deux côtés sont égaux. Ici, ce cas doit compter aussi, donc ajoute un `=`.',
  'workshop.slip.boundary.length':
    'Une liste compte ses éléments à partir de 0, donc le dernier est à `{old}` moins 1.',
  'workshop.slip.wrong-comparison': 'La comparaison `{old}` est le contraire de ce qu’il faut.',
  'workshop.slip.exact-comparison':
    'Les choses avancent par petits sauts, donc elles ne sont presque jamais exactement égales. Teste quelle valeur est la plus grande, au lieu de `{old}`.',
  'workshop.slip.and-for-or':
    '`&&` n’est vrai que si les deux côtés le sont. Ici, un seul suffit, ce qui s’écrit `||`.',
  'workshop.slip.and-for-or.grouped':
    '`&&` n’est vrai que si les deux côtés le sont. Un seul de ces deux derniers tests suffit, donc relie-les par `||`, dans leurs propres parenthèses.',
  'workshop.slip.or-for-and':
    '`||` est vrai dès qu’un côté l’est. Ici, les deux doivent l’être, ce qui s’écrit `&&`.',
  'workshop.slip.wrong-sign': 'Le `{old}` change la valeur dans le mauvais sens.',
  'workshop.slip.wrong-sign.extra':
    'Le moins dans `{old}` inverse la valeur, qui a déjà le bon signe sans lui.',
  'workshop.slip.wrong-operator': '`{old}` n’est pas la bonne opération ici. Il faut `{new}`.',
  'workshop.slip.wrong-operator.remainder':
    '`/` divise. Le reste d’une division est donné par `%`.',
  'workshop.slip.replaces-value':
    '`=` remplace l’ancienne valeur. Ici, il faut la modifier de cette quantité, comme le fait `{new}`.',
  'workshop.slip.keeps-value':
    '`{old}` utilise l’ancienne valeur. Ici, elle ne doit pas compter, donc stocke la nouvelle avec `=`.',
  'workshop.slip.wrong-truth': 'Ce `{old}` est le contraire de ce qu’il faut.',
  'workshop.slip.negation':
    'Ce test demande si `{old}` est vrai, alors qu’il doit demander si c’est faux. Un `!` devant l’inverse.',
  'workshop.slip.negation.extra':
    'Le `!` inverse ce test, qui demande donc le contraire de ce qu’il te faut.',
  'workshop.slip.negation.condition':
    'Ce test est vrai exactement quand il devrait être faux. Inverse-le.',
  'workshop.slip.wrong-keyword.if':
    '`if` exécute ses lignes une fois au plus. Pour les répéter tant que le test est vrai, utilise `while`.',
  'workshop.slip.wrong-keyword.while':
    '`while` répète tant que son test est vrai, et rien à l’intérieur ne change cela. Pour le faire une seule fois, utilise `if`.',
  'workshop.slip.wrong-keyword.const':
    'Une variable `const` ne peut jamais recevoir de nouvelle valeur. Déclare celle-ci avec `let`.',
  'workshop.slip.wrong-keyword.break':
    '`{old}` ne marche que directement dans une boucle. Pour quitter une fonction, utilise `return`.',
  'workshop.slip.wrong-method': '`{old}` ne fait pas ce travail. Utilise `{new}`.',
  'workshop.slip.wrong-method.extreme':
    '`Math.max` donne le plus grand de ses nombres, et `Math.min` le plus petit. Il te faut l’autre.',
  'workshop.slip.wrong-method.floor':
    '`{old}` peut arrondir au-dessus, vers un pas qui n’est pas encore à faire. `floor` arrondit toujours au-dessous.',
  'workshop.slip.wrong-method.some':
    '`{old}` ne dit pas si au moins un des tuyaux réussit le test. `some` le dit.',
  'workshop.slip.wrong-method.shift':
    '`pop` prend le dernier élément d’une liste, donc le tuyau le plus récent. `shift` prend le premier.',
  'workshop.slip.wrong-order': '`{old}` et `{new}` ne sont pas dans le bon ordre.',
  'workshop.slip.missing-argument':
    'Il manque une valeur à cet appel de `{name}`. Il lui faut aussi `{new}`.',
  'workshop.slip.wrong-value': 'Au lieu de `{old}`, il faut {meaning}, c’est-à-dire `{new}`.',
  'workshop.slip.wrong-value.number': 'Au lieu de `{old}`, il faut `{new}`.',
  'workshop.slip.missing-factor':
    '`{old}` est une quantité pour une seconde entière, et seulement `{new}` secondes se sont écoulées. Multiplie-la par `{new}`.',
  'workshop.slip.missing-size':
    '`{old}` ne donne qu’un bord. Pour obtenir le bord opposé, utilise aussi {meaning}, `{new}`.',
  'workshop.slip.extra-term': 'Le `{old}` n’a pas sa place dans ce calcul. Enlève-le.',
  'workshop.slip.extra-test': 'Le test `{old}` n’a pas sa place ici. Enlève-le.',
  'workshop.slip.extra-test.if':
    'Ces lignes doivent s’exécuter, que `{old}` soit vrai ou non. Enlève le test.',
  'workshop.slip.extra-else':
    'Les lignes après `else` sont sautées quand le test d’avant est vrai, mais elles doivent s’exécuter dans ce cas aussi.',
  'workshop.slip.extra-line': 'La ligne `{old}` n’a pas sa place ici. Supprime-la.',
  'workshop.slip.wrong-place.out':
    '`{old}` est entre les accolades de `{new}`, et doit être en dehors.',
  'workshop.slip.wrong-place.in':
    '`{old}` est hors des accolades de `{new}`, et doit être à l’intérieur.',
  'workshop.slip.whole-list.sum':
    '`+=` transforme une liste en texte. Pour ajouter un élément à la liste, donne-le à `{old}.push`.',
  'workshop.slip.whole-object':
    '`{old}` est un objet entier, et non un nombre. Nomme le nombre que tu veux dans cet objet, comme dans `{new}`.',
  'workshop.slip.whole-list':
    '`{old}` est la liste de tous les tuyaux, donc elle n’a pas de `{name}`. Prends les tuyaux un par un, entre les accolades de `for (const pipe of game.pipes)`.',
  'workshop.slip.growing-list':
    '`{old}` est dans une boucle sur cette même liste, donc la boucle n’arrive jamais au bout. Ajoute le nouveau tuyau après la boucle.',
  'workshop.slip.wrong-place.lasting':
    '`{old}` s’exécute à chaque appel, donc la valeur ne dure jamais. Place ce code au-dessus de la fonction.',
  'workshop.meaning.WIDTH': 'la largeur du canevas',
  'workshop.meaning.HEIGHT': 'la hauteur du canevas',
  'workshop.meaning.BIRD_X': 'le bord gauche de l’oiseau',
  'workshop.meaning.BIRD_SIZE': 'la taille de l’oiseau',
  'workshop.meaning.PIPE_WIDTH': 'la largeur d’un tuyau',
  'workshop.meaning.GAP_TOP': 'le haut du passage',
  'workshop.meaning.GAP_BOTTOM': 'le bas du passage',
  'workshop.meaning.GRAVITY': 'la force de la gravité',
  'workshop.meaning.FLAP_VELOCITY': 'la vitesse d’un battement',
  'workshop.meaning.PIPE_SPEED': 'la vitesse des tuyaux',
  'workshop.meaning.SPAWN_TICKS': 'le nombre de tics entre deux tuyaux',
  'workshop.meaning.STEP': 'la durée d’un pas',
  'workshop.meaning.dt': 'le temps écoulé',
  'workshop.meaning.seconds': 'le temps depuis la dernière image',
  'workshop.meaning.game': 'le jeu entier',
  'workshop.meaning.pipe': 'un tuyau',
  'workshop.meaning.game.bird': 'l’oiseau',
  'workshop.meaning.game.pipes': 'la liste des tuyaux',
  'workshop.meaning.game.tick': 'le compteur de tics',
  'workshop.meaning.game.score': 'le score du jeu',
  'workshop.meaning.game.lost': 'la valeur qui dit si la partie est perdue',
  'workshop.meaning.game.owed': 'le temps à rattraper',
  'workshop.meaning.game.bird.y': 'le haut de l’oiseau',
  'workshop.meaning.bird.y': 'le haut de l’oiseau',
  'workshop.meaning.bird.velocity': 'la vitesse de l’oiseau',
  'workshop.meaning.pipe.x': 'le bord gauche du tuyau',
  'workshop.meaning.pipe.gapTop': 'le haut du passage du tuyau',
  'workshop.meaning.pipe.gapBottom': 'le bas du passage du tuyau',
  'workshop.meaning.pipe.passed': 'l’indicateur de ce tuyau',
  'workshop.meaning.event.code': 'le nom de la touche',
  'workshop.meaning.event.repeat': 'la valeur qui dit si la touche est maintenue',
} satisfies WorkshopPack);
