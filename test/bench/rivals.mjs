// The same flight in the least code that can draw it, to measure the element against.
const CANVAS = '<canvas width="520" height="390"></canvas>';

/** Five rectangles a frame. `status`, if given, also writes DOM text ten times a second. */
function bareLoop() {
  const context = document.querySelector('canvas').getContext('2d');
  const status = document.querySelector('output');
  context.scale(1.625, 1.625);
  let statusDue = 0;
  const frame = (time) => {
    const x = 320 - ((time * 0.07) % 168);
    const sinceFlap = (time % 900) / 1000;
    const y = 130 - 180 * sinceFlap + 200 * sinceFlap ** 2;
    context.clearRect(0, 0, 320, 240);
    context.fillStyle = '#667';
    for (const left of [x, x - 168])
      for (const top of [0, 160]) context.fillRect(left, top, 36, 80);
    context.fillStyle = '#26d';
    context.fillRect(64, y, 16, 16);
    if (status && time >= statusDue) {
      statusDue = time + 95;
      status.textContent = `Time ${(time / 1000).toFixed(2)}, y ${y.toFixed(2)}`;
    }
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

function kontraGame() {
  const { init, Sprite, GameLoop, collides } = window.kontra;
  init().context.scale(1.625, 1.625);
  const flyer = Sprite({ x: 64, y: 112, width: 16, height: 16, color: '#26d', ddy: 400 / 3600 });
  let [blocks, tick] = [[], 0];
  GameLoop({
    blur: true,
    update() {
      if (tick++ % 144 === 0) {
        blocks.push(
          ...[0, 160].map((y) =>
            Sprite({ x: 320, y, width: 36, height: 80, color: '#667', dx: -70 / 60 }),
          ),
        );
      }
      if (flyer.y > 130) flyer.dy = -3;
      for (const sprite of [flyer, ...blocks]) sprite.update();
      blocks = blocks.filter(({ x }) => x > -36);
      if (blocks.some((block) => collides(flyer, block))) flyer.color = 'red';
    },
    render: () => [flyer, ...blocks].forEach((sprite) => sprite.render()),
  }).start();
}

/** Our scenic look, called straight from a frame, with no element around it. */
async function bareScenic() {
  const { standard } = await import('/modules/entries/core.js');
  const { scenic } = await import('/modules/games/flight/looks/scenic.js');
  const { Pen } = await import('/modules/games/shell/view/pen.js');
  const canvas = document.querySelector('canvas');
  const { width, height } = Object.assign(canvas, { height: 429 });
  const pen = new Pen(
    { context: canvas.getContext('2d'), width, height, ratio: 1 },
    scenic.frame(standard),
  );
  const frame = (time) => {
    const travel = time * 0.07;
    const xs = [0, 1, 2]
      .filter((index) => travel > 168 * index)
      .map((index) => 320 - (travel % 168) - 168 * index);
    const pairs = xs.filter((x) => x > -36).map((x) => ({ x, gapTop: 80, gapBottom: 160 }));
    const sinceFlap = (time % 900) / 1000;
    const [y, velocity] = [130 - 180 * sinceFlap + 200 * sinceFlap ** 2, 400 * sinceFlap - 180];
    const scene = { rules: standard, world: {}, y, velocity, pairs, travel };
    pen.context.clearRect(0, 0, width, height);
    scenic.paint(pen, scene);
    scenic.paintFlyer(pen, scene);
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

const run = (program) => `<script>(${program})()</script>`;

export const RIVALS = {
  bare: CANVAS + run(bareLoop),
  bareWithStatus: `${CANVAS}<output style="display: block; height: 2em; contain: content"></output>${run(bareLoop)}`,
  bareScenic: CANVAS + run(bareScenic),
  kontra: `${CANVAS}<script src="/node_modules/kontra/kontra.min.js"></script>${run(kontraGame)}`,
};
