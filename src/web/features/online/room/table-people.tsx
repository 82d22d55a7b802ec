import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { TablePerson } from '../../../../protocol/people.ts';
import { t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Empty } from '../../../ui/kit/text.tsx';
import { blockingStep, friendshipSteps, TIES, TieButtons, useTieAction } from '../../../ui/people/tie-buttons.tsx';
import styles from './room.module.css';
import { useRoom } from './room-context.ts';

const REFRESH_MS = 10_000;

function useTablePeople(enabled: boolean): UseQueryResult<TablePerson[]> {
  const { code } = useRoom().info;
  return useApiQuery('peopleAtTable', {
    params: { code },
    enabled,
    // A request to this player comes as an alert, but the answer to one of theirs does not.
    refetchInterval: ({ state }) => (state.data?.some(({ tie }) => tie === 'asked') ? REFRESH_MS : false),
  });
}

/** Those blocked from this page, whose earlier lines it still holds. The server sends no more of them. */
export function useBlockedSpeakers(): string[] {
  return useTablePeople(false).data?.flatMap(({ speaker, tie }) => (tie === 'blocked' ? speaker : [])) ?? [];
}

function People({ people }: { people: TablePerson[] }): ReactNode {
  const { code } = useRoom().info;
  const action = useTieAction();
  return (
    <Stack gap={2}>
      <List look="boxed" aria-label={t('People at this table')}>
        {people.map(({ speaker, name, seat, tie, mayAsk }) => {
          const hasNamesake = people.some((other) => other.speaker !== speaker && other.name === name);
          const place = seat === undefined ? t('Watching') : hasNamesake && t('Seat {seat}', { seat: seat + 1 });
          const changes = [...(mayAsk ? friendshipSteps(tie) : []), blockingStep(tie)];
          return (
            <li key={speaker}>
              <ItemText detail={[place, tie && t(TIES[tie])].filter(Boolean).join(' · ')}>
                <b>{name}</b>
              </ItemText>
              <Row>
                <TieButtons name={name} target={{ table: code, speaker }} changes={changes} action={action} />
              </Row>
            </li>
          );
        })}
      </List>
      {action.failure && <Note tone="bad">{action.failure}</Note>}
    </Stack>
  );
}

function Everyone(): ReactNode {
  const query = useTablePeople(true);
  if (!query.data) return <Awaited query={query} />;
  return query.data.length > 0 ? (
    <People people={query.data} />
  ) : (
    <Empty>{t('Nobody else sits or has spoken here.')}</Empty>
  );
}

export function TablePeopleButton(): ReactNode {
  if (!useAccount().account) return null;
  return (
    <Dialog title={t('People at this table')} trigger={<Button>{t('Add a friend or block')}</Button>}>
      <Everyone />
    </Dialog>
  );
}

/** For the end screen: the people whom one has just played. */
export function Opponents(): ReactNode {
  const { you, seats } = useRoom().info;
  const hasPlayedPeople = you !== undefined && seats.some((holder, seat) => seat !== you.seat && !holder?.bot);
  const opponents = useTablePeople(hasPlayedPeople).data?.filter(({ mayAsk }) => mayAsk) ?? [];
  return (
    opponents.length > 0 && (
      <div className={styles.opponents}>
        <People people={opponents} />
      </div>
    )
  );
}
