// Which options sage weighs, and what the policy network is shown of them. It learns where the habit tends to go wrong.
import type { Judge } from '../../../core/learned.ts';
import type { Decision, Seat } from '../../../core/rules.ts';
import { NONE, Sheet } from '../../../core/sheet.ts';
import { boxOf, cardOf, fits, stepsOf } from '../cards/box.ts';
import type { CardId } from '../cards/card.ts';
import { turnsLeft } from '../heuristics/appraisal.ts';
import { TIMING } from '../heuristics/worth.ts';
import { abilitySources } from '../rules/actions.ts';
import { ACCEPT, type Choice, isAlike } from '../rules/choices.ts';
import { emptyPoints, isActive, pointFor } from '../rules/counts.ts';
import { playerAt, type State } from '../rules/state.ts';
import { view } from '../rules/view.ts';
import type { Shippuden } from '../types.ts';
import { habit } from './habit.ts';
import { BUILT_IN, type Traits, traitsOf } from './traits.ts';

function handOf(world: State, seat: Seat): Traits[] {
  const traits = traitsOf(boxOf(world));
  return playerAt(world, seat).hand.map((id) => traits[id] as Traits);
}

/** Leaves out what could do no better than another option. */
export function considered(world: State, seat: Seat, { prompt, options }: Decision<Shippuden>): Choice[] {
  // Free text is for people to read.
  if (prompt.kind === 'manual') return [ACCEPT];
  const distinct = options.filter((option, index) => options.findIndex((each) => isAlike(each, option)) === index);
  if (prompt.kind !== 'turn') return distinct;
  const hand = handOf(world, seat).map(({ rating }) => rating);
  const couldBorrow = hand.some(({ borrow }) => borrow);
  const hasPlain = hand.some(({ card }) => card.plain);
  // Buying early pays only if a card still to be played can recover the purchase, or shuffle it in.
  const isSimple = hand.every(
    ({ timing, card }) => timing === TIMING.never || (card.plain && card.usables.length === 0),
  );
  return distinct.filter((option) => {
    if (option.kind === 'endTurn') return !hasPlain;
    if (option.kind !== 'play') return option.kind === 'playPlain' || !(hasPlain && isSimple);
    const card = cardOf(world, option.card);
    const isIdle = !option.point && hand.some((each) => each.card === card && each.timing === TIMING.never);
    // Leaving a Chakra Point empty, or splitting up the plain cards, pays only if something could borrow into it.
    return !isIdle && (couldBorrow || !(card.plain || (!option.point && pointFor(card, emptyPoints(world)))));
  });
}

export const options = new Sheet();

const KINDS = ['play', 'playPlain', 'ability', 'buy', 'endTurn', 'card', 'borrow', 'option', 'accept', 'decline'];
const PROMPTS = ['turn', 'character', 'discard', 'destroy', 'gain', 'recover', 'choose', 'borrow', 'defend', 'order'];
const BY_KIND = options.rows(
  ['kind', 'habitKind', 'isHabit', 'worth', 'draws', 'price', 'recoverable', 'shuffled', 'overHabit'],
  KINDS.length,
);
const { prompt: PROMPT } = options.rows(['prompt'], PROMPTS.length);
const { timing: TIMED, held: HELD } = options.rows(['timing', 'held'], Object.keys(TIMING).length);
const FLAGS = options.rows(['turnsLeft', 'isActive', 'intoPoint', 'fromHand', 'archenemy', 'couldRecover'], 1);
const notePower = options.scale('power', 0, 13);
const noteChakra = options.scale('chakra', 0, 5);
const noteDeck = options.scale('deck', 0, 5);
/** By the kind of option, up to `card`. */
const CARD_ROWS = Object.values(options.rows(BUILT_IN, KINDS.indexOf('card') + 1, 'card '));

function couldRecover(world: State, hand: Traits[], id: CardId | undefined): boolean {
  return [...hand.map(({ rating }) => rating.card), ...abilitySources(world)].some(({ design }) =>
    stepsOf(design).some((step) => step.do === 'recover' && (id === undefined || fits(cardOf(world, id), step.of))),
  );
}

function writeOption(world: State, seat: Seat, hand: Traits[], option: Choice, usual: Choice): void {
  const traits = traitsOf(boxOf(world));
  const kind = Math.max(0, KINDS.indexOf(option.kind));
  options.add(BY_KIND.kind + kind, 1);
  options.add(BY_KIND.isHabit + kind, Number(isAlike(option, usual)));
  options.add(BY_KIND.price + kind, (option.price ?? 0) / 5);
  if (!('card' in option)) return;
  const { rating, row, draws } = traits[option.card] as Traits;
  if (row >= 0 && kind <= KINDS.indexOf('card')) options.add((CARD_ROWS[row] as number) + kind, 1);
  options.add(BY_KIND.worth + kind, rating.worth / 3);
  options.add(BY_KIND.draws + kind, draws);
  if ('card' in usual)
    options.add(BY_KIND.overHabit + kind, (rating.worth - (traits[usual.card] as Traits).rating.worth) / 3);
  options.add(FLAGS.intoPoint, Number('point' in option && option.point !== undefined));
  options.add(FLAGS.fromHand, Number('from' in option && option.from === 'hand'));
  options.add(FLAGS.archenemy, Number(option.card === world.archenemy));
  if (option.kind === 'play') options.add(TIMED + rating.timing, 1);
  if (option.kind !== 'buy') return;
  const toDraw = hand.reduce((sum, each) => sum + each.draws, 0);
  options.add(BY_KIND.recoverable + kind, Number(couldRecover(world, hand, option.card)));
  options.add(BY_KIND.shuffled + kind, Number(toDraw > playerAt(world, seat).deck.length));
}

export function writeOptions(world: State, seat: Seat, asked: Decision<Shippuden>, judge: Judge<Shippuden>): void {
  const { prompt } = asked;
  const usual = habit(world, seat, asked, judge);
  const hand = handOf(world, seat);
  options.begin(asked.options.length);
  const shared = options.part(NONE);
  options.add(PROMPT + PROMPTS.indexOf(prompt.kind === 'transfer' ? prompt.step.do : prompt.kind), 1);
  options.add(BY_KIND.habitKind + Math.max(0, KINDS.indexOf(usual.kind)), 1);
  options.add(FLAGS.turnsLeft, turnsLeft(view(world, seat)) / 10);
  options.add(FLAGS.isActive, Number(isActive(world, seat)));
  options.add(FLAGS.couldRecover, Number(isActive(world, seat) && couldRecover(world, hand, undefined)));
  notePower(world.turn.power);
  noteChakra(world.turn.chakra);
  noteDeck(playerAt(world, seat).deck.length);
  for (const { rating } of hand) options.add(HELD + rating.timing, 0.5);
  for (const [output, option] of asked.options.entries()) {
    options.part(output, shared);
    writeOption(world, seat, hand, option, usual);
  }
}
