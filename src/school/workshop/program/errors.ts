// Says what an error means, where no edit has been found that removes it. It gives no advice that may be false.
import { CONSTANTS } from '../../../article/examples/plain-game.js';
import { nameMeant } from '../../../ui/settings/near-names.js';
import { definitionsIn, isLoop, parse, type SyntaxNode } from '../code/syntax.js';
import { lineAt, rangeOfLine } from '../code/text.js';
import { quoted, type Message } from '../messages/message.js';
import { LACKING_MEMBERS } from '../sandbox/canvas-api.js';
import type { Failure } from '../sandbox/failure.js';
import { PROPERTIES } from '../steps/index.js';
import { isTooLong, type StepError } from './load.js';
import { MEMBERS } from './members.js';
import { otherLanguageIn } from './other-languages.js';
import { phrase } from './words.js';

export interface Explanation {
  /** A name for the kind of error. */
  readonly mistake: string;
  readonly message: Message;
  readonly line: number | null;
}

/** Names from other tutorials, and the phrase that says what we use in their place. */
const OTHER_NAMES = [
  [/^(canvas|cvs|board|width|height)$/, 'error.canvas'],
  [/^set(Interval|Timeout)$|^frame(s|Count)$|^(sleep|wait|millis)$/, 'error.timer'],
  [/^requestAnimationFrame$/, 'error.frame'],
  [/^(addEventListener|keyIsDown|keyIsPressed|keyPressed|keyCode)$/, 'error.listener'],
  [/^(document|window|fetch|location|navigator)$/, 'error.page'],
  [/^(background|rect|ellipse|circle|fill|text|createCanvas|pygame)$/, 'error.library'],
  [/^[xy]$/, 'error.coordinate'],
  [/^pipe$/, 'error.pipe'],
  [/^game$/, 'error.game'],
  [
    /^(crypto|Intl|URL|Blob|Worker|atob|btoa|prompt|confirm|screen|history|sessionStorage|indexedDB|queueMicrotask|devicePixelRatio|inner(Width|Height)|clear(Timeout|Interval)|cancelAnimationFrame|(webkit)?AudioContext|speechSynthesis|DOM\w+|OffscreenCanvas|ImageData|FontFace|Text(En|De)coder|XMLHttpRequest|WebSocket)$/,
    'error.lacking',
  ],
] as const;

export const isFromElsewhere = (name: string): boolean =>
  OTHER_NAMES.some(([pattern]) => pattern.test(name));

function hasUnclosedBrace(source: string): boolean {
  const tokens = parse(source).filter(({ children }) => children.length === 0);
  const count = (mark: RegExp): number => tokens.filter(({ text }) => mark.test(text)).length;
  return count(/^\$?\{$/) > count(/^\}$/);
}

/** For a property that does not exist, such as "bird.x". */
export function explainMissing(path: string): Message {
  const [owner = ''] = path.split('.');
  const name = path.slice(owner.length + 1);
  if (owner === 'ctx' && LACKING_MEMBERS.test(name)) return phrase('error.lacking', { name: path });
  const meant = nameMeant(name, MEMBERS[owner] ?? []);
  if (meant) return phrase('error.misspelled', { old: quoted(path), new: `${owner}.${meant}` });
  if (path === 'bird.x') return phrase('error.property.x', { name: path });
  if (/^(bird|pipe)\.(width|size|radius)$|^bird\.height$/.test(path))
    return phrase('error.property.size', { name: path });
  if (owner === 'ctx') return phrase('error.canvasLacks', { name: quoted(path) });
  return phrase('error.property', {
    name: quoted(path),
    owner,
    known: PROPERTIES[owner]?.map((each) => `\`${each}\``) ?? [],
  });
}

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
  // Stopped in a loop's condition, the engine may give the line before the loop.
  const loops = parse(source).filter(isLoop);
  const next = loops.find(({ from }) => lineAt(source, from) >= (line ?? 1));
  const loop = loopAt(source, line) ?? next ?? loops[0];
  return loop ? lineAt(source, loop.from) : null;
}

export const unknownNameIn = ({ message }: Failure): string | undefined =>
  /^'?([^']+?)'? is not defined/.exec(message)?.[1];

