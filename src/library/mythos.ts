import { present } from '../core/assert.ts';
import type { Card } from '../games/mythos/cards/card.ts';
import { cardById, SET_SIZES } from '../games/mythos/cards/catalogue.ts';
import { readDecklist } from '../games/mythos/decks/read.ts';
import { READY_MADE } from '../games/mythos/decks/ready-made.ts';
import { setupDealer } from '../games/mythos/decks/setup-dealer.ts';
import { mythos } from '../games/mythos/game.ts';
import { learned } from '../games/mythos/learned/learned.ts';
import { type Deck, SIDES } from '../games/mythos/rules/basics.ts';
import { sameChoice } from '../games/mythos/rules/choices.ts';
import { ANY_CARD } from '../games/mythos/rules/sample.ts';
import type { View } from '../games/mythos/rules/view-types.ts';
import type { Mythos } from '../games/mythos/types.ts';
import { cardText } from '../games/mythos/wording/card-text.ts';
import type { MythosCard, MythosView } from './api.ts';
import type { Facade } from './facade.ts';

function mythosFacts(card: Card): MythosCard {
  const { id, name, type } = card;
  const text = cardText(card);
  if (card.type === 'mission') {
    const { points } = card;
    return { id, name, version: null, type, cost: null, power: null, points, faction: null, keywords: [], text };
  }
  const { cost, power, faction, keywords } = card;
  const version = card.type === 'character' ? card.version : null;
  return { id, name, version, type, cost, power, points: null, faction, keywords: [...keywords], text };
}

function viewOf({ round, edge, players, missions, characters, attachments, figures }: View): MythosView {
  return {
    round,
    edge,
    players: players.map(({ chakra, points, passed, hand, deck, discard }) => ({
      chakra,
      points,
      passed,
      hand: hand.flatMap(({ card }) => card ?? []),
      handSize: hand.length,
      deckSize: deck.length,
      discard: [...discard],
    })),
    missions: missions.map(({ rank, card }, index) => {
      const { value, totals, leader = null } = present(figures.missions[index], "Mission's figures");
      return { rank, card, value, power: [...totals], leader };
    }),
    characters: characters.map(({ id, stack, controller, mission, hidden }) => {
      const power = present(figures.power[id], "Character's Power").total;
      return { id, card: stack.at(-1)?.card ?? null, controller, mission, hidden, power };
    }),
    attachments: attachments.map(({ id, card, controller, host }) => ({ id, card, controller, host })),
  };
}

function deckFrom(text: string, index: number): Deck {
  const readyMade = READY_MADE.find(({ id }) => id === text);
  if (readyMade) return readyMade;
  const { legal, deck, problems } = readDecklist(text);
  if (legal) return deck;
  const lines = problems.map(({ line, message }) => (line === null ? message : `Line ${line}: ${message}`));
  throw new Error([`decks[${index}] is neither a ready-made deck's id nor a legal decklist.`, ...lines].join('\n'));
}

export const mythosFacade: Facade<Mythos, 'mythos'> = {
  game: mythos,
  learned,
  dealer(players, { decks = [], sets = Object.keys(SET_SIZES).map(Number) }) {
    if (players !== SIDES.length || decks.length > players) throw new Error('Mythos seats two players.');
    const unknown = sets.find((set) => !(set in SET_SIZES));
    if (unknown !== undefined) throw new Error(`This release has no set ${unknown}.`);
    return setupDealer(decks.map(deckFrom), sets);
  },
  guess: ANY_CARD,
  view: viewOf,
  prompt: (prompt) => ({
    kind: prompt.kind,
    card: prompt.cause?.card ?? null,
    verb: 'verb' in prompt ? prompt.verb : null,
  }),
  option: (choice) => ({ ...choice }),
  sameChoice,
  card: (id) => mythosFacts(cardById(id)),
};
