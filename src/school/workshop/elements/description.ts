// The picture's text alternative: what the learner's code drew, and how its flight went.
import { ModelCanvas } from '../drawing/model-canvas.js';
import type { Shape } from '../drawing/shapes.js';
import { quoted, sentences, type Message } from '../messages/message.js';
import { commandsOf } from '../play/canvas-replayer.js';
import { differ, type Preview } from '../play/preview.js';
import { momentAt } from '../play/recording.js';
import { shown } from '../steps/examples.js';
import { endOf } from './flight-map.js';
import { phrase } from './words.js';

/** Enough for a clearing, a bird, two pipes and a score. */
const MAX_SHAPES = 8;

const rounded = (value: number): string => shown(Math.round(value));

function describeShape({ bounds: { left, top, right, bottom }, mode, text }: Shape): Message {
  const place = { x: rounded(left), y: rounded(top) };
  if (text !== undefined) return phrase('picture.text', { ...place, text: quoted(text) });
  const size = { width: rounded(right - left), height: rounded(bottom - top) };
  return phrase(mode === 'erase' ? 'picture.cleared' : 'picture.shape', { ...place, ...size });
}

function describeDrawing({ yours, scenario }: Preview): Message[] {
  const moment = yours.slice(scenario.from ?? 0).find(({ picture }) => picture);
  const shapes = moment ? new ModelCanvas().paintFrame(commandsOf(moment)) : [];
  if (shapes.length === 0) return [phrase('picture.nothing')];
  return sentences(
    phrase('picture.drawing'),
    ...shapes.slice(0, MAX_SHAPES).map(describeShape),
    shapes.length > MAX_SHAPES && phrase('picture.more'),
  );
}

function describeFlight({ yours, rules, ghost, scenario }: Preview): Message[] {
  const end = endOf(yours);
  const flight = yours.slice(0, end + 1);
  const heights = flight.map(({ game }) => game.bird.y);
  const { lost, score, pipes } = momentAt(yours, end).game;
  const seconds = Number((end * rules.timing.stepSeconds).toFixed(1));
  // A ghost is the learner's own earlier flight, if they have flown one.
  const ours = !scenario.flown && ghost?.recording;
  return sentences(
    phrase('picture.flight', {
      start: rounded(heights[0] ?? NaN),
      highest: rounded(Math.min(...heights)),
      lowest: rounded(Math.max(...heights)),
    }),
    phrase(lost ? 'picture.lost' : 'picture.flying', { seconds, score: shown(score) }),
    pipes.length > 0
      ? phrase('picture.pipes', { places: pipes.slice(0, 4).map(({ x }) => rounded(x)) })
      : phrase('picture.noPipes'),
    ours
      ? phrase(
          flight.some((moment, frame) => differ(moment, momentAt(ours, frame)))
            ? 'picture.other'
            : 'picture.same',
        )
      : null,
  );
}

/** The flight is described only once all of it has been worked out. */
export const describePreview = (preview: Preview): Message[] => [
  ...(preview.scenario.setUp?.callsDraw ? describeDrawing(preview) : []),
  ...(preview.isComplete ? describeFlight(preview) : []),
];
