/** Gives the sandbox a console. The list that it returns receives up to `maxLines` + 1 lines. */
export function installConsole(maxLines: number): string[] {
  const MAX_LINE_LENGTH = 300;
  const lines: string[] = [];

  /** It stops once the line is full, so logging a huge list costs no more than a short one. */
  const show = (value: unknown, room: number, isNested = false): string => {
    if (typeof value === 'string' && isNested) return JSON.stringify(value.slice(0, room));
    if (typeof value !== 'object' || value === null) return String(value).slice(0, room);
    const isList = Array.isArray(value);
    let text = '';
    for (const key of isList ? value.keys() : Object.keys(value)) {
      if (text.length >= room) break;
      const item = show(Reflect.get(value, key), room - text.length - 8, true);
      text += `${text && ', '}${isList ? '' : `${key}: `}${item}`;
    }
    return isList ? `[${text}]` : `{${text}}`;
  };
  const log = (...values: unknown[]): void => {
    if (lines.length > maxLines) return;
    const line = values.map((value) => show(value, MAX_LINE_LENGTH)).join(' ');
    lines.push(line.slice(0, MAX_LINE_LENGTH));
  };

  // Our answers run beside the learner's code, and one that is held back must not be there to print.
  Function.prototype.toString = function (this: { name: string }) {
    return `function ${this.name}() { … }`;
  };

  const writers = 'log info warn error debug table dir dirxml trace group groupCollapsed';
  const silent = 'groupEnd count countReset time timeLog timeEnd timeStamp profile profileEnd';
  const console = {
    ...Object.fromEntries(writers.split(' ').map((name) => [name, log])),
    ...Object.fromEntries(silent.split(' ').map((name) => [name, () => {}])),
    assert: (isTrue: unknown, ...values: unknown[]) => void (isTrue || log(...values)),
    clear: () => void lines.splice(0),
  };
  Object.assign(globalThis, { console, alert: log });
  return lines;
}
