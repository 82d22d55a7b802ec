// Lists the legal plays. This is most of what a simulation does, so what holds in every Mission is settled once.
import type { CardId } from '../cards/card.ts';
import { compiled, versionAt } from '../cards/pinned.ts';
import { HAS } from '../effects/line-kinds.ts';
import type { Compiled } from '../effects/program.ts';
import { type Candidate, hostsFor, placesOfHosts } from './attachments.ts';
import type { Rank } from './basics.ts';
import type { Reason } from './choices.ts';
import { HIDDEN_PRICE } from './entering.ts';
import { FACE_DOWN, NO_ONE, type Offers } from './offers.ts';
import { at, FACE_UP, missionsOf, onSide, type Places, ranksOf } from './places.ts';
import { incomingCard, isOrdinary, mayAfford, namesakesOf, type PlayContext, priceOrRefusal, quote } from './plays.ts';
import type { Character } from './state.ts';

/** Where the card goes onto nothing. */
function offerIn(face: Compiled, hidden: Character | undefined, places: Places, price: number, offers: Offers): void {
  offers.add(face.version, places, price, hidden?.id ?? NO_ONE, NO_ONE);
}

function offerOnto(
  face: Compiled,
  hidden: Character | undefined,
  host: Character,
  price: number | Reason,
  offers: Offers,
): void {
  if (typeof price === 'number') offers.add(face.version, host.place, price, hidden?.id ?? NO_ONE, host.id);
}

function ordinaryPrice({ change }: PlayContext, { cost }: Compiled): number {
  return Math.max(0, cost + change);
}

function placesOpen({ places }: PlayContext, hidden: Character | undefined): Places {
  return hidden === undefined ? places : places & missionsOf(hidden.place);
}

/** For a card whose price or permission may differ from Mission to Mission. */
function listByMission(context: PlayContext, face: Compiled, hidden: Character | undefined, offers: Offers): void {
  const incoming = incomingCard(context, face, hidden);
  const missions = ranksOf(placesOpen(context, hidden));
  for (let index = 0; index < missions.length; index++) {
    const mission = missions[index] as Rank;
    const price = priceOrRefusal(context, incoming, mission, undefined);
    if (typeof price === 'number') offerIn(face, hidden, at(mission), price, offers);
  }
}

function listUpgrades(context: PlayContext, face: Compiled, hidden: Character | undefined, offers: Offers): void {
  const { characters, occupied } = context.state;
  const open = placesOpen(context, hidden) & onSide(context.side) & FACE_UP & occupied;
  if (open === 0) return;
  for (let index = 0; index < characters.length; index++) {
    const host = characters[index] as Character;
    if (host.nameBits !== face.nameBits && (face.has & HAS.upgradeOver) === 0) continue;
    if ((host.place & open) === 0 || host.cost >= face.cost || !mayAfford(context, face, host.cost)) continue;
    const price = priceOrRefusal(context, incomingCard(context, face, hidden), host.mission, host);
    offerOnto(face, hidden, host, price, offers);
  }
}

function candidateOf({ side }: PlayContext, { id }: Compiled): Candidate {
  return { card: id, controller: side, graft: null };
}

function listAttached(context: PlayContext, face: Compiled, hidden: Character | undefined, offers: Offers): void {
  const incoming = isOrdinary(context, face, hidden) ? undefined : incomingCard(context, face, hidden);
  if (!incoming && ordinaryPrice(context, face) > context.chakra) return;
  const hosts = hostsFor(context.state, candidateOf(context, face), placesOpen(context, hidden), face);
  for (let index = 0; index < hosts.length; index++) {
    const host = hosts[index] as Character;
    if (host === hidden) continue;
    const price = incoming ? quote(context, incoming, host.mission, host) : ordinaryPrice(context, face);
    offerOnto(face, hidden, host, price, offers);
  }
}

function listFaceUp(context: PlayContext, face: Compiled, hidden: Character | undefined, offers: Offers): void {
  const open = placesOpen(context, hidden);
  const namesakes = namesakesOf(context, face, open, undefined);
  if (mayAfford(context, face)) {
    const price = ordinaryPrice(context, face);
    if (face.needsHost) listAttached(context, face, hidden, offers);
    else if (!isOrdinary(context, face, hidden)) listByMission(context, face, hidden, offers);
    else if (price <= context.chakra) offerIn(face, hidden, open & ~namesakes, price, offers);
  }
  if (namesakes !== 0 || (face.has & HAS.upgradeOver && face.isCharacter)) listUpgrades(context, face, hidden, offers);
}

/** Adds the face-up plays of a card from a zone. */
export function listPlays(context: PlayContext, id: CardId, offers: Offers): void {
  listFaceUp(context, compiled(context.state, id), undefined, offers);
}

export function listReveals(context: PlayContext, hidden: Character, offers: Offers): void {
  listFaceUp(context, versionAt(hidden.version), hidden, offers);
}

/** M7.1, M12.8. */
function hidingPlaces(context: PlayContext, face: Compiled): Places {
  if (!face.needsHost) return context.places;
  return context.places & missionsOf(placesOfHosts(context.state, candidateOf(context, face), face));
}

export function canHideAt(context: PlayContext, id: CardId, mission: Rank): boolean {
  return (hidingPlaces(context, compiled(context.state, id)) & at(mission)) !== 0;
}

/** Adds a turn's plays of a card in hand: face-up, then hidden. */
export function listFromHand(context: PlayContext, face: Compiled, offers: Offers): void {
  listFaceUp(context, face, undefined, offers);
  if (context.chakra >= HIDDEN_PRICE)
    offers.add(face.version, hidingPlaces(context, face), HIDDEN_PRICE, NO_ONE, FACE_DOWN);
}
