import type { CSSProperties, ReactNode } from 'react';
import { opponentOf, RANKS, SIDES } from '../../../../games/mythos/public/constants.ts';
import type { Attachment, CharacterView, Rank, Side, View } from '../../../../games/mythos/public/types.ts';
import { optionLabel } from '../../../../games/mythos/wording/labels.ts';
import { t } from '../../../../words/messages.ts';
import { type DropTarget, useDropTarget } from '../../../play/table/dragging.tsx';
import { useMarks } from '../../../play/table/guide.ts';
import { partyOf } from '../../../play/table/scene.ts';
import { TileGrid } from '../../../play/table/tile-grid.tsx';
import { CardBack } from '../card/card-back.tsx';
import { Emblem } from '../card/emblem.tsx';
import styles from './board.module.css';
import { Character } from './character.tsx';
import { liveTags, withLiveTags } from './foresight.ts';
import { LiveMarks } from './live-marks.tsx';
import { MissionAttachment } from './mission-attachment.tsx';
import { MissionPlate } from './mission-plate.tsx';
import { attachmentsOn, cardOffer, goesOn, missionOffers, type Offer, slotOffers } from './offers.ts';
import { type Question, useScene } from './scene.ts';

const LARGEST = { width: 100, height: 128 };

function charactersAt(view: View, rank: Rank, side: Side): CharacterView[] {
  return view.characters.filter(({ mission, controller }) => mission === rank && controller === side);
}

function attachmentsAt(view: View, rank: Rank, side: Side): Attachment[] {
  return attachmentsOn(view, rank).filter(({ controller }) => controller === side);
}

function useDrop(offer: Offer | undefined): DropTarget {
  const { question } = useScene();
  return useDropTarget(offer && (() => question?.choose(offer.choice)));
}

interface SlotProps {
  question: Question;
  offer: Offer;
  rank: Rank;
  /** A card is over the Mission, and would land here. */
  aimedAt: boolean;
}

function Slot({ question, offer, rank, aimedAt }: SlotProps): ReactNode {
  const drop = useDrop(offer);
  const { choice, legal } = offer;
  const marks = useMarks();
  const held = question.staged?.card;
  const label = optionLabel(question.view, choice, question.prompt, held);
  const live = held ? liveTags(question, held, [choice]) : [];
  const move = t('{label}: Mission {mission}', { label, mission: rank });
  const priced = choice.price === undefined ? move : t('{move} for {price} Chakra', { move, price: choice.price });
  return (
    <button
      ref={drop.ref}
      type="button"
      className={styles.slot}
      aria-label={withLiveTags(legal ? priced : t('{move}, not allowed', { move }), live)}
      data-kind={choice.kind}
      {...marks({ choices: [choice], lit: legal })}
      data-lead
      data-over={drop['data-drop'] === 'over' || aimedAt}
      onClick={() => question.choose(choice)}
    >
      {label}
      {choice.price !== undefined && <span className={styles.price}>{choice.price}</span>}
      {!legal && <span className={styles.why}>{t('why?')}</span>}
      <span className={styles.live}>
        <LiveMarks tags={live} />
      </span>
    </button>
  );
}

function Lane({ rank, index }: { rank: Rank; index: number }): ReactNode {
  const { view, near, names, event, question } = useScene();
  const card = view.missions[index]?.card;
  const figures = view.figures.missions[index];
  const offers = question && card ? slotOffers(question, rank) : [];
  const [usual] = question && card ? missionOffers(question, rank) : [];
  const isHost = question?.staged && goesOn(question.staged.card) === 'mission' && usual?.choice.kind !== 'playHidden';
  const drop = useDrop(usual ?? (question && cardOffer(question)));
  if (!card || !figures) {
    return (
      <div
        className={styles.future}
        role="img"
        aria-label={t('Mission {mission} turns up in round {round}', { mission: rank, round: index + 1 })}
      >
        <div>
          <CardBack />
        </div>
        <b>{rank}</b>
        <span>{t('Round {round}', { round: index + 1 })}</span>
      </div>
    );
  }
  const ground = (side: Side): ReactNode => (
    <div className={styles.ground}>
      <TileGrid
        label={t('{player} at Mission {mission}', { player: names[side] ?? '', mission: rank })}
        largest={LARGEST}
      >
        {attachmentsAt(view, rank, side).map((attachment) => (
          <MissionAttachment key={attachment.id} attachment={attachment} />
        ))}
        {charactersAt(view, rank, side).map((character) => (
          <Character key={character.id} character={character} />
        ))}
      </TileGrid>
    </div>
  );
  const half = (side: Side): object => ({
    className: styles.half,
    'data-party': partyOf(side, near),
    'data-leads': figures.leader === side,
  });
  return (
    <section
      ref={drop.ref}
      className={styles.lane}
      aria-label={t('Mission {mission}', { mission: rank })}
      data-resting={event?.type === 'scored' && event.mission !== rank}
    >
      <div className={styles.crest}>
        <Emblem card={card} />
      </div>
      <div {...half(opponentOf(near))}>{ground(opponentOf(near))}</div>
      <MissionPlate
        rank={rank}
        card={card}
        figures={figures}
        lit={isHost && usual?.legal}
        onPress={
          question && usual && (isHost || usual.choice.kind === 'mission')
            ? () => question.choose(usual.choice)
            : undefined
        }
      />
      <div {...half(near)}>
        {ground(near)}
        {question && offers.length > 0 && (
          <div className={styles.slots}>
            {offers.map((offer) => (
              <Slot
                key={offer.choice.kind}
                question={question}
                offer={offer}
                rank={rank}
                aimedAt={drop['data-drop'] === 'over' && offer.choice.kind === usual?.choice.kind}
              />
            ))}
          </div>
        )}
      </div>
    </section>
  );
}

/** On a narrow screen, where tiles stand two abreast. */
function rows(view: View, side: Side, extra = 0): number {
  const tiles = (rank: Rank): number => charactersAt(view, rank, side).length + attachmentsAt(view, rank, side).length;
  return Math.max(2, ...RANKS.map((rank) => Math.ceil(tiles(rank) / 2) + extra));
}

export function isSparse(view: View): boolean {
  return SIDES.every((side) => rows(view, side) === 2);
}

export function Board(): ReactNode {
  const { view, near, question } = useScene();
  const hasSlots = question !== undefined && view.missions.some(({ rank }) => slotOffers(question, rank).length > 0);
  // The more crowded side gets more of the height.
  const shares = {
    '--far-share': `${rows(view, opponentOf(near))}fr`,
    '--near-share': `${rows(view, near, hasSlots ? 1 : 0)}fr`,
  };
  const columns = RANKS.map((_, index) => (view.missions[index] || view.round === 0 ? 'minmax(0, 1fr)' : 'auto'));
  return (
    <div
      className={styles.board}
      data-sparse={isSparse(view)}
      style={{ ...shares, gridTemplateColumns: columns.join(' ') } as CSSProperties}
    >
      {RANKS.map((rank, index) => (
        <Lane key={rank} rank={rank} index={index} />
      ))}
    </div>
  );
}
