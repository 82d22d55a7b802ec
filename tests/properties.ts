// What must hold of any game behind the Rules interface, checked over seeded random games.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Game } from '../src/core/game.ts';
import { fastRandom, pick, type Random, seedFrom } from '../src/core/random.ts';
import type { Call, GameTypes, Seat, Viewer } from '../src/core/rules.ts';

/** What the properties need to know about one game. */
export interface Subject<G extends GameTypes> {
  game: Game<G>;
  /** Ways to set a game up, by name. */
  deals: Record<string, (random: Random) => G['setup']>;
  guess: G['guess'];
  /** Games of each deal for each property. */
  games: number;
  /** A game with more choices than this is taken not to end. */
  longest: number;
  /** Picks at random, leaning towards the choices that make things happen. */
  steer(options: G['choice'][], random: Random): G['choice'];
  /** Now and then, a referee's call to make in place of the next choice. */
  interrupt?(deal: string, random: Random): Call | undefined;
  /** Well-formed choices, legal or not, many of them close to a legal one. */
  attempts(state: G['state'], options: G['choice'][], random: Random): G['choice'][];
  /** A copy of the state that differs only in what this viewer has not seen. */
  alterSecrets(state: G['state'], viewer: Viewer, random: Random): G['state'];
  /** What someone who is not choosing may know of a choice. */
  outwardly(choice: G['choice'], prompt: G['prompt']): unknown;
  /**
   * Whether the rules show this viewer something new at the first event where two worlds look different.
   * One world may have no event there. Written from the rulebook, not from the engine.
   */
  entitles(events: (G['event'] | undefined)[], viewer: Viewer, setup: G['setup']): boolean;
  /** What the rules make public in this view with no event of its own. */
  announced?(view: G['view']): string | number | undefined;
}

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Changing any part of it then throws. */
function frozen(value) {
  if (typeof value === 'object' && value !== null) for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}

/** `toEqual` is too slow to call at every step, so it only confirms and explains a difference. */
function expectSame(actual, expected, what: string) {
  if (JSON.stringify(actual) !== JSON.stringify(expected)) expect(actual, what).toEqual(expected);
}

/** One random game, a choice at a time. */
class Run {
  readonly rules;
  readonly setup;
  readonly state;
  readonly seats: Seat[];
  readonly viewers: Viewer[];

  constructor(
    readonly subject: Subject<GameTypes>,
    readonly deal: string,
    readonly random: Random,
    onEvent?,
  ) {
    this.rules = subject.game.rules;
    this.setup = subject.game.schemas.setup.parse(subject.deals[deal](random));
    this.state = this.rules.start(this.setup, seedFrom(random), onEvent);
    this.seats = Array.from({ length: subject.game.seatsIn(this.setup) }, (_, seat) => seat);
    this.viewers = [...this.seats, 'spectator'];
  }

  /** Yields each choice to be made, or a call that comes before it. The caller makes the move. */
  *steps(state = this.state) {
    for (let made = 0; !this.rules.result(state); made++) {
      if (made > this.subject.longest) expect.fail('The game does not end');
      const seat = pick<Seat>(this.rules.waitingOn(state), this.random);
      const { prompt, options } = this.rules.decision(state, seat);
      if (options.length === 0) expect.fail(`No answer to ${JSON.stringify(prompt)}`);
      const call = this.subject.interrupt?.(this.deal, this.random);
      yield { seat, prompt, options, choice: this.subject.steer(options, this.random), call };
    }
    expect(this.rules.waitingOn(state)).toEqual([]);
  }

  move(state, { seat, choice, call }, onEvent?) {
    if (call) this.rules.referee(state, call, onEvent);
    else this.rules.apply(state, seat, choice, onEvent);
  }

  eventsOf(state, step) {
    const events = [];
    this.move(state, step, (event) => events.push(event));
    return events;
  }

  /** All that a viewer can learn by asking. */
  outlook(state, viewer: Viewer) {
    const waitingOn = this.rules.waitingOn(state);
    const asked = waitingOn.filter((seat) => seat === viewer || viewer === 'referee');
    const decisions = asked.map((seat) => this.rules.decision(state, seat));
    return { view: this.rules.view(state, viewer), waitingOn, decisions, result: this.rules.result(state) };
  }

  /** Each event that a viewer is sent, with the view that goes with it. */
  watch(state, step, viewer: Viewer) {
    const seen = [];
    this.move(state, step, (whole) => {
      const event = this.rules.eventFor(whole, viewer);
      if (event !== undefined) seen.push({ event, view: this.rules.view(state, viewer) });
    });
    return seen;
  }
}

function staysSound(run: Run) {
  const { rules, state, setup, subject } = run;
  for (const step of run.steps()) {
    run.move(state, step);
    expectSame(subject.game.faults(state, setup), [], 'faults');
  }
  expect(rules.result(state).scores).toHaveLength(run.seats.length);
}

