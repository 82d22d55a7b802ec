import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { ClubEvent } from '../../../../protocol/clubs.ts';
import { formatName } from '../../../../tournaments/setting-words.ts';
import { t } from '../../../../words/messages.ts';
import { useApiPages } from '../../../platform/api/reads.ts';
import { LinkButton } from '../../../ui/kit/button.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { STAGE_NAMES } from '../parts/wording.ts';
import { useClub } from './club-context.tsx';
import { nextPage, Pages } from './pages.tsx';

function detailOf({ madeAt, stage, format, entered, rank }: ClubEvent): string {
  return [
    t('{madeAt, date, medium}', { madeAt }),
    t(STAGE_NAMES[stage]),
    formatName(format),
    rank === undefined
      ? t('{count, plural, one {# player} other {# players}}', { count: entered })
      : t('{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place', { rank }),
  ].join(' · ');
}

/** `tool` takes the place of each row's Open button. */
function EventRows({ events, tool }: { events: ClubEvent[]; tool?(event: ClubEvent): ReactNode }): ReactNode {
  return (
    <List>
      {events.map((event) => (
        <li key={event.code}>
          <ItemText detail={detailOf(event)}>
            {tool ? <Link to={`/e/${event.code}`}>{event.name}</Link> : <b>{event.name}</b>}
          </ItemText>
          {tool?.(event) ?? (
            <LinkButton to={`/e/${event.code}`} aria-label={t('Open {name}', { name: event.name })}>
              {t('Open // a button: show it')}
            </LinkButton>
          )}
        </li>
      ))}
    </List>
  );
}

export function ClubEvents({ when, none }: { when: 'coming' | 'past'; none: string }): ReactNode {
  const params = { ...useClub().params, when };
  const query = useApiPages('clubEvents', params, nextPage(params));
  return (
    <Pages query={query} none={none}>
      {(events) => <EventRows events={events} />}
    </Pages>
  );
}

export function Nights({ id, tool }: { id: string; tool?(event: ClubEvent): ReactNode }): ReactNode {
  const params = { ...useClub().params, id };
  const query = useApiPages('clubNights', params, nextPage(params));
  return (
    <Pages query={query} none={t('No nights yet')}>
      {(events) => <EventRows events={events} tool={tool} />}
    </Pages>
  );
}
