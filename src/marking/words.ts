import { speaker } from '../words/phrases.js';
import { phrases } from '../workshop/for-marking.js';

/** Why a file, or all that were added, could not be read. */
export const phrase = phrases({
  'refused.many': 'That is more than {most} files, so none were added. Add one class at a time.',
  'refused.large':
    'These files hold more than {megabytes} MB of games once unpacked, so none were added. Add one class at a time.',
  'zip.damaged': 'This zip is damaged, or is not a zip.',
  'zip.locked': 'This file is in a zip with a password. Unpack the zip first.',
  'zip.deep': 'This zip is inside too many others. Unpack it first.',
  'zip.large': 'This zip is over {megabytes} MB, and inside another. Unpack it first.',
  unreadable: 'This file could not be read.',
  'unreadable.folder': 'This folder could not be read. Try “Choose a folder”.',
  noEngine: 'The code could not be run, because this browser has WebAssembly turned off.',
});

export const say = speaker({
  drop: 'Drop your pupils’ files here, or a folder of them, or the zip from your learning platform.',
  'drop.more': 'Drop more files anywhere on this page.',
  'choose.files': 'Choose files or a zip',
  'choose.folder': 'Choose a folder',
  reading: 'Reading the files…',
  progress: 'Marked {done} of {all}…',
  finished: { one: 'Marked 1 hand-in.', other: 'Marked {count} hand-ins.' },
  'finished.unread': {
    one: '1 file could not be read. It is at the end of the grid.',
    other: '{count} files could not be read. They are at the end of the grid.',
  },
  csv: 'Download CSV',

  'stuck.title': 'Who is stuck where',
  'stuck.none': 'No one has a step that is wrong.',
  'stuck.idle': 'Not started',
  'mistakes.title': 'What to teach again',
  'mistakes.none': 'There are no mistakes to show.',
  'mistakes.count': { one: '1 hand-in', other: '{count} hand-ins' },
  'mistakes.show': 'Show the class',
  'mistakes.show.label': 'Show the class: {title}',
  'figure.code': 'The code, from one of the hand-ins',
  'figure.theirs': 'With the mistake',

  'grid.title': 'Every hand-in',
  'grid.key':
    'The small number is how many times they pressed Check. Press a cell to see the code.',
  pupil: 'Pupil',
  file: 'File',
  own: 'Own steps',
  sameName: 'Another row has this name.',
  outdated: 'Another row has their newer work, so this one is not counted above.',
  changed: 'Last changed',
  sameWork: 'The same work as {path}.',
  remove: 'Leave this hand-in out',
  cell: '{name}, {step}: {status}',
  'cell.checked': { one: '{status}, 1 check', other: '{status}, {count} checks' },
  'status.right': 'Right',
  'status.wrong': 'Wrong',
  'status.error': 'Cannot run',
  'status.ours': 'The answer is ours',
  'status.untouched': 'Not started',
  'studio.edited': 'Edited',
  checks: { one: 'They pressed Check once.', other: 'They pressed Check {count} times.' },
  sawAnswer: 'They looked at our answer.',
  close: 'Close',
  steps: 'Steps',

  'csv.ours': 'Our answers',
  'csv.stuck': 'Stuck at',
  'csv.mistake': '{step} mistake',
  'csv.checks': '{step} checks',
  'csv.seen': 'Looked at our answer for',
  'csv.problem': 'Problem',
});
