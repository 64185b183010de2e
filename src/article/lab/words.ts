import { speaker } from '../../ui/words/phrases.js';

export const say = speaker({
  title: 'The lab',
  intro:
    'Each bench runs one rule alone, using the same functions as the game. The lab has its own flyer, and needs no reflexes.',

  'motion.title': 'Motion',
  'motion.intro':
    'Time stands still until you advance it. Flap, advance twice, and flap again. Before that last press, predict the velocity. Then try the same presses with numbers of your own.',
  'motion.y': 'Starting y (px)',
  'motion.flap': 'Apply lab flap',
  'motion.advance': 'Advance lab {time}',
  'motion.clear': 'Clear the presses',
  'motion.reset': 'Reset lab',
  'motion.now': 'At {time}: y {y}, velocity {velocity}.',
  'motion.ceiling': 'The flyer hit the ceiling. Reset the lab to go on.',
  'motion.floor': 'The flyer hit the floor. Reset the lab to go on.',
  'motion.caption': 'Every press so far',
  'motion.row.start': 'Start',
  'motion.row.flap': 'Flap',
  'motion.row.advance': 'Advance',
  'motion.rest': 'at rest',
  press: 'Press',
  time: 'Time',
  y: 'y',
  velocity: 'Velocity',
  arithmetic: 'Arithmetic',

  'gap.title': 'Gap',
  'gap.intro':
    'Drag the flyer or the pair, or type their places. The up and down arrow keys move a typed value by one pixel.',
  'gap.y': 'Flyer y',
  'gap.x': 'Pair x',
  'gap.reset': 'Reset this gap',
  'gap.safe':
    'Safe. The flyer and the nearer block overlap by {x} px on x and {y} px on y. A hit needs an overlap on both axes.',
  'gap.upper':
    'Lost: hit the upper block. The two overlap by {x} px on x and {y} px on y, so the flyer is {depth} px deep in it.',
  'gap.lower':
    'Lost: hit the lower block. The two overlap by {x} px on x and {y} px on y, so the flyer is {depth} px deep in it.',
  'gap.ceiling': "Lost: hit the ceiling. The flyer's top is {depth} px above it.",
  'gap.floor': "Lost: hit the floor. The flyer's bottom is {depth} px below it.",
  'gap.presets': 'Presets',
  'gap.touchUpper': 'Touch the upper block',
  'gap.intoUpper': '1 px into the upper block',
  'gap.touchLower': 'Touch the lower block',
  'gap.intoLower': '1 px into the lower block',
  'gap.touchFace': "Touch the pair's face",
  'gap.intoFace': "1 px into the pair's face",
  'gap.touchCeiling': 'Touch the ceiling',
  'gap.intoCeiling': '1 px into the ceiling',
  'gap.touchFloor': 'Touch the floor',
  'gap.intoFloor': '1 px into the floor',

  'point.title': 'Point',
  'point.intro':
    'Update the pair at x 28, then at 27.9, then at 27.9 again. Watch its ID as well as the score. Each update is tried on a living run.',
  'point.line': "x {x}, the flyer's left edge",
  'point.ways': 'How to place the pair',
  'point.by.x': 'Place by x',
  'point.by.age': 'Place by age',
  'point.x': 'Pair x (px)',
  'point.age': 'Pair age (s)',
  'point.collides': 'The run collides on this update',
  'point.update': 'Update this pair',
  'point.next': 'Next pair',
  'point.reset': 'Reset this score',
  'point.state.passed': 'generation 1/pair {number}: Passed. Score: {score}.',
  'point.state.ahead': 'generation 1/pair {number}: Not passed. Score: {score}.',
  'point.not-past': 'No point. The right edge, {edge}, is not less than {left}. Score: {score}.',
  'point.point':
    'One point. The right edge, {edge}, is less than {left}, so this ID is now Passed. Score: {score}.',
  'point.already-passed': 'No new point. This ID is already Passed. Score: {score}.',
  'point.lost':
    'Lost, and no point. The collision is decided first, and scoring is skipped. Score: {score}.',

  'bugs.title': 'Break a rule',
  'bugs.intro':
    'The same key presses go through the right rule and a wrong one. Drag the tick to see where the two part and where each ends. Press Resume to watch them, or fly the wrong game yourself, with the right one as a ghost. The picture stops when the wrong game is lost.',
  'bugs.choice': 'The wrong rule',
  'bugs.presses': 'The presses are at ticks {ticks}.',
  'bugs.right': 'Right',
  'bugs.wrong': 'Wrong',
  'bugs.tick': 'Tick',
  'bugs.at': '{tick} of {last}',
  'bugs.reset': 'Back to where they part',
  'bugs.wrong.flies': 'The wrong game is still flying after {time}, with score {score}.',
  'bugs.wrong.ends': 'The wrong game is lost at {time}, with score {score}.',
  'bugs.right.flies': 'The right one is still flying after {time}, with score {score}.',
  'bugs.right.ends': 'The right one is lost at {time}, with score {score}.',
  'bugs.own': 'Both games now get your own presses. The table follows them.',
  'bugs.caption': 'The two games at this tick',
  'bugs.value': 'Value',
  'bugs.steps': 'Steps taken',

  'key-repeat': 'Key repeat as flaps',
  'key-repeat.story':
    'Each press is held for {heldTicks} ticks. After {repeatDelay}, the keyboard begins to repeat, and the wrong game flaps at every keydown. The fix is to ignore repeats.',
  'key-repeat.parting':
    'They part at tick {tick}. The wrong game has flapped again, so its velocity is {velocity} where it should be {rightVelocity}.',
  'flap-adds': 'A flap that adds',
  'flap-adds.story':
    'The wrong game has += where it needs =. From rest the two agree, so the first flap hides the bug and the second shows it.',
  'flap-adds.parting':
    'They part at tick {tick}. The wrong game has piled one flap on another, so its velocity is {velocity} where it should be {rightVelocity}.',
  'point-per-block': 'A point per block',
  'point-per-block.story':
    'The wrong game keeps the two blocks apart, and each notices that it has been passed. The fix is one record for the pair.',
  'point-per-block.parting':
    'They part at tick {tick}. One pair has gone by, and the wrong game has a score of {score} where it should have {rightScore}.',
  'score-first': 'Scoring before collision',
  'score-first.story':
    'One step both clips a corner and carries the pair past. The wrong game scores first, so you crash and still get the point. The fix is to swap two lines.',
  'score-first.parting':
    'They part at tick {tick}. Both have crashed, but the wrong game has a score of {score} where it should have {rightScore}.',
  'end-of-step': 'End-of-step collision only',
  'end-of-step.story':
    'The flyer clips a corner between two ticks, and is clear at both. The wrong game looks only at the ticks. The fix is to test the whole way between them.',
  'end-of-step.parting':
    'They part at tick {tick}. The right game has seen the clip and is lost, and the wrong game flies on.',
  'step-per-frame': 'One step per display frame',
  'step-per-frame.story':
    'The wrong game takes a step whenever the display draws, here {hertz} times a second, so it runs ahead of the clock. The fix is to take only the steps that have fallen due.',
  'step-per-frame.parting':
    'They part at tick {tick}. The wrong game has already taken {steps} steps, and the right one only {rightSteps}.',

  'matrix.title': 'Test matrix',
  'matrix.intro':
    "“Run checks” runs the game's own rules in this browser, and fills the rows that code can decide. For the rest, follow the steps yourself.",
  'matrix.run': 'Run checks',
  'matrix.reset': 'Clear the results',
  'matrix.summary': '{passed} passed, {failed} failed. The other {left} need a person.',
  'matrix.caption': 'Expected values are written down beforehand. Observed cells start blank.',
  'matrix.check': 'Check',
  'matrix.steps': 'Steps',
  'matrix.expected': 'Expected',
  'matrix.observed': 'Observed',
  'matrix.pass': 'Pass.',
  'matrix.fail': 'Fail.',

  'outcome.safe': 'is safe',
  'outcome.upper': 'hits the upper block',
  'outcome.lower': 'hits the lower block',
  'outcome.ceiling': 'hits the ceiling',
  'outcome.floor': 'hits the floor',
  'check.setVersusAdd': 'Set, not add',
  'check.setVersusAdd.steps': 'Flap, wait 0.2 s, and flap again.',
  'check.setVersusAdd.result':
    'The velocity is {before} before the second flap, and {after} after it.',
  'check.airborneFlap': 'Airborne flap',
  'check.airborneFlap.steps': 'Fall for 0.5 s, and flap.',
  'check.airborneFlap.result': 'The flyer is at y {y}, with velocity {velocity}.',
  'check.heldKeys': 'Held and repeated keys',
  'check.heldKeys.steps': 'Start the game. Hold Space, then try Arrow Up, then Enter.',
  'check.heldKeys.result': 'One flap for each press, however long it is held.',
  'check.doubleInput': 'Doubly handled input',
  'check.doubleInput.steps':
    'Choose 0.1× under Options. Press Flap slowly by mouse, by touch and by Space.',
  'check.doubleInput.result': 'One flap as the press goes down, and none as it comes up.',
  'check.flapTrace': 'Integration after a flap',
  'check.flapTrace.steps': 'Flap at tick 0. Read y and velocity at 0.1 s and 0.2 s.',
  'check.flapTrace.result':
    'The flyer is at y {y} with velocity {velocity}, and then at y {laterY} with velocity {laterVelocity}.',
  'check.freeFall': 'Integration with no flap',
  'check.freeFall.steps': 'Start, and do nothing.',
  'check.freeFall.result': 'The run is {state} at tick {tick}, with y {y}.',
  'check.gapEdges': 'Gap borders',
  'check.gapEdges.steps': 'With a pair beside the flyer, try y 80, 79, 144 and 145.',
  'check.gapEdges.result':
    'At y 80 the flyer {touchUpper}, and at 79 it {intoUpper}. At 144 it {touchLower}, and at 145 it {intoLower}.',
  'check.pairFace': 'Horizontal overlap',
  'check.pairFace.steps': 'With the flyer at y 40, try pair x 80 and 79.',
  'check.pairFace.result':
    'With the pair at x 80 the flyer {touchFace}, and with it at 79 the flyer {intoFace}.',
  'check.borders': 'Field borders',
  'check.borders.steps': 'With no pair near, try y 0, −1, 224 and 225.',
  'check.borders.result':
    'At y 0 the flyer {touchCeiling}, and at −1 it {intoCeiling}. At 224 it {touchFloor}, and at 225 it {intoFloor}.',
  'check.sweep': 'The sweep',
  'check.sweep.steps':
    'Flap at ticks 40, 115, 213 and 292. Then move a pair 300 px in one step, past y 40.',
  'check.sweep.result': 'The run is {state} at tick {tick}. In the large move, the flyer {leap}.',
  'check.onePoint': 'One point per ID',
  'check.onePoint.steps': 'Update one pair at x 28, 27.9 and 27.9.',
  'check.onePoint.result':
    'The score is {level} while the pair is level with the flyer, {past} once it is past, and {again} at the next test.',
  'check.collisionFirst': 'Collision before score',
  'check.collisionFirst.steps': 'Flap at ticks 29, 123, 217, 309 and 379.',
  'check.collisionFirst.result': 'The run is {state} at tick {tick}, with score {score}.',
  'check.spawns': 'Ongoing spawns',
  'check.spawns.steps': 'Stay alive for 10 s.',
  'check.spawns.result': 'Pairs enter at ticks {ticks}.',
  'check.pause': 'Pause and Resume',
  'check.pause.steps': 'Pause at tick 10. Flap, wait, resume, and take one step.',
  'check.pause.result':
    'The run stays at tick {paused} while it is paused, and then reaches tick {resumed} with velocity {velocity}.',
  'check.hiddenPage': 'Hidden page',
  'check.hiddenPage.steps': 'Start the game, switch tabs for a while, come back and resume.',
  'check.hiddenPage.result': 'It waits, Paused, and goes on from the same time with no jump.',
  'check.reset': 'Reset and generations',
  'check.reset.steps': 'Reset after a point, and start again.',
  'check.reset.result':
    'The run is {state} at tick {tick}, with score {score}, y {y} and {pairs} pairs. After Start, the first pair is “{id}”.',
  'check.focus': 'Keyboard and focus',
  'check.focus.steps': 'Tab through the controls, start with Space, and Tab out.',
  'check.focus.result': 'Focus is visible and never trapped. Leaving pauses the game.',
  'check.drawing': 'Drawing',
  'check.drawing.steps': 'Pause, then resize and zoom the window.',
  'check.drawing.result': 'The picture stays sharp, and no number changes.',
  'check.hostScripts': 'Host scripts',
  'check.hostScripts.steps':
    'On your own site, play, then type in its search box and try its shortcuts.',
  'check.hostScripts.result':
    'The page does not scroll or react to game keys, and typing is untouched.',
  'check.width': 'Article width and 360 px',
  'check.width.steps': "View the page at your article's width, and at 360 px.",
  'check.width.result': 'No sideways scroll, and every control is within reach.',
});
