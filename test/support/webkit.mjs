import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './ports.mjs';

const KEYS = {
  Backspace: '\ue003',
  Tab: '\ue004',
  Enter: '\ue006',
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

/** A launcher over plain WebDriver calls, since the runner's own cannot hold a key down. */
export class WebKitLauncher {
  name = 'WebKitGTK';
  type = 'webdriver';
  #server;
  #url;
  #active = new Set();

  async #call(path, body = {}, method = 'POST') {
    const response = await fetch(this.#url + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  async initialize() {
    const port = await freePort();
    const command = ['-a', '-s', '-screen 0 1400x1200x24', 'WebKitWebDriver', `--port=${port}`];
    this.#server = spawn('xvfb-run', command, { stdio: 'ignore', detached: true });
    this.#url = `http://127.0.0.1:${port}`;
    for (let tries = 0; !(await fetch(`${this.#url}/status`).catch(() => null)); tries++) {
      if (tries > 300) throw new Error('WebKitWebDriver did not start');
      await sleep(100);
    }
    const { sessionId } = await this.#call('/session', { capabilities: {} });
    this.#url += `/session/${sessionId}`;
  }

  async stop() {
    await fetch(this.#url, { method: 'DELETE' });
    process.kill(-this.#server.pid);
    await once(this.#server, 'exit');
  }

  async startSession(id, url) {
    this.#active.add(id);
    await this.#call('/url', { url });
  }

  async stopSession(id) {
    this.#active.delete(id);
    return {};
  }

  isActive = (id) => this.#active.has(id);
  getBrowserUrl = async () => 'about:blank';

  driverFor() {
    const act = (type, action) =>
      this.#call('/actions', { actions: [{ type, id: type, actions: [action] }] });
    const key = (type) => (name) => act('key', { type, value: KEYS[name] ?? name });
    const button = (type) => (name) => act('pointer', { type, button: BUTTONS[name] });
    // The window is taller than its page by the height of the toolbar.
    const resize = (width, height) => this.#call('/window/rect', { width, height: height + 40 });
    return {
      resize,
      keyDown: key('keyDown'),
      keyUp: key('keyUp'),
      mouseMove: (x, y) => act('pointer', { type: 'pointerMove', x, y, duration: 0 }),
      mouseDown: button('pointerDown'),
      mouseUp: button('pointerUp'),
      hide: () => this.#call('/window/minimize'),
      show: () => resize(900, 900),
    };
  }
}
