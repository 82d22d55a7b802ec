import type { ReactNode } from 'react';
import type { MatchView } from '../../../../protocol/events.ts';
import { roundName } from '../../../../tournaments/tournament.ts';
import { useEvent, useRound } from '../parts/event-context.tsx';
import { Panel } from '../parts/parts.tsx';
import { gameScore } from '../parts/wording.ts';
import styles from './bracket.module.css';

function Tie({ match }: { match: MatchView }): ReactNode {
  const { players, outcome } = match;
  const games = gameScore(match);
  return (
    <li className={styles.tie}>
      {players.map(({ id, name }, seat) => (
        <div key={id} data-won={outcome?.kind === 'win' && outcome.winner === id}>
          <span>{name}</span> <span>{players.length > 1 ? games[seat] : 'Bye'}</span>
        </div>
      ))}
    </li>
  );
}

function Column({ number, name }: { number: number; name: string }): ReactNode {
  const matches = useRound(number).data?.matches ?? [];
  return (
    <div>
      <h3>{name}</h3>
      <ol className={styles.ties}>
        {matches.map((match) => (
          <Tie key={match.table} match={match} />
        ))}
      </ol>
    </div>
  );
}

/** The rounds of the cut so far, side by side. */
export function Bracket(): ReactNode {
  const rounds = useEvent().view.rounds.filter(({ top }) => top !== undefined);
  if (rounds.length === 0) return null;
  return (
    <Panel title="Top Cut">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a phone, and a keyboard must be able to scroll it. */}
      <section className={styles.bracket} tabIndex={0} aria-label="Bracket">
        {rounds.map(({ number, top }) => (
          <Column key={number} number={number} name={roundName({ number, top })} />
        ))}
      </section>
    </Panel>
  );
}
