import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { extname, join, resolve } from 'node:path';
import { after, afterEach, before } from 'node:test';
import assert from 'node:assert/strict';
import { scratchFolder } from './scratch.mjs';
import puppeteer from 'puppeteer-core';
import { chromiumOptions } from '../../scripts/chromium.mjs';

export const ROOT = resolve(import.meta.dirname, '../..');

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

export const documentOf = (body, head = '') =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Test</title>` +
  `<link rel="icon" href="/favicon.ico">${head}</head><body>${body}</body></html>`;

/** A loopback site that serves what a test publishes, then the built files, our site and the checkout. */
export async function startSite(folders = [join(ROOT, 'dist'), join(ROOT, 'site'), ROOT]) {
  const published = new Map([['/favicon.ico', { body: '' }]]);
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const file = folders.map((folder) => join(folder, path)).find(existsSync);
    const { body, headers, held } = published.get(path) ?? {
      body: await readFile(file).catch(() => null),
    };
    await held;
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(body === null ? 404 : 200, { 'content-type': type, ...headers });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    publish(body, { path = `/page-${published.size}.html`, ...rest } = {}) {
      published.set(path, { body, ...rest });
      return origin + path;
    },
    close: () => (server.close(), server.closeAllConnections()),
  };
}

/** Runs in the page: no game gets a frame unless `sendFrames` sends it. */
export function installClock() {
  const requests = new Map();
  const real = requestAnimationFrame.bind(window);
  let [now, lastId] = [0, 0];
  window.requestAnimationFrame = (callback) => (requests.set(++lastId, callback), lastId);
  performance.now = () => now;
  window.cancelAnimationFrame = (id) => requests.delete(id);
  // A busy browser puts off an observer's report for many frames. Ours comes after the game's.
  const observed = (done) => {
    const observer = new IntersectionObserver(() => done(observer.disconnect()));
    observer.observe(document.documentElement);
  };
  window.rendered = async () => {
    for (const wait of [real, observed, real]) await new Promise(wait);
  };
  window.sendFrames = (frames, milliseconds) => {
    for (let i = 0; i < frames; i++) {
      now += milliseconds;
      for (const [id, callback] of [...requests]) if (requests.delete(id)) callback(now);
    }
  };
}

/** Runs in the page. A workshop takes no typing until it has read its games. */
export async function whenGamesAreRead() {
  const isLoading = ({ shadowRoot }) =>
    shadowRoot && !shadowRoot.querySelector('.desk[data-asking], .panes:not([inert])');
  while ([...document.querySelectorAll('gap-flight-workshop')].some(isLoading))
    await new Promise((done) => setTimeout(done));
}

/** A browser and a site for one test file. A test fails if any of its pages logs an error. */
export function useBrowser() {
  const context = { open };
  let pages = [];

  before(async () => {
    context.browser = await puppeteer.launch(chromiumOptions());
    context.site = await startSite();
  });
  afterEach(async () => {
    const errors = pages.flatMap((page) => page.errors);
    await Promise.all(pages.map((page) => page.close()));
    pages = [];
    assert.deepEqual(errors, []);
  });
  after(async () => {
    context.site.close();
    await context.browser.close();
  });

  async function open(
    url,
    {
      width = 900,
      height = 900,
      hasTouch,
      scheme = 'light',
      prepare,
      hasClock = true,
      isFresh,
      profile = context.browser,
    } = {},
  ) {
    // A fresh page has a profile of its own, with nothing stored.
    const page = await (isFresh ? await context.browser.createBrowserContext() : profile).newPage();
    pages.push(page);
    Object.assign(page, { errors: [], requests: [] });
    page.on('pageerror', (error) => page.errors.push(error.message));
    page.on('console', (log) => log.type() === 'error' && page.errors.push(log.text()));
    page.on('request', (request) => page.requests.push(request.url()));
    await page.setViewport({ width, height, hasTouch });
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
    if (hasClock) await page.evaluateOnNewDocument(installClock);
    await prepare?.(page);
    await page.goto(url.startsWith('/') ? context.site.origin + url : url);
    if (hasClock) await rendered(page);
    for (const frame of page.frames())
      if (await frame.$('gap-flight-workshop')) await frame.evaluate(whenGamesAreRead);
    return page;
  }

  return context;
}

export const rendered = (page) => page.evaluate(() => window.rendered());
export const snapshotOf = (page, tag = 'gap-flight') => page.$eval(tag, (game) => game.snapshot);
export const textOf = (page, selector) =>
  page.$eval(selector, (node) => node.textContent.replace(/\s+/g, ' ').trim());

/** Lets this many ticks of 0.01 s pass. After Start or Resume, the first sets the baseline. */
export const sendFrames = (page, frames, milliseconds = 10) =>
  page.evaluate((...args) => window.sendFrames(...args), frames, milliseconds);

/** Starts a standard game with the mouse, and flies it with the Space key up to a score. */
export async function flyTo(frame, score = 1, tag = 'gap-flight') {
  const { keyboard } = frame.page?.() ?? frame;
  await frame.$eval(tag, (game) => game.scrollIntoView({ behavior: 'instant' }));
  await rendered(frame);
  await frame.click(`${tag} >>> [part~=start]`);
  const game = await frame.$(tag);
  const coast = (game, score) => {
    for (let now = game.snapshot; ; now = game.snapshot) {
      const isDone = now.state !== 'running' || now.score >= score;
      if (isDone || (now.y > 130 && now.velocity > 0)) return { ...now, isDone };
      window.sendFrames(1, 30);
    }
  };
  let now = await game.evaluate(coast, score);
  while (!now.isDone) {
    await keyboard.press('Space');
    now = await game.evaluate(coast, score);
  }
  assert.deepEqual([now.state, now.score], ['running', score]);
}

export async function assertAccessible(page) {
  const axe = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
  await page.evaluate(await readFile(axe, 'utf8'));
  const { violations } = await page.evaluate(() =>
    window.axe.run({ iframes: false, preload: false }),
  );
  const found = violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].failureSummary} ${nodes[0].html}`,
  );
  assert.deepEqual(found, []);
}