function explainThrown(
  source: string,
  { failure, line, isInOurs }: StepError,
  missing: readonly string[],
): [mistake: string, message: Message] {
  const { name: kind, message, refusal } = failure;
  const detail = quoted(message);
  const { from, to } = rangeOfLine(source, line ?? 0);
  const code = source.slice(from, to);
  const nameIn = (pattern: RegExp): string | undefined => pattern.exec(message)?.[1];

  if (refusal) return [refusal.name.split('.')[1] as string, refusal];
  if (kind === 'SyntaxError') {
    // At the end of the code, the token that the engine did not expect is an empty one.
    if (message.endsWith("''") && hasUnclosedBrace(source))
      return ['unclosed-bracket', phrase('error.unclosed')];
    return [
      'unreadable',
      phrase(/expecting '[,}\]]'/.test(message) ? 'error.syntax.comma' : 'error.syntax'),
    ];
  }
  if (isInOurs) return ['wrong-argument', phrase('error.passed')];

  const unknown = unknownNameIn(failure);
  if (unknown) {
    const name = quoted(unknown);
    const isElsewhere = definitionsIn(parse(source)).some(({ text }) => text === unknown);
    const [, otherName] = OTHER_NAMES.find(([pattern]) => pattern.test(unknown)) ?? [];
    return [
      'unknown-name',
      phrase(isElsewhere ? 'error.outside' : (otherName ?? 'error.unknown'), { name }),
    ];
  }
  const constant = nameIn(/^'(.+)' is read-only/);
  if (constant)
    return [
      'changes-constant',
      phrase(Object.hasOwn(CONSTANTS, constant) ? 'error.constant' : 'error.constant.own', {
        name: constant,
      }),
    ];
  const early = nameIn(/^(\S+) is not initialized/);
  if (early) return ['used-too-early', phrase('error.early', { name: early })];
  if (/invalid array length/.test(message)) return ['list-length', phrase('error.length')];
  const path = missing.findLast((each) => code.includes(each.replace(/^\w+/, '')));
  if (path) return ['unknown-name', explainMissing(path)];
  const property = nameIn(/^cannot (?:read|set) property '(.+)' of (undefined|null)/);
  if (property) {
    const owner = new RegExp(`([\\w.[\\] +-]*[\\w\\]])\\.${property.replace(/\W/g, '')}\\b`)
      .exec(code)?.[1]
      ?.trim();
    const values = {
      owner: quoted(owner?.replace(/^.* (?![^[]*\])/, '') ?? '…'),
      name: quoted(property),
    };
    return [
      'missing-value',
      phrase(owner?.endsWith(']') ? 'error.pastEnd' : 'error.undefined', values),
    ];
  }
  const method = /\.(\w+) *\(/.exec(
    code.replace(/\.(push|filter|forEach|some|log|min|max)\b/g, ''),
  )?.[1];
  if (/not a function/.test(message) && method)
    return LACKING_MEMBERS.test(method)
      ? ['unknown-name', phrase('error.lacking', { name: method })]
      : ['unknown-name', phrase('error.method', { name: method })];
  if (/not a function/.test(message)) return ['other-error', phrase('error.notAFunction')];
  if (/not iterable/.test(message)) return ['other-error', phrase('error.notAList')];
  return ['other-error', phrase('error.thrown', { detail })];
}

/** `missing` lists the properties that the code used and that did not exist. */
export function explainError(
  source: string,
  error: StepError,
  missing: readonly string[] = [],
): Explanation {
  const { failure, line } = error;
  const other = (failure.name === 'SyntaxError' || isTooLong(error)) && otherLanguageIn(source);
  if (other)
    return {
      mistake: 'foreign-word',
      message: phrase(`language.${other.language}`),
      line: other.line,
    };
  if (failure.kind === 'thrown') {
    const [mistake, message] = explainThrown(source, error, missing);
    // The name may have been passed to a helper, and the place to mend is where it was typed.
    const typedAt = mistake === 'missing-file' ? source.indexOf(String(message.values.value)) : -1;
    return { mistake, message, line: typedAt > 0 ? lineAt(source, typedAt) : line };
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
