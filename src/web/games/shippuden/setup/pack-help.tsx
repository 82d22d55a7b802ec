import type { ReactNode } from 'react';
import example from '../../../../../examples/river-country.yaml?raw';
import schemaAddress from '../../../../../schemas/shippuden-pack-1.schema.json?url';
import { boxAsPack } from '../../../../games/shippuden/packs/write.ts';
import { t } from '../../../../words/messages.ts';
import { saveFile } from '../../../platform/device/save-file.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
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

function asInFile(words: string): ReactNode {
  return <b translate="no">{words}</b>;
}

export function PackHelp(): ReactNode {
  const actions = (
    <>
      <Button asChild>
        <a href={schemaAddress} download="shippuden-pack-1.schema.json">
          {t('JSON Schema')}
        </a>
      </Button>
      <Button onClick={() => saveFile('river-country.yaml', example)}>{t('Example pack')}</Button>
      <Button variant="primary" onClick={() => saveFile('my-box.yaml', boxAsPack())}>
        {t('Export the box')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Write a pack')} trigger={<Button>{t('Write a pack')}</Button>} actions={actions}>
      <Stack gap={2}>
        <p>
          {t(
            'To enter the printed cards, export the box, correct it in a text editor and load it. A pack can also be as small as this:',
          )}
        </p>
        <pre translate="no" className={styles.sample}>
          {SAMPLE}
        </pre>
        <p>
          {richText(
            'A card with the name and kind of one of ours replaces it. Players carry out any {text} by hand, so bots cannot join. For cards from the DC or Lord of the Rings games, add {dc} or {lotr} and use their own words.',
            { text: asInFile('text'), dc: asInFile('terms: dc'), lotr: asInFile('terms: lotr') },
          )}
        </p>
      </Stack>
    </Dialog>
  );
}
