// A site may minify our scripts again. The minifiers of Autoptimize and WP Rocket do not parse
// JavaScript: they search its text. So the scripts are written with only the syntax that those read correctly.
import * as swc from '@swc/core';
import { tokenizer, tokTypes } from 'acorn';

/** They lose their place in a template literal that holds another. */
const WITHOUT_TEMPLATE_LITERALS = {
  env: { targets: { chrome: '111' }, include: ['transform-template-literals'] },
};

/** Up to 10,000 characters of a string's text. It never ends inside an escape. */
const STRING_PIECE = /(?:\\u\{\w+\}|\\u.{4}|\\x..|\\.|[^\\]){1,10000}/gs;

function safeString(text) {
  const quote = text[0];
  // Autoptimize turns a tab into a space, even in a string.
  const content = text.slice(1, -1).replaceAll('\t', '\\t');
  // WP Rocket cannot find the end of a string as long as the one that holds the workshop's engine.
  const pieces = (content.match(STRING_PIECE) ?? ['']).map((piece) => quote + piece + quote);
  return pieces.length > 1 ? `(${pieces.join('+')})` : pieces[0];
}

function safeText({ type }, text, before) {
  // After some marks, such as `=>`, they take a regular expression for a division. They never do after `(`.
  if (type === tokTypes.regexp) return `(${text})`;
  if (type === tokTypes.string) return safeString(text);
  // WP Rocket turns `get true()` into `get !0()`.
  if (before?.value === 'get' && /^(true|false)$/.test(text)) return `"${text}"`;
  return text;
}

function withSafeTokens(code) {
  let [result, before] = ['', undefined];
  for (const token of tokenizer(code, { ecmaVersion: 2022 })) {
    const space = code.slice(before?.end ?? 0, token.start);
    result += space + safeText(token, code.slice(token.start, token.end), before);
    before = token;
  }
  return result;
}

export async function minify(code) {
  const options = { ecma: 2022, compress: true, mangle: true, format: { comments: false } };
  const plain = await swc.transform(code, WITHOUT_TEMPLATE_LITERALS);
  const minified = await swc.minify(plain.code, options);
  return withSafeTokens(minified.code);
}

function escapeCharacter(character) {
  const hex = character.charCodeAt(0).toString(16);
  return hex.length > 2 ? `\\u${hex.padStart(4, '0')}` : `\\x${hex}`;
}

/** A classic script is decoded as its page is, and not every page is in UTF-8. */
export const asAscii = (code) => code.replace(/[^\0-\x7f]/g, escapeCharacter);
