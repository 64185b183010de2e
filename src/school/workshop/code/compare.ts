// Tells a change of code from a change of layout, such as a formatter makes.
import { parser } from '@lezer/javascript';
import { isHeadOf, bodyOf, isLoop, parse, UNREADABLE, type SyntaxNode } from './syntax.js';
import type { Range } from './text.js';

/** A formatter adds and removes brackets around these, so they always count as bracketed. */
const OPERATIONS = /^(Binary|Unary|Conditional|Assignment|Sequence)Expression$/;

/** As in `if (x);`, where it changes what the code does. */
const isWholeBody = (node: SyntaxNode): boolean =>
  node.parent !== null &&
  (isLoop(node.parent) || node.parent.type === 'IfStatement') &&
  bodyOf(node.parent) === node;

function tokensOf(node: SyntaxNode): string[] {
  const { type, text, children, parent } = node;
  // A missing bracket leaves only this, since brackets themselves are not counted.
  if (type === UNREADABLE) return [type, text.trim()];
  if (type === 'String') {
    const content = text.slice(1, -1).replace(/\\(['"])/g, '$1');
    const isKey = isHeadOf(node, 'Property');
    return [isKey ? content : `'${content}'`];
  }
  if (type === 'TemplateString') return [text.replace(/\s+/g, '')];
  if (type === 'Number') return [String(Number(text))];
  if (/^[(),;]$/.test(type)) return isWholeBody(node) ? [text] : [];
  if (children.length === 0) return text && parent ? [text] : [];
  const inner = children.flatMap(tokensOf);
  const isCall = type === 'ArgList' && parent?.type === 'CallExpression';
  return isCall || OPERATIONS.test(type) ? ['(', ...inner, ')'] : inner;
}

/** A source without its layout and comments. */
export const codeOf = (source: string): string => tokensOf(parse(source)[0]).join(' ');

/** Whether two sources differ only in layout and comments. */
export const isSameCode = (one: string, other: string): boolean =>
  one === other || codeOf(one) === codeOf(other);

export function commentsIn(source: string): Range[] {
  const comments: Range[] = [];
  parser.parse(source).iterate({
    enter: ({ name, from, to }) => void (name.endsWith('Comment') && comments.push({ from, to })),
  });
  return comments;
}

/** Whether two sources differ only in layout. */
export function isSameText(one: string, other: string): boolean {
  const wordsOf = (source: string): string =>
    commentsIn(source)
      .map(({ from, to }) => source.slice(from, to).replace(/\s/g, ''))
      .join();
  return isSameCode(one, other) && wordsOf(one) === wordsOf(other);
}
