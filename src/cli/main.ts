#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addAccount } from './account.ts';
import { addBackup } from './backup.ts';
import { addBooster } from './booster.ts';
import { addCards } from './cards.ts';
import { addDeck } from './deck.ts';
import { addEvent } from './event.ts';
import { addJudge } from './judge.ts';
import { addMatchup } from './matchup.ts';
import { EXIT, examples, InputError, printable } from './output.ts';
import { addPack } from './pack.ts';
import { addReplay } from './replay.ts';
import { addServe } from './serve.ts';
import { addSimulate } from './simulate.ts';

const program = new Command('shinobi')
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride()
  .showHelpAfterError('Add --help for the options and an example.')
  .addHelpText('after', examples('serve'))
  .addHelpText('after', '\nExit codes: 0 success, 1 a negative verdict, 2 unusable input.');

for (const add of [
  addServe,
  addCards,
  addDeck,
  addPack,
  addBooster,
  addSimulate,
  addMatchup,
  addEvent,
  addJudge,
  addReplay,
  addBackup,
  addAccount,
])
  add(program);

// A reader such as `head` may stop listening before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) console.error(printable(`error: ${error.message}`));
  else if (!(error instanceof CommanderError)) throw error;
  if (error instanceof InputError || error.exitCode !== 0) process.exitCode = EXIT.unusableInput;
}