export async function assertNoSidewaysScroll(page) {
  const spare = await page.$eval('html', (html) => html.scrollWidth - html.clientWidth);
  assert.equal(spare, 0);
}

export async function assertReadingBeside(page) {
  const [field, reading] = await page.$eval('gap-flight', ({ shadowRoot }) =>
    ['field', 'reading'].map((name) =>
      shadowRoot.querySelector(`[part=${name}]`).getBoundingClientRect().toJSON(),
    ),
  );
  assert.ok(
    reading.left > field.right && reading.height > 0,
    'the reading copy is beside the game',
  );
}

export const openGroups = (page) =>
  page.$$eval('details', (all) => all.forEach((group) => (group.open = true)));

/** What the embed builder gives for these choices, made through its own form. */
export async function snippetFromBuilder(context, route, choices = {}) {
  const page = await context.open('/builder.html');
  await openGroups(page);
  for (const [name, value] of Object.entries({ route, ...choices })) {
    const input = await page.$(`[name=${name}]`);
    // The bar with the Copy button may be over it.
    await input.evaluate((node) => node.scrollIntoView({ block: 'center' }));
    if (value === true) await input.click();
    else if (Array.isArray(value))
      for (const choice of value) await page.click(`[name=${name}][value=${choice}]`);
    else if (await input.evaluate(({ options }) => Boolean(options))) await input.select(value);
    else await input.click({ count: 3 }).then(() => input.type(value));
  }
  await found(page, '#snippet[aria-busy=false]');
  return page.$eval('#snippet', ({ value }) => value);
}

export const noticesOf = (page) =>
  page.$$eval('gap-flight >>> [part=notice]', (notices) =>
    notices.filter(({ offsetHeight }) => offsetHeight > 0).map(({ textContent }) => textContent),
  );

export const optionsOf = (page) => page.$eval('gap-flight', ({ options }) => options);

/** The names of our scripts that a page has asked for. */
export const scriptsOf = (page) =>
  page.requests.flatMap(
    (url) => url.match(/\/((?:gap-flight[\w.]*|lang\/[\w.]+)\.js)(\?|$)/)?.[1] ?? [],
  );

/** Waits for an element. Puppeteer's own wait sees no change inside a shadow tree. */
export async function found(page, selector) {
  for (let frames = 0; frames < 1000; frames++) {
    const element = await page.$(selector);
    if (element) return element;
    await rendered(page);
  }
  assert.fail(`${selector} never came`);
}

/** Starts a download, by a function or by the button with a selector, and gives the path of the file. */
export async function download(page, start) {
  const [downloadPath, session] = [
    scratchFolder(),
    await page.browser().target().createCDPSession(),
  ];
  const browserContextId = page.browserContext().id;
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    downloadPath,
    browserContextId,
    eventsEnabled: true,
  });
  const saved = new Promise((done, fail) => {
    session.on(
      'Browser.downloadProgress',
      ({ state, filePath }) => state === 'completed' && done(filePath),
    );
    AbortSignal.timeout(120_000).onabort = () => fail(new Error('Nothing was downloaded.'));
  });
  // By key, since a picture that arrives late can move the button from under a click.
  await (typeof start === 'string' ? (await page.$(start)).press('Enter') : start());
  return saved;
}
