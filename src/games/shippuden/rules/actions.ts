// What the active player may do (S4.1): play, pay for an ability, buy, or end the turn.
import { present } from '../../../core/assert.ts';
import { type Box, boxOf, type Card, cardIn, cardOf, type Usable } from '../cards/box.ts';
import { type CardId, STACK_CARDS } from '../cards/card.ts';
import { pushEffect } from '../effects/frames.ts';
import type { Supply } from '../effects/vocabulary.ts';
import { type Choice, type ChoiceOf, END_TURN, PLAY_PLAIN, type Reason } from './choices.ts';
import { emptyPoints, holds, pointFor, priceOf, type Seen } from './counts.ts';
import { beginEnd } from './end-of-turn.ts';
import type { Emit } from './events.ts';
import { PLAY_LIMITS } from './limits.ts';
import { copiesIn, mapped, NONE, placeOf, plus } from './lists.ts';
import { playCard } from './playing.ts';
import { type Played, playerAt, type State, type Use } from './state.ts';
import { gain, lift, liftFromHand } from './zones.ts';

/** S8.13, S15.5: the Character whose ability the active player has. */
function abilityCharacter(table: Seen): CardId | null {
  const { character, partner, faceDown } = playerAt(table, table.turn.seat);
  if (faceDown !== null) return null;
  return table.options.ownAbility ? character : (partner ?? character);
}

/** S7.3, S8.14, S10.17: how many copies of this card offer the ability now. */
function copiesOffering(table: Seen, id: CardId, { ongoing }: Usable): number {
  let copies = abilityCharacter(table) === id ? 1 : 0;
  const { played } = table.turn;
  for (let index = 0; index < played.length; index++) {
    const { card, slot, stopped } = played[index] as Played;
    // The player's own Locations are counted below, stopped or not.
    if (card === id) copies += (stopped ? 0 : 1) - (ongoing && slot === null ? 1 : 0);
  }
  if (ongoing) copies += copiesIn(playerAt(table, table.turn.seat).locations, id);
  return copies;
}

function usesOf({ turn: { used } }: Seen, card: CardId, ability: number): number {
  let uses = 0;
  for (let index = 0; index < used.length; index++) {
    const use = used[index] as Use;
    if (use.card === card && use.ability === ability) uses++;
  }
  return uses;
}

/** What keeps an ability from use, however much Chakra there is. */
export function abilityBar(
  table: Seen,
  card: Card,
  ability: number,
): 'faceDown' | 'noSuchAbility' | 'alreadyUsed' | 'requirementUnmet' | undefined {
  const { seat } = table.turn;
  const usable = card.usables[ability];
  const copies = usable ? copiesOffering(table, card.id, usable) : 0;
  if (!usable || copies <= 0)
    return card.kind === 'character' && playerAt(table, seat).faceDown ? 'faceDown' : 'noSuchAbility';
  if (!usable.repeatable && usesOf(table, card.id, ability) >= copies) return 'alreadyUsed';
  return usable.requires && !holds(table, seat, card.id, usable.requires) ? 'requirementUnmet' : undefined;
}

export function abilityRefusal(table: Seen, card: Card, ability: number): Reason | undefined {
  const code = abilityBar(table, card, ability);
  if (code) return { code };
  const [price, chakra] = [(card.usables[ability] as Usable).cost, table.turn.chakra];
  return price > chakra ? { code: 'lacksChakra', price, chakra } : undefined;
}

function withSource(sources: readonly Card[], card: Card): readonly Card[] {
  return card.usables.length === 0 || sources.includes(card) ? sources : plus(sources, card);
}

/** The cards whose abilities the active player might use, each once. */
export function abilitySources(table: Seen): readonly Card[] {
  const box = boxOf(table);
  const { played, seat } = table.turn;
  const { locations } = playerAt(table, seat);
  const character = abilityCharacter(table);
  let sources = character === null ? NONE : withSource(NONE, cardIn(box, character));
  for (let index = 0; index < played.length; index++)
    sources = withSource(sources, cardIn(box, (played[index] as Played).card));
  for (let index = 0; index < locations.length; index++)
    sources = withSource(sources, cardIn(box, locations[index] as CardId));
  return sources;
}

/** S2.8, S4.5. */
function sourceOf(table: Seen, card: CardId, slot: number | undefined): Supply | undefined {
  if (slot !== undefined) return table.lineUp[slot] === card ? 'lineUp' : undefined;
  if (card === table.archenemy) return 'archenemy';
  if (card === STACK_CARDS.kick && table.stacks.kick > 0) return 'kick';
  return card === STACK_CARDS.handSign && table.stacks.handSign > 0 ? 'handSign' : undefined;
}

