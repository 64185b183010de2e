import { rendered } from './clock.js';
import { hover, mouseDown, mouseUp } from './input.js';
import { allInside, inside, part } from './page.js';

const handlesOf = (game) => inside(game, 'gap-flight-handles');

/** The 44 px target of the handle whose name ends in this word. */
export const gripOf = (game, name) =>
  allInside(handlesOf(game), '[role=group]')
    .find(({ ariaLabel }) => ariaLabel.endsWith(name))
    .querySelector('[part=handle]');

/** Drags a handle with the mouse, by some units of the field. `shown` is how many of them the picture is wide. */
export async function dragBy(game, name, across, down, shown = game.view?.[2] ?? 320) {
  const field = part(game, 'field');
  const [box, grip] = [field, gripOf(game, name)].map((each) => each.getBoundingClientRect());
  const pixels = box.width / shown;
  const at = (share) => [
    (Math.round(grip.x + grip.width / 2) + share * across * pixels - box.x) / box.width,
    (Math.round(grip.y + grip.height / 2) + share * down * pixels - box.y) / box.height,
  ];
  await hover(field, at(0));
  await mouseDown();
  for (const share of [0.5, 1]) await hover(field, at(share));
  await mouseUp();
  await rendered();
}
