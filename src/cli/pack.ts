import type { Command } from 'commander';
import { boxOf } from '../games/shippuden/cards/box.ts';
import { sizeObstacles } from '../games/shippuden/obstacles.ts';
import { PACK_FILE_BYTES, readPackFile } from '../games/shippuden/packs/read.ts';
import { boxAsPack } from '../games/shippuden/packs/write.ts';
import { cardText } from '../games/shippuden/wording/card-text.ts';
import { counted } from '../text/counted.ts';
import { fileAt } from './file.ts';
import { jsonOption } from './options.ts';
import { EXIT, examples, print } from './output.ts';

async function check(path: string, { json }: { json?: boolean }): Promise<void> {
  const { pack, problems } = await readPackFile(await fileAt(path, PACK_FILE_BYTES));
  if (pack) {
    const mainDeck = boxOf({ packs: [pack] }).mainDeck.length;
    const obstacles = sizeObstacles({ packs: [pack] });
    print(json, { valid: true, pack, mainDeck, problems, obstacles }, [
      ...pack.cards.map((card) => `${card.name} (${card.id}): ${cardText(card).replaceAll('\n', ' ') || 'No effect.'}`),
      `${path} is a valid pack of ${counted(pack.cards.length, 'design')}. With it, the main deck has ${counted(mainDeck, 'card')}.`,
      ...obstacles.map((obstacle) => `No new game can be started with it. ${obstacle}`),
    ]);
    return;
  }
  print(json, { valid: false, problems }, [
    ...problems.map(({ line, card, field, message }) =>
      [line === null ? path : `${path}:${line}`, card, field, message].filter(Boolean).join(': '),
    ),
    `${path} is not a valid pack: ${counted(problems.length, 'problem')}.`,
  ]);
  process.exitCode = EXIT.negativeVerdict;
}

export function definePack(pack: Command): void {
  const [checking, exporting] = ['pack check my-box.yaml', 'pack export > my-box.yaml'];
  pack.addHelpText('after', examples(exporting, checking));
  pack
    .command('check')
    .description('read out the cards of a pack, or list every problem with its line, card and field')
    .argument('<file>', 'a pack in YAML or JSON')
    .addOption(jsonOption())
    .addHelpText('after', examples(checking))
    .action(check);
  pack
    .command('export')
    .description('print the built-in box as a pack to start from')
    .addHelpText('after', examples(exporting))
    .action(() => void process.stdout.write(boxAsPack()));
}
