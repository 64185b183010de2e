import { describe, it } from 'node:test';
import { expect } from 'chai';
import { BrickRun, FlightRun, standard } from '../../src/entries/core.js';
import { steadyFlaps } from '../support/flights.mjs';

const WAYS_IN = {
  ready: () => {},
  running: (run) => run.start(),
  paused: (run) => run.step(5),
  lost: (run) => run.step(100),
};

const TRANSITIONS = {
  ready: { start: 'running' },
  running: { pause: 'paused', flap: 'running', advance: 'running' },
  paused: { resume: 'running' },
  lost: {},
};

function runIn(state, options) {
  const run = new FlightRun(options);
  WAYS_IN[state](run);
  return run;
}

function listen(run) {
  const heard = [];
  run.subscribe(({ type, snapshot }) => {
    if (type !== 'change' && type !== 'motion')
      heard.push(`${type} ${snapshot.state} ${snapshot.tick}`);
  });
  return heard;
}

describe('the life cycle of a run', () => {
  it('looks one tick ahead while it moves, recorded flap included, and changes nothing', () => {
    const run = runIn('running', { replay: [0] });
    expect(run.upcoming).to.include({ tick: 1, y: 110.22, velocity: -176 });
    expect(run.snapshot).to.include({ tick: 0, y: 112, velocity: 0 });
    run.pause();
    expect(run.upcoming).to.deep.equal(run.snapshot);
  });

  for (const [state, moves] of Object.entries(TRANSITIONS)) {
    for (const action of ['start', 'flap', 'pause', 'resume', 'advance']) {
      it(`${action} in ${state} ${moves[action] ? `gives ${moves[action]}` : 'does nothing'}`, () => {
        const run = runIn(state);
        const before = run.snapshot;
        run[action]();
        if (!moves[action]) return void expect(run.snapshot).to.deep.equal(before);
        expect(run.snapshot).not.to.deep.equal(before);
        expect(run.snapshot.state).to.equal(moves[action]);
      });
    }

    it(`reset in ${state} gives Ready in the next generation`, () => {
      const run = runIn(state);
      run.reset();
      expect(run.snapshot).to.deep.equal({
        state: 'ready',
        generation: 2,
        tick: 0,
        score: 0,
        y: 112,
        velocity: 0,
        pairs: [],
        loss: null,
      });
      run.start();
      expect(run.snapshot.pairs[0].id).to.equal('generation 2/pair 1');
    });
  }

  it('steps from Ready, Running and Paused, and leaves the run Paused', () => {
    const after = Object.keys(WAYS_IN).map((state) => {
      const run = runIn(state);
      run.step(10);
      return `${run.snapshot.state} ${run.snapshot.tick}`;
    });
    expect(after).to.deep.equal(['paused 10', 'paused 10', 'paused 15', 'lost 75']);
  });

  it('shares no data with its snapshots', () => {
    const run = runIn('running');
    const snapshot = run.snapshot;
    const copy = structuredClone(snapshot);
    run.snapshot.pairs[0].x = 0;
    run.advance(10);
    expect(snapshot).to.deep.equal(copy);
    expect(run.snapshot.pairs[0].x).to.equal(313);
  });
});

describe('the listeners of a run', () => {
  it('hear each state, point and live flap on its own tick', () => {
    const run = new FlightRun({ replay: steadyFlaps(9) });
    const heard = listen(run);
    run.flap();
    run.start();
    run.advance(700);
    run.flap();
    run.reset();
    expect(heard).to.deep.equal([
      'state running 0',
      'score running 418',
      'score running 658',
      'flap running 700',
      'score ready 0',
      'state ready 0',
    ]);
  });

  it('hear changes in order when one of them acts', () => {
    const run = new FlightRun();
    run.subscribe(({ type, snapshot }) => type === 'state' && snapshot.loss && run.reset());
    const heard = listen(run);
    run.start();
    run.advance(100);
    expect(heard).to.deep.equal(['state running 0', 'state lost 75', 'state ready 0']);
  });

  it('cannot carry leftover ticks into a new generation', () => {
    const run = new FlightRun({ replay: steadyFlaps(9) });
    run.subscribe(({ type, snapshot }) => {
      if (type !== 'score' || snapshot.score !== 1) return;
      run.reset();
      run.start();
    });
    run.start();
    run.advance(430);
    expect(run.snapshot).to.include({ generation: 2, tick: 0 });
  });

  it('all hear the news even when one throws, and the error is not lost', () => {
    const run = new FlightRun();
    run.subscribe(() => expect.fail('broken'));
    const heard = listen(run);
    expect(() => run.start()).to.throw('broken');
    expect(heard).to.deep.equal(['state running 0']);
  });

  it('hear each event once when they unsubscribe and subscribe again', () => {
    const run = new FlightRun();
    const heard = [];
    let stop;
    const listener = ({ type }) => {
      if (heard.push(type) > 9) return;
      stop();
      stop = run.subscribe(listener);
    };
    stop = run.subscribe(listener);
    run.start();
    expect(heard).to.deep.equal(['state', 'change']);
  });

  it('hear nothing once unsubscribed', () => {
    const run = new FlightRun();
    const stop = run.subscribe(() => expect.fail('heard'));
    stop();
    expect(() => run.start()).not.to.throw();
  });
});

