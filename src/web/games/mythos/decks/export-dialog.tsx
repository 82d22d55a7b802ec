import { type ReactNode, useState } from 'react';
import type { DeckContent } from '../../../../games/mythos/decks/saved.ts';
import { writeDecklist } from '../../../../games/mythos/decks/write.ts';
import { msg, t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { saveFile } from '../../../platform/device/save-file.ts';
import { absoluteLink, HAS_SERVER } from '../../../platform/site/site.ts';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { CopyDialog } from '../deck-picker/copy-list.tsx';
import { codeFor, nameOf, withDeckQuery } from '../shelf/exchange.ts';

const FORMS = [
  { value: 'list', label: msg('Official list'), hint: msg('The form that the Tournament Rules ask for.') },
  { value: 'code', label: msg('Deck code'), hint: msg('One line, in the community simulator’s form.') },
  { value: 'link', label: msg('Share link'), hint: msg('It holds the deck as it is now, and needs no account.') },
] as const;

export function ExportDialog({ content }: { content: DeckContent }): ReactNode {
  const [form, setForm] = useState<(typeof FORMS)[number]>(FORMS[0]);
  const { data: address } = useApiQuery('shareAddress', { enabled: HAS_SERVER && form.value === 'link' });
  const name = nameOf(content);
  const text = {
    list: () => writeDecklist({ ...content, name }, content.format),
    code: () => codeFor(content),
    link: () => absoluteLink(withDeckQuery('/decks/shared', content), address?.origin),
  }[form.value]();
  const actions = (
    <>
      <LinkButton to={withDeckQuery('/decks/sheet', content)}>{t('Registration sheet')}</LinkButton>
      <Button onClick={() => saveFile(`${name}.txt`, text)}>{t('Save')}</Button>
    </>
  );
  const trigger = <Button disabled={content.cards.length + content.missions.length === 0}>{t('Export')}</Button>;
  return (
    <CopyDialog
      title={t('Export')}
      trigger={trigger}
      label={t(form.label)}
      text={text}
      wrapped={form.value !== 'list'}
      actions={actions}
    >
      <Segmented
        label={t('Form // the way a deck is written out')}
        hideLabel
        options={FORMS.map((each) => ({ value: each, label: t(each.label), hint: t(each.hint) }))}
        value={form}
        onChange={setForm}
      />
    </CopyDialog>
  );
}
