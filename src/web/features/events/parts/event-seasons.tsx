// What an event's pages say of seasons.
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { EventSeasons } from '../../../../protocol/seasons.ts';
import { SEEDING_MEANINGS } from '../../../../tournaments/seeding-words.ts';
import { t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { LinkButton } from '../../../ui/kit/button.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from './event-context.tsx';

const NONE: EventSeasons = { nightOf: [] };

/** Undefined until the server has answered. */
export function useEventSeasons(): EventSeasons | undefined {
  const { code, club } = useEvent().view;
  const { data } = useApiQuery('eventSeasons', { params: { code }, enabled: club !== undefined, staleTime: 10_000 });
  return club ? data : NONE;
}

function linkTo({ code, name }: { code?: string; name: string }): ReactNode {
  return code ? <Link to={`/seasons/${code}`}>{name}</Link> : name;
}

/** For the line under the event's name. */
export function NightOf(): ReactNode {
  return useEventSeasons()?.nightOf.map((season, index) => (
    <span key={index}> · {richText('A night of {season}', { season: linkTo(season) })}</span>
  ));
}

export function SeasonTableLinks(): ReactNode {
  return useEventSeasons()?.nightOf.map(
    ({ code, name }, _, all) =>
      code && (
        <LinkButton key={code} to={`/seasons/${code}`}>
          {all.length > 1 ? name : t('Season table')}
        </LinkButton>
      ),
  );
}

/** Items for the list of what entering makes known. */
export function SeasonPublicity(): ReactNode {
  const seasons = useEventSeasons();
  if (!seasons) return <li>{t('Your name and results may go into a season’s table, which can be public.')}</li>;
  return seasons.nightOf.map(({ name, isPublic }, index) => (
    <li key={index}>
      {isPublic
        ? t('Your name on the club’s roster and your results go into the table of {name}, which everyone can see.', {
            name,
          })
        : t(
            'Your name on the club’s roster and your results go into the table of {name}, which the club may make public.',
            { name },
          )}
    </li>
  ));
}

export function SeedingRule(): ReactNode {
  const { seeding, stage, you } = useEvent().view;
  const source = useEventSeasons()?.seededFrom;
  if (!seeding) return null;
  const { places, use, ranks } = seeding;
  const rank = you && ranks[you.id];
  return (
    <Panel title={t('From the season’s table')}>
      <p>
        {richText('The top {places} of {season} are invited.', {
          places,
          season: source ? linkTo(source) : t('a season'),
        })}{' '}
        {t(SEEDING_MEANINGS[use])}
      </p>
      {rank && stage === 'registration' && (
        <p>
          {t('You are invited, with rank {rank}. If you cannot come, leave the event, so that the next in line can.', {
            rank,
          })}
        </p>
      )}
      <Hint>{t('This is the organiser’s own rule, and is not official.')}</Hint>
    </Panel>
  );
}
