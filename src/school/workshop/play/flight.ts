import { openRound } from '../program/round.js';
import { loadEngine, type Engine } from '../sandbox/engine.js';
import { asFailure, type Failure } from '../sandbox/failure.js';
import { act, type Action, type Beginning, type Report } from '../sandbox/inside/player.js';
import type { Tools } from '../sandbox/inside/tools.js';
import { MAX_LOG_LINES, type Sandbox, type SandboxOptions } from '../sandbox/sandbox.js';
import type { TimeSlicer } from '../sandbox/time-slicer.js';

/** A learner's game after some actions. Its `logs` are the latest lines of the whole flight. */
export interface Moment extends Report {
  /** Why nothing can follow it, if so. */
  readonly failure: Failure | null;
  /** The characters held by this moment and all before it. */
  readonly storedCharacters: number;
  readonly before: Moment | null;
  readonly action: Action;
}

const BLANK: Report = {
  game: { tick: 0, score: 0, lost: false, bird: { y: 0, velocity: 0 }, pipes: [], pipeCount: 0 },
  isOver: false,
  picture: '',
  logs: [],
  sounds: [],
  loops: [],
  stored: {},
};

/** The moments after `start`, or else from the first, up to and including this one. */
export function momentsUpTo(moment: Moment | null, start?: Moment | null): Moment[] {
  const moments: Moment[] = [];
  for (let each = moment; each && each !== start; each = each.before) moments.push(each);
  return moments.reverse();
}

const actionsUpTo = (moment: Moment | null): Action[] =>
  momentsUpTo(moment).map(({ action }) => action);

const takeLogs = ({ logs }: Tools): string[] => logs.splice(0);

/**
 * Runs a learner's program, and makes it look pure: a moment and an action give the next moment.
 * The program may keep variables that we cannot see. So to go on from an earlier moment, it is
 * started afresh and given every action that led there.
 */
export class LearnerFlight {
  readonly #program: string;
  readonly #options: SandboxOptions;
  readonly #next = new WeakMap<Moment, Moment>();
  #engine: Engine;
  #sandbox: Sandbox | null = null;
  /** The moment at which the sandbox stands. */
  #head: Moment | null = null;

  constructor(engine: Engine, program: string, options: SandboxOptions) {
    this.#engine = engine;
    this.#program = program;
    this.#options = options;
  }

  /** How much work the sandbox has done in this round. */
  get work(): number {
    return this.#sandbox?.meter.total ?? 0;
  }

  begin(beginning: Beginning): Moment {
    return this.#play(null, { begin: beginning });
  }

  after(moment: Moment, action: Action): Moment {
    if (moment.failure) return moment;
    const known = this.#next.get(moment);
    const isKnown = known && JSON.stringify(known.action) === JSON.stringify(action);
    if (isKnown && moment !== this.#head) return known;
    const next = this.#play(moment, action);
    this.#next.set(moment, next);
    return next;
  }

  /** Whether the flight can go on from this moment without first being played again from its start. */
  isAt(moment: Moment): boolean {
    return moment === this.#head || moment.failure !== null;
  }

  /** Plays the flight again up to a moment, a little at a time. It may be minutes long. */
  async catchUp(moment: Moment, slicer: TimeSlicer): Promise<void> {
    const actions = actionsUpTo(moment);
    const sandbox = this.#open(actions);
    try {
      for (const action of actions) await sandbox.run(act, action, slicer);
      this.close();
      [this.#sandbox, this.#head] = [sandbox, moment];
    } catch (error) {
      sandbox.close();
      throw error;
    }
  }

  /** Frees the sandbox. Another is opened if the flight goes on. */
  close(): void {
    this.#sandbox?.close();
    this.#sandbox = this.#head = null;
  }

  #play(before: Moment | null, action: Action): Moment {
    const last = before ?? { ...BLANK, storedCharacters: 0 };
    const logsWith = (lines: readonly string[]): readonly string[] =>
      lines.length > 0 ? [...last.logs, ...lines].slice(-MAX_LOG_LINES - 1) : last.logs;
    try {
      const sandbox =
        (before && before === this.#head && this.#sandbox) || this.#openAt(before, action);
      const report = sandbox.call(act, action);
      const storedCharacters =
        last.storedCharacters + report.picture.length + report.logs.join().length;
      return (this.#head = {
        ...report,
        logs: logsWith(report.logs),
        failure: null,
        storedCharacters,
        before,
        action,
      });
    } catch (error) {
      const failure = asFailure(error);
      const sandbox = this.#sandbox;
      const logs = logsWith(sandbox && !sandbox.isBroken ? sandbox.call(takeLogs, null) : []);
      if (sandbox?.isBroken) void loadEngine().then((engine) => (this.#engine = engine));
      this.close();
      return { ...last, logs, picture: '', sounds: [], loops: [], failure, before, action };
    }
  }

  #open([first]: readonly Action[]): Sandbox {
    const { seed, stored } = (first as { begin: Beginning }).begin;
    return openRound(this.#engine, this.#program, { ...this.#options, seed, stored });
  }

  #openAt(moment: Moment | null, next: Action): Sandbox {
    this.close();
    const actions = actionsUpTo(moment);
    const sandbox = (this.#sandbox = this.#open([...actions, next]));
    for (const action of actions) sandbox.call(act, action);
    return sandbox;
  }
}
