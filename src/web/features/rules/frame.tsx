import { type ReactNode, useDeferredValue } from 'react';
import { NavLink } from 'react-router';
import { BOOK_IDS, type BookId } from '../../../games/rulebooks.ts';
import { t } from '../../../words/messages.ts';
import { useAddressQuery } from '../../platform/site/use-address-query.ts';
import { rulebookGuideOf } from '../../play/client/registry.ts';
import { PageHeading } from '../../ui/kit/panel.tsx';
import { Tabs } from '../../ui/kit/tabs.tsx';
import { Page } from '../../ui/page/page.tsx';
import styles from './frame.module.css';
import { Results, RuleSearchField } from './results.tsx';

interface FrameProps {
  book?: BookId;
  contents?: ReactNode;
  /** Shown while nothing is searched for. */
  children: ReactNode;
}

export function RulesFrame({ book, contents, children }: FrameProps): ReactNode {
  const [address, setAddress] = useAddressQuery();
  const query = address.get('q') ?? '';
  // Putting a whole book up or taking it down must not hold up the key.
  const isSearching = useDeferredValue(query.trim() !== '');
  const title = book ? t(rulebookGuideOf(book).title) : t('Rules');
  const search = (q: string): void => {
    setAddress(new URLSearchParams(q ? { q } : {}));
    window.scrollTo(0, 0);
  };
  return (
    <Page title={title}>
      <div className={styles.frame}>
        <div className={styles.heading}>
          <PageHeading title={title}>
            {book && (
              <Tabs label={t('Rulebooks')}>
                {BOOK_IDS.map((id) => (
                  <NavLink key={id} to={`/rules/${id}`}>
                    {t(rulebookGuideOf(id).name)}
                  </NavLink>
                ))}
              </Tabs>
            )}
          </PageHeading>
        </div>
        <search className={styles.search}>
          <RuleSearchField book={book} query={query} onChange={search} />
        </search>
        {contents}
        <div className={styles.body}>{isSearching ? <Results book={book} query={query} /> : children}</div>
      </div>
    </Page>
  );
}
