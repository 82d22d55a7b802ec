// What can be done with a card where it lies.
import type { Card } from '../../../../games/shippuden/cards/box.ts';
import { abilityRefusal, priceOf, sameChoice } from '../../../../games/shippuden/public/queries.ts';
import type { Choice, Reason, Zone } from '../../../../games/shippuden/public/types.ts';
import type { Act, Controls, Scene } from './scene.ts';

const NOT_AN_OPTION: Reason = { code: 'notAnOption' };

function attempt({ options }: Controls, choice: Choice, refusal: Reason = NOT_AN_OPTION): Act {
  return options.some((option) => sameChoice(option, choice)) ? { choice } : { choice, refusal };
}

export function isLegal({ refusal }: Act): boolean {
  return refusal === undefined;
}

export function picksFrom(controls: Controls | undefined, ...zones: Zone[]): boolean {
  return zones.some((zone) => controls?.options.some((option) => option.kind === 'card' && option.from === zone));
}

/** The first is what a press does. */
export function handActs({ controls }: Scene, { id }: Card): Act[] {
  if (!controls) return [];
  const { prompt, options, outside } = controls;
  if (prompt.kind !== 'turn')
    return picksFrom(controls, 'hand') ? [attempt(controls, { kind: 'card', card: id, from: 'hand' })] : [];
  const plays = options.filter((option) => option.kind === 'play' && option.card === id).map((choice) => ({ choice }));
  return outside ? plays.toReversed() : plays;
}

export function marketActs({ controls, view }: Scene, card: Card, slot: number | undefined): Act[] {
  if (controls?.prompt.kind === 'turn') {
    const price = priceOf(view, card);
    const refusal: Reason = { code: 'tooDear', price, power: view.turn.power };
    return [attempt(controls, { kind: 'buy', card: card.id, slot, price }, refusal)];
  }
  const onLineUp = controls?.options.flatMap((option) => ('slot' in option ? [option] : [])) ?? [];
  if (slot === undefined || onLineUp.length === 0) return [];
  const own = onLineUp.filter((option) => option.slot === slot).map((choice) => ({ choice }));
  return own.length > 0 ? own : [{ choice: { kind: 'card', card: card.id }, refusal: NOT_AN_OPTION }];
}

/** For the active player's Character, played cards and Locations. */
export function fieldActs({ controls, view }: Scene, card: Card): Act[] {
  if (controls?.prompt.kind === 'order') return [attempt(controls, { kind: 'card', card: card.id })];
  if (controls?.prompt.kind !== 'turn') return [];
  return card.usables.map(({ cost: price }, ability) =>
    attempt(controls, { kind: 'ability', card: card.id, ability, price }, abilityRefusal(view, card, ability)),
  );
}
