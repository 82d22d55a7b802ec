import { type ReactNode, useEffect, useRef } from 'react';
import type { CardId } from '../../../../../games/mythos/cards/card.ts';
import { deckCard } from '../../../../../games/mythos/cards/catalogue.ts';
import type { Pull } from '../../../../../games/mythos/limited/booster.ts';
import { upgradesOver } from '../../../../../games/mythos/limited/links.ts';
import { t } from '../../../../../words/messages.ts';
import { labelOf, PullCard } from '../pull-card.tsx';
import styles from './draft-table.module.css';

interface PackProps {
  pack: Pull[];
  picks: CardId[];
  direction: 'left' | 'right';
  /** False once a card has been taken from it. */
  open: boolean;
  selected: number | undefined;
  onSelect(index: number): void;
  onPick(pull: Pull): void;
}

function makesUpgradeLine(id: CardId, picks: CardId[]): boolean {
  const card = deckCard(id);
  return picks.map(deckCard).some((own) => upgradesOver(card, own) || upgradesOver(own, card));
}

/** A press selects. A second click or key press picks, but a second tap does not: fingers slip. */
export function Pack({ pack, picks, direction, open, selected, onSelect, onPick }: PackProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const pointer = useRef('');
  useEffect(() => {
    // The last pick took away the control that had the focus.
    const focused = document.activeElement;
    if (focused === document.body || focused?.matches(':disabled')) list.current?.focus();
  }, []);
  return (
    <ul
      ref={list}
      className={styles.pack}
      aria-label={t('Your pack')}
      tabIndex={open ? -1 : 0}
      data-direction={direction}
    >
      {pack.map((pull, index) => {
        const fits = open && makesUpgradeLine(pull.id, picks);
        return (
          <li key={`${pull.id} ${index}`}>
            <button
              type="button"
              aria-label={
                fits ? t('{card}, makes an upgrade line with your picks', { card: labelOf(pull) }) : labelOf(pull)
              }
              aria-pressed={index === selected}
              disabled={!open}
              onPointerDown={({ pointerType }) => {
                pointer.current = pointerType;
              }}
              onClick={({ detail: clicks }) => {
                const deliberate = clicks === 0 || pointer.current === 'mouse';
                if (index === selected && deliberate) onPick(pull);
                else onSelect(index);
              }}
            >
              <PullCard {...pull} />
              {fits && <span className={styles.fits}>{t('Upgrade line')}</span>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
