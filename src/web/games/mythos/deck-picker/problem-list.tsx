import type { ReactNode } from 'react';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import type { DeckProblem } from '../../../../games/mythos/decks/check.ts';
import { t } from '../../../../words/messages.ts';
import { RuleLink } from '../../../play/glossary/rule-link.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import styles from './deck-picker.module.css';

interface ProblemListProps {
  problems: DeckProblem[];
  /** Opens the card that a problem is about, which may lie far down the deck. */
  onCard?(card: CardId): void;
}

export function ProblemList({ problems, onCard }: ProblemListProps): ReactNode {
  return (
    <Stack as="ul" gap={1} className={styles.problems}>
      {problems.map(({ message, rule, card }) => (
        <li key={message}>
          <p>
            {message} {rule && <RuleLink number={rule} />}{' '}
            {card && onCard && (
              <button type="button" onClick={() => onCard(card)}>
                {t('Open the card')}
              </button>
            )}
          </p>
        </li>
      ))}
    </Stack>
  );
}
