import { type ReactNode, useState } from 'react';
import { counted } from '../../../../core/phrase.ts';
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
import { useAction } from '../../../platform/api/use-action.ts';
import { saveFile } from '../../../platform/device/save-file.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { FileButton } from '../../../ui/kit/file-button.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useDroppedFiles } from '../setup/pack-shelf.tsx';

const PROBLEMS_SHOWN = 20;

function ChangeLine({ change: { name, added, startsFrom, fields } }: { change: RowChange }): ReactNode {
  const details = fields.map(({ heading, from, to }) =>
    added ? `${heading} ${to}` : `${heading} ${from ?? 'none'} → ${to ?? 'none'}`,
  );
  return (
    <li>
      <ItemText>
        <b>{name}</b>
        <small>{details.join(' · ')}</small>
        {startsFrom && <Hint as="small">The rest is from the built-in card. {provenanceNote(startsFrom)}</Hint>}
      </ItemText>
      <Hint as="span">{added ? 'New' : 'Changed'}</Hint>
    </li>
  );
}

function Plan({ plan: { changes, unchanged, problems }, ignored }: { plan: SheetPlan; ignored: string[] }): ReactNode {
  const added = changes.filter(({ added }) => added).length;
  return (
    <>
      <Note tone="good">
        {added} to add, {changes.length - added} to change, {unchanged} the same.
        {ignored.length > 0 && ` Not read: ${listed(ignored.slice(0, 10).map((heading) => `“${heading}”`))}.`}
      </Note>
      {problems.length > 0 && (
        <Note tone="bad">
          <b>{counted(problems.length, 'row')} will be left out.</b>
          {problems.slice(0, PROBLEMS_SHOWN).map(({ row, message }) => (
            <p key={row}>
              Row {row}: {message}
            </p>
          ))}
        </Note>
      )}
      <List aria-label="Changes">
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
      {!plan && <Button onClick={() => saveFile('cards.csv', templateOf(draft))}>Save a template</Button>}
      <FileButton accept=".csv,.tsv,.txt" onFiles={read}>
        {plan ? 'Another file' : 'Choose a CSV'}
      </FileButton>
      {plan && (
        <Button variant="primary" disabled={plan.changes.length === 0} onClick={() => apply(plan.draft)}>
          Apply {counted(plan.changes.length, 'change')}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title="Cards from a spreadsheet"
      trigger={<Button>Spreadsheet</Button>}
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
              Give each card a row, under the headings <b>Name</b>, <b>Type</b>, <b>Cost</b>, <b>VP</b>, <b>Copies</b>{' '}
              and, for Archenemies, <b>Level</b>. Save the sheet as CSV.
            </p>
            <p>You will see what it adds and changes first. Effects that you have entered stay as they are.</p>
          </>
        )}
      </Stack>
    </Dialog>
  );
}
