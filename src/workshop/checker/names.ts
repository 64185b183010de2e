// What to say of a name that does not exist.
import { nameMeant } from '../../settings/near-names.js';
import { GIVEN_NAMES } from '../program.js';
import { METHODS, STYLES } from '../sandbox/recorder.js';
import type { Notes } from '../sandbox/sandbox.js';
import { namesDeclared } from '../syntax.js';
import { say } from '../words.js';

const PROPERTIES: Record<string, readonly string[]> = {
  bird: ['y', 'velocity'],
  pipe: ['x', 'gapTop', 'gapBottom', 'passed'],
  game: ['tick', 'score', 'lost', 'owed', 'bird', 'pipes'],
  event: ['key', 'code', 'repeat', 'preventDefault'],
  ctx: [...METHODS, ...Object.keys(STYLES)],
};

const PAGE_NAMES =
  /^(document|window|canvas|requestAnimationFrame|set(Timeout|Interval)|addEventListener|alert|fetch|Image|Audio|Path2D|localStorage)$/;

const ownersOf = (property: string): string[] =>
  Object.keys(PROPERTIES).filter((owner) => PROPERTIES[owner]?.includes(property));

const propertyMeant = (path: string): string | undefined => {
  const [owner = '', property = ''] = path.split('.');
  return nameMeant(property, PROPERTIES[owner] ?? []);
};

export const didYouMean = (name: string, meant: string): string =>
  say(name.toLowerCase() === meant.toLowerCase() ? 'error.capitals' : 'error.meant', {
    name,
    meant,
  });

/** For a property, such as "bird.x". */
export function explainMissing(path: string): string {
  const [owner = ''] = path.split('.');
  const meant = propertyMeant(path);
  if (meant) return didYouMean(path, `${owner}.${meant}`);
  if (owner === 'ctx') return say('error.canvas', { name: path });
  if (path === 'bird.x') return say('error.birdX');
  return say('error.property', { name: path, owner, known: PROPERTIES[owner]?.join(', ') ?? '' });
}

/** A learner may hang a note of their own on what they are given, such as `pipe.counted`. */
export const mayBeOwn = (path: string): boolean =>
  !/^event\.|\.([xy]$|.*(top|bottom|width|height|size|radius|gap|over|dead))/i.test(path) &&
  !propertyMeant(path);

/** A misspelled property, which may do no harm that a trial can see. */
export function explainMisspelling({ missing }: Notes): string | null {
  const path = missing.find(propertyMeant);
  return path ? explainMissing(path) : null;
}

/** The slip that lies behind a wrong answer, if any. Where nothing works, any odd name is suspect. */
export function explainSlip(
  source: string,
  { missing, globals }: Notes,
  nothingWorks: boolean,
): string | null {
  const path = missing.find((each) => nothingWorks || !mayBeOwn(each));
  // If the learner never wrote it, one of our functions looked for it on the wrong thing.
  if (path)
    return source.includes(path.replace(/^\w+/, '')) ? explainMissing(path) : say('error.passed');
  const name = globals.find((each) => nothingWorks && ownersOf(each).length > 0);
  return name ? didYouMean(name, `${ownersOf(name)[0]}.${name}`) : null;
}

/** For a variable. `code` is the line that uses it. */
export function explainUnknown(source: string, code: string, name: string): string {
  const declared = namesDeclared(source, { anywhere: true });
  const owner = ownersOf(name).find((each) => declared.includes(each));
  if (PAGE_NAMES.test(name)) return say('error.page', { name });
  if (/^[xy]$/.test(name) && code.includes('ctx')) return say('error.coordinate', { name });
  if (owner) return didYouMean(name, `${owner}.${name}`);
  if (declared.includes(name)) return say('error.outside', { name });
  if (name === 'pipe') return say('error.pipe');
  if (name === 'dt') return didYouMean(name, 'STEP');
  if (name === 'game') return say('error.game');
  const meant = nameMeant(name, [...declared, ...GIVEN_NAMES, 'Math', 'console', 'true', 'false']);
  if (meant) return didYouMean(name, meant);
  const isText = [...code.matchAll(/(?:Style|font|code|key) *[!=]+ *(\w+)/g)].some(
    ([, word]) => word === name,
  );
  return say(isText ? 'error.quotes' : 'error.unknown', { name });
}
