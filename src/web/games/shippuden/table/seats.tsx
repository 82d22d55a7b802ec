import type { ReactNode } from 'react';
import Discard from '~icons/game-icons/card-burn';
import Deck from '~icons/game-icons/card-draw';
import Cards from '~icons/game-icons/poker-hand';
import type { Seat } from '../../../../core/rules.ts';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import { playerAt } from '../../../../games/shippuden/public/queries.ts';
import { cardList, plain } from '../../../../games/shippuden/wording/phrase.ts';
import { t } from '../../../../words/messages.ts';
import { Counter } from '../../../play/table/counter.tsx';
import { useMarks } from '../../../play/table/guide.ts';
import { SeatMark, TurnTimer, useSeatMark } from '../../../play/table/seat-marks.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Emblem } from '../card/emblem.tsx';
import { lookOf } from '../card/look.ts';
import { TypeMark } from '../card/type-mark.tsx';
import { Holdings } from './holdings.tsx';
import { useScene } from './scene.ts';
import styles from './seats.module.css';

/** By name where there is room, and otherwise by type. */
function OpenHand({ seat }: { seat: Seat }): ReactNode {
  const { view } = useScene();
  const cards = playerAt(view, seat).hand.map((id) => cardOf(view, id));
  cards.sort((one, other) => other.cost - one.cost || one.index - other.index);
  return (
    <>
      <span className={styles.handNames}>{plain(cardList(cards))}</span>
      <span className={styles.handMarks}>
        {[...cards.entries()].map(([place, card]) => (
          <span key={place} data-type={lookOf(card)}>
            <TypeMark type={lookOf(card)} />
          </span>
        ))}
      </span>
    </>
  );
}

function SeatButton({ seat }: { seat: Seat }): ReactNode {
  const { view, names } = useScene();
  const { character, faceDown, handSize, deckSize, discard, locations } = playerAt(view, seat);
  const card = character === null ? undefined : cardOf(view, character);
  const vp = view.figures.vp[seat] ?? 0;
  const role = faceDown ? t('Face down') : card?.design.name;
  const open = view.options.openHands || view.viewer === 'referee';
  const mark = useSeatMark(seat);
  const marks = useMarks();
  const label = [
    names[seat],
    mark && t(mark.meaning),
    role,
    t('{vp} VP', { vp }),
    t('hand {count}', { count: handSize }),
    t('deck {count}', { count: deckSize }),
    t('discard pile {count}', { count: discard.length }),
  ];
  const trigger = (
    <button
      type="button"
      className={styles.seat}
      aria-label={label.filter(Boolean).join(', ')}
      aria-current={view.phase !== 'over' && view.turn.seat === seat}
      data-anchor={`seat-${seat}`}
    >
      <span className={styles.portrait} data-face-down={faceDown !== null}>
        {card && !faceDown && <Emblem card={card} />}
      </span>
      <span className={styles.name}>
        <SeatMark mark={mark} /> <b>{names[seat]}</b>{' '}
        <span className={styles.role} data-clamped>
          {role}
        </span>
      </span>
      <span className={styles.vp} {...marks({ spot: 'scores' })}>
        <Counter value={vp} /> <small>{t('VP')}</small>
      </span>
      <span className={styles.sizes}>
        <Cards /> {handSize} <Deck /> {deckSize} <Discard /> {discard.length}
        {locations.length > 0 && (
          <>
            <TypeMark type="Location" /> {locations.length}
          </>
        )}
      </span>
      {open && <OpenHand seat={seat} />}
    </button>
  );
  return (
    <Dialog wide title={`${names[seat]}`} trigger={trigger}>
      <Holdings seat={seat} />
    </Dialog>
  );
}

/** Everyone, in turn order. */
export function Seats({ children }: { children: ReactNode }): ReactNode {
  const { view } = useScene();
  return (
    <div className={styles.bar}>
      <ul className={styles.seats} aria-label={t('Players')}>
        {[...view.players.keys()].map((seat) => (
          <li key={seat}>
            <SeatButton seat={seat} />
          </li>
        ))}
      </ul>
      <span className={styles.timer}>
        <TurnTimer />
      </span>
      {children}
    </div>
  );
}
