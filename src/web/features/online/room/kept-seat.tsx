// A table that was opened as a challenge.
import type { ReactNode } from 'react';
import Hourglass from '~icons/game-icons/hourglass';
import type { TableInfo } from '../../../../protocol/online.ts';
import { messages, t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { useApiMutation } from '../../../platform/api/writes.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { ItemText } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { useRoom } from './room-context.ts';

const ENDINGS = messages({
  declined: 'The challenge was declined.',
  withdrawn: 'The challenge was withdrawn.',
  lapsed: 'The challenge was not answered in time.',
});

export function challengeEnding({ challenge }: TableInfo): string | undefined {
  const state = challenge?.state;
  return state && state !== 'waiting' && state !== 'accepted' ? t(ENDINGS[state]) : undefined;
}

export function KeptSeat(): ReactNode {
  const { code, you, owner, challenge } = useRoom().info;
  const isMaker = you !== undefined && you.seat === owner;
  const challenges = useApiQuery('people', { enabled: isMaker }).data?.challenges;
  const name = challenges?.find(({ table }) => table.code === code)?.person.name;
  const withdrawing = useApiMutation('answerChallenge');
  const kept = challenge?.awaitsYou ? t('Kept for you') : t('Kept for a challenge');
  return (
    <li data-vacant>
      <Hourglass aria-hidden />
      <ItemText detail={isMaker && t('They have 10 minutes to answer.')}>
        {isMaker && name ? t('Kept for {name}', { name }) : kept}
      </ItemText>
      {isMaker && (
        <Button onClick={() => withdrawing.run({ table: code, answer: 'withdraw' })}>
          {t('Withdraw // a challenge')}
        </Button>
      )}
      {withdrawing.failure && <Note tone="bad">{withdrawing.failure}</Note>}
    </li>
  );
}
