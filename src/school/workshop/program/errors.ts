// Says what an error means, where no edit has been found that removes it. It gives no advice that may be false.
import { CONSTANTS } from '../../../article/examples/plain-game.js';
import { nameMeant } from '../../../ui/settings/near-names.js';
import {
  definitionsIn,
  isHeadOf,
  isInside,
  isLoop,
  parse,
  type SyntaxNode,
} from '../code/syntax.js';
import { lineAt, rangeOfLine } from '../code/text.js';
import { quoted, type Message } from '../messages/message.js';
import { LACKING_MEMBERS } from '../sandbox/canvas-api.js';
import type { Failure } from '../sandbox/failure.js';
import { PROPERTIES, STEP_NAMES, type StepName } from '../steps/index.js';
import type { StepError } from './load.js';
import { MEMBERS } from './members.js';
import { isSavedGame, otherLanguageIn } from './other-languages.js';
import { phrase } from './words.js';

export interface Explanation {
  /** A name for the kind of error. */
  readonly mistake: string;
  readonly message: Message;
  readonly line: number | null;
  /** Whether no small edit could put it right, as for code in another language. */
  readonly isFinal?: boolean;
  /** The steps in which the message shows a way forward, where that is not so in all. */
  readonly suits?: readonly StepName[];
}

type Cause = Omit<Explanation, 'line'>;

/** Names from other tutorials, the phrase that says what we use in their place, and the steps that it suits. */
const OTHER_NAMES = [
  [/^(canvas|cvs|board|width|height)$/, 'error.canvas', ['draw']],
  [/^set(Interval|Timeout)$|^frame(s|Count)$|^(sleep|wait|millis)$/, 'error.timer', ['pipes']],
  [/^requestAnimationFrame$/, 'error.frame', STEP_NAMES],
  [/^(addEventListener|key(Is)?(Down|Pressed)|keyCode)$/, 'error.listener', ['keys']],
  [/^(document|window|fetch|location|navigator)$/, 'error.page', STEP_NAMES],
  [/^(background|rect|ellipse|circle|fill|text|createCanvas|pygame)$/, 'error.library', ['draw']],
  [/^[xy]$/, 'error.coordinate', ['draw']],
  [/^pipe$/, 'error.pipe', ['draw', 'pipes', 'score', 'step']],
  [/^game$/, 'error.game', STEP_NAMES],
] as const;

const ONLY_IN_A_BROWSER =
  /^(crypto|Intl|URL|Blob|Worker|atob|btoa|prompt|confirm|screen|history|sessionStorage|indexedDB|queueMicrotask|devicePixelRatio|inner(Width|Height)|clear(Timeout|Interval)|cancelAnimationFrame|(webkit)?AudioContext|speechSynthesis|DOM\w+|OffscreenCanvas|ImageData|FontFace|Text(En|De)coder|XMLHttpRequest|WebSocket)$/;

/** `code` is the line that uses the name. */
function explainUnknown(source: string, code: string, unknown: string): Cause {
  const [mistake, name] = ['unknown-name', quoted(unknown)];
  if (definitionsIn(parse(source)).some(({ text }) => text === unknown))
    return { mistake, message: phrase('error.outside', { name }) };
  if (ONLY_IN_A_BROWSER.test(unknown))
    return { mistake, message: phrase('error.lacking', { name }), isFinal: true };
  const meant = /addEventListener|\.onkey/.test(code) ? 'addEventListener' : unknown;
  const [, other = 'error.unknown', suits = []] =
    OTHER_NAMES.find(([pattern]) => pattern.test(meant)) ?? [];
  return { mistake, message: phrase(other, { name }), suits };
}

function hasUnclosedBrace(source: string): boolean {
  const tokens = parse(source).filter(({ children }) => children.length === 0);
  const count = (mark: RegExp): number => tokens.filter(({ text }) => mark.test(text)).length;
  return count(/^\$?\{$/) > count(/^\}$/);
}

/** For a property that does not exist, such as "bird.x". `written` is how the learner wrote it. */
export function explainMissing(path: string, written = path): Message {
  const [owner = ''] = path.split('.');
  const property = path.slice(owner.length + 1);
  const name = quoted(written);
  if (owner === 'ctx' && LACKING_MEMBERS.test(property)) return phrase('error.lacking', { name });
  const meant = nameMeant(property, MEMBERS[owner] ?? []);
  if (meant) return phrase('error.misspelled', { old: name, new: name.replace(/\w+$/, meant) });
  if (path === 'bird.x') return phrase('error.property.x', { name });
  if (/^(bird|pipe)\.(width|size|radius)$|^bird\.height$/.test(path))
    return phrase('error.property.size', { name });
  if (owner === 'ctx') return phrase('error.canvasLacks', { name });
  const known = PROPERTIES[owner]?.map((each) => `\`${each}\``) ?? [];
  return phrase('error.property', { name, owner, known });
}

/** Each place where the code uses a property that was missed as it ran. */
export const usesOfMissing = (source: string, path: string): SyntaxNode[] =>
  parse(source).filter(
    ({ type, text }) => type === 'MemberExpression' && text.endsWith(path.replace(/^\w+/, '')),
  );

/** The loop that was running at this line. */
export function loopAt(source: string, line: number | null): SyntaxNode | undefined {
  const { from, to } = rangeOfLine(source, line ?? 1);
  const loops = parse(source)
    .filter((node) => isLoop(node) && node.from < to && node.to > from)
    .reverse();
  // Of nested loops, one with a condition of its own is likelier to be endless than one over a list.
  return loops.find(({ type }) => type !== 'ForStatement') ?? loops[0];
}

