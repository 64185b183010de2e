import {
  applyChanges,
  commentsIn,
  parse,
  type StepName,
  type Work,
} from '../workshop/for-marking.js';
import { nameOf, type HandIn } from './hand-in.js';

/** A hand-in's work, for the class to see. The step has no comments, and no text in quotes that holds the pupil's name. */
export function anonymousWork(handIn: HandIn, step: StepName): Work {
  const { work } = handIn;
  const { source } = work.drafts[step];
  const names = `${nameOf(handIn)} ${handIn.name}`.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  const holdsName = (text: string): boolean =>
    (text.toLowerCase().match(/\p{L}+/gu) ?? []).some((word) => (names as string[]).includes(word));
  const changes = [
    // Line ends stay, so that the lines keep their numbers.
    ...commentsIn(source).map(({ from, to }) => ({
      from,
      to,
      insert: source.slice(from, to).replace(/./g, ''),
    })),
    ...parse(source)
      .filter(({ type, text }) => /^(String|TemplateString)$/.test(type) && holdsName(text))
      .map(({ from, to, text }) => ({
        from,
        to,
        insert: text.replace(/\p{L}+/gu, (word) => (holdsName(word) ? '…' : word)),
      })),
  ];
  const draft = { ...work.drafts[step], source: applyChanges(source, changes) };
  return { ...work, drafts: { ...work.drafts, [step]: draft } };
}
