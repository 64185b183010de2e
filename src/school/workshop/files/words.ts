import { phrases } from '../messages/message.js';

/** Why a picture or a sound cannot be added. */
export const phrase = phrases({
  'files.unusable':
    '“{name}” is not a picture or a sound that this browser can read. Try a PNG or JPEG picture, or an MP3 or WAV sound.',
  'files.notPicture': '“{name}” is a sound, so it cannot replace a picture.',
  'files.notSound': '“{name}” is a picture, so it cannot replace a sound.',
  'files.large': '“{name}” is over {megabytes} MB, which is too large.',
  'files.longSound':
    '“{name}” is too large: a sound can be {kilobytes} kB at most. Try a shorter one.',
  'files.blocked':
    'This browser’s privacy settings stop us from making “{name}” smaller. Choose a picture of at most {pixels} pixels a side and {kilobytes} kB.',
  'files.spoiled':
    'This browser’s privacy settings have spoiled our pictures in the download. Your work in it is whole: open it in another browser, and download it there.',
  'files.many': 'A game can have {most} files of your own. Remove one first.',
  'files.full': 'With “{name}”, your files would be over 1.5 MB in all. Remove one first.',
});
