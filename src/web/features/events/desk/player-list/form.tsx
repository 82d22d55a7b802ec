import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { counted } from '../../../../../core/phrase.ts';
import { sheetText } from '../../../../../text/spreadsheet.ts';
import { spelling } from '../../../../../tournaments/tournament.ts';
import { useAction } from '../../../../platform/api/use-action.ts';
import { Button } from '../../../../ui/kit/button.tsx';
import { FileButton } from '../../../../ui/kit/file-button.tsx';
import { Row } from '../../../../ui/kit/layout.tsx';
import { Note } from '../../../../ui/kit/note.tsx';
import { Select } from '../../../../ui/kit/select.tsx';
import { TextArea } from '../../../../ui/kit/text-field.tsx';
import { useLastingState } from '../../../../ui/kit/use-lasting-state.ts';
import { useEvent } from '../../parts/event-context.tsx';
import styles from './form.module.css';
import { type LeftOut, type PlayerList, readPlayerList } from './read.ts';
import { WHOLE_LINE } from './table.ts';

const QUOTE_LENGTH = 60;

function Scrolling({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ul className={styles.list} aria-label={label} tabIndex={0}>
      {children}
    </ul>
  );
}

function Names({ label, players }: { label: string; players: PlayerList['players'] }): ReactNode {
  return (
    <Scrolling label={label}>
      {players.map(({ line, name }) => (
        <li key={line} className={styles.name}>
          {name}
        </li>
      ))}
    </Scrolling>
  );
}

function LeftOutLines({ lines }: { lines: LeftOut[] }): ReactNode {
  return (
    <Note tone="warning">
      <b>{counted(lines.length, 'line')} left out</b>
      <Scrolling label="Lines left out">
        {lines.map(({ line, text, why }) => (
          <li key={`${line} ${why}`}>
            <b>Line {line}:</b> “{text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text}” {why}
          </li>
        ))}
      </Scrolling>
    </Note>
  );
}

/** Shows the names as they would be published, before anyone is entered. `taken` has their spellings. */
export function PlayerListForm({ taken }: { taken: Set<string> }): ReactNode {
  const { view, send } = useEvent();
  const [typed, setTyped] = useLastingState(`player list ${view.code}`, '');
  const [displaced, setDisplaced] = useState('');
  const [wanted, setWanted] = useState<string>();
  const [outcome, setOutcome] = useState<string>();
  const shown = useDeferredValue(typed);
  const { sources, source, players, leftOut, problem } = useMemo(() => readPlayerList(shown, wanted), [shown, wanted]);
  const fresh = players.filter(({ name }) => !taken.has(spelling(name)));
  const entered = players.filter(({ name }) => taken.has(spelling(name)));
  const edit = (text: string): void => {
    load.reset();
    setOutcome(undefined);
    setTyped(text);
    if (text === '') setWanted(undefined);
  };
  const replace = (text: string): void => {
    setDisplaced(typed);
    setWanted(undefined);
    edit(text);
  };
  const load = useAction(async (file: File) => {
    const text = await sheetText(file);
    if (typeof text !== 'string') throw new Error(text.problem);
    if (text.trim() === '') throw new Error('There is nothing in this file.');
    replace(text);
  });
  const add = useAction(async () => {
    if (!(await send({ type: 'addPlayers', players: fresh.map(({ name }) => ({ name })) }))) return;
    // The list stays while a line of it could still be mended.
    if (entered.length === 0 && !leftOut.some(({ needsMending }) => needsMending)) edit('');
    setOutcome(`Added ${counted(fresh.length, 'player')}.`);
  });
  const busy = load.isPending || add.isPending;
  return (
    <>
      <TextArea
        aria-label="Names, one a line"
        placeholder="Names, one a line, or rows from a spreadsheet"
        rows={4}
        value={typed}
        readOnly={busy}
        onChange={({ target }) => edit(target.value)}
      />
      {source !== undefined && (sources.length > 1 || source !== WHOLE_LINE.label) && (
        <Select
          label="Take the names from"
          options={sources.map((label) => ({ value: label, label }))}
          value={source}
          onChange={(label) => {
            setOutcome(undefined);
            setWanted(label);
          }}
        />
      )}
      {(load.failure ?? problem) ? (
        <Note tone="bad">{load.failure ?? problem}</Note>
      ) : (
        outcome && <Note tone="good">{outcome}</Note>
      )}
      {fresh.length > 0 && (
        <div>
          <b>{counted(fresh.length, 'name')} to add, which everyone will see</b>
          <Names label="Names to add" players={fresh} />
        </div>
      )}
      {leftOut.length > 0 && <LeftOutLines lines={leftOut} />}
      {entered.length > 0 && (
        <div>
          <b>{entered.length} already entered.</b> Add an initial to anyone who is someone else.
          <Names label="Already entered" players={entered} />
        </div>
      )}
      <Row>
        <Button variant="primary" disabled={busy || shown !== typed || fresh.length === 0} onClick={() => add.run()}>
          Add
        </Button>
        <FileButton accept=".csv,.tsv,.txt,.md,text/csv" onFiles={([file]) => load.run(file)}>
          Read a CSV
        </FileButton>
        {typed && (
          <Button variant="quiet" onClick={() => replace('')}>
            Clear
          </Button>
        )}
        {displaced && (
          <Button variant="quiet" onClick={() => replace(displaced)}>
            Previous list
          </Button>
        )}
      </Row>
    </>
  );
}
