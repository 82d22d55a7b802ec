// What the active player may do (S4.1): play, pay for an ability, buy, or end the turn.
import { boxOf, type Card, cardOf, type Usable } from '../cards/box.ts';
import { type CardId, STACK_CARDS } from '../cards/card.ts';
import { pushEffect } from '../effects/frames.ts';
import type { CardType, Supply } from '../effects/vocabulary.ts';
import type { Choice, ChoiceOf, Reason } from './choices.ts';
import { emptyPoints, holds, priceOf, type Seen } from './counts.ts';
import { beginEnd } from './end-of-turn.ts';
import type { Emit } from './events.ts';
import { PLAY_LIMITS } from './limits.ts';
import { playCard } from './playing.ts';
import { playerAt, type State } from './state.ts';
import { gain, lift, liftFromHand } from './zones.ts';

const PLAY_PLAIN: Choice = { kind: 'playPlain' };
const END_TURN: Choice = { kind: 'endTurn' };

/** S8.13, S15.5: the Character whose ability the active player has. */
function abilityCharacter(table: Seen): CardId | null {
  const { character, partner, faceDown } = playerAt(table, table.turn.seat);
  if (faceDown) return null;
  return table.options.ownAbility ? character : (partner ?? character);
}

/** S7.3, S8.14, S10.17: how many copies of this card offer the ability now. */
function copiesOffering(table: Seen, id: CardId, { ongoing }: Usable): number {
  let copies = abilityCharacter(table) === id ? 1 : 0;
  for (const { card, slot, stopped } of table.turn.played) {
    // The player's own Locations are counted below, stopped or not.
    if (card === id) copies += Number(!stopped) - Number(ongoing && slot === null);
  }
  if (ongoing) for (const location of playerAt(table, table.turn.seat).locations) if (location === id) copies++;
  return copies;
}

export function abilityRefusal(table: Seen, card: Card, ability: number): Reason | undefined {
  const { seat, chakra, used } = table.turn;
  const usable = card.usables[ability];
  const copies = usable ? copiesOffering(table, card.id, usable) : 0;
  if (!usable || copies <= 0) {
    return { code: card.kind === 'character' && playerAt(table, seat).faceDown ? 'faceDown' : 'noSuchAbility' };
  }
  let uses = 0;
  for (const use of used) if (use.card === card.id && use.ability === ability) uses++;
  if (!usable.repeatable && uses >= copies) return { code: 'alreadyUsed' };
  if (usable.requires && !holds(table, seat, card.id, usable.requires)) return { code: 'requirementUnmet' };
  return usable.cost > chakra ? { code: 'lacksChakra', price: usable.cost, chakra } : undefined;
}

/** The cards whose abilities the active player might use, each once. */
export function abilitySources(table: Seen): Card[] {
  const sources: Card[] = [];
  const consider = (id: CardId | null): void => {
    const card = id === null ? undefined : cardOf(table, id);
    if (card && card.usables.length > 0 && !sources.includes(card)) sources.push(card);
  };
  consider(abilityCharacter(table));
  for (const { card } of table.turn.played) consider(card);
  for (const location of playerAt(table, table.turn.seat).locations) consider(location);
  return sources;
}

/** S2.8, S4.5. */
function sourceOf(table: Seen, { card, slot }: ChoiceOf<'buy'>): Supply | undefined {
  if (slot !== undefined) return table.lineUp[slot] === card ? 'lineUp' : undefined;
  if (card === table.archenemy) return 'archenemy';
  if (card === STACK_CARDS.kick && table.stacks.kick > 0) return 'kick';
  return card === STACK_CARDS.handSign && table.stacks.handSign > 0 ? 'handSign' : undefined;
}

function offerSale(state: State, options: Choice[], card: CardId | null, slot?: number): void {
  if (card === null) return;
  const price = priceOf(state, cardOf(state, card));
  if (price <= state.turn.power)
    options.push(slot === undefined ? { kind: 'buy', card, price } : { kind: 'buy', card, slot, price });
}

function listPurchases(state: State, options: Choice[]): void {
  const { turn, lineUp, stacks } = state;
  if (turn.discounts.length === 0 && turn.power < boxOf(state).leastPrice) return;
  for (let slot = 0; slot < lineUp.length; slot++) offerSale(state, options, lineUp[slot] ?? null, slot);
  offerSale(state, options, state.archenemy);
  if (stacks.kick > 0) offerSale(state, options, STACK_CARDS.kick);
  if (stacks.handSign > 0) offerSale(state, options, STACK_CARDS.handSign);
}

