// Lists the legal plays. This is most of what a simulation does, so what holds in every Mission is settled once.
import type { CardId } from '../cards/card.ts';
import { compiled, versionAt } from '../cards/pinned.ts';
import { HAS } from '../effects/line-kinds.ts';
import type { Compiled } from '../effects/program.ts';
import { hostsFor } from './attachments.ts';
import type { Rank } from './basics.ts';
import type { Choice, Reason } from './choices.ts';
import { HIDDEN_PRICE } from './entering.ts';
import { at, EVERYWHERE, FACE_UP, firstRankOf, missionsOf, onSide, type Places, slotsOf } from './places.ts';
import { incomingCard, isOrdinary, mayAfford, namesakesOf, type PlayContext, priceOrRefusal, quote } from './plays.ts';
import type { Character } from './state.ts';

function offerIn(places: Places, kind: 'play' | 'playHidden', card: CardId, price: number, options: Choice[]): void {
  for (let rest = slotsOf(places); rest !== 0; rest &= rest - 1)
    options.push({ kind, card, mission: firstRankOf(rest), price });
}

function offerUnhosted(
  face: Compiled,
  hidden: Character | undefined,
  places: Places,
  price: number,
  options: Choice[],
): void {
  if (!hidden) offerIn(places, 'play', face.id, price, options);
  else if (places & hidden.place) options.push({ kind: 'reveal', character: hidden.id, price });
}

function offerOnto(
  { id: card }: Compiled,
  hidden: Character | undefined,
  { id: onto, mission }: Character,
  price: number | Reason,
  options: Choice[],
): void {
  if (typeof price !== 'number') return;
  if (hidden) options.push({ kind: 'reveal', character: hidden.id, onto, price });
  else options.push({ kind: 'play', card, mission, onto, price });
}

function placesOpen({ places }: PlayContext, hidden: Character | undefined): Places {
  return hidden ? places & missionsOf(hidden.place) : places;
}

/** For a card whose price or permission may differ from Mission to Mission. */
function listByMission(context: PlayContext, face: Compiled, hidden: Character | undefined, options: Choice[]): void {
  const incoming = incomingCard(context, face, hidden);
  for (let rest = slotsOf(placesOpen(context, hidden)); rest !== 0; rest &= rest - 1) {
    const mission = firstRankOf(rest);
    const price = priceOrRefusal(context, incoming, mission, undefined);
    if (typeof price === 'number') offerUnhosted(face, hidden, at(mission), price, options);
  }
}

function listUpgrades(context: PlayContext, face: Compiled, hidden: Character | undefined, options: Choice[]): void {
  const { characters, occupied } = context.state;
  const incoming = incomingCard(context, face, hidden);
  const open = placesOpen(context, hidden) & onSide(context.side) & FACE_UP & occupied;
  if (open === 0) return;
  for (let index = 0; index < characters.length; index++) {
    const host = characters[index] as Character;
    if ((host.place & open) === 0 || host.cost >= face.cost || !mayAfford(context, face, host.cost)) continue;
    if (host.name === face.name || face.has & HAS.upgradeOver)
      offerOnto(face, hidden, host, priceOrRefusal(context, incoming, host.mission, host), options);
  }
}

function hostsOf({ state, side }: PlayContext, { id: card, host }: Compiled, among: Places): readonly Character[] {
  return hostsFor(state, { card, controller: side, graft: null }, among, host);
}

function listAttached(
  context: PlayContext,
  face: Compiled,
  hidden: Character | undefined,
  hosts: readonly Character[],
  options: Choice[],
): void {
  const incoming = incomingCard(context, face, hidden);
  for (let index = 0; index < hosts.length; index++) {
    const host = hosts[index] as Character;
    if (host !== hidden) offerOnto(face, hidden, host, quote(context, incoming, host.mission, host), options);
  }
}

/** `hosts` spares looking for them again. */
function listFaceUp(
  context: PlayContext,
  face: Compiled,
  hidden: Character | undefined,
  hosts: readonly Character[] | undefined,
  options: Choice[],
): void {
  const namesakes = namesakesOf(context, face, undefined);
  if (mayAfford(context, face)) {
    const price = Math.max(0, face.cost + context.change);
    if (face.needsHost)
      listAttached(context, face, hidden, hosts ?? hostsOf(context, face, placesOpen(context, hidden)), options);
    else if (!isOrdinary(context, face, hidden)) listByMission(context, face, hidden, options);
    else if (price <= context.chakra) offerUnhosted(face, hidden, context.places & ~namesakes, price, options);
  }
  if (namesakes !== 0 || (face.has & HAS.upgradeOver && face.isCharacter)) listUpgrades(context, face, hidden, options);
}

/** Adds the face-up plays of a card from a zone. */
export function listPlays(context: PlayContext, id: CardId, options: Choice[]): void {
  listFaceUp(context, compiled(context.state, id), undefined, undefined, options);
}

export function listReveals(context: PlayContext, hidden: Character, options: Choice[]): void {
  listFaceUp(context, versionAt(hidden.version), hidden, undefined, options);
}

/** M7.1, M12.8. */
function hidingPlaces(hosts: readonly Character[] | undefined): Places {
  if (!hosts) return EVERYWHERE;
  let places = 0;
  for (let index = 0; index < hosts.length; index++) places |= (hosts[index] as Character).place;
  return missionsOf(places);
}

export function canHideAt(context: PlayContext, id: CardId, mission: Rank): boolean {
  const face = compiled(context.state, id);
  return (hidingPlaces(face.needsHost ? hostsOf(context, face, context.places) : undefined) & at(mission)) !== 0;
}

/** Adds a turn's plays of a card in hand: face-up, then hidden. */
export function listFromHand(context: PlayContext, id: CardId, options: Choice[]): void {
  const face = compiled(context.state, id);
  const canHide = context.chakra >= HIDDEN_PRICE;
  const hosts = canHide && face.needsHost ? hostsOf(context, face, context.places) : undefined;
  listFaceUp(context, face, undefined, hosts, options);
  if (canHide) offerIn(context.places & hidingPlaces(hosts), 'playHidden', id, HIDDEN_PRICE, options);
}
