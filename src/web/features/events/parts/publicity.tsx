import type { ReactNode } from 'react';
import type { Named } from '../../../../protocol/events.ts';
import { sayName, unnamedEntrant } from '../../../../text/placeholder-names.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { List } from '../../../ui/kit/list.tsx';
import { Panel, Section } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from './event-context.tsx';
import { SeasonPublicity } from './event-seasons.tsx';

/** Everything that entering makes known, and to whom. It comes before each button that enters someone. */
export function Publicity(): ReactNode {
  const { view } = useEvent();
  const { wasListed, settings, seatsLeft } = view;
  return (
    <Section aria-label={t('What will be public')}>
      <Hint as={List} look="bullets">
        <li>
          {wasListed
            ? t(
                'Everyone can see your name, pairings and results, since this event has been listed. A nickname will do.',
              )
            : t('Anyone with this event’s link can see your name, pairings and results. A nickname will do.')}
        </li>
        <SeasonPublicity />
        {view.club && (
          <li>
            {t(
              '{club} keeps a record of your name and results, and can enter you in its later events. You can leave the club on its page.',
              { club: view.club.name },
            )}
          </li>
        )}
        {settings.play === 'online' && <li>{t('Once it is over, the records of your games open too.')}</li>}
        {seatsLeft === 0 && <li>{t('Only the desk sees who is on the waiting list.')}</li>}
        {settings.fee && <li>{t('Only you and the desk see whether you have paid.')}</li>}
      </Hint>
    </Section>
  );
}

/** For someone who entered before the event was listed. The desk answers for those with no phone. */
export function ShowName({ entrant: { id }, isOwn }: { entrant: Named; isOwn?: boolean }): ReactNode {
  const { send, busy } = useEvent();
  const shown = sayName(unnamedEntrant(id + 1));
  return (
    <Panel title={t('This event has been listed')} level={isOwn ? 2 : 3}>
      <p>
        {isOwn
          ? t('Its players and its desk see your name. Everyone else sees you as {shown}.', { shown })
          : t('Strangers see this player as {shown}. Ask them before you show their name to everyone.', { shown })}
      </p>
      <Button disabled={busy} onClick={() => send({ type: 'showName', entrant: id })}>
        {isOwn ? t('Show my name to everyone') : t('Show their name')}
      </Button>
    </Panel>
  );
}
