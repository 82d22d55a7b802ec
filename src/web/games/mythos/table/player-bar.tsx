import type { ReactNode } from 'react';
import Discard from '~icons/game-icons/card-burn';
import Deck from '~icons/game-icons/card-draw';
import Blade from '~icons/game-icons/plain-dagger';
import Cards from '~icons/game-icons/poker-hand';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { ROUNDS } from '../../../../games/mythos/public/constants.ts';
import { lastRound } from '../../../../games/mythos/public/queries.ts';
import type { Side } from '../../../../games/mythos/public/types.ts';
import { msg, t } from '../../../../words/messages.ts';
import { Counter } from '../../../play/table/counter.tsx';
import { gliding } from '../../../play/table/glides.tsx';
import { useMarks } from '../../../play/table/guide.ts';
import { partyOf } from '../../../play/table/scene.ts';
import { MatchWins, SeatClock, SeatMark, useSeatMark } from '../../../play/table/seat-marks.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { CardRow } from './details.tsx';
import { knownCards } from './offers.ts';
import styles from './player-bar.module.css';
import { useScene } from './scene.ts';

interface PileProps {
  pile: keyof typeof PILES;
  side: Side;
  size: number;
  /** The cards to lay out, under the heading that says what they are. Empty groups are left out. */
  groups: Record<string, CardId[]>;
}

const PILES = {
  hand: { Icon: Cards, name: msg('Hand') },
  deck: { Icon: Deck, name: msg('Deck') },
  discard: { Icon: Discard, name: msg('Discard // the pile') },
};

function Pile({ pile, side, size, groups }: PileProps): ReactNode {
  const { names } = useScene();
  const { Icon } = PILES[pile];
  const name = t(PILES[pile].name);
  const shown = Object.entries(groups).filter(([, cards]) => cards.length > 0);
  const title = t('{pile} ({player}): {size, plural, one {# card} other {# cards}}', {
    pile: name,
    player: names[side] ?? '',
    size,
  });
  const trigger = (
    <button
      type="button"
      className={styles.pile}
      aria-label={title}
      data-anchor={`${pile}-${side}`}
      data-known={pile === 'hand' && shown.length > 0}
    >
      <b>
        <Icon aria-hidden />
        <Counter value={size} />
      </b>
      <small data-clamped>{name}</small>
    </button>
  );
  return (
    <Dialog title={title} trigger={trigger} wide={shown.length > 0}>
      {shown.length === 0 && <p>{t(size === 0 ? 'It is empty.' : 'You have seen none of these cards.')}</p>}
      {shown.map(([heading, cards]) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the dialog scrolls, so the keyboard must reach its content
        <section key={heading} tabIndex={0}>
          <p>{heading}</p>
          <CardRow cards={cards} />
        </section>
      ))}
    </Dialog>
  );
}

/** One side's figures and piles. `children` is a control for the end of the bar. */
export function PlayerBar({ side, children }: { side: Side; children: ReactNode }): ReactNode {
  const { view, near, names } = useScene();
  const { points, chakra, passed, hand, deck, discard, unplaced } = view.players[side];
  const mark = useSeatMark(side);
  const marks = useMarks();
  const whose = side === near ? '' : 'rival ';
  const isOver = view.phase === 'over';
  return (
    <section
      className={styles.bar}
      aria-label={t('Player: {player}', { player: names[side] ?? '' })}
      data-party={partyOf(side, near)}
      data-deciding={!isOver && view.decider === side}
    >
      <div className={styles.who}>
        <span className={styles.holder}>
          <SeatMark mark={mark} />
          <b className={styles.name}>{names[side]}</b>
        </span>
        <span className={styles.terms}>
          <SeatClock seat={side} />
          <MatchWins seat={side} />
        </span>
        <span className={styles.states}>
          {view.edge === side && (
            <span
              {...gliding('edge')}
              className={styles.edge}
              title={t('The Edge acts first and wins ties')}
              {...marks({ spot: 'edge' })}
            >
              <Blade className={styles.blade} aria-hidden />
              {t('Edge')}
            </span>
          )}
          {passed && view.phase === 'action' && <span className={styles.passed}>{t('Passed')}</span>}
        </span>
      </div>
      <p className={styles.points} data-anchor={`points-${side}`} {...marks({ spot: `${whose}points` })}>
        <b>
          <Counter value={points} />
        </b>
        <small data-clamped>{t('Points')}</small>
      </p>
      <p className={styles.chakra} {...marks({ spot: `${whose}chakra` })}>
        <b>
          <Counter value={chakra} />
        </b>
        <small>
          <span>{t('Chakra')}</span>{' '}
          {view.round < lastRound(view) && !isOver && (
            <span>{t('+{income} next // Chakra next round', { income: view.figures.income[side] })}</span>
          )}
        </small>
      </p>
      {side === near ? (
        <p className={styles.round} {...marks({ spot: 'round' })}>
          <b>{view.round === 0 ? '–' : `${view.round}/${ROUNDS}`}</b>
          <small data-clamped>{t('Round')}</small>
        </p>
      ) : (
        <Pile pile="hand" side={side} size={hand.length} groups={{ [t('Cards you have seen')]: knownCards(hand) }} />
      )}
      <Pile
        pile="deck"
        side={side}
        size={deck.length}
        groups={{
          [t('Cards whose place you know, top first')]: knownCards(deck).reverse(),
          [t('Cards you know of but cannot place, in no order')]: unplaced,
        }}
      />
      <Pile pile="discard" side={side} size={discard.length} groups={{ [t('Top card first')]: discard.toReversed() }} />
      {children}
    </section>
  );
}
