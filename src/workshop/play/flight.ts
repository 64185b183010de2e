import { KEY_EVENTS } from '../sandbox/key-events.js';
import type { PlainGame } from '../checker/trial.js';
import type { Engine } from '../sandbox/engine.js';
import { MAX_LOG_LINES } from '../sandbox/prelude.js';
import { RECORDER } from '../sandbox/recorder.js';
import { Failure, Sandbox } from '../sandbox/sandbox.js';

/** Something that happens to a game. It is the text of a call in the sandbox. */
export type Action = string;

export const frame = (seconds: number): Action => `$play.frame(${seconds})`;
export const press = (key: object): Action => `$play.press(${JSON.stringify(key)})`;

/** A learner's game after some actions. */
export interface Moment {
  /** With its newest pipes only, each numbered in order of arrival. */
  readonly game: Omit<PlainGame, 'owed' | 'pipes'> & {
    readonly pipes: readonly (PlainGame['pipes'][number] & { readonly index: number })[];
    readonly pipeCount: number;
  };
  /** What `draw` did, as the JSON of its commands. */
  readonly picture: string;
  /** The latest lines of the console. */
  readonly logs: readonly string[];
  /** Why nothing can follow it, if so. */
  readonly failure: Failure | null;
  /** The characters held by this moment and all before it. */
  readonly weight: number;
  readonly before: Moment | null;
  readonly action: Action;
}

const MAX_PIPES = 20;
/** So many actions stay well within the sandbox's limit for one call. */
const REPLAY_BATCH = 20;

const PLAYER = `
const $play = { numbers: new WeakMap(), count: 0, commands: [], paint: $workshop.newCanvas() };
$play.show = () => {
  for (const pipe of $play.game.pipes) if (!$play.numbers.has(Object(pipe))) $play.numbers.set(Object(pipe), $play.count++);
  if ($play.callsDraw) $play.commands = $play.paint(draw, $play.game);
};
$play.frame = (seconds) => {
  $workshop.now += seconds * 1000;
  onFrame($play.game, seconds);
  $play.show();
};
$play.press = (key) => {
  onKeyDown($workshop.keyEvent(key), $play.game);
  $play.show();
};
$play.report = () => {
  const { tick, score, lost, bird, pipes } = $play.game;
  const brief = (pipe) => ({ index: $play.numbers.get(pipe), x: +pipe?.x, gapTop: +pipe?.gapTop, gapBottom: +pipe?.gapBottom, passed: !!pipe?.passed });
  return {
    game: { tick: +tick, score: +score, lost: !!lost, bird: { y: +bird.y, velocity: +bird.velocity }, pipes: pipes.slice(-${MAX_PIPES}).map(brief), pipeCount: +pipes.length },
    picture: JSON.stringify($play.commands),
    logs: $workshop.logs.splice(0),
  };
};`;

const NOTHING: Moment = {
  game: { tick: 0, score: 0, lost: false, bird: { y: 0, velocity: 0 }, pipes: [], pipeCount: 0 },
  picture: '[]',
  logs: [],
  failure: null,
  weight: 0,
  before: null,
  action: '',
};

export interface Beginning {
  /** For `Math.random`. */
  readonly seed?: number;
  /** Whether `draw` is called. */
  readonly callsDraw?: boolean;
  /** Code that changes the new `game`. */
  readonly setUp?: string;
}

/**
 * Runs a learner's program, and makes it look pure: a moment and an action give the next moment.
 * The program may keep variables that we cannot see. So to go on from an earlier moment, it is
 * started afresh and given every action that led there.
 */
export class LearnerFlight {
  readonly #engine: Engine;
  readonly #program: string;
  readonly #next = new WeakMap<Moment, Moment>();
  #sandbox: Sandbox | null = null;
  /** The moment at which the sandbox stands. */
  #head: Moment | null = null;

  constructor(engine: Engine, program: string) {
    this.#engine = engine;
    this.#program = program;
  }

  begin({ seed = 1, callsDraw = true, setUp = '' }: Beginning = {}): Moment {
    return this.#play(
      null,
      `((game) => { ${setUp}; Object.assign($play, { game, callsDraw: ${callsDraw} }); $workshop.seed = ${1 + (seed % 2147483646)}; $play.show(); })(newGame())`,
    );
  }

  after(moment: Moment, action: Action): Moment {
    if (moment.failure) return moment;
    const known = this.#next.get(moment);
    if (known?.action === action) return known;
    const next = this.#play(moment, action);
    this.#next.set(moment, next);
    return next;
  }

  /** Frees the sandbox. Another is opened if the flight goes on. */
  close(): void {
    this.#sandbox?.close();
    this.#sandbox = this.#head = null;
  }

  #play(before: Moment | null, action: Action): Moment {
    const last = before ?? NOTHING;
    const logsWith = (lines: readonly string[]): readonly string[] =>
      lines.length > 0 ? [...last.logs, ...lines].slice(-MAX_LOG_LINES - 1) : last.logs;
    try {
      const sandbox = (before === this.#head && this.#sandbox) || this.#openAt(before);
      const { game, picture, logs } = sandbox.ask<Moment>(`(${action}, $play.report())`);
      const weight = last.weight + picture.length + logs.join().length;
      const moment = { game, picture, logs: logsWith(logs), failure: null, weight, before, action };
      return (this.#head = moment);
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      const logs = logsWith(this.#sandbox?.takeNotes().logs ?? []);
      this.close();
      return { ...last, logs, failure, before, action };
    }
  }

  #openAt(moment: Moment | null): Sandbox {
    this.close();
    const sandbox = (this.#sandbox = new Sandbox(this.#engine));
    sandbox.provide(RECORDER + KEY_EVENTS + PLAYER);
    sandbox.load(this.#program);
    const actions: Action[] = [];
    for (let each = moment; each; each = each.before) actions.push(each.action);
    actions.reverse();
    while (actions.length > 0) sandbox.ask(`(${actions.splice(0, REPLAY_BATCH).join()}, 0)`);
    if (moment) sandbox.takeNotes();
    return sandbox;
  }
}
