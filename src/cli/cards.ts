import type { Command } from 'commander';
import { engineOf, type GameId } from '../games/registry.ts';
import { FACADES } from '../library/facades.ts';
import { counted } from '../text/counted.ts';
import { gameArgument, jsonOption, oneOf, SETS } from './options.ts';
import { examples, InputError, print } from './output.ts';

async function listCards(game: GameId, { set, json }: { set?: number; json?: boolean }): Promise<void> {
  const parts = await engineOf(game).loadCommandLine();
  if (set !== undefined && parts.whyNoSets) throw new InputError(`--set is for Mythos. ${parts.whyNoSets}`);
  const cards = parts.cards(set);
  const facts = cards.map(({ id }) => FACADES[game].card(id));
  print(json, facts, [...cards.map(({ text }) => text), counted(cards.length, 'card')]);
}

export function defineCards(command: Command): void {
  command
    .addArgument(gameArgument())
    .option('--set <number>', 'Mythos: list only this set', oneOf(SETS))
    .addOption(jsonOption())
    .addHelpText('after', examples('cards mythos --set 1', 'cards shippuden'))
    .action(listCards);
}
