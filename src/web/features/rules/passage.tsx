import type { ReactNode } from 'react';
import { Cited } from '../../play/citations/cited.tsx';
import { BasisMark } from '../../play/glossary/basis-mark.tsx';
import { MarkedWords } from '../../play/glossary/marked-words.tsx';
import { PageLink } from '../../play/glossary/page-link.tsx';
import { RuleLinks } from '../../play/glossary/rule-link.tsx';
import { Row, Stack } from '../../ui/kit/layout.tsx';
import { Markdown } from './markdown.tsx';
import styles from './passage.module.css';
import { HOW_TO_PLAY, type Passage } from './passages.ts';

/** `place` says where it stands, for a passage that is shown away from its page. */
export function PassageView({ passage, place }: { passage: Passage; place?: string }): ReactNode {
  const { kind, book, id, number, title, standing, text, tokens, rules } = passage;
  const to = `/rules/${book}#${id}`;
  const label = { rule: number, term: title, ruling: undefined, prose: undefined }[kind];
  return (
    <div className={styles.passage} data-kind={kind}>
      {kind !== 'prose' && (
        <Row as="p" align="start" className={styles.head}>
          {label && (
            <PageLink to={to}>
              <MarkedWords text={label} />
            </PageLink>
          )}{' '}
          {standing && <BasisMark standing={standing} />}
        </Row>
      )}
      <Stack gap={2} className={styles.words} lang={kind === 'term' ? undefined : 'en'} data-steps={id === HOW_TO_PLAY}>
        {place && (
          <PageLink to={to} className={styles.place}>
            <MarkedWords text={place} />
          </PageLink>
        )}
        {tokens ? (
          <Markdown tokens={tokens} book={book} />
        ) : (
          <p>
            {kind === 'ruling' && (
              <strong>
                <Cited text={`${title}: `} />
              </strong>
            )}
            <Cited text={text} />
          </p>
        )}
        {rules && <RuleLinks numbers={rules} />}
      </Stack>
    </div>
  );
}