function loopLine(source: string, line: number | null): number | null {
  const loop = loopAt(source, line);
  return loop ? lineAt(source, loop.from) : null;
}

export const unknownNameIn = ({ message }: Failure): string | undefined =>
  /^'?([^']+?)'? is not defined/.exec(message)?.[1];

function explainThrown(
  source: string,
  { failure, line, isInOurs }: StepError,
  missing: readonly string[],
): Cause {
  const { name: kind, message: detail, refusal } = failure;
  const { from, to } = rangeOfLine(source, line ?? 0);
  const isOnLine = (node: SyntaxNode): boolean => isInside(node, { from, to });
  const members = parse(source).filter(
    (node) => node.type === 'MemberExpression' && isOnLine(node),
  );
  const nameIn = (pattern: RegExp): string | undefined => pattern.exec(detail)?.[1];
  const cause = (mistake: string, message: Message): Cause => ({ mistake, message });

  if (refusal) return cause(refusal.name.split('.')[1] as string, refusal);
  if (kind === 'SyntaxError') {
    // At the end of the code, the token that the engine did not expect is an empty one.
    if (detail.endsWith("''") && hasUnclosedBrace(source))
      return cause('unclosed-bracket', phrase('error.unclosed'));
    const mayLackComma = /expecting '[,}\]]'/.test(detail);
    return cause('unreadable', phrase(mayLackComma ? 'error.syntax.comma' : 'error.syntax'));
  }
  if (isInOurs) return cause('wrong-argument', phrase('error.passed'));

  const unknown = unknownNameIn(failure);
  if (unknown) return explainUnknown(source, source.slice(from, to), unknown);
  const constant = nameIn(/^'(.+)' is read-only/);
  if (constant) {
    const name = Object.hasOwn(CONSTANTS, constant) ? 'error.constant' : 'error.constant.own';
    return cause('changes-constant', phrase(name, { name: constant }));
  }
  const early = nameIn(/^(\S+) is not initialized/);
  if (early) return cause('used-too-early', phrase('error.early', { name: early }));
  if (/invalid array length/.test(detail)) return cause('list-length', phrase('error.length'));
  for (const path of missing.toReversed()) {
    const use = usesOfMissing(source, path).find(isOnLine);
    const isFinal = path.startsWith('ctx.') && LACKING_MEMBERS.test(path.slice(4));
    if (use) return { ...cause('unknown-name', explainMissing(path, use.text)), isFinal };
  }
  const property = nameIn(/^cannot (?:read|set) property '(.+)' of (undefined|null)/);
  if (property) {
    const owner = members.find(({ text }) => text.endsWith(`.${property}`))?.children[0]?.text;
    const values = { owner: quoted(owner ?? '…'), name: quoted(property) };
    const name = owner?.endsWith(']') ? 'error.pastEnd' : 'error.undefined';
    return cause('missing-value', phrase(name, values));
  }
  if (/not a function/.test(detail)) {
    const name = members
      .filter((member) => isHeadOf(member, 'CallExpression'))
      .map(({ children }) => children[2]?.text ?? '')
      .find((method) => !/^(push|filter|forEach|some|log|min|max)$/.test(method));
    if (!name) return cause('other-error', phrase('error.notAFunction'));
    const isFinal = LACKING_MEMBERS.test(name);
    return {
      ...cause('unknown-name', phrase(isFinal ? 'error.lacking' : 'error.method', { name })),
      isFinal,
    };
  }
  if (/not iterable/.test(detail)) return cause('other-error', phrase('error.notAList'));
  return cause('other-error', phrase('error.thrown', { detail: quoted(detail) }));
}

/** `missing` lists the properties that the code used and that did not exist. */
export function explainError(
  source: string,
  error: StepError,
  missing: readonly string[] = [],
): Explanation {
  const { failure, line } = error;
  const final = (mistake: string, message: Message, line: number | null): Explanation => ({
    mistake,
    message,
    line,
    isFinal: true,
  });
  // Nothing but a search for two plain words may read a text that is over the limit.
  if ((failure.kind === 'long' || failure.name === 'SyntaxError') && isSavedGame(source))
    return final('foreign-word', phrase('language.page'), 1);
  if (failure.kind === 'long') return final('too-long', failure.refusal as Message, null);
  const other = failure.name === 'SyntaxError' && otherLanguageIn(source);
  if (other) return final('foreign-word', phrase(`language.${other.language}`), other.line);
  if (failure.kind === 'thrown') {
    const cause = explainThrown(source, error, missing);
    // The name may have been passed to a helper, and the place to mend is where it was typed.
    const typedAt =
      cause.mistake === 'missing-file' ? source.indexOf(String(cause.message.values.value)) : -1;
    return { ...cause, line: typedAt > 0 ? lineAt(source, typedAt) : line };
  }
  // It was stopped somewhere in the loop's body, and the loop itself is what needs the change.
  const loop = failure.kind === 'endless' ? loopLine(source, line) : null;
  const mistake = {
    endless: 'endless-loop',
    slow: 'too-slow',
    timeout: 'not-finished',
    memory: 'out-of-memory',
    recursion: 'endless-recursion',
  }[failure.kind];
  return {
    mistake,
    message: phrase(loop ? 'error.endless.loop' : `error.${failure.kind}`),
    line: loop ?? line,
  };
}
