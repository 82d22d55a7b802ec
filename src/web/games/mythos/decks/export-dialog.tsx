import { type ReactNode, useState } from 'react';
import type { DeckContent } from '../../../../games/mythos/decks/saved.ts';
import { writeDecklist } from '../../../../games/mythos/decks/write.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { saveFile } from '../../../platform/device/save-file.ts';
import { absoluteLink, HAS_SERVER } from '../../../platform/site/site.ts';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { CopyDialog } from '../deck-picker/copy-list.tsx';
import { codeFor, nameOf, withDeckQuery } from '../shelf/exchange.ts';

const FORMS = [
  { value: 'list', label: 'Official list', hint: 'The form that the Tournament Rules ask for.' },
  { value: 'code', label: 'Deck code', hint: 'One line, in the community simulator’s form.' },
  { value: 'link', label: 'Share link', hint: 'It holds the deck as it is now, and needs no account.' },
] as const;

export function ExportDialog({ content }: { content: DeckContent }): ReactNode {
  const [form, setForm] = useState<(typeof FORMS)[number]>(FORMS[0]);
  const { data: address } = useApiQuery('shareAddress', { enabled: HAS_SERVER && form.value === 'link' });
  const name = nameOf(content);
  const text = {
    list: writeDecklist({ ...content, name }, content.format),
    code: codeFor(content),
    link: absoluteLink(withDeckQuery('/decks/shared', content), address?.origin),
  }[form.value];
  const actions = (
    <>
      <LinkButton to={withDeckQuery('/decks/sheet', content)}>Registration sheet</LinkButton>
      <Button onClick={() => saveFile(`${name}.txt`, text)}>Save</Button>
    </>
  );
  const trigger = <Button disabled={content.cards.length + content.missions.length === 0}>Export</Button>;
  return (
    <CopyDialog
      title="Export"
      trigger={trigger}
      label={form.label}
      text={text}
      wrapped={form.value !== 'list'}
      actions={actions}
    >
      <Segmented
        label="Form"
        hideLabel
        options={FORMS.map((each) => ({ ...each, value: each }))}
        value={form}
        onChange={setForm}
      />
    </CopyDialog>
  );
}
