import type { FlightRules, FlightSnapshot } from '../core/flight-rules.js';
import { blocksOf, contactOf } from '../core/geometry.js';
import type { Pen } from '../shell/pen.js';

export function paintContact(pen: Pen, rules: FlightRules, snapshot: FlightSnapshot): void {
  const contact = contactOf(rules, snapshot);
  if (!contact) return;
  pen.ring(pen.palette.mark, contact, 13, 2.5);
  pen.ring(pen.palette.mark, contact, 1.5, 3);
}

export function paintHitboxes(pen: Pen, rules: FlightRules, { y, pairs }: FlightSnapshot): void {
  const blocks = pairs.filter((pair) => !pair.passed).flatMap((pair) => blocksOf(rules, pair));
  for (const box of [...blocks, rules.hitbox(y)]) pen.outline(pen.palette.mark, box, 1.4);
}
