import { type ReactNode, Suspense, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { type Conditions, checkDeck, copiesAllowed } from '../../../../games/mythos/decks/check.ts';
import type { DeckContent } from '../../../../games/mythos/decks/saved.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { useAction } from '../../../platform/api/use-action.ts';
import { lazyPart } from '../../../platform/site/on-demand.ts';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { nameOf, withDeckQuery } from '../shelf/exchange.ts';
import { useLegality } from '../shelf/use-legality.ts';

const Suggestions = lazyPart(async () => (await import('../matchups/suggestions.tsx')).Suggestions);

/** A game against a bot is casual, so a card that is not out yet can be tried. */
export function PlayButtons({ content }: { content: DeckContent }): ReactNode {
  const navigate = useNavigate();
  const { legal } = checkDeck(content, { format: content.format, legality: useLegality() });
  const play = useAction(async () => {
    const { quickPlay } = await import('../setup/quick-play.ts');
    await navigate(await quickPlay({ ...content, name: nameOf(content) }));
  });
  return (
    <>
      <Button variant="primary" disabled={!legal || play.isPending} onClick={() => play.run()}>
        {t('Play // a game')}
      </Button>
      {content.format === 'constructed' &&
        (legal ? (
          <LinkButton to={withDeckQuery('/mythos/matchups', content)}>{t('Match-ups')}</LinkButton>
        ) : (
          <Button disabled>{t('Match-ups')}</Button>
        ))}
      {play.failure && <Note tone="bad">{play.failure}</Note>}
    </>
  );
}

interface ImproveProps {
  deck: Deck;
  event: Pick<Conditions, 'region' | 'date'>;
  onApply(deck: Deck): void;
}

export function Improve({ deck, event, onApply }: ImproveProps): ReactNode {
  const casual: Conditions = { format: 'constructed', legality: useLegality() };
  const { legal } = checkDeck(deck, casual);
  const { hash } = useLocation();
  const [open, setOpen] = useState(legal && hash === '#improve');
  return (
    <Dialog
      title={t('Improve this deck')}
      wide
      open={open}
      onOpenChange={setOpen}
      trigger={<Button disabled={!legal}>{t('Improve')}</Button>}
    >
      <Suspense fallback={<p>{t('Loading…')}</p>}>
        <Suggestions deck={deck} allowed={(id) => copiesAllowed(id, { ...casual, ...event })} onApply={onApply} />
      </Suspense>
    </Dialog>
  );
}
