import { type ReactNode, use } from 'react';
import Discard from '~icons/game-icons/card-burn';
import Deck from '~icons/game-icons/card-draw';
import Cards from '~icons/game-icons/poker-hand';
import Scroll from '~icons/game-icons/scroll-unfurled';
import Stack from '~icons/game-icons/stack';
import { playerAt } from '../../../../games/shippuden/public/queries.ts';
import { t } from '../../../../words/messages.ts';
import { useMarks } from '../../../play/table/guide.ts';
import { LiveTableContext } from '../../../play/table/live-table.ts';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import type { Icon } from '../../../ui/kit/icon.ts';
import { DeckPile, Pile } from './holdings.tsx';
import { fillsPoint } from './offers.ts';
import styles from './piles.module.css';
import { useScene } from './scene.ts';

interface PileButtonProps {
  icon: Icon;
  label: string;
  size?: number;
  anchor?: string;
  /** Its name to a coach who points at it. */
  spot?: string;
  children: ReactNode;
}

function PileButton({ icon: Mark, label, size, anchor, spot, children }: PileButtonProps): ReactNode {
  const marks = useMarks();
  const trigger = (
    <button type="button" className={styles.pile} data-anchor={anchor} {...marks({ spot })}>
      <span>{label}</span>{' '}
      <b>
        <Mark aria-hidden /> {size}
      </b>
    </button>
  );
  return (
    <Dialog wide={size !== undefined} title={label} trigger={trigger}>
      {children}
    </Dialog>
  );
}

/** S8.2 leaves the choice to the player, who now and then wants a point kept empty. */
function OutsideSwitch(): ReactNode {
  const { question } = useScene();
  if (use(LiveTableContext)?.table.localSeats.length === 0) return null;
  const outside = question?.staged?.outside ?? false;
  const matters = question?.prompt.kind === 'turn' && question.options.some(fillsPoint);
  return (
    <button
      type="button"
      className={styles.pile}
      disabled={!matters}
      aria-pressed={outside}
      onClick={() => question?.stage(outside ? undefined : { outside: true })}
    >
      {t('Play outside a point')}
    </button>
  );
}

/** The near player's piles, the shared ones and the log. */
export function Piles({ log }: { log: ReactNode }): ReactNode {
  const { view, near } = useScene();
  const { hand, handSize, deckSize, discard } = playerAt(view, near);
  return (
    <section className={styles.piles} aria-label={t('Piles')}>
      <PileButton icon={Cards} label={t('Hand')} size={handSize}>
        <Pile title={t(hand.length < handSize ? 'Known to be in the hand' : 'Hand')} cards={hand} />
      </PileButton>
      <PileButton icon={Deck} label={t('Deck')} spot="deck" size={deckSize} anchor={`deck-${near}`}>
        <DeckPile seat={near} />
      </PileButton>
      <PileButton
        icon={Discard}
        label={t('Discard // the pile')}
        spot="discard"
        size={discard.length}
        anchor={`discard-${near}`}
      >
        <Pile title={t('Discard pile')} cards={discard.toReversed()} />
      </PileButton>
      <PileButton icon={Stack} label={t('Main deck')} size={view.mainDeckSize} anchor="supply">
        <p>
          {t(
            'The main deck has {count, plural, one {# card} other {# cards}}, and the game ends when it cannot refill the Line-Up. The Weakness stack has {weaknesses}.',
            { count: view.mainDeckSize, weaknesses: view.stacks.weakness },
          )}
        </p>
        <Pile title={t('Destroyed')} cards={view.destroyed.toReversed()} />
      </PileButton>
      <OutsideSwitch />
      <PileButton icon={Scroll} label={t('Log')}>
        {log}
      </PileButton>
    </section>
  );
}
