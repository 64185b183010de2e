import { readFileSync } from 'node:fs';

export const read = (path) => readFileSync(path, 'utf8');

/** A file, with each `<!-- include: name -->` filled in. */
export const fill = (path, includes) =>
  read(path).replace(/<!-- include: (\w+) -->/g, (_, key) => includes[key]);

/** `</script` would end an inline script early, and `<!--` can keep it from ending at all. */
export const scriptText = (path) => read(path).replace(/<(?=\/script|!--)/gi, '\\x3c');

export const inlineScript = (path) => `<script>${scriptText(path)}</script>`;

export const needs =
  'This needs JavaScript, and Safari 16.4, Firefox 115, Chrome 111 or later. In a frame, the sandbox attribute must have allow-scripts, which some editors remove.';
