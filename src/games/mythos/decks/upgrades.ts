// Which cards upgrade which (M9), found by asking the engine to judge the play on an otherwise empty table.
import { fastRandom, seedFrom } from '../../../core/random.ts';
import type { CardId, CharacterCard } from '../cards/card.ts';
import { CARDS, cardById } from '../cards/catalogue.ts';
import { NEWEST } from '../cards/pinned.ts';
import type { Position } from '../positions/position.ts';
import { RANKS, type Side } from '../rules/basics.ts';
import { playContextFor, playRefusal } from '../rules/plays.ts';
import { rules } from '../rules/rules.ts';

const CHARACTERS = CARDS.filter((card) => card.type === 'character');
const SEED = seedFrom(fastRandom('upgrades'));
/** It is never evaluated, and has no say in what may be played. */
const MISSION = '1-M10';
const HOST = 1;

export interface Upgrade {
  from: CharacterCard;
  into: CharacterCard;
  /** It is allowed only in a DUEL with this Character. */
  duel?: string;
}

function tableWith(card: CardId, ...standing: CardId[]): Position {
  const player = {
    chakra: 99,
    points: 0,
    passed: false,
    hand: [card],
    deck: [],
    discard: [],
    strayed: [],
    brought: [],
  };
  return {
    format: 1,
    ...NEWEST,
    phase: 'action',
    round: 1,
    layout: 'slots',
    first: 0,
    edge: 0,
    edgeLocked: false,
    turn: 0,
    players: [player, player],
    missions: RANKS.map(() => MISSION),
    characters: standing.map((top, side) => ({
      id: HOST + side,
      mission: 'D',
      controller: side as Side,
      hidden: false,
      tokens: 0,
      stack: [top],
    })),
    nextId: HOST + standing.length,
    seed: SEED,
  };
}

/** Any other refusal is about the table, such as a condition on where the card is played. */
function goesOver(card: CardId, ...standing: CardId[]): boolean {
  const terms = playContextFor(rules.fromPosition(tableWith(card, ...standing)), 0);
  return !playRefusal(terms, { kind: 'play', card, mission: 'D', onto: HOST, price: 0 })?.code.startsWith('upgrade');
}

function upgradeOf(from: CharacterCard, into: CharacterCard): Upgrade[] {
  if (goesOver(into.id, from.id)) return [{ from, into }];
  const rivals = into.lines.flatMap(({ duel }) => CHARACTERS.find(({ name }) => name === duel) ?? []);
  const rival = rivals.find(({ id }) => goesOver(into.id, from.id, id));
  return rival ? [{ from, into, duel: rival.name }] : [];
}

function charactersAmong(ids: readonly CardId[]): CharacterCard[] {
  return [...new Set(ids)].map(cardById).filter((card) => card.type === 'character');
}

/** Every upgrade of one of `lower` into one of `upper`. Either is every card when left out. */
export function upgradesBetween(lower?: readonly CardId[], upper?: readonly CardId[]): Upgrade[] {
  const tops = upper ? charactersAmong(upper) : CHARACTERS;
  return (lower ? charactersAmong(lower) : CHARACTERS).flatMap((from) => tops.flatMap((into) => upgradeOf(from, into)));
}
