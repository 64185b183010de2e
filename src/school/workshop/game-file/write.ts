import { escapeHtml } from '../../../ui/settings/markup.js';
import { ENGLISH } from '../../../ui/words/language.js';
import { plainTextIn, type Message } from '../messages/message.js';
import type { Playable } from '../program/prepare.js';
import { programOf } from '../program/program.js';
import { asFunction } from '../program/round.js';
import { describeStandIns } from '../program/stand-ins.js';
import { parse, undeclaredNames } from '../code/syntax.js';
import { authorOf } from '../saving/authorship.js';
import { merge } from '../saving/merge.js';
import { idFor } from '../saving/migration.js';
import { newGame, tableOf, type Game, type OwnFile } from '../saving/record.js';
import { workOf } from '../saving/work.js';
import { STEP_NAMES, type Sources } from '../steps/index.js';
import {
  escapeScript,
  FILE_VERSION,
  fingerprintsOf,
  PROGRAM_END,
  PROGRAM_START,
  RECORD_ID,
} from './format.js';
import type { FileRecord } from './format.js';
import { GLUE, PAGE_STYLES } from './glue.js';
import { phrase } from './words.js';

/** The files that this code names. A name may be put together, as in `'wing' + frame + '.png'`. */
export function filesUsedBy<File extends { name: string }>(
  code: string,
  files: readonly File[],
): File[] {
  const texts = parse(code)
    .filter(({ type }) => /^(Template)?String$/.test(type))
    .map(({ text }) => text.toLowerCase());
  const isNamed = (part: string): boolean => texts.some((text) => text.includes(part));
  return files.filter(({ name }) => {
    const stem = name.replace(/\d*\.\w+$/, '');
    const extension = name.slice(name.lastIndexOf('.'));
    const isStemAlone =
      texts.some((text) => text.includes(stem) && !text.includes(extension)) || isNamed(`${stem}$`);
    return (
      isNamed(name) ||
      (isStemAlone && texts.some((text) => new RegExp(`(^.|\\})\\${extension}`).test(text)))
    );
  });
}

/** JSON in plain ASCII, which no encoding can change and no HTML parser can take for a tag. */
const asSafeJson = (value: unknown): string =>
  JSON.stringify(value, null, 1).replace(
    /[^ -~\n]|</g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** The name of the downloaded file, without what a file system would refuse. */
export const fileNameFor = (name: string): string =>
  `${name.replace(/[\\/:*?"<>|\p{Cc}\s]+/gu, ' ').replace(/^[ .]+|[ .]+$/g, '') || 'my-flappy-bird'}.html`;

/** One file that plays from disk, and from which all the work can be opened again. */
export function writeGameFile(
  game: Game,
  { program, isStudio, standIns }: Pick<Playable, 'program' | 'isStudio' | 'standIns'>,
  givenFiles: readonly OwnFile[] = [],
  language = ENGLISH,
): string {
  const { name, files } = workOf(game);
  const code = escapeScript(program.text);
  const record: FileRecord = {
    version: FILE_VERSION,
    id: game.id,
    labels: { name: game.labels.name, language: game.labels.language },
    steps: game.steps,
    isStudio,
    fingerprints: fingerprintsOf(code),
    files,
    givenFiles: givenFiles.filter(({ name }) => !files.some((own) => own.name === name)),
  };
  const htmlOf = (...messages: Message[]): string => escapeHtml(plainTextIn(language, ...messages));
  const say = (
    name: 'title' | 'canvas' | 'needs' | 'start' | 'again' | 'stopped' | 'sound',
  ): string => htmlOf(phrase(`file.${name}`));
  const title = escapeHtml(name) || say('title');
  const hasSound = [...files, ...givenFiles].some(({ size }) => !size);
  // As parameters, names that were never declared cannot clash with the browser's own, such as `history`.
  const parameters = undeclaredNames(program.text);
  return `<!doctype html>
<html lang="${language.tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>
${PAGE_STYLES}
</style>
<main>
<h1>${title}</h1>
<canvas width="320" height="240" tabindex="-1" role="img" aria-label="${say('canvas')}"></canvas>
<p id="message" role="status" data-start="${say('start')}" data-again="${say('again')}" data-stopped="${say('stopped')}">${say('needs')}</p>
${hasSound ? `<label><input type="checkbox" id="sound" checked> ${say('sound')}</label>\n` : ''}<p><small>${htmlOf(...describeStandIns(standIns))}</small></p>
</main>

<script>
${asFunction(`\n${PROGRAM_START}\n\n${code}\n\n${PROGRAM_END}`, parameters)}
</script>

<!-- This is your saved work, for "Open a game" in the workshop. Leave it as it is. -->
<script type="application/json" id="${RECORD_ID}">
${asSafeJson(record)}
</script>

<script>
${GLUE}
</script>
</html>
`;
}

/** The download for these steps, with our answers wherever `sources` has none. */
export function gamePage(sources: Sources): string {
  const blank = newGame(`page-${idFor(sources)}`);
  const given = STEP_NAMES.filter((step) => sources[step] !== undefined);
  const steps = tableOf(given, (step) => {
    const source = String(sources[step]);
    return { revisions: [{ id: step, time: 1, source, author: authorOf(blank, step, source) }] };
  });
  const standIns = STEP_NAMES.filter((step) => !given.includes(step)).map((step) => ({
    step,
    reason: 'untouched' as const,
  }));
  const playable = { program: programOf(sources), isStudio: false, standIns };
  return writeGameFile(merge(blank, { steps }), playable);
}