describe('the options of a run', () => {
  it('fills in the defaults', () => {
    expect(new FlightRun({ gravity: 300, pairSpeed: undefined }).options).to.deep.equal({
      rules: 'standard',
      seed: 1,
      replay: [],
      gravity: 300,
      flapVelocity: -180,
      pairSpeed: 70,
      gapHeight: 80,
      spawnInterval: 2.4,
      stages: ['fall', 'flap', 'pairs', 'collide', 'score'],
      gaps: [120],
    });
  });

  const BAD = {
    rules: ['nope', 'toString', 3, null, {}, { ...standard, step: 1 }],
    seed: [-1, 1.5, 2 ** 32, '1'],
    gravity: [-0.1, 4000.1, 400.005, NaN, Infinity, '400'],
    flapVelocity: [0.1, -1000.1],
    pairSpeed: [9.9, 400.1],
    gapHeight: [15.9, 240.1],
    spawnInterval: [0.49, 60.01, 2.405],
    startY: [-100.01, 340.01, 79.001],
    startVelocity: [1000.1, 0.01],
    startPairX: [-36.01, 320.01],
    replay: ['30', [-1], [1.5]],
    stages: ['fall', ['jump']],
    gaps: ['120', [], [39], [201], [120.5], Array(101).fill(120)],
    draws: [[1]],
    flapvelocity: [-100],
  };
  for (const [name, values] of Object.entries(BAD)) {
    it(`names a bad ${name} in a RangeError`, () => {
      for (const value of values) {
        expect(() => new FlightRun({ [name]: value })).to.throw(RangeError, name);
      }
    });
  }

  it('keeps the options at a bare reset, and replaces them all when given', () => {
    const run = new FlightRun({ gravity: 300 });
    run.reset();
    expect(run.options.gravity).to.equal(300);
    run.reset({ pairSpeed: 90 });
    expect(run.options).to.include({ gravity: 400, pairSpeed: 90 });
  });

  it('leaves the run as it was when a reset is refused', () => {
    const run = runIn('paused');
    expect(() => run.reset({ gravity: -1 })).to.throw(RangeError);
    expect(run.snapshot).to.include({ state: 'paused', generation: 1, tick: 5 });
  });
});

describe('the limits of one call', () => {
  it('refuse more than can be played or described, and change nothing', () => {
    const run = runIn('running', { gravity: 0 });
    for (const method of ['step', 'advance']) {
      expect(() => run[method](1e8)).to.throw(RangeError, 'from 0 to 3600000');
    }
    expect(() => new BrickRun().step(1e8)).to.throw(RangeError, 'from 0 to 3600000');
    expect(() => run.forecast(1e9)).to.throw(RangeError, 'from 0 to 100000');
    expect([run.state, run.reached, run.aided]).to.deep.equal(['running', 0, false]);

    run.step(100_001);
    expect(() => run.trace(0, Infinity)).to.throw(RangeError, 'from 0 to 100000');
    expect(run.trace(1, Infinity)).to.have.length(100_001);
  });
});

describe('a rule set of your own', () => {
  const flap = (world) => ({ ...world, velocity: world.velocity + world.physics.flapVelocity });
  const rules = { ...standard, flap };

  it('is played, tuned, replayed and rewound like any other', () => {
    const run = runIn('running', { rules, gravity: 200 });
    run.flap();
    run.advance(10);
    run.flap();
    run.advance(10);
    expect(run.snapshot).to.include({ y: 62, velocity: -320 });

    const again = new FlightRun({ ...run.options, replay: run.flaps });
    again.step(20);
    expect([again.ruleSet, again.snapshot.y]).to.deep.equal([rules, 62]);
    again.seek(11);
    expect(again.snapshot.velocity).to.equal(-338);
  });
});
