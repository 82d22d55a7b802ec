import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { FORMATS, formatNamed } from '../../../../games/mythos/decks/legality.ts';
import { NAME_LENGTH } from '../../../../games/mythos/decks/notation.ts';
import type { DeckContent } from '../../../../games/mythos/decks/saved.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { FORMAT_NAMES } from '../../../../games/mythos/wording/deck-problems.ts';
import { t } from '../../../../words/messages.ts';
import { ChoiceMenu } from '../../../ui/kit/choice-menu.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { Hint, Unseen } from '../../../ui/kit/text.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { DeckEditor } from '../deck-editor/deck-editor.tsx';
import { shownDeckName } from '../shelf/exchange.ts';
import { Improve, PlayButtons } from './deck-actions.tsx';
import styles from './decks.module.css';
import { ExportDialog } from './export-dialog.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { EventDialog, useTargetEvent } from './target-event.tsx';

interface BuilderProps {
  content: DeckContent;
  onChange(content: DeckContent): void;
  /** Where the deck is kept, in a few words. */
  status: ReactNode;
  /** Notes above the editor. */
  children?: ReactNode;
}

export function Builder({ content, onChange, status, children }: BuilderProps): ReactNode {
  const { region, date } = useTargetEvent();
  const { format } = content;
  const changeCards = ({ cards, missions }: Deck, restored = format): void =>
    onChange({ ...content, cards, missions, format: restored });
  const actions = (
    <>
      <PlayButtons content={content} />
      {format === 'constructed' && <Improve deck={content} event={{ region, date }} onApply={changeCards} />}
    </>
  );
  return (
    <Page title={shownDeckName(content)}>
      <Stack gap={2}>
        <Unseen as="h1">{shownDeckName(content)}</Unseen>
        <Hint className={styles.trail}>
          <Link to="/decks">{t('My decks')}</Link> <span>{status}</span>
        </Hint>
        <Row className={styles.top}>
          <TextField
            label={t('Deck name')}
            hideLabel
            placeholder={t('Untitled deck')}
            maxLength={NAME_LENGTH}
            value={content.name}
            onText={(text) => onChange({ ...content, name: text })}
          />
          <ChoiceMenu
            single
            caption={t(FORMAT_NAMES[format])}
            options={FORMATS.map((value) => ({ value, label: t(FORMAT_NAMES[value]) }))}
            chosen={[format]}
            onChange={([chosen = '']) => onChange({ ...content, format: formatNamed(chosen) ?? format })}
          />
          <Row className={styles.tools}>
            <EventDialog />
            <ImportDialog
              action={t('Replace this deck’s cards')}
              onImport={(imported) => onChange({ ...imported, name: content.name || imported.name })}
            />
            <ExportDialog content={content} />
          </Row>
        </Row>
        {children}
        <DeckEditor
          deck={content}
          onChange={changeCards}
          format={format}
          region={region}
          date={date}
          actions={actions}
        />
      </Stack>
    </Page>
  );
}
