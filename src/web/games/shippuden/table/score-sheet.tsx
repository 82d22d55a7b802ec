import type { ReactNode } from 'react';
import { isForfeit, type Outcome, rankedIn } from '../../../../core/outcome.ts';
import type { Seat } from '../../../../core/rules.ts';
import { REASON_NOTES } from '../../../../games/outcome-words.ts';
import { type Card, cardOf } from '../../../../games/shippuden/cards/box.ts';
import { archenemiesOwned, playerAt, vpOfCard } from '../../../../games/shippuden/public/queries.ts';
import { cardLines } from '../../../../games/shippuden/wording/card-text.ts';
import { endLine } from '../../../../games/shippuden/wording/log.ts';
import { tallied } from '../../../../games/shippuden/wording/phrase.ts';
import { useScene } from './scene.ts';
import styles from './score-sheet.module.css';
import { Words } from './words.tsx';

function figure(vp: number | undefined): string {
  return String(vp).replace('-', '−');
}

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
  const subtotal = (label: string, source: string): ReactNode => {
    const own = rows.filter(({ card }) => sourceOf(card) === source);
    return (
      <div>
        <dt>{label}</dt>
        <dd>{figure(own.reduce((sum, { vp }) => sum + vp, 0))}</dd>
      </div>
    );
  };
  return (
    <section className={styles.count} aria-label={`Count for ${names[seat]}`}>
      <h3>{names[seat]}</h3>
      <dl className={styles.sources}>
        {subtotal(`Archenemies (${archenemiesOwned(view, player)})`, 'Archenemy')}
        {subtotal('Other cards', 'other')}
        {subtotal('Weaknesses', 'Weakness')}
      </dl>
      <dl>
        {rows.map(({ card, copies, vp }) => (
          <div key={card.id}>
            <dt>
              <p>
                <Words phrase={[card]} />
                {copies > 1 && ` ×${copies}`}
              </p>
              {typeof card.design.vp === 'object' && <small>{cardLines(card.design).at(-1)?.text}</small>}
            </dt>
            <dd>{figure(vp)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** The standings, then how each score came about (S13.3 to S13.6). */
export function ScoreSheet({ outcome }: { outcome: Outcome }): ReactNode {
  const { view, names, teller } = useScene();
  const ranked = rankedIn(outcome);
  return (
    <div className={styles.sheet}>
      <p>{endLine(view.ending, outcome, teller)}.</p>
      <ol className={styles.standings} aria-label="Standings">
        {ranked.map(({ seat, place, score, reason }) => (
          <li key={seat} data-winner={place === 1}>
            <b>{figure(score)}</b> <span>{names[seat]}</span>
            {isForfeit(reason) && <small> {REASON_NOTES[reason]}</small>}
          </li>
        ))}
      </ol>
      <div className={styles.counts}>
        {ranked.map(({ seat }) => (
          <Count key={seat} seat={seat} />
        ))}
      </div>
    </div>
  );
}
