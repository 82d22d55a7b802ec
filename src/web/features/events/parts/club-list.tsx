import type { ReactNode } from 'react';
import type { ClubSummary } from '../../../../protocol/clubs.ts';
import { messages, t } from '../../../../words/messages.ts';
import { LinkButton } from '../../../ui/kit/button.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';

export const KIND_NAMES = messages({ store: 'Store // a shop', team: 'Team' });
export const CLUB_ROLE_NAMES = messages({ organiser: 'organiser', judge: 'judge', regular: 'regular // a person' });

export function clubWords({ kind, place, role }: ClubSummary): string {
  return [t(KIND_NAMES[kind]), place, role && t(CLUB_ROLE_NAMES[role])].filter(Boolean).join(' · ');
}

export function ClubList({ clubs }: { clubs: ClubSummary[] }): ReactNode {
  return (
    <List>
      {clubs.map((club) => (
        <li key={club.code}>
          <ItemText detail={clubWords(club)}>
            <b>{club.name}</b>
          </ItemText>
          <LinkButton to={`/c/${club.code}`} aria-label={t('Open {name}', { name: club.name })}>
            {t('Open // a button: show it')}
          </LinkButton>
        </li>
      ))}
    </List>
  );
}
