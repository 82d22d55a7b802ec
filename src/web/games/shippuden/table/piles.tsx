import { type ReactNode, use } from 'react';
import Discard from '~icons/game-icons/card-burn';
import Deck from '~icons/game-icons/card-draw';
import Cards from '~icons/game-icons/poker-hand';
import Scroll from '~icons/game-icons/scroll-unfurled';
import Stack from '~icons/game-icons/stack';
import { counted } from '../../../../core/phrase.ts';
import { playerAt } from '../../../../games/shippuden/public/queries.ts';
import { useMarks } from '../../../play/table/guide.ts';
import { SittingContext } from '../../../play/table/sitting-context.ts';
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
  children: ReactNode;
}

function PileButton({ icon: Mark, label, size, anchor, children }: PileButtonProps): ReactNode {
  const marks = useMarks();
  const trigger = (
    <button type="button" className={styles.pile} data-anchor={anchor} {...marks({ spot: label.toLowerCase() })}>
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
  if (use(SittingContext)?.table.localSeats.length === 0) return null;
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
      Play outside a point
    </button>
  );
}

/** The near player's piles, the shared ones and the log. */
export function Piles({ log }: { log: ReactNode }): ReactNode {
  const { view, near } = useScene();
  const { hand, handSize, deckSize, discard } = playerAt(view, near);
  return (
    <section className={styles.piles} aria-label="Piles">
      <PileButton icon={Cards} label="Hand" size={handSize}>
        <Pile title={hand.length < handSize ? 'Known to be in the hand' : 'Hand'} cards={hand} />
      </PileButton>
      <PileButton icon={Deck} label="Deck" size={deckSize} anchor={`deck-${near}`}>
        <DeckPile seat={near} />
      </PileButton>
      <PileButton icon={Discard} label="Discard" size={discard.length} anchor={`discard-${near}`}>
        <Pile title="Discard pile" cards={discard.toReversed()} />
      </PileButton>
      <PileButton icon={Stack} label="Main deck" size={view.mainDeckSize} anchor="supply">
        <p>
          The main deck has {counted(view.mainDeckSize, 'card')}, and the game ends when it cannot refill the Line-Up.
          The Weakness stack has {view.stacks.weakness}.
        </p>
        <Pile title="Destroyed" cards={view.destroyed.toReversed()} />
      </PileButton>
      <OutsideSwitch />
      <PileButton icon={Scroll} label="Log">
        {log}
      </PileButton>
    </section>
  );
}
