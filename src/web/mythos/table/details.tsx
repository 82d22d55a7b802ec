import type { ReactNode } from 'react';
import type { CardId } from '../../../games/mythos/cards/card.ts';
import { cardById, missionCard } from '../../../games/mythos/cards/catalogue.ts';
import { type Rank, SIDES } from '../../../games/mythos/rules/terms.ts';
import type { CharacterView, Figures, PowerFigure } from '../../../games/mythos/rules/view-types.ts';
import { counted } from '../../../games/mythos/wording/phrase.ts';
import { CardBack } from '../card/card-back.tsx';
import { CardFace } from '../card/card-face.tsx';
import { CardStrip } from './card-strip.tsx';
import styles from './details.module.css';
import { faceOf } from './offers.ts';
import { useScene } from './table-context.ts';

type Fact = [label: string, figure: string | number];

function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

function Facts({ rows, total }: { rows: Fact[]; total: Fact }): ReactNode {
  return (
    <dl className={styles.facts}>
      {[...[...rows, total].entries()].map(([place, [label, figure]]) => (
        <div key={place}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function CardDetail({
  card,
  power,
  children,
}: {
  card: CardId | null;
  power?: number;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className={styles.detail}>
      {card ? (
        <CardFace card={card} power={power} />
      ) : (
        <div className={styles.back}>
          <CardBack />
        </div>
      )}
      {children && <div className={styles.notes}>{children}</div>}
    </div>
  );
}

function powerFact({ kind, amount, card }: PowerFigure['items'][number]): Fact {
  if (kind === 'printed') return ['Printed', amount];
  if (kind === 'tokens') return ['Power tokens', signed(amount)];
  const source = card ? cardById(card).name : 'An effect';
  return [kind === 'set' ? `Set by ${source}` : source, signed(amount)];
}

function fullName(card: CardId | null): string {
  const known = card && cardById(card);
  return known && known.type === 'character' ? `${known.name}, ${known.version}` : 'an unseen card';
}

export function CharacterDetail({ character }: { character: CharacterView }): ReactNode {
  const { view, names } = useScene();
  const power = view.figures.power[character.id];
  const top = character.stack.at(-1);
  const covered = character.stack.slice(0, -1).reverse();
  const knownToBoth = SIDES.every((side) => (top?.seen ?? 0) & (1 << side));
  return (
    <CardDetail card={faceOf(character)} power={character.hidden ? undefined : power?.total}>
      {character.hidden && (
        <p>Hidden: cost 0, no printed Power and no text.{knownToBoth && ' Both players have seen it.'}</p>
      )}
      {top && top.owner !== character.controller && <p>Owner: {names[top.owner]}.</p>}
      {power && <Facts rows={power.items.map(powerFact)} total={['Power', power.total]} />}
      {covered.length > 0 && <p>Stacked on {covered.map(({ card }) => fullName(card)).join('; then ')}.</p>}
    </CardDetail>
  );
}

interface MissionDetailProps {
  card: CardId;
  rank: Rank;
  figures: Figures['missions'][number];
}

export function MissionDetail({ card, rank, figures: { value, scoringsLeft } }: MissionDetailProps): ReactNode {
  const { points } = missionCard(card);
  const rows: Fact[] = [
    ['Printed', points],
    [`Rank ${rank}`, signed(value - points)],
  ];
  return (
    <CardDetail card={card}>
      <Facts rows={rows} total={['Points to its winner', value]} />
      <p>{counted(scoringsLeft, 'scoring')} left. The higher total wins if it is at least 1; the Edge wins a tie.</p>
    </CardDetail>
  );
}

interface CardRowProps {
  cards: readonly CardId[];
  /** Wraps each face, to make it a control. */
  frame?(card: CardId, face: ReactNode): ReactNode;
}

export function CardRow({ cards, frame = (_, face) => face }: CardRowProps): ReactNode {
  return (
    <ul className={styles.row}>
      {[...cards.entries()].map(([place, card]) => (
        <li key={place}>
          {frame(
            card,
            <>
              <div className={styles.whole}>
                <CardFace card={card} />
              </div>
              <div className={styles.onItsSide}>
                <CardStrip card={card} />
              </div>
            </>,
          )}
        </li>
      ))}
    </ul>
  );
}
