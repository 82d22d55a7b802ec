import type { Command } from 'commander';
import { counted } from '../core/phrase.ts';
import { type Card, setOf } from '../games/mythos/cards/card.ts';
import { CARDS } from '../games/mythos/cards/catalogue.ts';
import { titleOf } from '../games/mythos/decks/notation.ts';
import { cardText } from '../games/mythos/wording/card-text.ts';
import type { GameId } from '../games/registry.ts';
import { mythosFacts } from '../library/mythos.ts';
import { shippudenCards } from './cards-shippuden.ts';
import { gameArgument, jsonOption, oneOf, SETS } from './options.ts';
import { examples, InputError, print } from './output.ts';

function describe(card: Card): string {
  const kind = card.type === 'attachment' ? ['Attachment'] : [];
  const facts =
    card.type === 'mission'
      ? ['Mission', counted(card.points, 'point')]
      : [...kind, `Cost ${card.cost}`, `Power ${card.power}`, card.faction, ...card.keywords];
  const lines = [`${card.id}  ${titleOf(card)}`, facts.join(', '), ...cardText(card).split('\n').filter(Boolean)];
  return `${lines.join('\n       ')}\n`;
}

function mythosCards(set: number | undefined): { facts: object[]; entries: string[] } {
  const cards = CARDS.filter(({ id }) => set === undefined || setOf(id) === set);
  return { facts: cards.map(mythosFacts), entries: cards.map(describe) };
}

export function addCards(program: Command): void {
  program
    .command('cards')
    .description("list a game's cards with their rules text")
    .addArgument(gameArgument())
    .option('--set <number>', 'Mythos: list only this set', oneOf(SETS))
    .addOption(jsonOption())
    .addHelpText('after', examples('cards mythos --set 1', 'cards shippuden'))
    .action((game: GameId, { set, json }: { set?: number; json?: boolean }) => {
      if (game === 'shippuden' && set !== undefined)
        throw new InputError('--set is for Mythos. Shippuden is one box, and has no sets.');
      const { facts, entries } = game === 'mythos' ? mythosCards(set) : shippudenCards();
      print(json, facts, [...entries, counted(entries.length, 'card')]);
    });
}
