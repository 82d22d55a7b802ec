import { boxOf, type Card } from '../games/shippuden/cards/box.ts';
import { shippuden } from '../games/shippuden/game.ts';
import { learned } from '../games/shippuden/learned/learned.ts';
import { sameChoice } from '../games/shippuden/rules/choices.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from '../games/shippuden/rules/setup-options.ts';
import type { View } from '../games/shippuden/rules/view.ts';
import { simulatedSetup } from '../games/shippuden/survey.ts';
import type { Shippuden } from '../games/shippuden/types.ts';
import { cardText } from '../games/shippuden/wording/card-text.ts';
import type { ShippudenCard, ShippudenView } from './api.ts';
import type { Facade } from './facade.ts';

const CARDS = new Map(boxOf({ packs: [] }).cards.map((card) => [card.id, card]));

function shippudenFacts({ id, design, type, copies }: Card): ShippudenCard {
  const { name, kind, cost = null, level = null, provenance = null, known = null } = design;
  const vp = typeof design.vp === 'number' ? design.vp : null;
  const points = design.points ? [...design.points] : null;
  const text = cardText(design);
  return { id, name, kind, type: type ?? null, cost, vp, copies, level, points, provenance, known, text };
}

function viewOf({ turn, players, lineUp, archenemy, archenemiesLeft, mainDeckSize }: View): ShippudenView {
  const { seat, number, power, chakra, played } = turn;
  return {
    turn: { seat, number, power, chakra, played: played.map(({ card }) => card) },
    players: players.map(({ character, vp, hand, handSize, deckSize, discard, locations, owned }) => ({
      character,
      vp,
      hand: [...hand],
      handSize,
      deckSize,
      discard: [...discard],
      locations: [...locations],
      owned: [...owned],
    })),
    lineUp: [...lineUp],
    archenemy,
    archenemiesLeft,
    mainDeckSize,
  };
}

export const shippudenFacade: Facade<Shippuden, 'shippuden'> = {
  game: shippuden,
  learned,
  dealer(players, { decks, sets }) {
    if (decks || sets) throw new Error('Shippuden has no decks or sets to choose.');
    if (players < MIN_PLAYERS || players > MAX_PLAYERS)
      throw new Error(`Shippuden seats ${MIN_PLAYERS} to ${MAX_PLAYERS} players.`);
    return simulatedSetup;
  },
  guess: null,
  view: viewOf,
  prompt: (prompt) => ({
    kind: prompt.kind,
    card: 'cause' in prompt ? prompt.cause : null,
    verb: prompt.kind === 'transfer' ? prompt.step.do : null,
  }),
  option: (choice) => ({ ...choice }),
  sameChoice,
  card(id) {
    const card = CARDS.get(id);
    if (!card) throw new Error(`No card has the id ${id}`);
    return shippudenFacts(card);
  },
};
