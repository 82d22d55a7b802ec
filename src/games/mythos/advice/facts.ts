// What a line of play achieves, in terms that a coach would use. A worth is roughly in Mission points.
import { type Fact as AnyFact, creditFor, type Trial } from '../../../core/advising.ts';
import type { CardId } from '../cards/card.ts';
import { deckCardOf } from '../cards/pinned.ts';
import type { Side } from '../rules/basics.ts';
import type { MythosEvent, Who } from '../rules/events.ts';
import { BASE_INCOME } from '../rules/round.ts';
import { OPENING_HAND } from '../rules/setup.ts';
import type { View } from '../rules/view-types.ts';
import type { Mythos } from '../types.ts';
import { knownCard, type Reading, readingOf } from './reading.ts';

type Blow = 'defeats' | 'hides' | 'takesControl' | 'returns' | 'movesAway';

/** To lack one of these is no fault in itself. */
export type Credit =
  | 'looks'
  | 'defeatsThenUpgrades'
  | 'takesLead'
  | 'draws'
  | 'gainsChakra'
  | 'addsTokens'
  | 'reveals'
  | 'playsLast'
  | 'staysHidden';

export type FactCode =
  | Blow
  | Credit
  | 'defeatsHidden'
  | 'winsMission'
  | 'winsLessOften'
  | 'deniesMission'
  | 'endsAhead'
  | 'points'
  | 'margin'
  | 'edge'
  | 'income'
  | 'foeIncome'
  | 'cards'
  | 'foeCards'
  | 'power'
  | 'plays'
  | 'upgrades'
  | 'ambushes'
  | 'holds'
  | 'saves'
  | 'opensWith'
  | 'earlyCards'
  | 'handPower';

type Fact = AnyFact<FactCode>;

const credit = creditFor<Credit, FactCode>;

function heldIn(view: View, side: Side): CardId[] {
  return view.players[side].hand.flatMap(({ card }) => card ?? []);
}

function* missionFacts({ me, foe, view, next, end, events, direct, roundsLeft }: Reading): Generator<Fact> {
  const touched = direct.flatMap((event) =>
    event.type === 'moved' ? event.to : 'who' in event ? event.who.mission : [],
  );
  const scorings = events.filter((event) => event.type === 'scored');
  for (const [slot, { rank: mission }] of end.missions.entries()) {
    const scored = scorings.filter((event) => event.mission === mission);
    const [first] = scored;
    const figures = end.figures.missions[slot];
    if (!first || !figures) continue;
    const [params, topics] = [{ mission }, [mission, 'points']];
    const isElsewhere = touched.length > 0 && !touched.includes(mission);
    // What happens elsewhere is more often the opponent's doing.
    const stake = figures.value * figures.times * (isElsewhere ? 0.7 : 1);
    // The move only leads there, so its sentence must not read as if it won the Mission itself.
    const later = isElsewhere || view.phase === 'mulligan';
    if (first.winner === me) {
      const points = roundsLeft > 0 ? 0 : scored.reduce((sum, { amount }) => sum + amount, 0);
      const details = { left: roundsLeft, points, later };
      yield {
        code: 'winsMission',
        params,
        details,
        worth: stake * (1.5 + 0.3 * roundsLeft),
        topics,
        lessOften: 'winsLessOften',
      };
    }
    if (view.phase === 'mulligan') continue;
    if (first.winner !== foe) yield { code: 'deniesMission', params, details: { later }, worth: stake * 0.8, topics };
    // Power tokens have gone by the round's end, so what is left there counts for the rounds to come.
    const totals = roundsLeft > 0 ? figures.totals : first.totals;
    const [amount, details] = [totals[me] - totals[foe], { lasting: roundsLeft > 0 }];
    yield { code: 'margin', params, details, amount, worth: 0.04 * stake, topics: [mission, 'power'] };
    const [before, after] = [view.figures.missions[slot], next.figures.missions[slot]];
    if (before && before.leader !== me && after?.leader === me && next.phase === 'action') {
      const lead = { own: after.totals[me], theirs: after.totals[foe], isTied: after.totals[me] === after.totals[foe] };
      yield credit('takesLead', 0.2 * stake, [mission], { params, details: lead });
    }
  }
}

function lastingPower(view: View, side: Side): number {
  return view.figures.missions.reduce((sum, { totals }) => sum + totals[side], 0);
}

