import { Fragment, memo, type ReactNode, useEffect } from 'react';
import { Link, Navigate, useLoaderData, useLocation, useNavigationType } from 'react-router';
import { type BookId, bookOf } from '../../../games/rulebooks.ts';
import { t } from '../../../words/messages.ts';
import { queries } from '../../platform/api/api.ts';
import { bookQuery, citedIn, rulePath } from '../../play/glossary/books.ts';
import { Note } from '../../ui/kit/note.tsx';
import styles from './chapter.module.css';
import { Contents } from './contents.tsx';
import { RulesFrame } from './frame.tsx';
import { Legend } from './legend.tsx';
import { PassageView } from './passage.tsx';
import { type Chapter, HOW_TO_PLAY, loadChapters, type Passage } from './passages.ts';

interface Book {
  book: BookId;
  chapters: Chapter[];
}

/** Also has the rules ready for their links, so that no mark of standing arrives late and shifts the page. */
export async function loadBook(book: BookId): Promise<Book> {
  const [chapters] = await Promise.all([loadChapters(book), queries.ensureQueryData(bookQuery(book))]);
  return { book, chapters };
}

const Text = memo(({ passage }: { passage: Passage }): ReactNode => <PassageView passage={passage} />);

function ChapterView({ chapter, target }: { chapter: Chapter; target: string }): ReactNode {
  const Heading = chapter.depth === 2 ? 'h2' : 'h3';
  const spot = (id: string): object => ({ id, tabIndex: -1, 'aria-current': id === target ? 'location' : undefined });
  return (
    <section className={styles.chapter}>
      <Heading {...spot(chapter.id)} lang={chapter.lang}>
        {chapter.number && <span>{chapter.number}</span>} {chapter.title}
      </Heading>
      {chapter.passages.map((passage) => (
        <div key={passage.id} {...(passage.kind !== 'prose' && spot(passage.id))}>
          <Text passage={passage} />
        </div>
      ))}
    </section>
  );
}

/** Goes to what the fragment names, except on the way back to a place whose scroll the router restores. */
function useArrival(target: string): void {
  const { key } = useLocation();
  const kind = useNavigationType();
  useEffect(() => {
    const element = document.getElementById(target);
    if (!element || (kind === 'POP' && key !== 'default')) return;
    element.scrollIntoView();
    element.focus({ preventScroll: true });
  }, [target, key, kind]);
}

export function BookPage(): ReactNode {
  const { book, chapters } = useLoaderData<Book>();
  const { hash } = useLocation();
  const cited = citedIn(hash);
  const target = cited ?? hash.slice(1);
  useArrival(target);

  const passages = chapters.flatMap((chapter) => chapter.passages);
  const missing = cited && ![...chapters, ...passages].some(({ id }) => id === cited);
  if (missing && bookOf(cited) !== book) return <Navigate to={rulePath(cited)} replace />;
  const first = chapters.find(({ number }) => number);
  return (
    <RulesFrame key={book} book={book} contents={<Contents chapters={chapters} />}>
      {missing && <Note tone="warning">{t('No rule has the number {number}.', { number: cited })}</Note>}
      {chapters.map((chapter) => (
        <Fragment key={chapter.id}>
          {chapter === first && <Legend among={passages} />}
          <ChapterView chapter={chapter} target={target} />
          {chapter.id === HOW_TO_PLAY && (
            <p>
              <Link to={`/learn/${book}`}>{t('Learn it by playing a guided game')}</Link>
            </p>
          )}
        </Fragment>
      ))}
    </RulesFrame>
  );
}
