import { useQuery } from '@tanstack/react-query';
import { memo, type ReactNode, useDeferredValue, useMemo, useState } from 'react';
import { present } from '../../../core/assert.ts';
import { BOOK_IDS, type BookId } from '../../../games/rulebooks.ts';
import { t } from '../../../words/messages.ts';
import { rulebookGuideOf, rulebooksWith } from '../../play/client/registry.ts';
import { FOR_GOOD } from '../../play/glossary/books.ts';
import { Matches } from '../../play/glossary/marked-words.tsx';
import { PageLink } from '../../play/glossary/page-link.tsx';
import { Button } from '../../ui/kit/button.tsx';
import { Stack } from '../../ui/kit/layout.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { Hint } from '../../ui/kit/text.tsx';
import { SearchField } from '../../ui/kit/text-field.tsx';
import { PassageView } from './passage.tsx';
import { loadChapters } from './passages.ts';
import styles from './results.module.css';
import { cutAtMatches, type Findings, QUERY_LENGTH, searcher } from './search.ts';

const BATCH = 20;

interface SearchProps {
  /** Without one, all the books. */
  book?: BookId;
  query: string;
}

export function RuleSearchField(
  props: SearchProps & { onChange(query: string): void; autoFocus?: boolean },
): ReactNode {
  const { book, query, onChange, autoFocus } = props;
  return (
    <SearchField
      label={t('Search the rules')}
      placeholder={t('Search: {examples}…', {
        examples: rulebookGuideOf(book ?? present(BOOK_IDS[0], 'rulebook')).searchExample,
      })}
      maxLength={QUERY_LENGTH}
      autoFocus={autoFocus}
      value={query}
      onText={onChange}
    />
  );
}

const ResultList = memo(({ findings }: { findings: Findings }): ReactNode => {
  const [grown, setGrown] = useState({ findings, shown: BATCH });
  const shown = grown.findings === findings ? grown.shown : BATCH;
  const { matches } = findings;
  return (
    <>
      <ol className={styles.results} aria-label={t('Results')}>
        {matches.slice(0, shown).map(({ passage, stems }) => (
          <li key={`${passage.book} ${passage.id}`}>
            <Matches value={(text) => cutAtMatches(text, stems)}>
              <PassageView passage={passage} place={`${t(rulebookGuideOf(passage.book).name)} · ${passage.chapter}`} />
            </Matches>
          </li>
        ))}
      </ol>
      {shown < matches.length && (
        <Button onClick={() => setGrown({ findings, shown: shown + BATCH })}>{t('Show more')}</Button>
      )}
    </>
  );
});

function verdict({ matches: { length }, loose }: Findings, query: string): string {
  if (length === 0)
    return t('Nothing found for “{query}”. Try another word, or a rule’s number.', {
      query: query.trim().slice(0, QUERY_LENGTH),
    });
  return t(
    loose
      ? 'No exact match. {count, plural, one {# near result} other {# near results}}, best first.'
      : '{count, plural, one {# result} other {# results}}, best first.',
    { count: length },
  );
}

export function Results({ book, query }: SearchProps): ReactNode {
  // A game's books cite each other, so a search of one takes in the rest.
  const scope = book ? rulebooksWith(book).map(({ id }) => id) : BOOK_IDS;
  const { data: search, error } = useQuery({
    queryKey: ['rule search', scope],
    queryFn: async () =>
      searcher((await Promise.all(scope.map(loadChapters))).flat().flatMap(({ passages }) => passages)),
    ...FOR_GOOD,
  });
  const settled = useDeferredValue(query);
  const findings = useMemo(() => search?.(settled), [search, settled]);
  if (error)
    return <Note tone="bad">{t('The rules could not be loaded. Check your connection, and reload the page.')}</Note>;
  return (
    <Stack gap={2}>
      <Hint>
        <span role="status">{findings ? verdict(findings, settled) : t('Searching…')}</span>{' '}
        {book && <PageLink to={`/rules?${new URLSearchParams({ q: query })}`}>{t('Search both games')}</PageLink>}
      </Hint>
      {findings && <ResultList findings={findings} />}
    </Stack>
  );
}