function* standingFacts({ me, foe, view, next, end, line, events, roundsLeft }: Reading): Generator<Fact> {
  if (view.phase === 'mulligan') return;
  const [own, theirs] = [end.players[me], end.players[foe]];
  yield { code: 'points', amount: own.points - theirs.points, worth: 0.45, topics: ['points'] };
  if (end.result?.winners.includes(me)) {
    // The last step is only the result, so a line of two ends the game at once.
    const isAlwaysHedged = line.some(({ guessed }) => guessed);
    yield {
      code: 'endsAhead',
      worth: line.length <= 2 ? 30 : 0,
      topics: ['points', 'edge'],
      isDirect: line.length <= 2,
      isAlwaysHedged,
    };
  }
  const isTied = events.some(
    (event) => event.type === 'scored' && event.winner !== undefined && event.totals[0] === event.totals[1],
  );
  if (end.edge === me) {
    const worth = roundsLeft > 0 || isTied || end.result?.by === 'tiebreak' ? 2 : 0.3;
    const isSettled = next.edge === me && (next.players[me].passed || next.edgeLocked);
    yield { code: 'edge', details: { had: view.edge === me, later: !isSettled }, worth, topics: ['edge'] };
  }
  if (roundsLeft === 0) return;
  const { income } = end.figures;
  yield { code: 'income', amount: income[me], worth: 0.6 + 0.3 * roundsLeft, topics: ['income'] };
  yield { code: 'foeIncome', amount: -income[foe], worth: 0.4 + 0.2 * roundsLeft, topics: ['income'] };
  yield { code: 'cards', amount: own.hand.length, worth: 0.7, topics: ['hand'] };
  yield { code: 'foeCards', amount: -theirs.hand.length, worth: 0.5, topics: ['foeHand'] };
  yield { code: 'power', amount: lastingPower(end, me), worth: 0.5, topics: ['power'] };
}

/** What this event does to an enemy Character, if anything. */
function blowOf(event: MythosEvent, { me, foe, view, end }: Reading): { code: Blow; who: Who } | undefined {
  if (!('who' in event) || event.who.side !== foe) return undefined;
  const { who, cause } = event;
  const source = [...view.characters, ...end.characters].find(({ id }) => id === cause?.character);
  if (source?.controller === foe) return undefined;
  if (event.type === 'control') return event.side === me ? { code: 'takesControl', who } : undefined;
  const codes: Partial<Record<MythosEvent['type'], Blow>> = {
    defeated: 'defeats',
    hidden: 'hides',
    returned: 'returns',
    moved: 'movesAway',
  };
  const code = codes[event.type];
  return code && { code, who };
}

const BLOW_WORTH: Record<Blow, number> = { takesControl: 2, defeats: 1.4, returns: 1, hides: 1, movesAway: 0.5 };

/** The events of the player's own actions, without the scoring that the last may have set off. */
function ownEvents({ me, line, direct }: Reading): MythosEvent[] {
  const later = line.slice(1).filter(({ seat, events }) => seat === me && events[0]?.type !== 'passed');
  return [...direct, ...later.flatMap(({ events }) => events)];
}

function* blowFacts(reading: Reading): Generator<Fact> {
  const { me, view, choice, direct } = reading;
  const own = ownEvents(reading);
  for (const [index, event] of own.entries()) {
    const blow = blowOf(event, reading);
    if (!blow) continue;
    const { code, who } = blow;
    const wasThere = view.characters.some(({ id }) => id === who.id);
    const isDirect = direct.includes(event);
    // "Defeat Kiba" needs no "Defeats Kiba".
    const only = isDirect && choice.kind === 'character' && choice.character === who.id ? 'lacking' : undefined;
    const common: Omit<Fact, 'code' | 'worth'> = {
      details: { later: !isDirect },
      topics: [`enemy ${who.id}`],
      isDirect,
      only,
    };
    if (who.card === undefined) {
      if (code === 'defeats')
        yield { ...common, code: 'defeatsHidden', params: { mission: who.mission }, worth: wasThere ? 3 : 0 };
      continue;
    }
    const { card } = who;
    const worth = knownCard(view, who.id) === card ? BLOW_WORTH[code] * (2 + deckCardOf(view, card).power) : 0;
    yield { ...common, code, params: { card }, worth };
    if (code !== 'defeats') continue;
    for (const later of own.slice(index + 1)) {
      const other = later.type === 'played' && later.who.side === me && later.onto;
      if (!other) continue;
      const isSaid = isDirect && knownCard(view, later.who.id) === other;
      const topics = [...common.topics, 'next'];
      yield {
        code: 'defeatsThenUpgrades',
        params: { card, other },
        worth: isSaid ? 1.2 * worth : 0,
        topics,
        only: 'having',
      };
    }
  }
}

function* effectFacts({ me, choice, direct }: Reading): Generator<Fact> {
  let [drawn, chakra, tokens] = [0, 0, 0];
  for (const event of direct) {
    if (event.type === 'drew' && event.side === me && event.cause) drawn += event.amount;
    if (event.type === 'chakra' && event.side === me) chakra += event.amount;
    if (event.type === 'tokens' && event.who.side === me) tokens += event.amount;
    if (event.type === 'lookedAtHand' && event.side === me) yield credit('looks', 1, []);
  }
  const gains = [
    ['draws', drawn, 1.2, 'hand'],
    ['gainsChakra', chakra, 1, 'chakra'],
    ['addsTokens', tokens, choice.kind === 'character' ? 0 : 0.5, 'power'],
  ] as const;
  for (const [code, count, worth, topic] of gains)
    if (count > 0) yield credit(code, count * worth, [topic], { params: { count } });
}

