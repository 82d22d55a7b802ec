// What a line of play achieves, in terms that a coach would use. A worth is roughly in VP.
import { type Fact as AnyFact, creditFor, type Trial } from '../../../core/advising.ts';
import { present } from '../../../core/assert.ts';
import type { Seat } from '../../../core/rules.ts';
import { type Card, cardOf, stepsOf } from '../cards/box.ts';
import { type CardId, STACK_CARDS } from '../cards/card.ts';
import type { Step } from '../effects/vocabulary.ts';
import { emptyPoints, isActive, pointsOf, printedPoints } from '../rules/counts.ts';
import type { EventOf, ShippudenEvent } from '../rules/events.ts';
import { playerAt } from '../rules/state.ts';
import type { View } from '../rules/view.ts';
import type { Shippuden } from '../types.ts';
import { type Reading, readingOf } from './reading.ts';

type Trait = 'getsDraw' | 'getsDestroy' | 'getsAttack' | 'getsDefense' | 'getsLocation' | 'getsChakra';

/** To lack one of these is no fault in itself. */
export type Credit = 'addsVp' | 'addsPower' | 'drawsFirst' | 'fillsPoint' | 'affordsNothing' | 'buysBoth';

export type FactCode =
  | Trait
  | Credit
  | 'getsFit'
  | 'endsAhead'
  | 'playsOn'
  | 'defeats'
  | 'defeatsLessOften'
  | 'buys'
  | 'gains'
  | 'vp'
  | 'foeVp'
  | 'power'
  | 'chakra'
  | 'drawn'
  | 'points'
  | 'fillsAll'
  | 'ability'
  | 'destroysWeak'
  | 'destroysWeakness'
  | 'deckPower'
  | 'lean'
  | 'foeDiscards'
  | 'avoids'
  | 'holds'
  | 'handPower'
  | 'starterPoints';

type Fact = AnyFact<FactCode>;

const credit = creditFor<Credit, FactCode>;

function sumOf<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}

/** What these cards give for being played, whatever else is. */
function fixedPower(view: View, cards: readonly CardId[]): number {
  const steps = cards.flatMap((card) => cardOf(view, card).play);
  return sumOf(steps, (step) => (step.do === 'power' && typeof step.amount === 'number' ? step.amount : 0));
}

/** From 0 to 1. What a deck can do matters less as the end nears, and VP more. */
function lateness({ archenemiesLeft, options }: View): number {
  return 1 - archenemiesLeft / options.archenemies;
}

/** How much a better deck is still worth. */
function futureOf({ view, line }: Reading): number {
  return line.at(-1)?.view.result ? 0 : 1.1 - lateness(view);
}

function totalOf(events: ShippudenEvent[], seat: Seat, type: 'power' | 'chakra' | 'drew'): number {
  return sumOf(events, (event) => (event.type === type && event.seat === seat ? event.amount : 0));
}

function* resultFacts({ seat, view, next, end, line }: Reading): Generator<Fact> {
  const last = present(line.at(-1), 'step').view;
  const { result } = last;
  if (result?.winners.join() === String(seat) && isActive(view, seat) && last.turn.number === view.turn.number) {
    // The last step deals a hand that nobody will play.
    const isAlwaysHedged = line.slice(0, -1).some(({ guessed }) => guessed);
    const details = { later: line.length > 2 };
    yield { code: 'endsAhead', details, worth: 30, topics: ['end'], isDirect: true, isAlwaysHedged };
  }
  if (!result || result.winners.includes(seat))
    yield { code: 'playsOn', worth: 20, topics: ['end'], isAlwaysHedged: true };
  if (view.phase === 'characters') return;
  const vpIn = (table: View): number => playerAt(table, seat).vp;
  const worth = 0.7 + 1.3 * lateness(view);
  yield { code: 'vp', amount: vpIn(end), worth, topics: ['vp'] };
  yield { code: 'foeVp', amount: vpIn(end) - sumOf(end.players, ({ vp }) => vp), worth: 0.7 * worth, topics: ['foes'] };
  const count = vpIn(next) - vpIn(view);
  if (count > 0) yield credit('addsVp', 0.3 * count * worth, ['vp'], { params: { count } });
}

