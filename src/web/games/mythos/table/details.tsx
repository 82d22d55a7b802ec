import type { ReactNode } from 'react';
import type { Pinned } from '../../../../core/revisions.ts';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';
import { cardOf, missionCardOf } from '../../../../games/mythos/cards/pinned.ts';
import { opponentOf, RANKS, SIDES } from '../../../../games/mythos/public/constants.ts';
import type {
  Attachment,
  CharacterView,
  Figures,
  PowerFigure,
  Rank,
  Side,
} from '../../../../games/mythos/public/types.ts';
import { termsOn } from '../../../../games/mythos/wording/card-text.ts';
import { signed } from '../../../../games/mythos/wording/nouns.ts';
import { rulingsOn } from '../../../../games/mythos/wording/rulings.ts';
import { t } from '../../../../words/messages.ts';
import { TermList } from '../../../play/glossary/terms.tsx';
import { type Figure, FigureList } from '../../../play/table/scores.tsx';
import { CardBack } from '../card/card-back.tsx';
import { CardFace } from '../card/card-face.tsx';
import { CardRulings } from '../card/card-rulings.tsx';
import { useRevision } from '../card/revision.ts';
import { CardStrip } from './card-strip.tsx';
import styles from './details.module.css';
import { attachmentsOn, faceOf } from './offers.ts';
import { useScene } from './scene.ts';

interface CardDetailProps {
  card: CardId | null;
  power?: number;
  blank?: boolean;
  /** Shown between the notes and the rulings. */
  attachments?: ReactNode;
  children?: ReactNode;
}

export function CardDetail({ card, power, blank, attachments, children }: CardDetailProps): ReactNode {
  const pinned = useRevision();
  return (
    <div className={styles.detail}>
      <div className={card ? undefined : styles.back} data-blank={blank}>
        {card ? <CardFace card={card} power={power} enlarged /> : <CardBack />}
      </div>
      <div className={styles.beside}>
        {children && <div className={styles.notes}>{children}</div>}
        {attachments}
        {card && rulingsOn(card).length > 0 && (
          <div className={styles.notes}>
            <CardRulings card={card} />
          </div>
        )}
        {card && <TermList terms={termsOn(cardOf(pinned, card))} />}
      </div>
    </div>
  );
}

function Attached({ host }: { host: Attachment['host'] }): ReactNode {
  const { view, names } = useScene();
  return attachmentsOn(view, host).map(({ id, card, controller, graft }) => (
    <div key={id}>
      <CardStrip card={card} graft={graft} note={`(${names[controller]})`} />
    </div>
  ));
}

function powerFigure({ kind, amount, card }: PowerFigure['items'][number]): Figure {
  if (kind === 'printed') return [t('Printed // the figure on the card'), amount];
  if (kind === 'tokens') return [t('Power tokens'), signed(amount)];
  const source = card ? cardById(card).name : t('An effect');
  if (kind === 'effect' && card && cardById(card).type === 'attachment')
    return [t('{source}’s effect', { source }), signed(amount)];
  return [kind === 'set' ? t('Set by {source}', { source }) : source, signed(amount)];
}

function fullName(card: CardId | null): string {
  const known = card && cardById(card);
  return known && known.type === 'character' ? `${known.name}, ${known.version}` : t('an unseen card');
}

export function CharacterDetail({ character }: { character: CharacterView }): ReactNode {
  const { view, names } = useScene();
  const power = view.figures.power[character.id];
  const top = character.stack.at(-1);
  const covered = character.stack.slice(0, -1).reverse();
  const knownToBoth = SIDES.every((side) => (top?.seen ?? 0) & (1 << side));
  return (
    <CardDetail
      card={faceOf(character)}
      power={character.hidden ? undefined : power?.total}
      blank={character.blank}
      attachments={<Attached host={character.id} />}
    >
      {character.blank && (
        <p>
          <b>{t('Its own text is blanked by an Attachment.')}</b>
        </p>
      )}
      {character.hidden && (
        <p>
          {t('Hidden: cost 0, no printed Power and no text.')} {knownToBoth && t('Both players have seen it.')}
        </p>
      )}
      {top && top.owner !== character.controller && <p>{t('Owner: {player}.', { player: names[top.owner] ?? '' })}</p>}
      {power && <FigureList rows={power.items.map(powerFigure)} total={[t('Power'), power.total]} />}
      {covered.length > 0 && (
        <p>
          {t('Stacked on {cards}.', {
            cards: covered
              .map(({ card }) => fullName(card))
              .reduce((first, next) => t('{first}; then {next}', { first, next })),
          })}
        </p>
      )}
    </CardDetail>
  );
}

interface MissionDetailProps {
  card: CardId;
  rank: Rank;
  figures: Figures['missions'][number];
}

function valueFigures(pinned: Pinned, { card }: Attachment): Figure[] {
  const { name, lines } = cardOf(pinned, card);
  return lines.flatMap((line): Figure[] =>
    line.mode === 'static' && line.rule.kind === 'missionValue' ? [[name, signed(line.rule.amount)]] : [],
  );
}

export function MissionDetail({ card, rank, figures }: MissionDetailProps): ReactNode {
  const { view, near, names } = useScene();
  const { value, times, scoringsLeft, totals, extras } = figures;
  const rows: Figure[] = [
    [t('Printed // the figure on the card'), missionCardOf(view, card).points],
    [t('Rank {rank}', { rank }), signed(RANKS.indexOf(rank) + 1)],
    ...attachmentsOn(view, rank).flatMap((attachment) => valueFigures(view, attachment)),
  ];
  if (times > 1) rows.push([t('Paid twice'), `×${times}`]);
  const total = (side: Side): ReactNode => {
    const own = extras.filter((extra) => extra.side === side);
    const characters: Figure = [t('Characters'), own.reduce((rest, { amount }) => rest - amount, totals[side])];
    const others = own.map((extra): Figure => [cardById(extra.card).name, signed(extra.amount)]);
    return (
      own.length > 0 && (
        <FigureList
          rows={[characters, ...others]}
          total={[t('Total ({player})', { player: names[side] ?? '' }), totals[side]]}
        />
      )
    );
  };
  return (
    <CardDetail card={card} attachments={<Attached host={rank} />}>
      <FigureList rows={rows} total={[t('Points to its winner'), value * times]} />
      {total(near)}
      {total(opponentOf(near))}
      <p>
        {t(
          '{scoringsLeft, plural, one {# scoring} other {# scorings}} left. The higher total wins if it is at least 1; the Edge wins a tie.',
          { scoringsLeft },
        )}
      </p>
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
