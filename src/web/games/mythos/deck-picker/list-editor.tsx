import { type DragEvent, type ReactNode, useRef } from 'react';
import type { DeckProblem } from '../../../../games/mythos/decks/check.ts';
import type { DecklistReading } from '../../../../games/mythos/decks/read.ts';
import { decklistText } from '../../../../games/mythos/decks/read-file.ts';
import { t } from '../../../../words/messages.ts';
import { useAction } from '../../../platform/api/use-action.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { FileButton } from '../../../ui/kit/file-button.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { TextArea } from '../../../ui/kit/text-field.tsx';
import { useReplaceableList } from '../../../ui/kit/use-replaceable-list.tsx';
import { shownDeckName } from '../shelf/exchange.ts';
import styles from './list-editor.module.css';

/** In the official form, which is English. */ const EXAMPLE_LINES = [
  '2x Gaara - Sand Coffin (1-120/130)',
  'Assassination (1-MSS04)',
];

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split('\n');
  const end = lines.slice(0, line).join('\n').length;
  area.focus();
  area.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  // Lines do not wrap, so they share the height evenly.
  area.scrollTo(0, (area.scrollHeight * (line - 0.5)) / lines.length - area.clientHeight / 2);
}

function Findings({ findings, onLine }: { findings: DeckProblem[]; onLine(line: number): void }): ReactNode {
  // A deck code is one line, so the same finding can come twice.
  const distinct = new Map(findings.map((finding) => [`${finding.line} ${finding.message}`, finding]));
  return (
    <ul className={styles.findings}>
      {[...distinct].map(([key, problem]) => (
        <li key={key}>
          <button type="button" onClick={() => onLine(problem.line ?? 1)}>
            {problem.line === null
              ? problem.message
              : richText('<b>Line {line}: </b>{problem}', { line: problem.line, problem: problem.message })}{' '}
            {problem.rule && <span className={styles.rule}>{problem.rule}</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}

interface ListEditorProps {
  text: string;
  reading: DecklistReading;
  /** In a dialog that was opened to paste a list. */
  autoFocus?: boolean;
  onChange(text: string): void;
}

export function ListEditor({ text, reading, autoFocus, onChange }: ListEditorProps): ReactNode {
  const { legal, deck, problems, warnings } = reading;
  const area = useRef<HTMLTextAreaElement>(null);
  const { replace, buttons } = useReplaceableList(text, onChange);
  const load = useAction(async (file: File) => replace(await decklistText(file)));
  const drop = (event: DragEvent): void => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    load.run(file);
  };
  const showLine = (line: number): void => {
    if (area.current) selectLine(area.current, line);
  };
  return (
    <Stack gap={2} className={styles.editor}>
      <TextArea
        ref={area}
        autoFocus={autoFocus}
        aria-label={t('Decklist')}
        placeholder={[
          t('Paste or drop a decklist, such as'),
          EXAMPLE_LINES.join('\n'),
          t('Exports, spreadsheet rows, deck codes and links work too.'),
        ].join('\n\n')}
        value={text}
        onChange={({ target }) => {
          load.reset();
          onChange(target.value);
        }}
        onDragOver={(event) => event.dataTransfer.types.includes('Files') && event.preventDefault()}
        onDrop={drop}
      />
      <Row gap={1}>
        <FileButton accept=".txt,.md,.csv,.tsv,text/plain,text/csv" onFiles={([file]) => load.run(file)}>
          {t('Open a file')}
        </FileButton>
        {buttons}
      </Row>
      {load.failure && <Note tone="bad">{load.failure}</Note>}
      {legal && (
        <Note tone="good">
          {richText(
            '<b>{deck}</b> is legal: {cards, plural, one {# card} other {# cards}} and {missions, plural, one {# Mission} other {# Missions}}.',
            { deck: shownDeckName(deck), cards: deck.cards.length, missions: deck.missions.length },
          )}
        </Note>
      )}
      {!legal && text.trim() && (
        <Note tone="bad">
          <b>{t('{count, plural, one {# problem} other {# problems}}', { count: problems.length })}</b>
          <Findings findings={problems} onLine={showLine} />
        </Note>
      )}
      {warnings.length > 0 && (
        <Note tone="warning">
          <Findings findings={warnings} onLine={showLine} />
        </Note>
      )}
    </Stack>
  );
}
