import type { ReactNode } from 'react';
import { t } from '../../../words/messages.ts';
import { Explained } from '../../ui/kit/explained.tsx';
import { BASES, BasisMark } from './basis-mark.tsx';
import { rulePath, useRule } from './books.ts';
import { MarkedWords } from './marked-words.tsx';
import styles from './marks.module.css';
import { PageLink } from './page-link.tsx';

/** A rule's number, with its standing unless it is published. It opens the rule in place, and links to it. */
export function RuleLink({ number }: { number: string }): ReactNode {
  const rule = useRule(number);
  const note = (
    <>
      {rule && <p className={styles.lines}>{rule.text}</p>}
      {rule && <p className={styles.aside}>{t(BASES[rule.standing].meaning)}</p>}
      <PageLink to={rulePath(number)} className={styles.onward}>
        {t('Read {number} in the rules', { number })}
      </PageLink>
    </>
  );
  return (
    <Explained on="link" label={t('Rule {number}', { number })} note={note}>
      <PageLink to={rulePath(number)} className={styles.cited}>
        <span>
          <MarkedWords text={number} />
        </span>
        {rule && rule.standing !== 'published' && (
          <>
            {' '}
            <BasisMark standing={rule.standing} />
          </>
        )}
      </PageLink>
    </Explained>
  );
}

export function RuleLinks({ numbers }: { numbers: string[] }): ReactNode {
  return (
    <p className={styles.numbers}>
      {numbers.map((number) => (
        <RuleLink key={number} number={number} />
      ))}
    </p>
  );
}
