// Learning platforms put the pupil's real name into the path of each file in their zip.

export interface PlatformPupil {
  readonly platform: 'moodle' | 'canvas' | 'teams';
  /** Canvas runs the last and first names together, in small letters. In Moodle, it may be a group's. */
  readonly name: string;
  /** What the platform's grade sheet knows them by. */
  readonly id: string;
  /** With anonymous marking, `name` is only a word and a number, and the pupil's own must not be shown. */
  readonly isAnonymous: boolean;
}

/** A file whose name ends with a date, as in flappy_2027_01_15.html, has the shape of Canvas's. */
const DATE = /_(20\d\d_[01]?\d_[0-3]?\d|[0-3]?\d_[0-3]?\d_(20)?\d\d)(?!\d)[^/]*$/;

const PATTERNS = [
  // <Full name>_<N>_assignsubmission_file/<file>, where an underscore may stand for the slash.
  ['moodle', /(?:^|\/)(?<name>[^/]+?)_(?<id>\d+)_assignsubmission_file[_/]/],
  // Submitted files/<pupil>/<task>/<version>/<file>
  ['teams', /(?:^|\/)(?:Submitted|Working) files\/(?<id>(?<name>[^/]+))\//i],
  // <lastfirst>[_LATE]_<user id>_<attachment id>_<file>, where the file may be a zip inside the class's
  [
    'canvas',
    /(?:^|\/)(?<name>anon_[a-z\d]+|[^/\s]+?)(?:_LATE)?_(?<id>[1-9]\d*)_[1-9]\d*_[^/]+(?:$|(?<=\/.*\.zip)\/)/i,
  ],
  // anon_<code>_<attachment id>_<file>
  ['canvas', /(?:^|\/)(?:LATE_)?(?<name>anon_(?<id>[a-z\d]{5}))_\d+_[^/]+(?:$|(?<=\.zip)\/)/i],
] as const;

const NO_NAME = /^((Participante?|Teilnehmer\S*|Участник|参加者)( \d+)?$|anon(_|$))/i;

export function pupilInPath(path: string): PlatformPupil | null {
  for (const [platform, pattern] of PATTERNS) {
    const match = pattern.exec(path);
    const { name, id } = match?.groups ?? {};
    if (!name || !id) continue;
    const isDate =
      platform === 'canvas' &&
      DATE.exec(path)?.index === path.lastIndexOf(`${name}_${id}_`) + name.length;
    if (!isDate) return { platform, name, id, isAnonymous: NO_NAME.test(name) };
  }
  return null;
}

/** The pupil of each path. Moodle's word for a participant is in the teacher's language, so it is also known by being everyone's name. */
export function pupilsIn(paths: readonly string[]): (PlatformPupil | null)[] {
  const pupils = paths.map(pupilInPath);
  const inMoodle = pupils.flatMap((pupil) => (pupil?.platform === 'moodle' ? [pupil] : []));
  const count = (key: 'name' | 'id'): number => new Set(inMoodle.map((each) => each[key])).size;
  const areAnonymous = count('name') === 1 && count('id') > 1;
  return pupils.map((pupil) =>
    pupil && (pupil.isAnonymous || (areAnonymous && pupil.platform === 'moodle'))
      ? {
          ...pupil,
          name: pupil.name.includes(pupil.id) ? pupil.name : `${pupil.name} ${pupil.id}`,
          isAnonymous: true,
        }
      : pupil,
  );
}
