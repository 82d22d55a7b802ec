import type { ReactNode } from 'react';
import example from '../../../../../examples/river-country.yaml?raw';
import schemaAddress from '../../../../../schemas/shippuden-pack-1.schema.json?url';
import { boxAsPack } from '../../../../games/shippuden/packs/write.ts';
import { saveFile } from '../../../platform/device/save-file.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import styles from './setup.module.css';

const SAMPLE = `format: 1
name: My cards
cards:
  - name: Ferry Guard
    type: Ally
    cost: 3
    vp: 1
    copies: 2
    play:
      - { do: power, amount: 2 }
    text: Draw if you are behind.`;

export function PackHelp(): ReactNode {
  const actions = (
    <>
      <Button asChild>
        <a href={schemaAddress} download="shippuden-pack-1.schema.json">
          JSON Schema
        </a>
      </Button>
      <Button onClick={() => saveFile('river-country.yaml', example)}>Example pack</Button>
      <Button variant="primary" onClick={() => saveFile('my-box.yaml', boxAsPack())}>
        Export the box
      </Button>
    </>
  );
  return (
    <Dialog title="Write a pack" trigger={<Button>Write a pack</Button>} actions={actions}>
      <Stack gap={2}>
        <p>
          To enter the printed cards, export the box, correct it in a text editor and load it. A pack can also be as
          small as this:
        </p>
        <pre className={styles.sample}>{SAMPLE}</pre>
        <p>
          A card with the name and kind of one of ours replaces it. Players carry out any <b>text</b> by hand, so bots
          cannot join. For cards from the DC or Lord of the Rings games, add <b>terms: dc</b> or <b>terms: lotr</b> and
          use their own words.
        </p>
      </Stack>
    </Dialog>
  );
}
