import { commentsIn } from '../code/compare.js';
import { applyChanges, MAX_PATTERN_LINE } from '../code/text.js';

/** What gives each away, in code that JavaScript cannot read. No small edit can put these right. */
const SIGNS = {
  typescript: /^[ \t]*(export )?(interface|type|enum) +\w+ *[={]/m,
  scratch:
    /^[ \t]*(change .+ by |set .+ to |when .+ (pressed|clicked)|forever\b|repeat (until|\d)|if .*<.*> then)/im,
  'python.text': /\bf(['"]).*\{.*\1/,
  'python.loop': /\S.* for \w+ in .*[\])]/,
  'python.blocks': /^[ \t]*(def|if|elif|for|while|else)\b.*(:|\bthen|\bdo)[ \t]*$/m,
};

export const isSavedGame = (source: string): boolean =>
  /<!doctype html/i.test(source) && source.includes('function myGame');

export function otherLanguageIn(
  source: string,
): { language: keyof typeof SIGNS; line: number } | null {
  const blanks = commentsIn(source).map((range) => ({
    ...range,
    insert: source.slice(range.from, range.to).replace(/./g, ' '),
  }));
  const lines = applyChanges(source, blanks).split('\n');
  for (const language of Object.keys(SIGNS) as (keyof typeof SIGNS)[]) {
    const index = lines.findIndex(
      (line) => line.length <= MAX_PATTERN_LINE && SIGNS[language].test(line),
    );
    if (index >= 0) return { language, line: index + 1 };
  }
  return null;
}
