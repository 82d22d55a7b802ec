import { type ReactNode, useDeferredValue } from 'react';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';
import { titleOf } from '../../../../games/mythos/decks/notation.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { REPEATABLE } from '../../../ui/kit/stray-presses.ts';
import { LABEL_ROW } from '../card/card-label.tsx';
import { MythosSheet } from '../card-browser/card-sheet.tsx';
import { type Cards, canAdd, copiesIn } from './edits.ts';
import type { Handling } from './handling.ts';

interface CardDialogProps {
  card: CardId;
  deck: Cards;
  pool: readonly CardId[] | undefined;
  handling: Handling;
  onClose(): void;
}

export function CardDialog({ card, deck, pool, handling, onClose }: CardDialogProps): ReactNode {
  const count = copiesIn(deck, card);
  // Its upgrades come a moment later, since the engine is asked about every pair.
  const settled = useDeferredValue<CardId | null>(card, null);
  const actions = (
    <Row grow="all" {...REPEATABLE}>
      <b role="status">{t('{count} in deck', { count })}</b>
      <Button aria-disabled={count === 0} onClick={() => handling.remove(card)}>
        {t('Remove')}
      </Button>
      <Button variant="primary" aria-disabled={!canAdd(deck, card, pool)} onClick={() => handling.add(card)}>
        {t('Add')}
      </Button>
    </Row>
  );
  const opener = (other: CardId, label: ReactNode): ReactNode => (
    <button type="button" className={LABEL_ROW} onClick={() => handling.look(other)}>
      {label}
    </button>
  );
  return (
    <Dialog title={titleOf(cardById(card))} wide open onOpenChange={onClose} actions={actions}>
      <MythosSheet card={card} among={pool} opener={opener} brief={settled !== card} />
    </Dialog>
  );
}
