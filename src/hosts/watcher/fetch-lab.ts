import { LAB_SCRIPT } from '../embed/table.js';
import { nameMissingScript } from './missing-scripts.js';

const { src, nonce } = (document.currentScript ?? {}) as Partial<HTMLScriptElement>;
let fetched: Promise<unknown> | undefined;

const fetchLab = (): Promise<unknown> =>
  new Promise((onload, onerror) => {
    const script = Object.assign(document.createElement('script'), { nonce, onload, onerror });
    script.src = new URL(LAB_SCRIPT, src).href;
    document.head.append(script);
  });

/** Few pages have a lab, so only those fetch its script, from the folder of this one. */
export function fetchLabOrNameScript(element: Element): void {
  const name = (): void => nameMissingScript(element);
  if (!element.matches('gap-flight-lab:not(:defined)')) return name();
  (fetched ??= fetchLab()).catch(name);
}
