import { type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { z } from 'zod';
import { sheetText } from '../../../../../text/spreadsheet.ts';
import { spelling } from '../../../../../tournaments/tournament.ts';
import { messages, t } from '../../../../../words/messages.ts';
import { useAction } from '../../../../platform/api/use-action.ts';
import { richText } from '../../../../platform/language/rich-text.tsx';
import { Button } from '../../../../ui/kit/button.tsx';
import { FileButton } from '../../../../ui/kit/file-button.tsx';
import { Row } from '../../../../ui/kit/layout.tsx';
import { Note } from '../../../../ui/kit/note.tsx';
import { Select } from '../../../../ui/kit/select.tsx';
import { TextArea } from '../../../../ui/kit/text-field.tsx';
import { useLastingState } from '../../../../ui/kit/use-lasting-state.ts';
import { useReplaceableList } from '../../../../ui/kit/use-replaceable-list.tsx';
import styles from './form.module.css';
import { type LeftOut, type PlayerList, readPlayerList } from './read.ts';
import { wholeLine } from './table.ts';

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
      <b>{t('{count, plural, one {# line} other {# lines}} left out', { count: lines.length })}</b>
      <Scrolling label={t('Lines left out')}>
        {lines.map(({ line, text, why }) => (
          <li key={`${line} ${why}`}>
            {richText('<b>Line {line}:</b> “{text}” {why}', {
              line,
              text: text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text,
              why,
            })}
          </li>
        ))}
      </Scrolling>
    </Note>
  );
}

const WORDS = {
  event: messages({
    fresh: '{count, plural, one {# name} other {# names}} to add, which everyone will see',
    known: '<b>{count} already entered.</b> Add an initial to anyone who is someone else.',
    knownLabel: 'Already entered',
  }),
  roster: messages({
    fresh: '{count, plural, one {# name} other {# names}} to add, which everyone will see once they play',
    known: '<b>{count} already on the roster.</b> Add an initial to anyone who is someone else.',
    knownLabel: 'Already on the roster',
  }),
};

interface PlayerListFormProps {
  to: keyof typeof WORDS;
  /** The event's or the club's. */
  code: string;
  /** The spellings of those who are there already. */
  taken: Set<string>;
  /** Resolves with whether they were added. */
  onAdd(names: string[]): Promise<boolean>;
}

/** Shows the names as they would be published, before anyone is added. */
export function PlayerListForm({ to, code, taken, onAdd }: PlayerListFormProps): ReactNode {
  const words = WORDS[to];
  const [typed, setTyped] = useLastingState(`player list ${code}`, z.string(), '');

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
  const { replace, buttons } = useReplaceableList(typed, (text) => {
    setWanted(undefined);
    edit(text);
  });
  const load = useAction(async (file: File) => {
    const text = await sheetText(file);
    if (typeof text !== 'string') throw new Error(text.problem);
    if (text.trim() === '') throw new Error(t('There is nothing in this file.'));
    replace(text);
  });
  const add = useAction(async () => {
    if (!(await onAdd(fresh.map(({ name }) => name)))) return;
    // The list stays while a line of it could still be mended.
    if (entered.length === 0 && !leftOut.some(({ needsMending }) => needsMending)) edit('');
    setOutcome(t('Added {count, plural, one {# player} other {# players}}.', { count: fresh.length }));
  });
  const busy = load.isPending || add.isPending;
  return (
    <>
      <TextArea
        aria-label={t('Names, one a line')}
        placeholder={t('Names, one a line, or rows from a spreadsheet')}
        rows={4}
        value={typed}
        readOnly={busy}
        onChange={({ target }) => edit(target.value)}
      />
      {source !== undefined && (sources.length > 1 || source !== wholeLine().label) && (
        <Select
          label={t('Take the names from')}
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
          <b>{t(words.fresh, { count: fresh.length })}</b>
          <Names label={t('Names to add')} players={fresh} />
        </div>
      )}
      {leftOut.length > 0 && <LeftOutLines lines={leftOut} />}
      {entered.length > 0 && (
        <div>
          {richText(words.known, { count: entered.length })}
          <Names label={t(words.knownLabel)} players={entered} />
        </div>
      )}
      <Row>
        <Button variant="primary" disabled={busy || shown !== typed || fresh.length === 0} onClick={() => add.run()}>
          {t('Add')}
        </Button>
        <FileButton accept=".csv,.tsv,.txt,.md,text/csv" onFiles={([file]) => load.run(file)}>
          {t('Read a CSV')}
        </FileButton>
        {buttons}
      </Row>
    </>
  );
}
