/** In milliseconds: how long first renders may hold up the page, and the pause that shows that a new task has begun. */
const [SLICE_MS, GAP_MS] = [25, 60];

let sliceStart = 0;
let lastCall = -Infinity;

/**
 * Renders a game, or a long text beside one. The first time is at once, so that it has its size before the page is painted.
 * But many of them on a slow phone would freeze it, so those that do not fit in a slice get a task each.
 */
export function renderInTurn(
  { hasUpdated }: { hasUpdated: boolean },
  render: () => void,
): Promise<void> | void {
  if (hasUpdated) return render();
  const now = performance.now();
  const isFirstOfPage = lastCall === -Infinity;
  if (now - lastCall > GAP_MS) sliceStart = now;
  lastCall = now;
  if (now - sliceStart > SLICE_MS) return new Promise((done) => setTimeout(done)).then(render);
  render();
  lastCall = performance.now();
  // The page's first game also pays for what all of them share.
  if (isFirstOfPage) sliceStart = lastCall;
}