function refusesTheUnlisted(run: Run) {
  const { rules, state, subject, random } = run;
  const keyOf = (choice) => JSON.stringify(subject.game.schemas.choice.parse(choice));
  let last: { seat: Seat; choice: unknown };
  for (const step of run.steps()) {
    const { seat, options, choice } = step;
    const before = JSON.stringify(state);
    const listed = new Set(options.map(keyOf));
    expectSame(listed.size, options.length, 'distinct options');
    for (const attempt of [...options, ...subject.attempts(state, options, random)]) {
      const key = keyOf(attempt);
      expectSame(rules.refusal(state, seat, attempt) === undefined, listed.has(key), `whether ${key} is allowed`);
    }
    for (const idle of run.seats.filter((other) => !rules.waitingOn(state).includes(other))) {
      expect(rules.refusal(state, idle, choice)).toBeDefined();
    }
    expectSame(JSON.stringify(state), before, 'the state after refusals');
    run.move(state, step);
    last = { seat, choice };
  }
  expect(rules.refusal(state, last.seat, last.choice)).toBeDefined();
}

function copiesContinueAlike(run: Run) {
  const { rules, state, random } = run;
  const left = [];
  for (const step of run.steps()) {
    const before = JSON.stringify(state);
    const [clone, parsed, silent] = [rules.clone(state), JSON.parse(before), rules.clone(state)];
    left.push({ clone: rules.clone(state), before });
    const events = [run.eventsOf(clone, step), run.eventsOf(parsed, step)];
    run.move(silent, step);
    if (random.below(20) === 0) {
      const ahead = rules.clone(state);
      for (const later of run.steps(ahead)) run.move(ahead, later);
    }
    expectSame(JSON.stringify(state), before, 'the original, after its copies went on');
    const original = run.eventsOf(state, step);
    expectSame(events, [original, original], 'events');
    expectSame([clone, parsed, silent], [state, state, state], 'states');
  }
  for (const { clone, before } of left) expectSame(JSON.stringify(clone), before, 'a clone, after the game went on');
}

function picksLikeAList(run: Run) {
  const { rules, state } = run;
  for (const step of run.steps()) {
    const picked = step.options.map((_, index) =>
      rules.randomOption?.(state, step.seat, {
        below(bound) {
          expectSame(bound, step.options.length, 'the number of options');
          return index;
        },
      }),
    );
    expectSame(picked, step.options, 'the options, picked one by one');
    run.move(state, step);
  }
}

function positionsLoadBack(run: Run) {
  const { rules, state, subject } = run;
  const reload = () => {
    // A record shares its Positions with the states that they were taken from and loaded into.
    const position = frozen(rules.toPosition(state));
    if (position === undefined) return undefined;
    const loaded = rules.fromPosition(frozen(subject.game.schemas.position.parse(throughJson(position))));
    expectSame(rules.toPosition(loaded), position, 'the Position');
    for (const viewer of [...run.viewers, 'referee' as const]) {
      expectSame(run.outlook(loaded, viewer), run.outlook(state, viewer), `what ${viewer} sees`);
    }
    return loaded;
  };
  let loaded: unknown;
  for (const step of run.steps()) {
    loaded = reload() ?? loaded;
    expectSame(run.eventsOf(loaded, step), run.eventsOf(state, step), 'events');
  }
  expect(reload()).toBeDefined();
}

function fitsSchemas(run: Run, opening: unknown[]) {
  const { rules, state, random } = run;
  const { schemas } = run.subject.game;
  // Parsing drops unknown fields, so equality also shows that the schema leaves nothing out.
  const expectFit = (part, value) => expectSame(schemas[part].parse(throughJson(value)), throughJson(value), part);
  const taken = [];
  for (const event of opening) expectFit('event', event);
  for (const step of run.steps()) {
    run.move(state, step, (event) => {
      const viewer = pick([...run.viewers, 'referee'], random);
      const [view, shown] = [rules.view(state, viewer), rules.eventFor(event, viewer)];
      expectFit('event', event);
      if (shown !== undefined && shown !== event) expectFit('event', shown);
      expectFit('figures', view.figures);
      taken.push({ picture: [event, view], text: JSON.stringify([event, view]) });
    });
  }
  expect(taken.length).toBeGreaterThan(0);
  for (const { picture, text } of taken) expectSame(JSON.stringify(picture), text, 'an earlier event and view');
}

function samplesFitTheirView(run: Run) {
  const { rules, state, subject, random } = run;
  for (const step of run.steps()) {
    const before = JSON.stringify(state);
    for (const viewer of run.viewers) {
      const real = run.outlook(state, viewer);
      const world = rules.sample(real.view, subject.guess, random);
      expectSame(run.outlook(world, viewer), real, `what ${viewer} sees in a sampled world`);
      // Every world finishes the action under way, and some finish the game.
      const whole = random.below(30) === 0;
      for (const later of run.steps(world)) {
        run.move(world, later);
        if (!whole && rules.toPosition(world) !== undefined) break;
      }
    }
    expectSame(JSON.stringify(state), before, 'the real state');
    run.move(state, step);
  }
}

