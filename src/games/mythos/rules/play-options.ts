// Lists the legal plays. This is most of what a simulation does, so what holds in every Mission is settled once.
// The busiest loops, here and in what this calls, count an index: `for…of` there costs a tenth of the engine's speed.
import type { CardId } from '../cards/card.ts';
import { HAS } from '../effects/program.ts';
import { hostsFor } from './attachments.ts';
import type { Rank } from './basics.ts';
import type { Choice, Reason } from './choices.ts';
import { HIDDEN_PRICE } from './entering.ts';
import {
  hasNamesake,
  type IncomingCard,
  incomingCard,
  isOrdinary,
  type PlayContext,
  priceOrRefusal,
  quote,
} from './plays.ts';
import { type Character, topOf } from './state.ts';

function optionFor({ card, hidden }: IncomingCard, mission: Rank, host: Character | undefined, price: number): Choice {
  if (hidden)
    return host
      ? { kind: 'reveal', character: hidden.id, onto: host.id, price }
      : { kind: 'reveal', character: hidden.id, price };
  return host
    ? { kind: 'play', card: card.id, mission, onto: host.id, price }
    : { kind: 'play', card: card.id, mission, price };
}

function offer(
  incoming: IncomingCard,
  mission: Rank,
  host: Character | undefined,
  verdict: number | Reason,
  options: Choice[],
): void {
  if (typeof verdict === 'number') options.push(optionFor(incoming, mission, host, verdict));
}

function canEnter({ ranks }: PlayContext, { hidden }: IncomingCard, mission: Rank): boolean {
  return (!hidden || hidden.mission === mission) && ranks.includes(mission);
}

function isTooDear(context: PlayContext, incoming: IncomingCard): boolean {
  return incoming.card.cost + context.change > context.chakra && isOrdinary(context, incoming);
}

function listUnhosted(context: PlayContext, incoming: IncomingCard, options: Choice[]): void {
  const { card, hidden } = incoming;
  const ordinary = isOrdinary(context, incoming);
  for (let index = 0; index < context.ranks.length; index++) {
    const mission = context.ranks[index] as Rank;
    if (hidden && hidden.mission !== mission) continue;
    if (!ordinary) offer(incoming, mission, undefined, priceOrRefusal(context, incoming, mission, undefined), options);
    else if (card.type !== 'character' || !hasNamesake(context, card.name, mission, undefined))
      options.push(optionFor(incoming, mission, undefined, Math.max(0, card.cost + context.change)));
  }
}

function listUpgrades(context: PlayContext, incoming: IncomingCard, options: Choice[]): void {
  const { card, has } = incoming;
  for (let index = 0; index < context.faceUp.length; index++) {
    const host = context.faceUp[index] as Character;
    const { mission } = host;
    if (
      host.cost < card.cost &&
      (host.name === card.name || has & HAS.upgradeOver) &&
      canEnter(context, incoming, mission)
    )
      offer(incoming, mission, host, priceOrRefusal(context, incoming, mission, host), options);
  }
}

function needsHost({ card }: IncomingCard): boolean {
  return card.type === 'attachment' && card.host !== 'mission';
}

function hostsOf({ state, side }: PlayContext, { card, hidden }: IncomingCard): Character[] {
  return hostsFor(state, { card: card.id, controller: side, graft: null }, hidden?.mission);
}

/** `hosts` spares looking for them again. */
function listFaceUp(
  context: PlayContext,
  incoming: IncomingCard,
  hosts: Character[] | undefined,
  options: Choice[],
): void {
  if (!isTooDear(context, incoming)) {
    if (!needsHost(incoming)) listUnhosted(context, incoming, options);
    else {
      for (const host of hosts ?? hostsOf(context, incoming)) {
        if (host !== incoming.hidden && canEnter(context, incoming, host.mission))
          offer(incoming, host.mission, host, quote(context, incoming, host.mission, host), options);
      }
    }
  }
  if (incoming.card.type === 'character') listUpgrades(context, incoming, options);
}

/** Adds the face-up plays of a card from a zone. */
export function listPlays(context: PlayContext, id: CardId, options: Choice[]): void {
  listFaceUp(context, incomingCard(context, id, undefined), undefined, options);
}

export function listReveals(context: PlayContext, hidden: Character, options: Choice[]): void {
  listFaceUp(context, incomingCard(context, topOf(hidden).card, hidden), undefined, options);
}

/** M7.1, M12.8. */
function isHidingPlace(mission: Rank, hosts: Character[] | undefined): boolean {
  if (!hosts) return true;
  for (const host of hosts) if (host.mission === mission) return true;
  return false;
}

export function canHideAt(context: PlayContext, id: CardId, mission: Rank): boolean {
  const incoming = incomingCard(context, id, undefined);
  return isHidingPlace(mission, needsHost(incoming) ? hostsOf(context, incoming) : undefined);
}

/** Adds a turn's plays of a card in hand: face-up, then hidden. */
export function listFromHand(context: PlayContext, card: CardId, options: Choice[]): void {
  const incoming = incomingCard(context, card, undefined);
  const canHide = context.chakra >= HIDDEN_PRICE;
  const hosts = canHide && needsHost(incoming) ? hostsOf(context, incoming) : undefined;
  listFaceUp(context, incoming, hosts, options);
  if (!canHide) return;
  for (let index = 0; index < context.ranks.length; index++) {
    const mission = context.ranks[index] as Rank;
    if (isHidingPlace(mission, hosts)) options.push({ kind: 'playHidden', card, mission, price: HIDDEN_PRICE });
  }
}
