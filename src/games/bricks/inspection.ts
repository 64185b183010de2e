// What the inspector says of a game of bricks.
import type { BrickRun } from '../../core/brick-run.js';
import type { Bounce } from '../../core/bricks/world.js';
import type { Language } from '../../ui/words/language.js';
import type { Inspection } from '../shell/panel.js';
import { brickWords } from './words.js';

/** A bounce in words: with its tick, or as a short verdict. */
export function contactSentence(
  language: Language,
  contact: Bounce | null,
  form: 'contact' | 'verdict' = 'contact',
): string {
  const [first, second] = contact?.touches ?? [];
  const values = { tick: contact?.tick ?? 0, id: first?.brick ?? 0, other: second?.brick ?? 0 };
  const both = values.id && values.other ? 'bricks' : 'several';
  return brickWords(language)(`${form}.${second ? both : (first?.what ?? 'none')}`, values);
}

export function inspectBricks(language: Language, run: BrickRun): Inspection {
  const say = brickWords(language);
  const { points, misses } = run;
  const { contact } = run.currentWorld;
  const { before, after, normal } = contact ?? {};
  const pair = (x?: number, y?: number): string =>
    x === undefined || y === undefined
      ? '–'
      : say('place', { x: language.number(x, 2), y: language.number(y, 2) });
  return {
    marks: [
      { kind: 'points', ticks: points, text: say('marks.bricks', { count: points.length }) },
      { kind: 'loss', ticks: misses, text: say('marks.misses', { count: misses.length }) },
    ],
    contact: {
      title: say('contact'),
      sentence: contactSentence(language, contact),
      rows: [
        { label: say('contact.center'), value: pair(before?.x, before?.y) },
        { label: say('contact.normal'), value: pair(normal?.x, normal?.y) },
        { label: say('contact.before'), value: pair(before?.vx, before?.vy) },
        { label: say('contact.after'), value: pair(after?.vx, after?.vy) },
      ],
    },
  };
}
