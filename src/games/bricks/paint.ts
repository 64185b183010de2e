import type { Surface } from '../shell/view/canvas.js';
import type { BrickRun } from '../../core/brick-run.js';
import { BRICK, BRICKS, FIELD, PADDLE, RADIUS, ROW_TOPS } from '../../core/bricks/world.js';
import { mix } from '../../core/limits.js';
import { Pen } from '../shell/view/pen.js';

/** Dark enough for the white IDs, and light enough for a dark page. */
const ROW_COLORS = ['#c8452f', '#a96a08', '#14837a'];
const ID_HEIGHT = 9.5;

export function paintBricks(
  surface: Surface,
  run: Pick<BrickRun, 'snapshot' | 'upcoming'>,
  blend: number,
): void {
  const pen = new Pen(surface, { x: 0, y: 0, ...FIELD });
  const { context, palette } = pen;
  const now = run.snapshot;
  const next = blend > 0 ? run.upcoming : now;

  context.font = `600 ${pen.y(ID_HEIGHT)}px system-ui, sans-serif`;
  context.textAlign = 'center';
  for (const { id, left, top } of BRICKS) {
    const box = { x: left, y: top, ...BRICK };
    if (!now.bricks.includes(id)) {
      pen.fill(palette.block, box, 0.1);
      continue;
    }
    pen.fill(ROW_COLORS[ROW_TOPS.indexOf(top)] as string, box);
    context.fillStyle = '#fff';
    context.fillText(String(id), pen.x(left + BRICK.width / 2), pen.y(top + ID_HEIGHT));
  }

  pen.shape(palette.block, { x: now.paddle, y: PADDLE.top }, (path) =>
    path.roundRect(-PADDLE.width / 2, 0, PADDLE.width, PADDLE.height, 3),
  );
  pen.disc(palette.flyer, { x: mix(now.x, next.x, blend), y: mix(now.y, next.y, blend) }, RADIUS);
  for (let life = 0; life < now.lives; life++) {
    pen.disc(palette.flyer, { x: FIELD.width - 10 - 9 * life, y: FIELD.height - 9 }, 2.5);
  }
  if (now.state === 'lost') pen.ring(palette.mark, { x: now.x, y: FIELD.height }, 13, 2.5);
}
