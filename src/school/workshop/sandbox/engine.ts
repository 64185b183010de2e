import variant from '@jitl/quickjs-singlefile-browser-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import { nextTask } from './time-slicer.js';

export type Engine = QuickJSWASMModule;

const PAGES_PER_MEGABYTE = 16;

let loading: Promise<Engine> | undefined;

/** QuickJS, a JavaScript engine inside WebAssembly, from which nothing of the page can be reached. */
export async function loadEngine(): Promise<Engine> {
  // The engine's own memory limit does not hold in this build, and a maximum here does.
  const wasmMemory = (): WebAssembly.Memory =>
    new WebAssembly.Memory({ initial: 16 * PAGES_PER_MEGABYTE, maximum: 48 * PAGES_PER_MEGABYTE });
  return (loading ??= newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmMemory: wasmMemory() }),
    // Starting it is work enough for one task.
  ).then((engine) => nextTask().then(() => engine)));
}

/** Running out of memory can leave an engine in any state, so the next load gives a new one. */
export function discardEngine(): void {
  loading = undefined;
}
