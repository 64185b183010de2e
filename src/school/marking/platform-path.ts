// Learning platforms put the pupil's real name into the path of each file in their zip.

export interface PlatformPupil {
  readonly platform: 'moodle' | 'canvas' | 'teams';
  /** Canvas runs the last and first names together, in small letters. */
  readonly name: string;
  /** What the platform's grade sheet knows them by. */
  readonly id: string;
}

const PATTERNS = {
  // <Full name>_<N>_assignsubmission_file/<file>, where an underscore may stand for the slash.
  moodle: /(?:^|\/)(?<name>[^/]+?)_(?<id>\d+)_assignsubmission_file[_/]/,
  // <lastfirst>[_LATE]_<user id>_<attachment id>_<file>, where the file may be a zip inside the class's
  canvas: /(?:^|\/)(?<name>[^/_\s]+)(?:_(?:LATE|late))?_(?<id>\d+)_\d+_[^/]+(?:$|(?<=\/.*\.zip)\/)/,
  // Submitted files/<pupil>/<task>/<version>/<file>
  teams: /(?:^|\/)(?:Submitted|Working) files\/(?<id>(?<name>[^/]+))\//i,
};

export function pupilInPath(path: string): PlatformPupil | null {
  for (const platform of ['moodle', 'teams', 'canvas'] as const) {
    const { name, id } = PATTERNS[platform].exec(path)?.groups ?? {};
    if (name && id) return { platform, name, id };
  }
  return null;
}
