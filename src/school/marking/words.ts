import { speaker } from '../../ui/words/phrases.js';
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
  'sheet.large':
    '“{name}” is too large for a grade sheet. The limits are {megabytes} MB, {rows} rows and {columns} columns.',
  'sheet.not-csv':
    '“{name}” is a workbook. If it is your grade sheet, use the platform’s own CSV file, or save this one as “CSV UTF-8”.',
  'sheet.not-utf8':
    '“{name}” is not in UTF-8, so its names cannot be read. Excel’s “CSV” and “Text” formats do that. Use the platform’s own file, or save this one as “CSV UTF-8”.',
  'sheet.one-column':
    '“{name}” has each row in a single column. A spreadsheet does that when it expects another separator. Use the platform’s own file, without saving it from a spreadsheet.',
  'sheet.title-row':
    '“{name}” has a row above its headers, which the platform would refuse too. Delete that row.',
  'sheet.several': 'That is more than one grade sheet, so none was used. Add one at a time.',
  'sheet.unreadable':
    '“{name}” cannot be read as CSV, because a quote in it is never closed. Download the sheet again.',
  'sheet.empty': '“{name}” has no rows of pupils.',
  noEngine: 'The code could not be run, because this browser has WebAssembly turned off.',
});

export const say = speaker({
  drop: 'Drop your pupils’ files here, or a folder of them, or the zip from your learning platform. Add its grade sheet too, and you get that back filled in.',
  'drop.more': 'Drop more files, or Moodle’s or Canvas’s grade sheet, anywhere on this page.',
  'choose.files': 'Choose files or a zip',
  'choose.folder': 'Choose a folder',
  reading: 'Reading the files…',
  progress: 'Marked {done} of {all}…',
  finished: { one: 'Marked 1 hand-in.', other: 'Marked {count} hand-ins.' },
  'finished.unread': {
    one: '1 file could not be read. It is at the end of the grid.',
    other: '{count} files could not be read. They are at the end of the grid.',
  },
  'finished.replaced': 'They take the place of the earlier assignment’s.',
  csv: 'Download CSV',
  clear: 'Clear the page',

  'handout.title': 'Make a handout',
  'handout.answers': 'Offer our answer to each step',
  'handout.answers.always': 'Always',
  'handout.answers.after-check': 'After a failed check',
  'handout.answers.never': 'Never',
  'handout.lang': 'Pupils begin in',
  'handout.lang.note':
    'The tasks, the advice and the buttons are translated. The essay around them stays in English.',
  'handout.scorm': 'Download the SCORM package',
  'handout.scorm.note':
    'Upload it to your learning platform. Pupils log in and continue on any device, and their scores reach your gradebook.',
  'handout.file': 'Download the one-file tutorial',
  'handout.file.note':
    'Pupils open it in a browser, with no platform. They hand in a file, which you mark on this page.',

  'sheet.title': 'Marks for {name}',
  'sheet.column.id': 'The pupil’s ID is in',
  'sheet.column.mark': 'Write the mark in',
  'sheet.column.feedback': 'Write feedback in',
  'sheet.none': 'No column',
  'sheet.maximum': 'All nine steps are worth',
  'sheet.choose': 'Choose the column of the IDs, and a different one for the marks.',
  'sheet.choose.canvas': 'Choose this assignment’s column, under “Write the mark in”.',
  'sheet.noMaximum': 'Type the greatest mark as a number, such as 100.',
  'sheet.no-hand-ins': 'Now add the zip of hand-ins from the same assignment.',
  'sheet.no-ids':
    'No one is matched, because these files’ names do not have Moodle’s or Canvas’s IDs. Add the zip just as the platform gave it.',
  'sheet.other-platform':
    'No one is matched, because the sheet and the zip are not from the same kind of platform.',
  'sheet.other-class':
    'No one is matched, because no row has both the ID and the name of a hand-in. The sheet and the zip must come from the same assignment.',
  'sheet.anonymous':
    'No one is matched, because anonymous hand-ins have codes that the gradebook does not have. Enter their marks in Canvas, or turn anonymous grading off and download the zip again.',
  'sheet.preview': {
    one: 'See the 1 mark that will be written',
    other: 'See the {count} marks that will be written',
  },
  'sheet.conflicts': {
    one: '1 cell holds something else. Its row stays as it is, unless you tick it.',
    other: '{count} cells hold something else. Each row stays as it is, unless you tick it.',
  },
  'sheet.replace': '{name}: replace {old} with {mark}',
  'sheet.replace.all': 'Replace them all',
  'feedback.ours': '{steps}: The code is the tutorial’s own answer, so it does not count.',
  'feedback.outside': '{steps}: The code was not written in your game, so it does not count.',
  'sheet.twin': 'This is the same work as {name}’s.',
  'sheet.feedback': 'Feedback on {line}',
  'sheet.rowsLeft': 'These have no readable hand-in, so their rows stay as they are: {names}',
  'sheet.handInsLeft': 'These hand-ins have no row in the sheet: {names}',
  'sheet.download': 'Download the filled sheet',

  'stuck.title': 'Who is stuck where',
  'stuck.none': 'No one has a step that is wrong.',
  'stuck.idle': 'Not started',
  'mistakes.title': 'What to teach again',
  'mistakes.none': 'There are no mistakes to show.',
  'mistakes.note':
    '“Show the class” leaves out comments, and hides the pupil’s name in the code. A nickname or a picture can still give them away, so look first.',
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
  rightEarlier:
    'This is their newest code, which is not right. The step counts, because it was right in an earlier file.',
  changed: 'Last changed',
  sameWork: 'The same work as {path}.',
  remove: 'Leave this hand-in out',
  'remove.unread': 'Leave out',
  'remove.unread.label': 'Leave out {path}',
  typedName: 'typed “{name}”',
  cell: '{name}, {step}: {status}',
  'cell.checked': { one: '{status}, 1 check', other: '{status}, {count} checks' },
  'status.right': 'Right',
  'status.wrong': 'Wrong',
  'status.error': 'Cannot run',
  'status.ours': 'The answer is ours',
  'status.outside': 'Not written in their game',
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
  'csv.typed': 'Typed name',
  'csv.twin': 'The same work as',
  'csv.problem': 'Problem',
});
