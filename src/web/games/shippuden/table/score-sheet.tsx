import type { ReactNode } from 'react';
import { type Outcome, rankedIn } from '../../../../core/outcome.ts';
import type { Seat } from '../../../../core/rules.ts';
import { type Card, cardOf } from '../../../../games/shippuden/cards/box.ts';
import { archenemiesOwned, playerAt, vpOfCard } from '../../../../games/shippuden/public/queries.ts';
import { cardLines } from '../../../../games/shippuden/wording/card-text.ts';
import { endLine } from '../../../../games/shippuden/wording/log.ts';
import { tallied } from '../../../../games/shippuden/wording/phrase.ts';
import { t } from '../../../../words/messages.ts';
import { type Figure, FigureList, FinalScores } from '../../../play/table/scores.tsx';
import { useScene } from './scene.ts';
import styles from './score-sheet.module.css';
import { Words } from './words.tsx';

function sourceOf({ terms }: Card): string {
  return terms.find((term) => term === 'Archenemy' || term === 'Weakness') ?? 'other';
}

function Count({ seat }: { seat: Seat }): ReactNode {
  const { view, names } = useScene();
  const player = playerAt(view, seat);
  const rows = tallied(player.owned)
    .map(([id, copies]) => {
      const card = cardOf(view, id);
      return { card, copies, vp: copies * vpOfCard(view, player.owned, card) };
    })
    .filter(({ card }) => card.design.vp)
    .sort((one, other) => other.vp - one.vp);
  const subtotal = (source: string): number =>
    rows.filter(({ card }) => sourceOf(card) === source).reduce((sum, { vp }) => sum + vp, 0);
  const sources: Figure[] = [
    [t('Archenemies ({count})', { count: archenemiesOwned(view, player) }), subtotal('Archenemy')],
    [t('Other cards'), subtotal('other')],
    [t('Weaknesses'), subtotal('Weakness')],
  ];
  const label = (card: Card, copies: number): ReactNode => (
    <>
      <p>
        <Words phrase={[card]} />
        {copies > 1 && ` ×${copies}`}
      </p>
      {typeof card.design.vp === 'object' && <small>{cardLines(card.design).at(-1)?.text}</small>}
    </>
  );
  return (
    <section className={styles.count} aria-label={t('Count for {player}', { player: names[seat] ?? '' })}>
      <h3>{names[seat]}</h3>
      <FigureList rows={sources} />
      <FigureList rows={rows.map(({ card, copies, vp }) => [label(card, copies), vp])} />
    </section>
  );
}

/** The standings, then how each score came about (S13.3 to S13.6). */
export function ScoreSheet({ outcome }: { outcome: Outcome }): ReactNode {
  const { view, teller } = useScene();
  return (
    <div className={styles.sheet}>
      <p>{endLine(view.ending, outcome, teller)}.</p>
      <FinalScores outcome={outcome} />
      <div className={styles.counts}>
        {rankedIn(outcome).map(({ seat }) => (
          <Count key={seat} seat={seat} />
        ))}
      </div>
    </div>
  );
}
