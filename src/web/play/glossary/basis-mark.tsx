import type { ReactNode } from 'react';
import type { RuleBasis } from '../../../games/rulebooks.ts';
import { type Label, messages, t } from '../../../words/messages.ts';
import styles from './marks.module.css';

export const BASES: Record<RuleBasis, { mark: Label; meaning: Label }> = {
  published: messages({ mark: 'published', meaning: 'A published rule, in our own words.' }),
  community: messages({ mark: 'community', meaning: 'Seen only in a fan implementation. Not official.' }),
  engine: messages({ mark: 'sister game', meaning: 'From a sister Cerberus game. Not confirmed for this one.' }),
  ours: messages({ mark: 'our ruling', meaning: 'No rule is known, so this is our default. Not official.' }),
};

export function BasisMark({ standing }: { standing: RuleBasis }): ReactNode {
  return (
    <span className={styles.standing} data-standing={standing}>
      {t(BASES[standing].mark)}
    </span>
  );
}