/** The cards that the player goes on to play. */
function* sequelFacts(reading: Reading): Generator<Fact> {
  const { me, foe, view, choice, events, direct } = reading;
  const hidden = view.characters.filter((each) => each.hidden && each.controller === me);
  const known = [...heldIn(view, me), ...hidden.map(({ id }) => knownCard(view, id))];
  const isRedrawn = direct.some((event) => event.type === 'mulligan' && event.taken);
  const passed = events.findIndex((event) => event.type === 'passed' && event.side === foe);
  for (const event of ownEvents(reading)) {
    if (event.type !== 'played' || event.who.side !== me || event.who.card === undefined) continue;
    const { card } = event.who;
    if (passed >= 0 && events.indexOf(event) > passed)
      yield credit('playsLast', choice.kind === 'playHidden' ? 1.5 : 0, ['next'], { isDirect: false });
    const isKnown = !isRedrawn && known.includes(card);
    const { cost, lines } = deckCardOf(view, card);
    if (view.phase === 'mulligan') {
      yield { code: 'opensWith', params: { card }, worth: isKnown ? 1 + 0.3 * cost : 0, topics: ['next'] };
      continue;
    }
    const isNamed = event === direct.find(({ type }) => type === 'played') && ['play', 'reveal'].includes(choice.kind);
    const fact = (code: FactCode, worth: number): Fact => ({
      code,
      params: { card },
      worth: isKnown && !isNamed ? worth : 0,
      topics: ['next', card],
    });
    const isHiddenNow = choice.kind === 'playHidden' && choice.card === card;
    yield { ...fact('plays', 0.5 + 0.3 * cost), only: isHiddenNow ? 'lacking' : undefined };
    if (event.onto) yield fact('upgrades', 1 + 0.4 * cost);
    if (event.from !== 'hidden') continue;
    if (lines.some((each) => 'tag' in each && each.tag === 'AMBUSH')) yield fact('ambushes', 3 + 0.3 * cost);
    else if (isHiddenNow) yield { ...fact('reveals', 1 + 0.3 * cost), only: 'having' };
  }
}

const LOSSES: MythosEvent['type'][] = ['defeated', 'returned', 'duplicate', 'control', 'hidden'];

function* keepingFacts({ me, view, end, choice, decision, events, direct, roundsLeft }: Reading): Generator<Fact> {
  // In a turn, what is kept says more of the other moves, and of the opponent's cards, than of this one.
  const isTurn = decision.prompt.kind === 'turn';
  const weight = isTurn ? 0.3 * Math.min(1, roundsLeft) : 1;
  for (const { id, controller } of view.characters) {
    const card = controller === me ? knownCard(view, id) : undefined;
    if (!card || events.some((event) => LOSSES.includes(event.type) && 'who' in event && event.who.id === id)) continue;
    yield {
      code: 'saves',
      params: { card },
      worth: weight * (1.5 + 0.7 * deckCardOf(view, card).power),
      topics: [card],
    };
  }
  if (roundsLeft === 0 || view.phase === 'mulligan') return;
  const kept = heldIn(end, me);

  for (const card of heldIn(view, me).filter((each) => kept.includes(each)))
    yield {
      code: 'holds',
      params: { card },
      worth: 0.3 * weight * (1 + deckCardOf(view, card).cost),
      topics: ['hand', card],
      only: isTurn ? 'having' : undefined,
    };
  const placed = direct.find((event) => event.type === 'played' || event.type === 'putHidden');
  if (choice.kind === 'playHidden' && end.characters.some(({ id, hidden }) => hidden && id === placed?.who.id))
    yield credit('staysHidden', 1, ['income'], { details: { card: choice.card } });
}

function* mulliganFacts({ me, view, next }: Reading): Generator<Fact> {
  if (view.phase !== 'mulligan') return;
  const hand = heldIn(next, me)
    .slice(0, OPENING_HAND)
    .map((card) => deckCardOf(view, card));
  const early = hand.filter(({ type, cost }) => type === 'character' && cost <= BASE_INCOME).length;
  yield { code: 'earlyCards', amount: early, worth: 1.5, topics: ['hand'] };
  yield { code: 'handPower', amount: hand.reduce((sum, { power }) => sum + power, 0), worth: 0.4, topics: ['hand'] };
}

const SOURCES = [missionFacts, standingFacts, blowFacts, effectFacts, sequelFacts, keepingFacts, mulliganFacts];

export function factsOf(trial: Trial<Mythos>): Fact[] {
  const reading = readingOf(trial);
  return SOURCES.flatMap((source) => [...source(reading)]);
}
