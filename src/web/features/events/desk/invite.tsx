import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { EventView } from '../../../../protocol/events.ts';
import { t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Links } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { spokenCode } from '../../../ui/sharing/typed-code.ts';
import { CalendarLink } from '../parts/about.tsx';
import { hasArrived, hasDayCome } from '../parts/check-in.ts';
import { useEvent } from '../parts/event-context.tsx';
import { Ticket } from '../parts/ticket.tsx';
import { playersLink } from './players-link.tsx';

function checkInHint(view: EventView): string {
  if (!view.settings.checkInOpen) return t('Only the desk checks players in.');
  if (hasArrived(view)) return t('Whoever joins now is checked in.');
  return hasDayCome(view)
    ? t('Those who have entered can check in. From two hours before the start, joining checks them in.')
    : t('From the day of the event. Until then, whoever joins is only entered.');
}

export function Invite(): ReactNode {
  const { view, send } = useEvent();
  const { code, settings, role, schedule, isBarred } = view;
  return (
    <Panel title={t('Invite players')}>
      <Ticket label={t('Link to this event')} path={`/e/${code}`} />
      <p>
        {richText(
          settings.play === 'paper'
            ? 'Or they type {code} under Events. Add those with no phone under <link>Players</link>.'
            : 'Or they type {code} under Events. Add bots under <link>Players</link>.',
          { code: <b translate="no">{spokenCode(code)}</b>, link: playersLink },
        )}
      </p>
      <Links aria-label={t('Make it known')}>
        <Link to={`/e/${code}/poster`} target="_blank">
          {t('Print a poster')}
        </Link>
        {schedule && <CalendarLink />}
      </Links>
      {isBarred ? (
        <Note tone="warning">{t('Whoever runs this server has taken this event off the list.')}</Note>
      ) : (
        <Hint>
          {settings.listed
            ? t('It is listed: everyone can find it under Events.')
            : t('It is not listed. The organiser can list it under Settings.')}
        </Hint>
      )}
      {role === 'organiser' && (
        <Switch
          label={hasDayCome(view) ? t('Check-in is open') : t('Players check themselves in')}
          hint={checkInHint(view)}
          checked={settings.checkInOpen}
          onChange={(checkInOpen) => send({ type: 'settings', settings: { ...settings, checkInOpen } })}
        />
      )}
    </Panel>
  );
}
