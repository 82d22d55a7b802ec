import type { ReactNode } from 'react';
import { Link, Navigate, useLocation } from 'react-router';
import { BOOK_IDS } from '../../../games/rulebooks.ts';
import { t } from '../../../words/messages.ts';
import { rulebookGuideOf } from '../../play/client/registry.ts';
import { citedIn, rulePath } from '../../play/glossary/books.ts';
import { Links, Stack } from '../../ui/kit/layout.tsx';
import { Panel } from '../../ui/kit/panel.tsx';
import styles from './covers.module.css';
import { RulesFrame } from './frame.tsx';
import { Legend } from './legend.tsx';

export function RulesPage(): ReactNode {
  const cited = citedIn(useLocation().hash);
  if (cited) return <Navigate to={rulePath(cited)} replace />;
  return (
    <RulesFrame>
      <Stack as="ul">
        {BOOK_IDS.map(rulebookGuideOf).map(({ id, title, summary, shortcuts }) => (
          <li key={id}>
            <Panel>
              <h2>
                <Link to={`/rules/${id}`} className={styles.title}>
                  {t(title)}
                </Link>
              </h2>
              <p>{t(summary)}</p>
              <Links aria-label={t(title)}>
                {Object.entries(shortcuts).map(([part, name]) => (
                  <Link key={part} to={`/rules/${id}#${part}`}>
                    {t(name)}
                  </Link>
                ))}
              </Links>
            </Panel>
          </li>
        ))}
      </Stack>
      <Legend />
    </RulesFrame>
  );
}
