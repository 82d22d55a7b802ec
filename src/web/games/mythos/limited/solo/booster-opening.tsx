import { type CSSProperties, type ReactNode, startTransition, useEffect, useRef, useState } from 'react';
import { cardById } from '../../../../../games/mythos/cards/catalogue.ts';
import { titleOf } from '../../../../../games/mythos/decks/notation.ts';
import type { BoosterSet, Pull } from '../../../../../games/mythos/limited/booster.ts';
import { t } from '../../../../../words/messages.ts';
import { useSettings } from '../../../../platform/storage/settings.ts';
import { isMotionReduced } from '../../../../play/table/motion.ts';
import { Button } from '../../../../ui/kit/button.tsx';
import { Dialog } from '../../../../ui/kit/dialog.tsx';
import { ActionBar } from '../../../../ui/kit/layout.tsx';
import { CardBack } from '../../card/card-back.tsx';
import { CardDetail, labelOf, PullCard } from '../pull-card.tsx';
import styles from './booster-opening.module.css';
import { Wrapper } from './wrapper.tsx';

const TEAR_MS = 400;
/** The slots in the order that they turn over, with when: the Rare and the holographic card keep one waiting. */
const TURNS = [
  [0, 250],
  [1, 350],
  [2, 450],
  [3, 550],
  [4, 700],
  [5, 800],
  [6, 900],
  [8, 1050],
  [7, 1500],
  [9, 2100],
] as const;

function Spread({ booster }: { booster: Pull[] }): ReactNode {
  const { speed } = useSettings();
  return (
    <ul className={styles.spread} aria-label={t('This booster’s cards')}>
      {TURNS.map(([slot, at]) => {
        const pull = booster[slot];
        if (!pull) return null;
        const trigger = (
          <button type="button" aria-label={labelOf(pull)}>
            <PullCard {...pull} holographic={slot === booster.length - 1} />
          </button>
        );
        return (
          <li key={slot} style={{ '--at': `${at / speed}ms` } as CSSProperties}>
            <Dialog title={titleOf(cardById(pull.id))} trigger={trigger}>
              <CardDetail card={pull.id} />
            </Dialog>
            <div className={styles.back}>
              <CardBack />
            </div>
          </li>
        );
      })}
    </ul>
  );
}

interface BoosterOpeningProps {
  titleOfBooster(number: number, total: number): string;
  set: BoosterSet;
  /** Those still to be seen, of `total`. */
  boosters: Pull[][];
  total: number;
  /** With how many are left unseen. */
  onSeen(left: number): void;
}

export function BoosterOpening({ titleOfBooster, set, boosters, total, onSeen }: BoosterOpeningProps): ReactNode {
  const left = boosters.length;
  const still = isMotionReduced();
  const [torn, setTorn] = useState<number>();
  const [spread, setSpread] = useState<number>();
  const forward = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (torn !== left) return;
    scrollTo(0, 0);
    // As a transition, the cards are drawn in slices between the wrapper's frames.
    const timer = setTimeout(() => startTransition(() => setSpread(left)), still ? 0 : TEAR_MS);
    return () => clearTimeout(timer);
  }, [torn, left, still]);
  const tear = (): void => {
    forward.current?.focus({ preventScroll: true });
    setTorn(left);
  };
  const next = (): void => {
    setTorn(left - 1);
    onSeen(left - 1);
  };
  const open = spread === left;
  const onward = t(left > 1 ? 'Next booster' : 'Build a deck');
  return (
    <>
      <h1 className={styles.title} aria-live="polite">
        {titleOfBooster(total - left + 1, total)}
      </h1>
      {open ? (
        <Spread booster={boosters[0] ?? []} />
      ) : (
        <button type="button" className={styles.unopened} aria-label={t('Tear the wrapper')} onClick={tear}>
          <Wrapper key={left} set={set} torn={torn === left} />
        </button>
      )}
      <ActionBar>
        {(left > 1 || !open) && (
          <Button variant="quiet" onClick={() => onSeen(0)}>
            {t('Skip to building')}
          </Button>
        )}
        <Button ref={forward} variant="primary" large onClick={open ? next : tear}>
          {open ? onward : t('Open it')}
        </Button>
      </ActionBar>
    </>
  );
}
