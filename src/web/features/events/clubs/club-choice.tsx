import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { Select } from '../../../ui/kit/select.tsx';

/** Which club a new event is for. The address holds the answer, and `field` is empty for someone with no club. */
export function useClubChoice(): { club: string | undefined; field: ReactNode } {
  const [search, setSearch] = useSearchParams();
  const clubs = useApiQuery('ownClubs').data?.filter(({ role }) => role === 'organiser') ?? [];
  const club = search.get('club') || undefined;
  const field = clubs.length > 0 && (
    <Select
      label={t('Club')}
      hint={t('A club’s event has the club’s organisers, judges and roster.')}
      options={[
        { value: 'none', label: t('No club') },
        ...clubs.map(({ code, name }) => ({ value: code, label: name })),
      ]}
      value={club ?? 'none'}
      onChange={(code) => setSearch(code === 'none' ? {} : { club: code }, { replace: true, preventScrollReset: true })}
    />
  );
  return { club, field };
}
