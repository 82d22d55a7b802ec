import { counted } from '../../text/counted.ts';
import type { CommandLineParts } from '../manifest.ts';
import { type Card, setOf } from './cards/card.ts';
import { CARDS } from './cards/catalogue.ts';
import { titleOf } from './decks/notation.ts';
import { setupDealer } from './decks/setup-dealer.ts';
import { type Deck, SIDES } from './rules/basics.ts';
import type { Mythos } from './types.ts';
import { cardText } from './wording/card-text.ts';
import { logLine } from './wording/log.ts';
import { plain } from './wording/phrase.ts';

function describe(card: Card): string {
  const kind = card.type === 'attachment' ? ['Attachment'] : [];
  const facts =
    card.type === 'mission'
      ? ['Mission', counted(card.points, 'point')]
      : [...kind, `Cost ${card.cost}`, `Power ${card.power}`, card.faction, ...card.keywords];
  const lines = [`${card.id}  ${titleOf(card)}`, facts.join(', '), ...cardText(card).split('\n').filter(Boolean)];
  return `${lines.join('\n       ')}\n`;
}

export const mythosCommandLine: CommandLineParts<Mythos, Deck> = {
  seats: { least: SIDES.length, most: SIDES.length },
  seatingHelp: 'Mythos seats two bots, as in --bots genin,random.',
  cards: (set) =>
    CARDS.filter(({ id }) => set === undefined || setOf(id) === set).map((card) => ({
      id: card.id,
      text: describe(card),
    })),
  dealer: setupDealer,
  log: (events, narrator) => events.map((event) => plain(logLine(event, narrator))),
};
