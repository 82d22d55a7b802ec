import type { ReactNode } from 'react';
import { holdsAddress, NAME_PROBLEMS } from '../../../../text/name.ts';
import { sayName } from '../../../../text/placeholder-names.ts';
import { t } from '../../../../words/messages.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { write } from '../../../platform/api/writes.ts';
import { Form } from '../../../ui/kit/form.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { NameField } from '../../../ui/sign-in/fields.tsx';
import { EventDetails } from '../parts/about.tsx';
import { hasArrived } from '../parts/check-in.ts';
import { useEvent } from '../parts/event-context.tsx';
import { Publicity } from '../parts/publicity.tsx';

/** One step for a visitor too: the name that they give is also their guest account's. */
export function JoinForm(): ReactNode {
  const { view, send } = useEvent();
  const { account } = useAccount();
  const isFull = view.seatsLeft === 0;
  const join = async ({ name }: { name: string }): Promise<void> => {
    // Before a guest is made under that name.
    if (holdsAddress(name)) throw new Error(t(NAME_PROBLEMS.nameIsAddress));
    if (!account) await write('becomeGuest', { body: { name } });
    await send({ type: 'join', name, told: view.wasListed ? 'everyone' : 'link' });
  };
  if (view.seeding?.isClosed && !view.role) {
    return (
      <Panel title={t('By invitation only')}>
        <EventDetails />
        <p>{t('If you are invited and this phone does not show it, ask the desk for your link.')}</p>
      </Panel>
    );
  }
  return (
    <Panel title={t('Join this event')}>
      <EventDetails />
      <p>
        {t('{organiser} runs it, with {count, plural, one {# player} other {# players}} so far.', {
          organiser: sayName(view.organiser),
          count: view.entered,
        })}
        {view.stage !== 'registration' && ` ${t('It has started, so the desk must check you in.')}`}
      </p>
      {!isFull && !hasArrived(view) && view.stage === 'registration' && (
        <p>{t('Joining now only enters you. To play, check in when you arrive.')}</p>
      )}
      <Form action={isFull ? t('Join the waiting list') : t('Join')} variant="primary" send={join}>
        <NameField name={account?.name} />
        <Publicity />
      </Form>
    </Panel>
  );
}
