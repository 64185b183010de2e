// Hides a pupil's name in their code, for the class to see.
import {
  applyChanges,
  commentsIn,
  DRAFT_NAMES,
  parse,
  STEP_NAMES,
  STEPS,
  tableOf,
  type Work,
} from '../workshop/for-marking.js';
import type { HandIn } from './hand-in.js';

/** The words of a text or of a name in code, such as `zoe` and `Speed` in `zoeSpeed`. */
const WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{Lo}+/gu;

const plain = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** A name such as Bird gives no one away, and the game cannot run without it. */
const OUR_WORDS = STEP_NAMES.flatMap((step) => STEPS[step].answer.match(WORD) ?? []).map(plain);
const isOurs = (name: string): boolean =>
  [name, `${name}s`].some((word) => OUR_WORDS.includes(word));

export function withoutName(handIn: HandIn, text: string): string {
  const names =
    `${handIn.pupil?.name ?? ''} ${handIn.name}`
      .match(/[\p{L}\p{M}]{2,}/gu)
      ?.map(plain)
      .filter((name) => !isOurs(name)) ?? [];
  // Some scripts have no spaces between their words.
  const holds = (word: string, name: string): boolean =>
    /\p{Lo}/u.test(name) ? word.includes(name) : word === name || word === `${name}s`;
  return text.replace(WORD, (word) => {
    if (!names.some((name) => holds(plain(word), name))) return word;
    return /^\p{Lu}/u.test(word) ? 'Pupil' : 'pupil';
  });
}

function anonymousSource(handIn: HandIn, source: string): string {
  // Line ends stay, so that the lines keep their numbers.
  const comments = commentsIn(source).map((range) => ({
    ...range,
    insert: source.slice(range.from, range.to).replace(/./g, ''),
  }));
  const uncommented = applyChanges(source, comments);
  // A pupil called Max still needs `Math.max`.
  const kept = parse(uncommented).filter(
    ({ type, parent }) => type === 'PropertyName' && /^(Math|ctx)\./.test(parent?.text ?? ''),
  );
  const gaps = [...kept, { from: uncommented.length }].map(({ from: to }, index) => {
    const from = kept[index - 1]?.to ?? 0;
    return { from, to, insert: withoutName(handIn, uncommented.slice(from, to)) };
  });
  return applyChanges(uncommented, gaps);
}

/** Every step is changed alike, since they share their variables. */
export function anonymousWork(handIn: HandIn): Work {
  const { work } = handIn;
  const drafts = tableOf(DRAFT_NAMES, (name) => ({
    ...work.drafts[name],
    source: anonymousSource(handIn, work.drafts[name].source),
  }));
  return { ...work, drafts };
}
