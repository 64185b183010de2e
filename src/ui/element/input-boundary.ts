const CONTROLS = 'button, input, select, textarea, label, summary, [data-control]';

const PRESSES = [
  'pointerdown',
  'mousedown',
  'touchstart',
  'touchmove',
  'touchend',
  'click',
  'dblclick',
];
const DRAGS = ['pointermove', 'pointerup', 'mousemove', 'mouseup'];

/** The keys that each type of control uses. The rest are typed into, and use nearly all. */
const KEYS: Record<string, RegExp> = {
  button: /^( |Enter)$/,
  checkbox: /^ $/,
  radio: /^( |Arrow.*)$/,
  range: /^(Arrow.*|Home|End|Page.*)$/,
};
const TYPING = /^(?!Tab$|Escape$|F\d)/;

/** Such a key belongs to the browser or to the page. */
export const hasModifier = ({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean =>
  ctrlKey || altKey || metaKey;

function usesKey(control: Element, event: KeyboardEvent): boolean {
  const type = control.localName === 'summary' ? 'button' : (control as HTMLInputElement).type;
  return !hasModifier(event) && (KEYS[type] ?? TYPING).test(event.key);
}

/**
 * Stops whatever our own controls use at the shadow root. Past it, a page sees only our tag, so
 * it cannot tell an arrow key in a slider from one that should change a slide.
 */
export function stopInputAtShadowRoot(root: ShadowRoot, signal: AbortSignal): void {
  /** Slotted content is the page's own. */
  const controlOf = ({ target }: Event): Element | null =>
    root.contains(target as Node) ? (target as Element).closest(CONTROLS) : null;
  const stop = (types: string[], isOurs: (event: Event) => unknown): void => {
    for (const type of types) {
      root.addEventListener(type, (event) => isOurs(event) && event.stopPropagation(), {
        passive: true,
        signal,
      });
    }
  };

  stop(['keydown', 'keypress', 'keyup'], (event) => {
    const control = controlOf(event);
    return control && (event.defaultPrevented || usesKey(control, event as KeyboardEvent));
  });
  stop(PRESSES, controlOf);
  // A drag that the page began may pass over us, and must still move and end.
  let isOwnDrag = false;
  root.ownerDocument.addEventListener('pointerdown', () => (isOwnDrag = false), {
    capture: true,
    signal,
  });
  root.addEventListener('pointerdown', (event) => (isOwnDrag = controlOf(event) !== null), {
    signal,
  });
  stop(DRAGS, (event) => isOwnDrag && (event.type.endsWith('up') || (event as MouseEvent).buttons));
}
