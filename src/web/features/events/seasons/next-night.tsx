import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { NightView } from '../../../../protocol/seasons.ts';
import { t } from '../../../../words/messages.ts';
import { useApiMutation } from '../../../platform/api/writes.ts';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { ItemText } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { nightState, nightWhen } from './wording.ts';

/** Makes the night's event, unless someone else just has, and goes to it. */
export function OpenNight({ season, night }: { season: string; night: NightView }): ReactNode {
  const navigate = useNavigate();
  const open = useApiMutation('commandSeason', {
    params: { code: season },
    onSuccess: ({ code }) => navigate(`/e/${code}`),
  });
  return (
    <>
      <Button variant="primary" disabled={open.isPending} onClick={() => open.run({ type: 'open', night: night.id })}>
        {t('Open this night')}
      </Button>
      {open.failure && <Note tone="bad">{open.failure}</Note>}
    </>
  );
}

interface NextNightProps {
  season: string;
  night: NightView;
  isOrganiser: boolean;
}

export function NextNight({ season, night, isOrganiser }: NextNightProps): ReactNode {
  const { number = 0, event, stage } = night;
  return (
    <Row>
      <ItemText detail={`${nightWhen(night)} · ${nightState(night)}`}>
        <b>{t('Next: night {number}', { number })}</b>
      </ItemText>
      {event && (
        <LinkButton variant="primary" to={`/e/${event}`}>
          {t('Go to this night')}
        </LinkButton>
      )}
      {!stage && isOrganiser && <OpenNight season={season} night={night} />}
    </Row>
  );
}
