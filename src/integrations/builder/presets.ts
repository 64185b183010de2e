import type { Texts } from '../embed/form.js';

const CLIP = '29 123 217 309 379';

/** The kinds of figure to start from. */
export const PRESETS = {
  'A game': { look: 'scenic', controls: 'compact', gaps: 'random' },
  'A still': { controls: 'none', replay: CLIP, at: '417', show: 'hitboxes trail' },
  'A loop': { look: 'scenic', controls: 'none', replay: CLIP, at: '250', loop: 'true' },
  'A pose': {
    controls: 'none',
    'start-y': '79',
    'start-pair-x': '60',
    at: '0',
    movable: 'flyer pair',
    view: '30 50 120 90',
    show: 'hitboxes',
  },
  'One stage': { controls: 'compact', stages: 'fall flap' },
  'A bug': {
    controls: 'none',
    stages: 'fall flap collide',
    view: '-130 -16 330 272',
    replay: '30 120 140 250',
    until: '300',
    loop: 'true',
    show: 'trail',
    ghost1: 'A flap that adds',
    'ghost1-bug': 'flap-adds',
  },
  'A bounce': {
    game: 'bricks',
    controls: 'none',
    at: '135',
    view: '190 24 130 97',
    show: 'trail contact',
  },
} satisfies Record<string, Texts>;

export type PresetName = keyof typeof PRESETS;
