// Lists the legal plays. This is most of what a simulation does, so what holds in every Mission is settled once.
import type { CardId } from '../cards/card.ts';
import { compiled, versionAt } from '../cards/pinned.ts';
import { HAS } from '../effects/line-kinds.ts';
import type { Compiled } from '../effects/program.ts';
import { hostsFor } from './attachments.ts';
import { RANKS, type Rank } from './basics.ts';
import type { Choice, Reason } from './choices.ts';
import { HIDDEN_PRICE } from './entering.ts';
import { at, atSlot, EVERYWHERE, FACE_UP, onSide, type Places } from './places.ts';
import { incomingCard, isOrdinary, namesakesOf, type PlayContext, priceOrRefusal, quote } from './plays.ts';
import type { Character } from './state.ts';

/** An option for each Mission. They are made once, and shared by every list that offers them. */
type Row = readonly Choice[];
/** By the card's version. */
const HIDING_ROWS: Row[] = [];
/** By the card's version, then by price. */
const PLAYING_ROWS: Row[][] = [];

function newRow(kind: 'play' | 'playHidden', card: CardId, price: number): Row {
  return RANKS.map((mission) => ({ kind, card, mission, price }));
}

function hidingRow({ version, card }: Compiled): Row {
  HIDING_ROWS[version] ??= newRow('playHidden', card.id, HIDDEN_PRICE);
  return HIDING_ROWS[version];
}

function playingRow({ version, card }: Compiled, price: number): Row {
  PLAYING_ROWS[version] ??= [];
  const byPrice = PLAYING_ROWS[version];
  byPrice[price] ??= newRow('play', card.id, price);
  return byPrice[price];
}

function offerRow(row: Row, places: Places, options: Choice[]): void {
  for (let slot = 0; slot < row.length; slot++) if (places & atSlot(slot)) options.push(row[slot] as Choice);
}

function offerUnhosted(
  face: Compiled,
  hidden: Character | undefined,
  places: Places,
  price: number,
  options: Choice[],
): void {
  if (!hidden) offerRow(playingRow(face, price), places, options);
  else if (places & hidden.place) options.push({ kind: 'reveal', character: hidden.id, price });
}

function offerOnto(
  { card }: Compiled,
  hidden: Character | undefined,
  { id: onto, mission }: Character,
  price: number | Reason,
  options: Choice[],
): void {
  if (typeof price !== 'number') return;
  if (hidden) options.push({ kind: 'reveal', character: hidden.id, onto, price });
  else options.push({ kind: 'play', card: card.id, mission, onto, price });
}

function placesOpen({ places }: PlayContext, hidden: Character | undefined): Places {
  return hidden ? places & at(hidden.mission) : places;
}

/** For a card whose price or permission may differ from Mission to Mission. */
function listByMission(context: PlayContext, face: Compiled, hidden: Character | undefined, options: Choice[]): void {
  const incoming = incomingCard(context, face, hidden);
  const open = placesOpen(context, hidden);
  for (let slot = 0; slot < RANKS.length; slot++) {
    if ((open & atSlot(slot)) === 0) continue;
    const price = priceOrRefusal(context, incoming, RANKS[slot] as Rank, undefined);
    if (typeof price === 'number') offerUnhosted(face, hidden, atSlot(slot), price, options);
  }
}

function listUpgrades(context: PlayContext, face: Compiled, hidden: Character | undefined, options: Choice[]): void {
  const { characters } = context.state;
  const incoming = incomingCard(context, face, hidden);
  const open = placesOpen(context, hidden) & onSide(context.side) & FACE_UP;
  for (let index = 0; index < characters.length; index++) {
    const host = characters[index] as Character;
    if (host.place & open && host.cost < face.cost && (host.name === face.name || face.has & HAS.upgradeOver))
      offerOnto(face, hidden, host, priceOrRefusal(context, incoming, host.mission, host), options);
  }
}

function hostsOf({ state, side }: PlayContext, { card }: Compiled, among: Places): readonly Character[] {
  return hostsFor(state, { card: card.id, controller: side, graft: null }, among);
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
  const ordinary = isOrdinary(context, face, hidden);
  const price = Math.max(0, face.cost + context.change);
  const namesakes = namesakesOf(context, face, undefined);
  if (!ordinary || price <= context.chakra) {
    if (face.needsHost)
      listAttached(context, face, hidden, hosts ?? hostsOf(context, face, placesOpen(context, hidden)), options);
    else if (ordinary) offerUnhosted(face, hidden, context.places & ~namesakes, price, options);
    else listByMission(context, face, hidden, options);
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
  for (let index = 0; index < hosts.length; index++) places |= at((hosts[index] as Character).mission);
  return places;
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
  if (canHide) offerRow(hidingRow(face), context.places & hidingPlaces(hosts), options);
}
