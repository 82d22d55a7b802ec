import { type ReactNode, useState } from 'react';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { ClosingButton, Dialog } from '../../../ui/kit/dialog.tsx';
import { LegalDeckPicker } from '../deck-picker/deck-picker.tsx';
import { useRegion } from './use-card-source.ts';

/** Without this, a bot draws one of the ready-made decks. */
export function BotDeck({ onAdd }: { onAdd(deck: Deck): void }): ReactNode {
  const region = useRegion();

  const [deck, setDeck] = useState<Deck>();

  const action = (
    <ClosingButton variant="primary" disabled={!deck} onClick={() => deck && onAdd(deck)}>
      {t('Add the bot')}
    </ClosingButton>
  );
  return (
    <Dialog title={t('The bot’s deck')} trigger={<Button>{t('Choose the bot’s deck')}</Button>} actions={action}>
      <LegalDeckPicker name="online-bot" region={region} onDeck={setDeck} />
    </Dialog>
  );
}
