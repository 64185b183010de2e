import { ensurePackages } from '../../scripts/debian.mjs';
import { startSession } from './webdriver.mjs';

const KEYS = {
  Backspace: '\ue003',
  Tab: '\ue004',
  Enter: '\ue006',
  Shift: '\ue008',
  Control: '\ue009',
  Alt: '\ue00a',
  Escape: '\ue00c',
  End: '\ue010',
  Home: '\ue011',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
};
const BUTTONS = { left: 0, middle: 1, right: 2 };

export function startWebKit() {
  ensurePackages(['webkit2gtk-driver', 'xvfb', 'xauth']);
  const screen = ['xvfb-run', '-a', '-s', '-screen 0 1400x1200x24'];
  // GTK looks there for gtk-3.0/settings.ini.
  const gtk = `XDG_CONFIG_DIRS=${import.meta.dirname}`;
  // With no graphics card, compositing is emulated, and makes the tests much slower.
  const settings = ['env', gtk, 'WEBKIT_DISABLE_COMPOSITING_MODE=1'];
  return startSession((port) => [...settings, ...screen, 'WebKitWebDriver', `--port=${port}`]);
}

export function webKitDriver({ act, call }) {
  const key = (type) => (name) => act('key', { type, value: KEYS[name] ?? name });
  const button = (type) => (name) => act('pointer', { type, button: BUTTONS[name] });
  // The window is taller than its page by the height of the toolbar.
  const resize = (width, height) => call('/window/rect', { width, height: height + 40 });
  return {
    resize,
    type: (text) =>
      act(
        'key',
        ...[...text.replaceAll('\n', KEYS.Enter)].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    keyDown: key('keyDown'),
    keyUp: key('keyUp'),
    mouseMove: (x, y) => act('pointer', { type: 'pointerMove', x, y, duration: 0 }),
    mouseDown: button('pointerDown'),
    mouseUp: button('pointerUp'),
    hide: () => call('/window/minimize'),
    show: () => resize(900, 900),
  };
}

/** A launcher over plain WebDriver calls, since the runner's own cannot hold a key down. */
export class WebKitLauncher {
  name = 'WebKitGTK';
  type = 'webdriver';
  #session;
  #active = new Set();

  async initialize() {
    this.#session = await startWebKit();
  }

  stop = () => this.#session.stop();

  async startSession(id, url) {
    this.#active.add(id);
    await this.#session.call('/url', { url });
  }

  async stopSession(id) {
    this.#active.delete(id);
    return {};
  }

  isActive = (id) => this.#active.has(id);
  getBrowserUrl = async () => 'about:blank';

  driverFor = () => webKitDriver(this.#session);
}
