// Single slips, made mechanically in a right answer.
const SWAPS = [
  [/ \+= /g, [' -= ', ' = ']],
  [/ -= /g, [' += ', ' = ']],
  [/(?<=\.\w+) = /g, [' += ']],
  [/ \+ /g, [' - ']],
  [/ - /g, [' + ']],
  [/ \* /g, [' / ', ' + ']],
  [/ [/%] /g, [' * ']],
  [/ < /g, [' <= ', ' > ']],
  [/ > /g, [' >= ', ' < ']],
  [/ <= /g, [' < ', ' > ']],
  [/ >= /g, [' > ', ' < ']],
  [/ === /g, [' !== ']],
  [/ !== /g, [' === ']],
  [/ && /g, [' || ']],
  [/ \|\| /g, [' && ']],
  [/!(?=\w)/g, ['']],
  [/\btrue\b/g, ['false']],
  [/\bfalse\b/g, ['true']],
  [/\bwhile\b/g, ['if']],
  [/\bmin\b/g, ['max']],
  [/\bsome\b/g, ['every']],
  [/\bgapTop\b(?!:)/g, ['gapBottom']],
  [/\bgapBottom\b(?!:)/g, ['gapTop']],
  [/\b[A-Z_]{4,}\b/g, ['0', '($& * 2)', '($& / 2)']],
  [/(?<![\w.])\d+(\.\d+)?\b/g, ['($& + 1)', '($& * 2)']],
  [/^ +[^}\n].*;$/gm, ['', '$&\n$&']],
  [/^( +[^}\n].*;)\n( +[^}\n].*;)$/gm, ['$2\n$1']],
];

export function mutationsOf(source, swaps = SWAPS) {
  const mutations = swaps.flatMap(([pattern, replacements]) =>
    [...source.matchAll(pattern)].flatMap(({ index }) =>
      replacements.map((replacement) => {
        const once = Object.assign(new RegExp(pattern.source, 'my'), { lastIndex: index });
        return source.replace(once, replacement);
      }),
    ),
  );
  return [...new Set(mutations)].filter((mutation) => mutation !== source);
}

const TERM = /(?<![\w.'])((bird|pipe|game)(\.\w+)+|[A-Z_]{4,}|dt|\d+)(?![\w.'(:])/g;
const NAMES = 'WIDTH HEIGHT BIRD_X BIRD_SIZE PIPE_WIDTH GAP_TOP SPAWN_TICKS 0 20'.split(' ');

/** Each value in turn is mixed up with another, or has one added, or is taken from one. */
export function mixUpsOf(source) {
  const others = [...new Set([...NAMES, ...source.match(TERM)])];
  const replacements = others.flatMap((other) => [other, `$& + ${other}`, `${other} - $&`]);
  return mutationsOf(source, [[TERM, replacements]]);
}
