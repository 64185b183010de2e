import { POSE_NAMES, TUNABLE_NAMES, TUNING_NAMES } from '../../core/tunable.js';
import { attributeOf } from '../../ui/settings/settings.js';

/** The label of a number depends on its unit, and so on the rules. The form puts it in the place of the braces. */
const numbers = (names: readonly string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, `{${name}}`]));

/** Each group's inputs, and their labels. */
export const GROUPS = {
  'Caption, look and controls': {
    caption: 'Caption',
    id: 'Id, for links and live values',
    width: 'Greatest width, in pixels',
    look: 'Look',
    lang: 'Language',
    controls: 'Controls',
    flapToStart: 'The first press starts and flaps',
    show: 'Show',
    view: 'View',
    flyerSrc: 'Picture of the flyer',
  },
  Moment: {
    replay: 'Replay',
    at: 'Open at tick',
    until: 'Stop at tick',
    playbackRate: 'Playback rate',
    loop: 'Loop',
    flapped: 'Show that tick after its flap',
  },
  Pose: {
    movable: 'The reader may drag',
    ...numbers(['startX', ...POSE_NAMES, 'startVx', 'startVy', 'startPaddle']),
    startBricks: 'Bricks that are left',
  },
  Rules: {
    game: 'Game',
    rules: 'Rules',
    bug: 'Bug',
    fps: 'Frames a second',
    stages: 'Stages',
    gaps: 'Gaps',
    seed: 'Seed',
    remember: 'Remember high scores',
  },
  Tuning: numbers(TUNING_NAMES),
  Ghosts: Object.fromEntries(
    [1, 2, 3].flatMap((number) => [
      [`ghost${number}`, `Name of ghost ${number}`],
      ...Object.entries({
        bug: 'Bug',
        fps: 'Frames a second',
        replay: 'Replay',
        ...numbers(TUNABLE_NAMES),
      }).map(([name, label]) => [
        `ghost${number}-${attributeOf(name)}`,
        `Ghost ${number}: ${label}`,
      ]),
    ]),
  ) as Record<string, string>,
  Labels: Object.fromEntries(
    [1, 2, 3].flatMap((number) => [
      [`label${number}`, `Text of label ${number}`],
      [`label${number}-live`, `Label ${number}: live text, such as y is {y}`],
      [`label${number}-to`, `Label ${number} measures to`],
      [`label${number}-on`, `Label ${number} points at`],
      [`label${number}-at`, `Label ${number}: first tick`],
      [`label${number}-until`, `Label ${number}: last tick`],
    ]),
  ) as Record<string, string>,
  'With it': {
    reading: 'Reading copy',
    follow: 'Follow the links in the reading copy',
    inspector: 'Inspector',
    'inspector-only': 'Parts of the inspector',
    lab: 'Lab',
    'lab-only': 'Parts of the lab',
    workshop: 'Workshop',
  },
};
