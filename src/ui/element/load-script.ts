const loads = new Map<string, Promise<boolean>>();

/** Adds a script to the page once, and gives whether it came. One that failed can be asked for again. */
export function loadScript(src: string): Promise<boolean> {
  const load =
    loads.get(src) ??
    new Promise((resolve) => {
      const script = Object.assign(document.createElement('script'), { src });
      script.addEventListener('load', () => resolve(true));
      script.addEventListener('error', () => {
        script.remove();
        loads.delete(src);
        resolve(false);
      });
      document.head.append(script);
    });
  loads.set(src, load);
  return load;
}
