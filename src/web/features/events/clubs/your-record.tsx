import type { ReactNode } from 'react';
import type { ClubView } from '../../../../protocol/clubs.ts';
import { t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Grid } from '../../../ui/kit/layout.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useClub } from './club-context.tsx';
import { Nights } from './event-lists.tsx';

export function YourRecord({ you: { id, name, membership } }: { you: NonNullable<ClubView['you']> }): ReactNode {
  const { club, send } = useClub();
  return (
    <Grid>
      <Panel title={t('Your nights')}>
        <Nights id={id} />
      </Panel>
      <Panel title={t('Your record')}>
        {membership === 'left' ? (
          <p>{t('You have left this club. Your results stay, and entering one of its events brings you back.')}</p>
        ) : (
          <>
            <p>
              {richText('The club knows you as <b>{name}</b>. When the desk enters you, the event is on this phone.', {
                name,
              })}
            </p>
            {!club.role && (
              <Hint>
                {t('Once you have played a night here, you see all the club’s events and can be a club-mate.')}
              </Hint>
            )}
            {club.role === 'regular' && (
              <Switch
                label={t('Be a club-mate')}
                hint={t('Club-mates see when each other are online, and can challenge each other.')}
                checked={membership === 'joined'}
                onChange={(isOn) => send({ type: 'membership', membership: isOn ? 'joined' : 'entered' })}
              />
            )}
            <Confirm label={t('Leave the club')} onConfirm={() => send({ type: 'membership', membership: 'left' })}>
              {t(
                'The desk can no longer put events on your phone, and you no longer see the club’s unlisted events. Your results and your present entries stay.',
              )}
            </Confirm>
          </>
        )}
      </Panel>
    </Grid>
  );
}
