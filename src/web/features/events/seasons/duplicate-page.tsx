import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { sameWeekday } from '../../../../seasons/recurrence.ts';
import { dayIn } from '../../../../tournaments/schedule.ts';
import { ownZone, type Settings } from '../../../../tournaments/settings.ts';
import { t } from '../../../../words/messages.ts';
import { useApiMutation } from '../../../platform/api/writes.ts';
import { PageHeading } from '../../../ui/kit/panel.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { Message } from '../../../ui/page/error-pages.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { EventProvider, useEvent } from '../parts/event-context.tsx';
import { useEventSeasons } from '../parts/event-seasons.tsx';
import { SettingsForm } from '../settings/settings-form.tsx';

/** Listing is chosen afresh, and check-in that the desk closed for the day is open again. */
function copyOf({ listed: _, date, ...settings }: Settings): Settings {
  const today = dayIn(settings.zone ?? ownZone(), Date.now());
  return { ...settings, checkInOpen: true, date: date && sameWeekday(date, today) };
}

function Duplicate(): ReactNode {
  const { code, settings, role, entered, club } = useEvent().view;
  const navigate = useNavigate();
  const isNight = useEventSeasons()?.nightOf[0] !== undefined;
  const [withPlayers, setWithPlayers] = useState(false);
  const copy = useApiMutation('duplicateEvent', {
    params: { code },
    onSuccess: (made) => navigate(`/e/${made.code}`, { replace: true }),
  });
  const title = t('Duplicate {name}', { name: settings.name });
  if (role !== 'organiser') {
    const back = { to: `/e/${code}`, label: settings.name };
    return <Message title={title} text={t('Only its organiser can duplicate an event.')} back={back} />;
  }
  return (
    <Page title={title}>
      <PageHeading title={title} lead={club?.name} />
      {isNight && <Hint>{t('A copy is in no season. For another night of this one, use the season’s own page.')}</Hint>}
      <SettingsForm
        initial={copyOf(settings)}
        lead={() =>
          entered > 0 && (
            <Switch
              label={t('Enter the same players')}
              hint={t('They are not checked in, and no decklist, ruling or payment goes with them.')}
              checked={withPlayers}
              onChange={setWithPlayers}
            />
          )
        }
        action={t('Create the event')}
        busy={copy.isPending}
        failure={copy.failure}
        onSave={(changed) => copy.run({ settings: changed, withPlayers })}
      />
    </Page>
  );
}

export function DuplicatePage(): ReactNode {
  return (
    <EventProvider>
      <Duplicate />
    </EventProvider>
  );
}
