import { type ReactNode, useEffect, useState } from 'react';
import { Link } from 'react-router';
import { t } from '../../../words/messages.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import styles from './frame.module.css';
import type { Chapter } from './passages.ts';

/** In pixels from the window's top: just under the search field. */
const READING_LINE = 130;

function useChapterInView(): string | undefined {
  const [id, setId] = useState<string>();
  useEffect(() => {
    const look = (): void => {
      const headings = [...document.querySelectorAll('main h2[id]')];
      setId(headings.findLast((heading) => heading.getBoundingClientRect().top < READING_LINE)?.id);
    };
    look();
    addEventListener('scroll', look);
    return () => removeEventListener('scroll', look);
  }, []);
  return id;
}

/** Beside the text where there is room, and otherwise behind a button. */
export function Contents({ chapters }: { chapters: Chapter[] }): ReactNode {
  const [open, setOpen] = useState(false);
  const inView = useChapterInView();
  return (
    <nav
      className={styles.contents}
      aria-label={t('Contents')}
      onKeyDown={({ key }) => key === 'Escape' && setOpen(false)}
    >
      <Button aria-expanded={open} onClick={() => setOpen(!open)}>
        {t('Contents')} <Glyph name="down" />
      </Button>
      <ul data-open={open}>
        {chapters
          .filter(({ depth }) => depth === 2)
          .map(({ id, number, title, lang }) => (
            <li key={id} lang={lang}>
              <Link to={`#${id}`} aria-current={id === inView ? 'location' : undefined} onClick={() => setOpen(false)}>
                <span>{number}</span> {title}
              </Link>
            </li>
          ))}
      </ul>
    </nav>
  );
}