/** What the move itself gives. It is little, but there may be nothing else to say of the order of a hand. */
function* effectFacts({ seat, view, choice, decision, direct }: Reading): Generator<Fact> {
  if (!isActive(view, seat)) return;
  const [count, drawn] = [totalOf(direct, seat, 'power'), totalOf(direct, seat, 'drew')];
  if (count > 0) yield credit('addsPower', 0.3, ['power'], { details: { count } });
  if (drawn > 0) yield credit('drawsFirst', 0.9, ['drawn'], { details: { count: drawn } });
  if (direct.some((event) => event.type === 'played' && event.point)) yield credit('fillsPoint', 0.4, ['chakra']);
  if (choice.kind === 'endTurn' && !decision.options.some(({ kind }) => kind === 'buy'))
    yield credit('affordsNothing', 0.2, []);
}

function* turnFacts({ seat, view, choice, line, events, direct }: Reading): Generator<Fact> {
  if (!isActive(view, seat)) return;
  const own = events.filter((event) => 'seat' in event && event.seat === seat);

  const filled = own.filter((event) => event.type === 'played' && event.point);
  yield { code: 'power', amount: totalOf(own, seat, 'power'), worth: 0.9, topics: ['power'] };
  yield { code: 'chakra', amount: totalOf(own, seat, 'chakra'), worth: 0.3, topics: ['chakra'] };
  yield { code: 'drawn', amount: totalOf(own, seat, 'drew'), worth: 0.9, topics: ['drawn'] };
  yield { code: 'points', amount: filled.length, worth: 0.5, topics: ['chakra'] };
  const isFull = (table: View): boolean =>
    isActive(table, seat) && pointsOf(table, playerAt(table, seat)).length > 0 && emptyPoints(table) === 0;
  const filling = isFull(view)
    ? -1
    : line.findIndex((step) => step.view.turn.number === view.turn.number && isFull(step.view));
  if (filling >= 0)
    yield { code: 'fillsAll', details: { later: filling > 0 }, worth: 2, topics: ['chakra'], isDirect: filling === 0 };
  const { character, partner, hand, locations } = playerAt(view, seat);
  const known = [character, partner, ...hand, ...locations, ...view.turn.played.map(({ card }) => card)];
  for (const event of own) {
    if (event.type !== 'ability') continue;
    const isNamed = choice.kind === 'ability' && direct.includes(event);
    const worth = known.includes(event.card) && !isNamed ? 1 + 0.3 * event.price : 0;
    yield { code: 'ability', params: { card: event.card }, worth, topics: ['chakra'] };
  }
  const discarded = (event: ShippudenEvent): number =>
    event.type === 'discarded' && event.seat !== seat && event.from === 'hand' ? event.cards.length : 0;
  yield { code: 'foeDiscards', amount: sumOf(events, discarded), worth: 0.8, topics: ['foes'] };
}

const TRAITS: [Trait, number, (card: Card, steps: Step[]) => boolean][] = [
  ['getsDestroy', 2.5, (_, steps) => steps.some((step) => step.do === 'destroy' && step.from.includes('hand'))],
  ['getsLocation', 2.2, ({ type }) => type === 'Location'],
  ['getsDraw', 2, ({ play }) => play.some((step) => step.do === 'draw')],
  ['getsAttack', 1.5, ({ terms }) => terms.includes('Attack')],
  ['getsDefense', 1.2, ({ defense }) => defense !== undefined],
  ['getsChakra', 1.1, ({ play }) => play.some((step) => step.do === 'chakra')],
];

/** What is said of a card is said only of the move that takes it. */
function* traitFacts(reading: Reading, card: Card, isDirect: boolean): Generator<Fact> {
  const { seat, view } = reading;
  const weight = isDirect ? futureOf(reading) * (card.kind === 'archenemy' ? 0.4 : 1) : 0;
  const steps = stepsOf({ ...card.design, groupAttack: undefined });
  for (const [code, worth, has] of TRAITS)
    if (has(card, steps)) yield { code, worth: weight * worth, topics: ['trait'], isDirect };
  const { type: point } = card;
  if (point && point !== 'Starter' && printedPoints(view, playerAt(view, seat)).includes(point))
    yield { code: 'getsFit', params: { point }, worth: weight, topics: ['trait'], isDirect };
}

