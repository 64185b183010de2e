import { html, type TemplateResult } from 'lit';
import type { BugName } from '../../games/flight/bug-names.js';
import { bugLink } from '../examples/bugs.js';
import { heading, type Content } from '../../ui/widgets/prose.js';
import { fieldSection } from './field.js';
import { flapSection } from './flap.js';
import type { FlightLink } from './flight-links.js';
import { gapSection } from './gap.js';
import { integrationSection } from './integration.js';
import { lifeCycleSection } from './life-cycle.js';
import { pointSection } from './point.js';

type Body = (link: FlightLink, hasLab: boolean) => TemplateResult;

/** Each section's title and text, by the name that `only` takes. */
const SECTIONS = {
  opening: ['Flappy Bird in JavaScript: the flap, the collision and the point', opening],
  field: ['1. The field and the pair', fieldSection],
  flap: ['2. The flap', flapSection],
  motion: ['3. Moving through time', integrationSection],
  gap: ['4. The gap test', gapSection],
  point: ['5. The point', pointSection],
  states: ['6. Pause, Resume and Reset', lifeCycleSection],
  review: ['Review', review],
  sources: ['Sources and unknowns', unknowns],
} satisfies Record<string, [title: string, body: Body]>;

export type SectionName = keyof typeof SECTIONS;
export const SECTION_NAMES = Object.keys(SECTIONS) as SectionName[];

/**
 * The reading copy. The element, the plain HTML and the companion are all made from this.
 * `only` gives one section with no heading, to go under a heading of the author's.
 */
export function readingCopy(
  level: number,
  hasLab: boolean,
  link: FlightLink,
  only: SectionName | null = null,
): TemplateResult {
  const section = (name: SectionName, index: number): TemplateResult => {
    const [title, body] = SECTIONS[name];
    return html`${only ? null : heading(index === 0 ? level : level + 1, title)}
    ${body(link, hasLab)}`;
  };
  return html`
    <div class="gap-flight-prose" lang="en-US" dir="ltr">
      ${(only ? [only] : SECTION_NAMES).map(section)}
    </div>
  `;
}

function opening(_link: FlightLink, hasLab: boolean): TemplateResult {
  const bug = (name: BugName, text: string): Content =>
    hasLab ? html`<a part="link" href=${bugLink(name)}>${text}</a>` : text;
  return html`
    <p>
      A first Flappy Bird usually runs within an hour, and then goes wrong in one of three ways.
    </p>
    <ul>
      <li>
        <strong>${bug('key-repeat', 'Key repeat is read as many flaps.')}</strong> Hold Space, and
        the bird rides up to the ceiling.
      </li>
      <li>
        <strong>${bug('point-per-block', 'Each block scores by itself.')}</strong> Every gap is
        worth two points.
      </li>
      <li>
        <strong>${bug('score-first', 'Scoring comes before the collision test.')}</strong> You crash
        into a corner and get the point anyway.
      </li>
    </ul>
    <p>
      Three more wait their turn: ${bug('flap-adds', 'a flap that adds')},
      ${bug('end-of-step', 'collision tested only at the end of a step')}, and
      ${bug('step-per-frame', 'one step for each display frame')}.
      ${hasLab ? 'Each link runs that bug in the lab, beside the right rule.' : ''}
    </p>
    <p>
      Each is hard to find while the whole game is one loop, and easy once you see that the flap,
      the collision decision and the single point per pair are three separate rules. Each can be
      inspected alone, with numbers that you can check on paper.
    </p>
  `;
}

function review(): TemplateResult {
  return html`
    <p>When your own game misbehaves, ask about one rule at a time.</p>
    <ol>
      <li>Does one press set the velocity, once?</li>
      <li>Is the collision decided over the whole step, with a touch counted as safe?</li>
      <li>Does one pair give one point, and only after the flyer has survived the step?</li>
    </ol>
  `;
}

function unknowns(): TemplateResult {
  return html`
    <p>
      The structure of play (gravity, flap, gap, collision) is credited to
      <a href="https://github.com/pyforgedev/flappy-bird">pyforgedev/flappy-bird</a>. None of that
      project's code, art, tuning or storage is used here, and its claims about fairness and frame
      rate are not evidence for this game.
    </p>
    <p>
      The numbers above are <em>expected</em> values. What you <em>observe</em> in a browser is a
      separate thing, and some questions stay open:
    </p>
    <ul>
      <li>A worked value is mathematics, not a playthrough.</li>
      <li>A fixed gap does not by itself make a game playable, or the same at every frame rate.</li>
      <li>The total alone cannot show that a pair scored once. Check its ID too.</li>
      <li>A text status is not an equivalent of seeing every movement.</li>
      <li>
        Keyboard, focus, scripts and layout still need checking on the site where the game is
        published.
      </li>
    </ul>
    <p>
      This text claims no accessibility certification, learning gain or approval. Nothing that you
      type in the lab is stored.
    </p>
  `;
}
