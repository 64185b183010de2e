// Sends the same calls to the sandbox's canvas and to the browser's, and compares what happens.
import { expect } from '@open-wc/testing';
import { ModelCanvas } from '../../../src/school/workshop/drawing/model-canvas.js';
import { colorAt } from '../../../src/school/workshop/drawing/shapes.js';
import { FACTORIES, METHODS, STYLES } from '../../../src/school/workshop/sandbox/canvas-api.js';
import { fontSizeOf, parseColor } from '../../../src/school/workshop/sandbox/css.js';
import { loadEngine } from '../../../src/school/workshop/sandbox/engine.js';
import { programOf } from '../../../src/school/workshop/program/program.js';
import { openRound } from '../../../src/school/workshop/program/round.js';

let sandbox;
before(async () => {
  sandbox = openRound(await loadEngine(), programOf({}).text, { files: {} });
});
after(() => sandbox.close());

const realContext = () =>
  Object.assign(document.createElement('canvas'), { width: 320, height: 240 }).getContext('2d', {
    willReadFrequently: true,
  });

const inSandbox = (code) =>
  sandbox.call((tools, code) => {
    const { ctx, takeFrame } = tools.newCanvas();
    tools.inProgram(`(ctx) => { ${code} }`)(ctx);
    return takeFrame();
  }, code);

function throws(run) {
  try {
    run();
    return false;
  } catch {
    return true;
  }
}