const TWIN_TRIES = 6;

/**
 * Plays a twin world, with other secrets, beside the real one. The viewer must be unable to tell them apart
 * until an event entitles them to, or until the twin has no choice that looks the same. Then a new twin is made.
 */
function keepsSecrets(run: Run, viewer: Viewer, tally) {
  const { rules, state, subject, random } = run;
  const expectAlike = (twin) =>
    expectSame(run.outlook(twin, viewer), run.outlook(state, viewer), `what ${viewer} sees`);
  const counterpart = (twin, { seat, prompt, options, choice, call }) => {
    if (call) return choice;
    if (seat === viewer) {
      const attempts = subject.attempts(state, options, random);
      const reasons = (world) => attempts.map((attempt) => rules.refusal(world, seat, attempt));
      expectSame(reasons(twin), reasons(state), 'reasons for refusal');
      return choice;
    }
    const look = (option) => JSON.stringify(subject.outwardly(option, prompt));
    const alike = rules.decision(twin, seat).options.filter((option) => look(option) === look(choice));
    return alike.length > 0 ? pick(alike, random) : undefined;
  };
  let twin: unknown;
  for (const step of run.steps()) {
    let theirs = twin && counterpart(twin, step);
    for (let tries = 0; theirs === undefined && tries < TWIN_TRIES; tries++) {
      twin = subject.alterSecrets(state, viewer, random);
      expectAlike(twin);
      theirs = counterpart(twin, step);
    }
    const real = run.watch(state, step, viewer);
    if (theirs === undefined) {
      twin = undefined;
      continue;
    }
    const other = run.watch(twin, { ...step, choice: theirs }, viewer);
    const longer = real.length < other.length ? other : real;
    const fork = longer.findIndex((_, index) => JSON.stringify(real[index]) !== JSON.stringify(other[index]));
    const announced = (world) => subject.announced?.(rules.view(world, viewer));
    if (fork < 0 && announced(twin) === announced(state)) {
      expectAlike(twin);
      tally.alike++;
    } else if (fork < 0 || subject.entitles([real[fork]?.event, other[fork]?.event], viewer, run.setup)) {
      twin = undefined;
      tally.disclosed++;
    } else expect(other[fork], `what ${viewer} is sent`).toEqual(real[fork]);
  }
}

/** A failure names the deal and the seed. */
function forRandomGames<G extends GameTypes>(subject: Subject<G>, check: (run: Run, opening: unknown[]) => void) {
  for (const name of Object.keys(subject.deals)) {
    const games = fc.property(fc.constant(name), fc.noBias(fc.nat()), (deal, seed) => {
      const opening = [];
      const run = new Run(subject, deal, fastRandom(`${deal} ${seed}`), (event) => opening.push(event));
      check(run, opening);
    });
    // A smaller seed is not a smaller game, so there is nothing to shrink.
    fc.assert(games, { seed: 1, numRuns: subject.games, endOnFailure: true });
  }
}

/** Every prompt met in the games that the properties play, to show what they reach. */
export function promptsMet<G extends GameTypes>(subject: Subject<G>): G['prompt'][] {
  const prompts = [];
  forRandomGames(subject, (run) => {
    for (const step of run.steps()) {
      prompts.push(step.prompt);
      run.move(run.state, step);
    }
  });
  return prompts;
}

export function testProperties<G extends GameTypes>(subject: Subject<G>) {
  const property = (title: string, check, times = 1) =>
    test(title, () => forRandomGames({ ...subject, games: subject.games * times }, check));

  property('cards are conserved, every decision has an answer and every game ends', staysSound, 4);
  property('a choice is allowed if it is listed, and otherwise is refused and changes nothing', refusesTheUnlisted);
  property('a clone or a JSON copy continues identically, mid-effect too, and apart', copiesContinueAlike);
  property('a Position loads back to the same game, and playing on leaves it as it was', positionsLoadBack);
  if (subject.game.rules.randomOption) property('a random option is one of the list, each as likely', picksLikeAList);
  property('a view can be taken at every event, and events and figures fit their schemas', fitsSchemas);
  property('a sampled world gives back its view and options, and can be played on', samplesFitTheirView);

  test.each(['player', 'spectator'])('changing a secret changes nothing for a %s', (who) => {
    const tally = { alike: 0, disclosed: 0 };
    forRandomGames({ ...subject, games: subject.games * 2 }, (run) =>
      keepsSecrets(run, who === 'player' ? pick(run.seats, run.random) : 'spectator', tally),
    );
    // The twins did differ, and were mostly compared rather than excused.
    expect(tally.disclosed).toBeGreaterThan(0);
    expect(tally.alike).toBeGreaterThan(tally.disclosed * 2);
  });
}