export function pointFor({ type }: Card, points: (CardType | null)[]): CardType | undefined {
  if (type !== undefined) for (const point of points) if (point !== null && point === type) return type;
  return undefined;
}

function listPlays(state: State, options: Choice[]): void {
  const { hand } = playerAt(state, state.turn.seat);
  if (hand.length === 0) return;
  const points = emptyPoints(state);
  let anyPlain = false;
  hand.forEach((id, index) => {
    if (index > 0 && hand.indexOf(id) < index) return;
    const card = cardOf(state, id);
    const point = pointFor(card, points);
    anyPlain ||= card.plain;
    if (point) options.push({ kind: 'play', card: id, point });
    options.push({ kind: 'play', card: id });
  });
  if (anyPlain) options.push(PLAY_PLAIN);
}

function listAbilities(state: State, options: Choice[]): void {
  for (const card of abilitySources(state)) {
    card.usables.forEach(({ cost: price }, ability) => {
      if (price <= state.turn.chakra && !abilityRefusal(state, card, ability))
        options.push({ kind: 'ability', card: card.id, ability, price });
    });
  }
}

export function turnOptions(state: State): Choice[] {
  const options: Choice[] = [];
  listPlays(state, options);
  listAbilities(state, options);
  listPurchases(state, options);
  options.push(END_TURN);
  return options;
}

export function turnRefusal(state: State, choice: Choice, known: Card | undefined): Reason | undefined {
  const player = playerAt(state, state.turn.seat);
  switch (choice.kind) {
    case 'play':
      if (!known || !player.hand.includes(choice.card)) return { code: 'notInHand' };
      if (choice.point === undefined || choice.point === pointFor(known, emptyPoints(state))) return undefined;
      return { code: player.faceDown ? 'faceDown' : 'noPoint' };
    case 'playPlain':
      return player.hand.some((id) => cardOf(state, id).plain) ? undefined : { code: 'noPlainCards' };
    case 'ability':
      return known ? abilityRefusal(state, known, choice.ability) : { code: 'noSuchAbility' };
    case 'buy': {
      if (!known || !sourceOf(state, choice)) return { code: 'notForSale' };
      const [price, power] = [priceOf(state, known), state.turn.power];
      return price > power ? { code: 'tooDear', price, power } : undefined;
    }
    case 'endTurn':
      return undefined;
    default:
      return { code: 'notAnOption' };
  }
}

function playPlain(state: State, emit: Emit): void {
  const player = playerAt(state, state.turn.seat);
  const cards: Card[] = [];
  for (const id of player.hand) cards.push(cardOf(state, id));
  let wanted = 0;
  const play = (card: Card): void => {
    const point = pointFor(card, emptyPoints(state));
    if (!card.plain && !point) return;
    if (++wanted > PLAY_LIMITS.plainCards) return;
    liftFromHand(player, card.id);
    playCard(state, card, point, null, emit);
  };
  for (const card of cards) if (card.plain) play(card);
  for (const card of cards) if (card.play.length === 0 && card.kind === 'starter' && !card.positiveAttack) play(card);
  if (wanted > PLAY_LIMITS.plainCards) emit?.({ type: 'limitReached', seat: state.turn.seat, limit: 'plainCards' });
}

export function act(state: State, choice: Choice, emit: Emit): void {
  const { turn } = state;
  const { seat } = turn;
  const player = playerAt(state, seat);
  if (choice.kind === 'play')
    playCard(state, cardOf(state, liftFromHand(player, choice.card)), choice.point, null, emit);
  else if (choice.kind === 'playPlain') playPlain(state, emit);
  else if (choice.kind === 'ability') {
    const { card, ability } = choice;
    const { cost: price = 0, steps } = cardOf(state, card).usables[ability] ?? {};
    turn.chakra -= price;
    turn.used = [...turn.used, { card, ability }];
    emit?.({ type: 'ability', seat, card, ability, price });
    pushEffect(state, card, seat, steps);
  } else if (choice.kind === 'buy') {
    const from = sourceOf(state, choice);
    if (!from) throw new Error(`${choice.card} is not for sale`);
    const price = priceOf(state, cardOf(state, choice.card));
    turn.power -= price;
    gain(state, player, lift(state, seat, from, choice.card, choice.slot), 'discard');
    emit?.({ type: 'bought', seat, card: choice.card, from, price });
  } else beginEnd(state);
}
