import type { Command } from 'commander';
import { counted } from '../core/phrase.ts';
import { countCopies } from '../games/mythos/decks/notation.ts';
import { problemLines, readDeckFile } from './deck-file.ts';
import { jsonOption } from './options.ts';
import { EXIT, examples, print } from './output.ts';

async function check(path: string, { json }: { json?: boolean }): Promise<void> {
  const { legal, deck, problems, warnings } = await readDeckFile(path);
  const verdict = legal
    ? `is legal: ${counted(deck.cards.length, 'card')} and ${counted(deck.missions.length, 'Mission')}`
    : `is not legal: ${counted(problems.length, 'problem')}`;
  print(json, { legal, cards: countCopies(deck.cards), missions: deck.missions, problems, warnings }, [
    ...problemLines(path, 'problem', problems),
    ...problemLines(path, 'warning', warnings),
    `${path} ${verdict}.`,
  ]);
  if (!legal) process.exitCode = EXIT.negativeVerdict;
}

export function addDeck(program: Command): void {
  const example = examples('deck check my-deck.txt');
  program
    .command('deck')
    .description('work with Mythos decklists')
    .addHelpText('after', example)
    .command('check')
    .description('check that a decklist is legal, and list every problem with its line')
    .argument('<file>', "a decklist in the Tournament Rules' form, or a simulator export or deck code")
    .addOption(jsonOption())
    .addHelpText('after', example)
    .action(check);
}
