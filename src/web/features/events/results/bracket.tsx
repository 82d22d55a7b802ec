import type { ReactNode } from 'react';
import type { MatchView } from '../../../../protocol/events.ts';
import { roundName } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';
import { Scroller } from '../../../ui/kit/layout.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { useRound } from '../parts/use-parts.ts';
import { gameScore } from '../parts/wording.ts';
import styles from './bracket.module.css';

function Tie({ match }: { match: MatchView }): ReactNode {
  const { players, outcome } = match;
  const games = gameScore(match);
  return (
    <li className={styles.tie}>
      {players.map(({ id, name }, seat) => (
        <div key={id} data-won={outcome?.kind === 'win' && outcome.winner === id}>
          <span>{name}</span> <span>{players.length > 1 ? games[seat] : t('Bye // a round with no opponent')}</span>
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
    <Panel title={t('Top Cut')}>
      <Scroller label={t('Bracket')} className={styles.bracket}>
        {rounds.map(({ number, top }) => (
          <Column key={number} number={number} name={roundName({ number, top })} />
        ))}
      </Scroller>
    </Panel>
  );
}
