// One regular's total, night by night.
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { NightView, SeasonRow } from '../../../../protocol/seasons.ts';
import type { NightScore, PointSource } from '../../../../seasons/table.ts';
import { messages, t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { recordWords } from '../parts/wording.ts';
import { FOLLOWING, useSeason } from './season-context.tsx';
import styles from './seasons.module.css';
import { MEASURE_NAMES, nightName } from './wording.ts';

const SOURCES = messages({
  attendance: '{points} for playing',
  win: '{points} for wins',
  draw: '{points} for draws',
  bye: '{points} for byes',
  cutWin: '{points} for wins in the cut',
  placing: '{points} for the place',
});

function ScoreWords({ score }: { score: NightScore }): ReactNode {
  const { showing, place, wins, losses, draws, from, counts } = score;
  if (showing === 'absent') return t('Did not come');
  if (showing === 'disqualified') return t('Disqualified');
  const sources = (Object.keys(from) as PointSource[]).filter((source) => from[source] > 0);
  const result = [
    t('Place {place}', { place }),
    wins + losses + draws > 0 && recordWords(score),
    !counts && t('Not among the best nights'),
  ];
  return (
    <>
      {result.filter(Boolean).join(' · ')}
      <br />
      {sources.map((source) => t(SOURCES[source], { points: from[source] })).join(' + ')}
    </>
  );
}

function NightLine({ night, score }: { night: NightView; score: NightScore }): ReactNode {
  const Mark = score.counts ? 'span' : 's';
  return (
    <li>
      <ItemText detail={<ScoreWords score={score} />}>
        <Mark>
          {night.event ? <Link to={`/e/${night.event}?tab=standings`}>{nightName(night)}</Link> : nightName(night)}
        </Mark>
      </ItemText>
      <Mark className={styles.points}>{score.points}</Mark>
    </li>
  );
}

export function Explanation({ row }: { row: SeasonRow }): ReactNode {
  const { code, nights } = useSeason().season;
  const { regular, rank, points, behindOn } = row;
  const query = useApiQuery('seasonScores', { params: { code, regular }, ...FOLLOWING });
  const byId = new Map(nights.map((night) => [night.id, night]));
  return (
    <Stack>
      <p>{richText('Rank {rank}, with <b>{points, plural, one {# point} other {# points}}</b>.', { rank, points })}</p>
      {behindOn && behindOn !== 'points' && (
        <Hint>
          {t('Level on points with the player above, and behind on: {step}.', { step: t(MEASURE_NAMES[behindOn]) })}
        </Hint>
      )}
      {query.data ? (
        <List>
          {query.data.map((score) => {
            const night = byId.get(score.night);
            return night && <NightLine key={night.id} night={night} score={score} />;
          })}
        </List>
      ) : (
        <Awaited query={query} />
      )}
    </Stack>
  );
}
