import { type ReactNode, useState } from 'react';
import type { Draft } from '../../../../games/shippuden/packs/draft.ts';
import {
  CARD_COLUMNS,
  planSheet,
  type RowChange,
  type SheetPlan,
  templateOf,
} from '../../../../games/shippuden/packs/sheet.ts';
import { provenanceNote } from '../../../../games/shippuden/wording/pack-problems.ts';
import { readSheet, type SheetReading } from '../../../../text/spreadsheet.ts';
import { listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { useAction } from '../../../platform/api/use-action.ts';
import { saveFile } from '../../../platform/device/save-file.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { FileButton } from '../../../ui/kit/file-button.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useDroppedFiles } from '../../../ui/kit/use-dropped-files.ts';

const PROBLEMS_SHOWN = 20;

/** A sheet's headings are English in every language. */
function heading(column: keyof typeof CARD_COLUMNS): ReactNode {
  return <b lang="en">{CARD_COLUMNS[column].names[0]}</b>;
}

function ChangeLine({ change: { name, added, startsFrom, fields } }: { change: RowChange }): ReactNode {
  const shown = (value: unknown): string => (value === undefined ? t('none // an empty cell') : String(value));
  const details = fields.map(({ heading, from, to }) =>
    added ? `${heading} ${to}` : `${heading} ${shown(from)} → ${shown(to)}`,
  );
  return (
    <li>
      <ItemText>
        <b>{name}</b>
        <small>{details.join(' · ')}</small>
        {startsFrom && (
          <Hint as="small">
            {t('The rest is from the built-in card.')} {provenanceNote(startsFrom)}
          </Hint>
        )}
      </ItemText>
      <Hint as="span">{added ? t('New // a card') : t('Changed // a card')}</Hint>
    </li>
  );
}

function Plan({ plan: { changes, unchanged, problems }, ignored }: { plan: SheetPlan; ignored: string[] }): ReactNode {
  const added = changes.filter(({ added }) => added).length;
  return (
    <>
      <Note tone="good">
        {t('{added} to add, {changed} to change, {unchanged} the same.', {
          added,
          changed: changes.length - added,
          unchanged,
        })}
        {ignored.length > 0 &&
          ` ${t('Not read: {headings}.', { headings: listed(ignored.slice(0, 10).map((text) => t('“{text}”', { text }))) })}`}
      </Note>
      {problems.length > 0 && (
        <Note tone="bad">
          <b>{t('{count, plural, one {# row} other {# rows}} will be left out.', { count: problems.length })}</b>
          {problems.slice(0, PROBLEMS_SHOWN).map(({ row, message }) => (
            <p key={row}>{t('Row {row}: {problem}', { row, problem: message })}</p>
          ))}
        </Note>
      )}
      <List aria-label={t('Changes')}>
        {changes.map((change) => (
          <ChangeLine key={change.row} change={change} />
        ))}
      </List>
    </>
  );
}

export function SheetDialog({ draft, onApply }: { draft: Draft; onApply(draft: Draft): void }): ReactNode {
  const [open, setOpen] = useState(false);
  const [sheet, setSheet] = useState<SheetReading<keyof typeof CARD_COLUMNS>>();
  const load = useAction(async (file: File | undefined) => setSheet(file && (await readSheet(file, CARD_COLUMNS))));
  const show = (next: boolean): void => {
    setOpen(next);
    setSheet(undefined);
    load.reset();
  };
  const read = ([file]: File[]): void => {
    show(true);
    void load.run(file);
  };
  useDroppedFiles(read);
  const plan = sheet && 'rows' in sheet ? planSheet(draft, sheet.rows) : undefined;
  const problem = sheet && 'problem' in sheet ? sheet.problem : load.failure;
  const apply = (next: Draft): void => {
    show(false);
    onApply(next);
  };
  const actions = (
    <>
      {!plan && <Button onClick={() => saveFile('cards.csv', templateOf(draft))}>{t('Save a template')}</Button>}
      <FileButton accept=".csv,.tsv,.txt" onFiles={read}>
        {plan ? t('Another file') : t('Choose a CSV')}
      </FileButton>
      {plan && (
        <Button variant="primary" disabled={plan.changes.length === 0} onClick={() => apply(plan.draft)}>
          {t('Apply {count, plural, one {# change} other {# changes}}', { count: plan.changes.length })}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title={t('Cards from a spreadsheet')}
      trigger={<Button>{t('Spreadsheet')}</Button>}
      open={open}
      onOpenChange={show}
      actions={actions}
    >
      <Stack>
        {problem && <Note tone="bad">{problem}</Note>}
        {plan && sheet && 'rows' in sheet ? (
          <Plan plan={plan} ignored={sheet.ignored} />
        ) : (
          <>
            <p>
              {richText(
                'Give each card a row, under the headings {name}, {type}, {cost}, {vp}, {copies} and, for Archenemies, {level}. Save the sheet as CSV.',
                {
                  name: heading('name'),
                  type: heading('type'),
                  cost: heading('cost'),
                  vp: heading('vp'),
                  copies: heading('copies'),
                  level: heading('level'),
                },
              )}
            </p>
            <p>{t('You will see what it adds and changes first. Effects that you have entered stay as they are.')}</p>
          </>
        )}
      </Stack>
    </Dialog>
  );
}
