#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addCommands } from './commands.ts';
import { EXIT, examples, InputError, printable } from './output.ts';

const program = new Command('shinobi')
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride()
  .showHelpAfterError('Add --help for the options and an example.')
  .addHelpText('after', examples('serve'))
  .addHelpText('after', '\nExit codes: 0 success, 1 a negative verdict, 2 unusable input.');

await addCommands(program, process.argv.slice(2));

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
