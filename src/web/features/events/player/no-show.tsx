import type { ReactNode } from 'react';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from '../parts/event-context.tsx';

/** For a player who is out because they missed the round with this number. */
export function NoShow({ entrant, round }: { entrant: number; round: number }): ReactNode {
  const { view, send, busy } = useEvent();
  const isOwnAffair = view.rounds.at(-1)?.top === undefined;
  return (
    <Panel title={t('You were dropped')}>
      <p>
        {t('You did not come to your game of round {round} in time, so you are no longer being paired.', { round })}{' '}
        {isOwnAffair
          ? t('Come back to be in any rounds that are left.')
          : t('The cut has been paired, so only the desk can bring you back.')}
      </p>
      {isOwnAffair && (
        <Button
          variant="primary"
          large
          disabled={busy}
          onClick={() => send({ type: 'status', entrants: [entrant], status: 'checkedIn', later: true })}
        >
          {t('Come back')}
        </Button>
      )}
      <Hint>{t('That match stays lost. If it should not, call a judge.')}</Hint>
    </Panel>
  );
}