describe("the sandbox's canvas", () => {
  // Engines differ on a few odd calls, such as a negative radius beside a NaN.
  const isChromium = /Chrome/.test(navigator.userAgent);

  it('throws for just those calls for which a real one does', function () {
    if (!isChromium) this.skip();
    const calls = Object.keys({ ...METHODS, ...FACTORIES }).flatMap((name) =>
      ['5', '-5', 'undefined', "'red'"].flatMap((value) =>
        Array.from({ length: 10 }, (_, count) => `ctx.${name}(${Array(count).fill(value)})`),
      ),
    );
    calls.push(
      ...["0, 'red'", "2, 'red'", "0, 'light blue'", '0', "NaN, 'red'", "'1', '#123'"].map(
        (values) => `ctx.createLinearGradient(0, 0, 1, 1).addColorStop(${values})`,
      ),
      ...['fill', 'stroke', 'clip'].map((name) => `ctx.${name}(new Path2D('M0 0h9v9'))`),
      "ctx.fill('evenodd')",
      'ctx.setLineDash([4, 2])',
      'ctx.drawImage(new Image(), 0, 0)',
      'ctx.drawImage(new Image(), 0, 0, 9)',
      'ctx.roundRect(0, 0, 9, 9, [1, 2])',
      'ctx.setTransform({ a: 2 })',
      ...Object.keys(STYLES).flatMap((name) =>
        ['undefined', '{}', '-1'].map((value) => `ctx.${name} = ${value}`),
      ),
      ...Object.keys(console)
        .filter((name) => !/memory|context|createTask/.test(name))
        .map((name) => `console.${name}.call`),
    );
    const context = realContext();
    // Chromium accepts this one, against the standard.
    const differing = calls
      .filter((code) => !/^ctx.setTransform\(undefined,/.test(code))
      .filter(
        (code) =>
          throws(() => new Function('ctx', code)(context)) !== throws(() => inSandbox(code)),
      );
    expect(differing).to.deep.equal([]);
  });

  it('ignores just those colors and fonts that a real one does', () => {
    const accepts = (name, value) =>
      ['#090807', '7px serif'].every((before) => {
        const context = Object.assign(realContext(), { [name]: before });
        const old = context[name];
        return Object.assign(context, { [name]: value })[name] !== old;
      });
    const colors = [
      'SkyBlue',
      'light blue',
      '70c5ce',
      '#70c5ce',
      '#70c5c',
      '#fff8',
      'rgb(1, 2, 3)',
      'rgb(1, 2)',
      'RGB(1 2 3 / 50%)',
      'rgba(1,2,3,.5)',
      'rgb(300, 2.5, 3)',
      'hsl(200, 50%, 50%)',
      'hsl(200 50% 50%)',
      '(1, 2, 3)',
      '255, 0, 0',
      ' red ',
      'gren',
      'darkyellow',
      'transparent',
      'oklch(0.7 0.1 200)',
      '',
    ];
    expect(
      colors.filter((each) => accepts('fillStyle', each) !== Boolean(parseColor(each))),
    ).to.deep.equal([]);
    const fonts = [
      '20px Arial',
      '16pt Arial',
      'large Arial',
      '20px メイリオ',
      '20px Press Start 2P',
      '20px "Press Start 2P"',
      '20px',
      'Arial',
      'Arial 20px',
      '20 Arial',
      '20 px Arial',
      'bold 20px "Comic Sans MS", serif',
      '20px Comic Sans MS',
      'italic 700 2em serif',
      "20px Arial, 'A B'",
    ];
    expect(
      fonts.filter((each) => accepts('font', each) !== (fontSizeOf(each) !== null)),
    ).to.deep.equal([]);
  });

  for (const code of [
    "ctx.fillStyle = 'red'; ctx.fillStyle = 'light blue'; ctx.fillRect(200, 150, -150, -100)",
    "ctx.fillRect(undefined, 0, 99, 99); ctx.fillRect('20', '20', 200, 99); ctx.clearRect(40, 40, 60, 40)",
    'ctx.arc(99, 99, 80, 0, Math.pi); ctx.fill(); ctx.arc(200, 120, 90, 0, 360); ctx.fill()',
    'ctx.arc(160, 120, 100, 0, Math.PI, true); ctx.fill()',
    'ctx.arc(160, 120, 100, 0, Math.PI * 2, true); ctx.fill()',
    "ctx.rect(0, 0, 99, 99); ctx.fill(); ctx.fillStyle = 'lime'; ctx.rect(150, 0, 99, 99); ctx.fill()",
    'ctx.save(); ctx.translate(160, 120); ctx.rotate(1); ctx.scale(2, 1); ctx.fillRect(-40, -40, 80, 80); ctx.restore(); ctx.fillRect(0, 0, 60, 60)',
    'ctx.lineWidth = 36; ctx.moveTo(99, 0); ctx.lineTo(99, 150); ctx.stroke()',
    "ctx.rect(20, 20, 200, 200); ctx.rect(60, 60, 99, 99); ctx.clip('evenodd'); ctx.fillRect(0, 0, 320, 150)",
    "ctx.fillStyle = 'blue'; ctx.globalAlpha = 0.5; ctx.globalAlpha = 7; ctx.fillRect(0, 0, 200, 200); ctx.fillStyle = '#f008'; ctx.fillRect(99, 99, 200, 99)",
    "ctx.fillRect(0, 0, 99, 99); ctx.globalCompositeOperation = 'destination-over'; ctx.fillStyle = 'gold'; ctx.fillRect(0, 0, 200, 200)",
    "ctx.fill(new Path2D('M20 20 h200 v100 l-50 80 H20 z'))",
    'const path = new Path2D(); path.ellipse(160, 120, 130, 50, 0.5, 0, 7); ctx.fill(path)',
  ]) {
    it(`paints as a real one does: ${code.slice(0, 70)}`, () => {
      const context = realContext();
      new Function('ctx', code)(context);
      const shapes = new ModelCanvas().paintFrame(inSandbox(code));
      const { data } = context.getImageData(0, 0, 320, 240);
      let [differing, painted] = [0, 0];
      for (let y = 2; y < 240; y += 5) {
        for (let x = 2; x < 320; x += 5) {
          const [red, green, blue, alpha] = [
            ...data.subarray(4 * (320 * y + x)).subarray(0, 4),
          ].map((value) => value / 255);
          const real = [red, green, blue].map((value) => value * alpha + 1 - alpha);
          const ours = colorAt(shapes, x + 0.5, y + 0.5);
          painted += Number(alpha > 0);
          differing += Number(real.some((value, index) => Math.abs(value - ours[index]) > 0.03));
        }
      }
      // Only points on a curved or slanting edge may differ.
      expect(differing).to.be.below(painted * 0.08);
    });
  }
});
