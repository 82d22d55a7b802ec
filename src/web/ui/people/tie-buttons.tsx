// What can be done about a person, wherever they are shown: on the list, at a table or behind a friend link.
import type { ReactNode } from 'react';
import type { Target, Tie, TieChange } from '../../../protocol/people.ts';
import { messages, t } from '../../../words/messages.ts';
import type { Action } from '../../platform/api/use-action.ts';
import { useApiMutation } from '../../platform/api/writes.ts';
import { Button } from '../kit/button.tsx';
import { Confirm } from '../kit/confirm.tsx';

const VERBS = messages({
  ask: 'Add friend',
  accept: 'Accept',
  decline: 'Decline',
  withdraw: 'Withdraw request',
  unfriend: 'Remove friend',
  block: 'Block // a person',
  unblock: 'Unblock',
});

export const TIES = messages({
  friend: 'Friend',
  asked: 'Request sent',
  asking: 'Wants to be your friend',
  declined: 'You declined their request',
  blocked: 'Blocked // of a person',
});

const TOWARDS_FRIENDSHIP: Record<Tie | 'none', TieChange[]> = {
  none: ['ask'],
  asking: ['accept', 'decline'],
  declined: ['accept'],
  asked: ['withdraw'],
  friend: [],
  blocked: [],
};

export function friendshipSteps(tie: Tie | undefined): TieChange[] {
  return TOWARDS_FRIENDSHIP[tie ?? 'none'];
}

export function blockingStep(tie: Tie | undefined): TieChange {
  return tie === 'blocked' ? 'unblock' : 'block';
}

export type TieAction = Action<{ target: Target; change: TieChange }>;

/** One for a whole list, since a change can move a row, and its failure must still be shown. */
export function useTieAction(): TieAction {
  return useApiMutation('changeTie', { keyOf: ({ target }) => JSON.stringify(target) });
}

function consequence(change: TieChange): string | undefined {
  if (change === 'unfriend') return t('They are not told. To be friends again, one of you must ask the other.');
  if (change !== 'block') return undefined;
  return t(
    'They are not told. Any friendship ends, and you no longer get their requests, challenges or chat. You are kept apart in quick match and at open tables, but an event can still pair you. You can unblock them under “Friends”.',
  );
}

interface TieButtonsProps {
  name: string;
  target: Target;
  changes: TieChange[];
  action: TieAction;
}

export function TieButtons({ name, target, changes, action }: TieButtonsProps): ReactNode {
  return changes.map((change) => {
    const verb = t(VERBS[change]);
    const run = (): unknown => action.run({ target, change });
    const follows = consequence(change);
    const button = (
      <Button
        key={change}
        variant={change === 'accept' ? 'primary' : 'plain'}
        aria-label={t('{action}: {name}', { action: verb, name })}
        onClick={follows ? undefined : run}
      >
        {verb}
      </Button>
    );
    if (!follows) return button;
    const title = change === 'block' ? t('Block {name}?', { name }) : t('Remove {name} from your friends?', { name });
    return (
      <Confirm key={change} label={verb} title={title} trigger={button} onConfirm={run}>
        {follows}
      </Confirm>
    );
  });
}
