// Lists the legal plays. This is most of what a simulation does, so what holds in every Mission is settled once.
// The busiest loops, here and in what this calls, count an index: `for…of` there costs a tenth of the engine's speed.
import type { CardId } from '../cards/card.ts';
import { HAS } from '../effects/program.ts';
import { hostsFor } from './attachments.ts';
import type { Choice, Reason } from './choices.ts';
import { HIDDEN_PRICE } from './entering.ts';
import { type Entrant, entrantOf, hasNamesake, isOrdinary, judge, quote, type Terms } from './plays.ts';
import { type Character, topOf } from './state.ts';
import type { Rank } from './terms.ts';

function optionFor({ card, hidden }: Entrant, mission: Rank, host: Character | undefined, price: number): Choice {
  if (hidden)
    return host
      ? { kind: 'reveal', character: hidden.id, onto: host.id, price }
      : { kind: 'reveal', character: hidden.id, price };
  return host
    ? { kind: 'play', card: card.id, mission, onto: host.id, price }
    : { kind: 'play', card: card.id, mission, price };
}

function offer(
  entrant: Entrant,
  mission: Rank,
  host: Character | undefined,
  verdict: number | Reason,
  options: Choice[],
): void {
  if (typeof verdict === 'number') options.push(optionFor(entrant, mission, host, verdict));
}

function canEnter({ ranks }: Terms, { hidden }: Entrant, mission: Rank): boolean {
  return (!hidden || hidden.mission === mission) && ranks.includes(mission);
}

function isTooDear(terms: Terms, entrant: Entrant): boolean {
  return entrant.card.cost + terms.change > terms.chakra && isOrdinary(terms, entrant);
}

function listUnhosted(terms: Terms, entrant: Entrant, options: Choice[]): void {
  const { card, hidden } = entrant;
  const ordinary = isOrdinary(terms, entrant);
  for (let index = 0; index < terms.ranks.length; index++) {
    const mission = terms.ranks[index] as Rank;
    if (hidden && hidden.mission !== mission) continue;
    if (!ordinary) offer(entrant, mission, undefined, judge(terms, entrant, mission, undefined), options);
    else if (card.type !== 'character' || !hasNamesake(terms, card.name, mission, undefined))
      options.push(optionFor(entrant, mission, undefined, Math.max(0, card.cost + terms.change)));
  }
}

function listUpgrades(terms: Terms, entrant: Entrant, options: Choice[]): void {
  const { card, has } = entrant;
  for (let index = 0; index < terms.faceUp.length; index++) {
    const host = terms.faceUp[index] as Character;
    const { mission } = host;
    if (
      host.cost < card.cost &&
      (host.name === card.name || has & HAS.upgradeOver) &&
      canEnter(terms, entrant, mission)
    )
      offer(entrant, mission, host, judge(terms, entrant, mission, host), options);
  }
}

function needsHost({ card }: Entrant): boolean {
  return card.type === 'attachment' && card.host !== 'mission';
}

function hostsOf({ state, side }: Terms, { card, hidden }: Entrant): Character[] {
  return hostsFor(state, { card: card.id, controller: side, graft: null }, hidden?.mission);
}

/** `hosts` spares looking for them again. */
function listFaceUp(terms: Terms, entrant: Entrant, hosts: Character[] | undefined, options: Choice[]): void {
  if (!isTooDear(terms, entrant)) {
    if (!needsHost(entrant)) listUnhosted(terms, entrant, options);
    else {
      for (const host of hosts ?? hostsOf(terms, entrant)) {
        if (host !== entrant.hidden && canEnter(terms, entrant, host.mission))
          offer(entrant, host.mission, host, quote(terms, entrant, host.mission, host), options);
      }
    }
  }
  if (entrant.card.type === 'character') listUpgrades(terms, entrant, options);
}

/** Adds the face-up plays of a card from a zone. */
export function listPlays(terms: Terms, id: CardId, options: Choice[]): void {
  listFaceUp(terms, entrantOf(terms, id, undefined), undefined, options);
}

export function listReveals(terms: Terms, hidden: Character, options: Choice[]): void {
  listFaceUp(terms, entrantOf(terms, topOf(hidden).card, hidden), undefined, options);
}

/** M7.1, M12.8. */
function isHidingPlace(mission: Rank, hosts: Character[] | undefined): boolean {
  if (!hosts) return true;
  for (const host of hosts) if (host.mission === mission) return true;
  return false;
}

export function canHideAt(terms: Terms, id: CardId, mission: Rank): boolean {
  const entrant = entrantOf(terms, id, undefined);
  return isHidingPlace(mission, needsHost(entrant) ? hostsOf(terms, entrant) : undefined);
}

/** Adds a turn's plays of a card in hand: face-up, then hidden. */
export function listFromHand(terms: Terms, card: CardId, options: Choice[]): void {
  const entrant = entrantOf(terms, card, undefined);
  const canHide = terms.chakra >= HIDDEN_PRICE;
  const hosts = canHide && needsHost(entrant) ? hostsOf(terms, entrant) : undefined;
  listFaceUp(terms, entrant, hosts, options);
  if (!canHide) return;
  for (let index = 0; index < terms.ranks.length; index++) {
    const mission = terms.ranks[index] as Rank;
    if (isHidingPlace(mission, hosts)) options.push({ kind: 'playHidden', card, mission, price: HIDDEN_PRICE });
  }
}
