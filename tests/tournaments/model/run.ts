// Plays a random event on the real thing and the model, side by side.
import { deepStrictEqual, ok } from 'node:assert/strict';
import { championOf } from '../../../src/tournaments/champion.ts';
import { matchAt } from '../../../src/tournaments/facts.ts';
import { nextStep } from '../../../src/tournaments/progress.ts';
import { stampOf } from '../../../src/tournaments/results.ts';
import { assertSameLines, checkEvent, expectedRefusal, pictureOf, wholePicture } from './checks.ts';
import { Model, verdictOf } from './model.ts';
import { Pages } from './pages.ts';
import { andWithdraw, inAnyOrder } from './probes.ts';
import { RealEvent } from './real-event.ts';
import { DESK, picker, playedOut, STEPS } from './steps.ts';

/** These count twice if they are sent twice, so the server knows a repeat by its id. */
const COUNTED = ['penalise', 'extend', 'swap'];
const BY_THE_SERVER = ['gameEnds', 'graceEnds', 'deleteAccount'];
/** More than any event here needs. */
const MOST_STEPS_TO_THE_END = 40;

function momentOf({ stage, round }) {
  if (stage === 'finished') return 'after the end';
  if (!round) return 'before the start';
  return round.top ? 'in the cut' : 'in Swiss';
}

class Run {
  /** For a failure's message. */
  script = [];
  sent = [];
  /** Deleted accounts send nothing more. */
  gone = [];

  constructor(settings, reach, isFollowed) {
    this.real = new RealEvent(settings);
    this.model = new Model(this.real.founding.settings);
    this.reach = reach;
    this.pages = isFollowed && new Pages(this);
  }

  /** Gives the refusal, if any. */
  send(asked) {
    const { real, model, reach } = this;
    const [who, command] = asked;
    if (this.gone.includes(who)) return undefined;
    const isRefused = expectedRefusal(model, asked, real.state.organiser.playerId);
    const match = command.type === 'result' && matchAt(real.state, command);
    const unseen = match && stampOf(match) !== command.was && pictureOf(real.state);
    this.sent.push(asked);
    this.script.push(`${who}: ${JSON.stringify(command)}`);
    const { facts = [], refusal } = real.send(asked);
    if (refusal) {
      this.script.push(`    refused: ${refusal}`);
      reach(`refused: ${refusal}`);
    }
    ok(isRefused === undefined || isRefused === Boolean(refusal), `it should be ${isRefused ? 'refused' : 'accepted'}`);
    if (unseen) {
      assertSameLines(pictureOf(real.state), unseen, 'a result overwrote one that its sender had not seen');
      reach('a stale result');
    }
    if (command.outcome && !refusal)
      ok(verdictOf(match.outcome) === verdictOf(command.outcome), 'another result stands');
    if (facts.length > 0) this.#follow(asked, facts);
    if (command.type === 'deleteAccount') this.gone.push(who);
    ok(model.isOver || !this.gone.includes(real.state.organiser.playerId), 'an event goes on with no organiser');
    return refusal;
  }

  #follow([who, command], facts) {
    const { real, model, reach } = this;
    const [paired, ended] = ['paired', 'ended'].map((wanted) => facts.find(({ kind }) => kind === wanted));
    const waiting = model.withStatus('waiting').length;
    if (paired) this.script.push(`    ${paired.matches.map(({ players }) => players.join(' v ')).join(', ')}`);
    reach(`${command.type} ${momentOf(model)}`);
    if (command.type === 'result' && command.round < model.rounds.length) reach('an earlier round is corrected');
    if (ended && command.type === 'deleteAccount')
      model.hear(who, { type: ended.stage === 'finished' ? 'finish' : 'cancel' });
    model.hear(who, command, paired);
    real.doServersWork();
    checkEvent(this);
    if (this.pages) this.pages.look(picker(real.facts.length));
    if (model.withStatus('waiting').length < waiting) reach('someone leaves the waiting list');
    for (const { kind, isKept } of facts) {
      if (isKept) reach('an outcome outlasts its ruling');
      if (kind === 'reseated' && command.type !== 'swap' && model.round.top) reach('a new winner moves up the bracket');
      if (kind === 'handedOver') reach('a judge takes over');
    }
  }
}

/** Presses the desk's one button, or enters the results that it waits for. */
function onwards(run, pick) {
  const { real, model } = run;
  const step = nextStep(real.state);
  if (!step) return;
  const asked =
    step.do === 'awaitResults'
      ? model.openMatches().map((match) => playedOut(model, match, pick))
      : [[DESK, { type: step.do, round: step.round }]];
  for (const each of asked) ok(!run.send(real.prepare(each)), 'the next step is refused');
}

function again(run) {
  const last = run.sent.at(-1);
  if ([...COUNTED, ...BY_THE_SERVER].includes(last[1].type)) return;
  const before = wholePicture(run.real.state);
  run.send(last);
  assertSameLines(wholePicture(run.real.state), before, 'a repeat changed the event');
  run.reach('a command is repeated');
}

/** As it was first sent, however long ago. */
function stale(run, pick) {
  run.send(pick(run.sent.filter(([, { type }]) => !BY_THE_SERVER.includes(type))));
}

const OTHER_STEPS = { onwards, again, stale, inAnyOrder, andWithdraw };

function take(run, name, pick) {
  if (name in OTHER_STEPS) return OTHER_STEPS[name](run, pick);
  const asked = STEPS[name](run.model, pick);
  if (asked) run.send(run.real.prepare(asked));
}

/** Throws if any property fails. `reach` hears of each situation that comes up. */
export function play({ players, kind, headStart, steps, ...settings }, reach, isFollowed) {
  const run = new Run({ ...kind, ...settings }, reach, isFollowed);
  const { real, model } = run;
  try {
    for (let id = 0; id < players; id++) run.send([`p${id}`, { type: 'join' }]);
    for (let step = 0; step < headStart; step++) onwards(run, picker(step));
    for (const [name, dice] of steps) take(run, name, picker(dice));
    for (let step = 0; !model.isOver; step++) {
      ok(step < MOST_STEPS_TO_THE_END, 'the event never ends');
      onwards(run, picker(step));
    }
    deepStrictEqual(real.state, real.copy().state, 'deciding or refusing changed the event');
  } catch (error) {
    throw new Error(`${error.message}\n\nAfter:\n${run.script.slice(players).join('\n')}`, { cause: error });
  }
  const hasChampion = championOf(real.state) !== undefined;
  if (model.stage === 'cancelled') reach('cancelled');
  else reach(`${hasChampion ? 'a' : 'no'} champion of ${model.round.top ? 'a cut' : 'Swiss'}`);
}