function* gainFacts(reading: Reading): Generator<Fact> {
  const { seat, view, next, choice, events, direct } = reading;
  const onOffer = [...view.lineUp, view.archenemy, STACK_CARDS.kick, STACK_CARDS.handSign];
  const toCome: EventOf<'bought'>[] = [];
  for (const event of events) {
    if ((event.type !== 'bought' && event.type !== 'gained') || event.seat !== seat) continue;
    const isKnown = event.from !== 'mainDeck' && onOffer.includes(event.card);
    const card = cardOf(view, event.card);
    const isDirect = direct.includes(event);
    const isNamed = isDirect && 'card' in choice && choice.card === card.id;
    yield* traitFacts(reading, card, isNamed && isKnown);
    const [params, topics] = [{ card: card.id }, ['buy']];
    if (event.type === 'gained') {
      yield { code: 'gains', params, worth: isKnown && !isNamed ? 1 + 0.5 * card.cost : 0, topics, isDirect };
      continue;
    }

    // Power that is there already is news only when a purchase has to leave it.
    const isLeft = (choice.kind === 'buy' ? next : view).turn.power >= event.price;
    const only = isNamed || (isLeft && choice.kind !== 'buy') ? 'lacking' : undefined;
    const details = { price: event.price, isLeft };
    if (event.from === 'archenemy')
      yield {
        code: 'defeats',
        params,
        details,
        worth: isKnown ? 14 : 0,
        topics: [...topics, 'vp'],
        only,
        lessOften: 'defeatsLessOften',
      };
    else
      yield {
        code: 'buys',
        params,
        details,
        worth: isKnown ? (isNamed ? 0.1 : 0.5) * (1 + card.cost) : 0,
        topics,
        only,
      };
    if (isKnown && !isNamed && event.from !== 'archenemy') toCome.push(event);
  }
  const [one, other] = toCome.sort(
    (first, second) => second.price - first.price || (first.card < second.card ? -1 : 1),
  );
  if (!one || !other || one.card === other.card || choice.kind === 'buy') return;
  const price = one.price + other.price;
  const more = { params: { card: one.card, other: other.card }, details: { price }, isDirect: false };
  if (view.turn.power < price) yield credit('buysBoth', 0.5 + 0.5 * price, ['buy'], more);
}

function* deckFacts(reading: Reading): Generator<Fact> {
  const { seat, view, end, events, direct } = reading;
  if (view.phase === 'characters') return;
  const early = futureOf(reading);
  const { owned } = playerAt(end, seat);
  const gained = events.flatMap((event) =>
    (event.type === 'bought' || event.type === 'gained') && event.seat === seat ? event.card : [],
  );
  yield { code: 'deckPower', amount: fixedPower(view, gained), worth: early, topics: ['deck'] };
  yield { code: 'lean', amount: -owned.length, worth: 0.4 * early, topics: ['deck', 'thin'] };
  for (const event of events) {
    if (event.type !== 'destroyed' || event.seat !== seat || event.from === 'lineUp') continue;
    const isDirect = direct.includes(event);
    if (event.card === STACK_CARDS.weakness)
      yield { code: 'destroysWeakness', worth: 4, topics: ['thin', 'vp'], isDirect };
    if (event.card === STACK_CARDS.weakness || cardOf(view, event.card).kind === 'starter')
      yield { code: 'destroysWeak', details: { later: !isDirect }, worth: 3 * early, topics: ['thin'], isDirect };
  }
}

/** For a question that is put in someone else's turn, or before the first. */
function* waitingFacts({ seat, view, next, decision: { prompt }, direct }: Reading): Generator<Fact> {
  if (prompt.kind === 'defend' && direct.some((event) => event.type === 'defended' && event.seat === seat))
    yield { code: 'avoids', params: { card: prompt.cause }, worth: 3, topics: [], isDirect: true };
  const player = playerAt(next, seat);
  if (prompt.kind === 'character') {
    const amount = printedPoints(view, player).filter((point) => point === 'Starter').length;
    yield { code: 'starterPoints', amount, worth: 1, topics: [] };
  }
  if (view.phase === 'characters' || isActive(view, seat)) return;
  yield { code: 'handPower', amount: fixedPower(view, player.hand), worth: 1, topics: ['hand'] };
  for (const card of playerAt(view, seat).hand.filter((each) => player.hand.includes(each)))
    yield { code: 'holds', params: { card }, worth: 0.4 * cardOf(view, card).cost, topics: ['hand'] };
}

const SOURCES = [resultFacts, effectFacts, turnFacts, gainFacts, deckFacts, waitingFacts];

export function factsOf(trial: Trial<Shippuden>): Fact[] {
  const reading = readingOf(trial);
  return SOURCES.flatMap((source) => [...source(reading)]);
}
