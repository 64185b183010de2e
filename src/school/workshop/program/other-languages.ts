import { commentsIn } from '../code/compare.js';
import { applyChanges, lineAt } from '../code/text.js';

/** What gives each away, in code that JavaScript cannot read. No small edit can put these right. */
const SIGNS = {
  page: /<!doctype html[^]*function myGame/i,
  typescript: /^[ \t]*(export )?(interface|type|enum) +\w+ *[={]/m,
  scratch:
    /^[ \t]*(change .+ by |set .+ to |when .+ (pressed|clicked)|forever\b|repeat (until|\d)|if .*<.*> then)/im,
  'python.text': /\bf(['"]).*\{.*\1/,
  'python.loop': /\S.* for \w+ in .*[\])]/,
  'python.blocks': /^[ \t]*(def|if|elif|for|while|else)\b.*(:|\bthen|\bdo)[ \t]*$/m,
};

export function otherLanguageIn(
  source: string,
): { language: keyof typeof SIGNS; line: number } | null {
  const blanks = commentsIn(source).map((range) => ({
    ...range,
    insert: source.slice(range.from, range.to).replace(/./g, ' '),
  }));
  const code = applyChanges(source, blanks);
  for (const language of Object.keys(SIGNS) as (keyof typeof SIGNS)[]) {
    const at = (language === 'page' ? source : code).search(SIGNS[language]);
    if (at >= 0) return { language, line: lineAt(source, at) };
  }
  return null;
}
