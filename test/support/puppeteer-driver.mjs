const covers = new WeakMap();

export const puppeteerDriver = (page) => ({
  resize: (width, height) => page.setViewport({ width, height }),
  type: (text) => page.keyboard.type(text),
  keyDown: (key) => page.keyboard.down(key),
  keyUp: (key) => page.keyboard.up(key),
  mouseMove: (x, y) => page.mouse.move(x, y),
  mouseDown: (button) => page.mouse.down({ button }),
  mouseUp: (button) => page.mouse.up({ button }),
  tap: (x, y) => page.touchscreen.tap(x, y),

  async hide() {
    covers.set(page, await page.browser().newPage());
    await covers.get(page).bringToFront();
  },

  async show() {
    await covers.get(page).close();
    await page.bringToFront();
  },
});