function listPlays(state: State, box: Box, options: Choice[]): void {
  const { hand } = playerAt(state, state.turn.seat);
  if (hand.length === 0) return;
  const points = emptyPoints(state);
  let anyPlain = false;
  for (let index = 0; index < hand.length; index++) {
    const id = hand[index] as CardId;
    if (placeOf(hand, id) < index) continue;
    const card = cardIn(box, id);
    const point = pointFor(card, points);
    anyPlain ||= card.plain;
    if (point !== undefined) options.push({ kind: 'play', card: id, point });
    options.push({ kind: 'play', card: id });
  }
  if (anyPlain) options.push(PLAY_PLAIN);
}

function listAbilities(state: State, options: Choice[]): void {
  const sources = abilitySources(state);
  for (let index = 0; index < sources.length; index++) {
    const card = sources[index] as Card;
    for (let ability = 0; ability < card.usables.length; ability++) {
      const price = (card.usables[ability] as Usable).cost;
      if (price <= state.turn.chakra && !abilityBar(state, card, ability))
        options.push({ kind: 'ability', card: card.id, ability, price });
    }
  }
}

function offerSale(state: State, options: Choice[], card: Card, slot?: number): void {
  const price = priceOf(state, card);
  if (price > state.turn.power) return;
  options.push(
    slot === undefined ? { kind: 'buy', card: card.id, price } : { kind: 'buy', card: card.id, slot, price },
  );
}

function listPurchases(state: State, box: Box, options: Choice[]): void {
  const { turn, lineUp, archenemy, stacks } = state;
  if (turn.discounts.length === 0 && turn.power < box.leastPrice) return;
  for (let slot = 0; slot < lineUp.length; slot++) {
    const id = lineUp[slot] as CardId | null;
    if (id !== null) offerSale(state, options, cardIn(box, id), slot);
  }
  if (archenemy !== null) offerSale(state, options, cardIn(box, archenemy));
  if (stacks.kick > 0) offerSale(state, options, cardIn(box, STACK_CARDS.kick));
  if (stacks.handSign > 0) offerSale(state, options, cardIn(box, STACK_CARDS.handSign));
}

export function turnOptions(state: State): Choice[] {
  const box = boxOf(state);
  const options: Choice[] = [];
  listPlays(state, box, options);
  listAbilities(state, options);
  listPurchases(state, box, options);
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
      if (!known || !sourceOf(state, choice.card, choice.slot)) return { code: 'notForSale' };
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
  const box = boxOf(state);
  const player = playerAt(state, state.turn.seat);
  const held = mapped(player.hand, (id) => cardIn(box, id));
  let points = emptyPoints(state);
  let wanted = 0;
  const playHeld = (card: Card): void => {
    if (++wanted > PLAY_LIMITS.plainCards) return;
    const point = pointFor(card, points);
    liftFromHand(player, card.id);
    playCard(state, card, point, null, emit);
    if (point !== undefined) points = emptyPoints(state);
  };
  for (const card of held) if (card.plain) playHeld(card);
  for (const card of held) if (card.blank && pointFor(card, points)) playHeld(card);
  if (wanted > PLAY_LIMITS.plainCards) emit?.({ type: 'limitReached', seat: state.turn.seat, limit: 'plainCards' });
}

function useAbility(state: State, { card, ability }: ChoiceOf<'ability'>, emit: Emit): void {
  const { turn } = state;
  const { cost: price, steps } = present(cardOf(state, card).usables[ability], 'ability');
  turn.chakra -= price;
  turn.used = plus(turn.used, { card, ability });
  emit?.({ type: 'ability', seat: turn.seat, card, ability, price });
  pushEffect(state, card, turn.seat, steps);
}

function buy(state: State, { card, slot }: ChoiceOf<'buy'>, emit: Emit): void {
  const { seat } = state.turn;
  const from = sourceOf(state, card, slot);
  if (!from) throw new Error(`${card} is not for sale`);
  const price = priceOf(state, cardOf(state, card));
  state.turn.power -= price;
  gain(state, playerAt(state, seat), lift(state, seat, from, card, slot), 'discard');
  emit?.({ type: 'bought', seat, card, from, price });
}

function play(state: State, { card, point }: ChoiceOf<'play'>, emit: Emit): void {
  liftFromHand(playerAt(state, state.turn.seat), card);
  playCard(state, cardOf(state, card), point, null, emit);
}

export function act(state: State, choice: Choice, emit: Emit): void {
  switch (choice.kind) {
    case 'play':
      play(state, choice, emit);
      break;
    case 'playPlain':
      playPlain(state, emit);
      break;
    case 'ability':
      useAbility(state, choice, emit);
      break;
    case 'buy':
      buy(state, choice, emit);
      break;
    default:
      beginEnd(state);
  }
}
