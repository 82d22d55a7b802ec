import type { ReactNode } from 'react';
import type { RuleBasis } from '../../../games/rulebooks.ts';
import { t } from '../../../words/messages.ts';
import { BASES, BasisMark } from '../../play/glossary/basis-mark.tsx';
import { Stack } from '../../ui/kit/layout.tsx';
import styles from './legend.module.css';
import type { Passage } from './passages.ts';

/** Explains the standings found `among` some passages, or else all of them. */
export function Legend({ among }: { among?: Passage[] }): ReactNode {
  const standings = (Object.keys(BASES) as RuleBasis[]).filter(
    (one) => among?.some(({ standing }) => standing === one) ?? true,
  );
  return (
    <Stack as="aside" gap={2} className={styles.legend} aria-label={t('How far to trust a rule')}>
      <p>
        {t(
          'This is not the publisher’s rulebook: the wording and the numbers are ours. Each rule shows where it comes from.',
        )}
      </p>
      <dl>
        {standings.map((standing) => (
          <div key={standing}>
            <dt>
              <BasisMark standing={standing} />
            </dt>
            <dd>{t(BASES[standing].meaning)}</dd>
          </div>
        ))}
      </dl>
    </Stack>
  );
}
