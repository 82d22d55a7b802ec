import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { present } from '../../../core/assert.ts';
import { rankedIn, verdictOf } from '../../../core/outcome.ts';
import { outcomeOf } from '../../../core/outcome-of.ts';
import { hintCounts } from '../../../core/record.ts';
import { checkRecord } from '../../../core/record-file.ts';
import { voiceNaming } from '../../../core/voice.ts';
import { outcomeLine, outcomeTitle, placeLine } from '../../../games/outcome-words.ts';
import { findGame } from '../../../games/registry.ts';
import { sayName } from '../../../text/placeholder-names.ts';
import { t } from '../../../words/messages.ts';
import { queries } from '../../platform/api/api.ts';
import { apiQuery, useApiQuery } from '../../platform/api/reads.ts';
import { clientOf } from '../../play/client/registry.ts';
import { saveRecordFile } from '../../play/saved/record-download.ts';
import { hintTally } from '../../play/setup/hint-tally.ts';
import { Awaited } from '../../ui/kit/awaited.tsx';
import { Button, LinkButton } from '../../ui/kit/button.tsx';
import { Grid, Row } from '../../ui/kit/layout.tsx';
import { ItemText, List } from '../../ui/kit/list.tsx';
import { Panel } from '../../ui/kit/panel.tsx';
import { Hint, Status } from '../../ui/kit/text.tsx';
import { OnlineFrame } from '../../ui/page/online-frame.tsx';
import { Loading } from '../../ui/page/page.tsx';
import { CopyField, useShareLink } from '../../ui/sharing/share-link.tsx';
import { DealCheck } from './deal-check.tsx';
import { type Recorded, recordedOf } from './recorded.ts';
import { Replay } from './replay.tsx';
import { ReviewOrRetry } from './review-page.tsx';

async function open(id: string): Promise<Recorded> {
  const answer = await queries.fetchQuery(apiQuery('gameRecord', { params: { id }, gcTime: 0, retry: false }));
  const record = await checkRecord(answer, findGame);
  return recordedOf(id, record, { replay: `/games/${id}/replay`, review: `/games/${id}/review` });
}

function useOpenedGame(): UseQueryResult<Recorded> {
  const { id = '' } = useParams();
  return useQuery({
    queryKey: ['pastGame', id],
    queryFn: () => open(id),
    staleTime: Number.POSITIVE_INFINITY,
  });
}

function Summary({ id, record, game, screens, links }: Recorded): ReactNode {
  const outcome = present(outcomeOf(game, record), 'outcome');
  const link = useShareLink(`/games/${id}`);
  const names = record.seats.map(({ name }) => sayName(name));
  const voice = voiceNaming(names);
  const hints = hintCounts(record);
  return (
    <Panel title={outcomeTitle(outcome, voice)} aria-label={t('The result')}>
      <p>{outcomeLine(game.id, outcome, voice)}.</p>
      <Hint>{screens.caption(record.setup)}</Hint>
      {hints && <Hint>{hintTally(hints, names)}</Hint>}
      <List>
        {rankedIn(outcome).map(({ seat, score }) => (
          <li key={seat}>
            <ItemText>
              {record.seats[seat]?.bot ? t('{name} (bot)', { name: voice.name(seat) }) : voice.name(seat)}{' '}
              <Status tone={verdictOf(outcome, seat) === 'won' ? 'good' : undefined}>{placeLine(outcome, seat)}</Status>
            </ItemText>
            <b>{score}</b>
          </li>
        ))}
      </List>
      <Row grow="all">
        <LinkButton variant="primary" to={links.replay}>
          {t('Watch the replay')}
        </LinkButton>
        <LinkButton to={links.review}>{t('Review')}</LinkButton>
        <Button onClick={() => saveRecordFile(id, record)}>{t('Save the record')}</Button>
      </Row>
      <CopyField label={t('Anyone with this link can watch')} value={link?.href ?? ''} />
    </Panel>
  );
}

export function GamePage(): ReactNode {
  const query = useOpenedGame();
  const { data } = query;
  if (!data) {
    return (
      <OnlineFrame title={t('A past game')}>
        <Awaited query={query} />
      </OnlineFrame>
    );
  }
  return (
    <OnlineFrame title={t('A game of {game}', { game: clientOf(data.record.game).title })}>
      <Grid min={420}>
        <Summary {...data} />
        <DealCheck {...data} />
      </Grid>
    </OnlineFrame>
  );
}

function FromOwnSeat({ Screen }: { Screen: typeof Replay | typeof ReviewOrRetry }): ReactNode {
  const { data } = useOpenedGame();
  const { id = '' } = useParams();
  const own = useApiQuery('ownSeat', { params: { id } });
  if (!data) return <GamePage />;
  // The review keeps the seat that it opens on, so an answer from before a sign-in must not be used.
  if (!own.isFetchedAfterMount) return <Loading />;
  return <Screen key={data.id} {...data} own={own.data?.seat} />;
}

export function GameReplayPage(): ReactNode {
  return <FromOwnSeat Screen={Replay} />;
}

export function GameReviewPage(): ReactNode {
  return <FromOwnSeat Screen={ReviewOrRetry} />;
}
