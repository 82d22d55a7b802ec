import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'react-router';
import { t } from '../../../words/messages.ts';
import { useAction } from '../../platform/api/use-action.ts';
import { observable, useObservable } from '../../platform/storage/observable.ts';
import { isByKeyboard } from '../keyboard/keep-focus.ts';
import { Button, IconButton } from './button.tsx';
import { Glyph } from './glyph.tsx';
import { Note } from './note.tsx';

interface Offer {
  /** What was done, as a sentence. */
  message: string;
  undo(): unknown;
  /** The path of the page that shows it. Leaving that page ends the offer. */
  page: string;
}

const offers = observable<Offer[]>([]);

/** Gives a function that says what was just destroyed and offers it back, on this page unless another is named. */
export function useOfferUndo(): (message: string, undo: () => unknown, page?: string) => void {
  const { pathname } = useLocation();
  return (message, undo, page = pathname) => offers.set([...offers.get(), { message, undo, page }]);
}

/** The latest offer. Taking it uncovers the one before. The app has one. */
export function UndoNotice(): ReactNode {
  const { pathname } = useLocation();
  const latest = useObservable(offers).findLast(({ page }) => page === pathname);
  const undoing = useAction(async (offer: Offer) => {
    await offer.undo();
    offers.set(offers.get().filter((each) => each !== offer));
  });
  useEffect(() => offers.set(offers.get().filter(({ page }) => page === pathname)), [pathname]);
  if (!latest) return null;
  const close = (): void => {
    undoing.reset();
    offers.set([]);
  };
  const actions = (
    <>
      <Button autoFocus={isByKeyboard()} onClick={() => undoing.run(latest)}>
        {t('Undo')}
      </Button>
      <IconButton label={t('Dismiss')} onClick={close}>
        <Glyph name="close" />
      </IconButton>
    </>
  );
  return (
    <Note key={offers.get().length} tone={undoing.failure ? 'bad' : 'warning'} actions={actions}>
      {latest.message} {undoing.failure}
    </Note>
  );
}
