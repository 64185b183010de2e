import type { RunState } from '../../../core/run.js';

/** Gives the function that sets an element's `:state()`. Browsers before 2024 go without that hook. */
export function stateHook(element: HTMLElement): (state: RunState) => void {
  if (!globalThis.CSS?.supports('selector(:state(ready))')) return () => {};
  const { states } = element.attachInternals();
  states.add('ready');
  return (state) => {
    states.clear();
    states.add(state);
  };
}
