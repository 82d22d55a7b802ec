import { memo, type ReactNode, useMemo, useState } from 'react';
import type { DeskEntrant, DeskView } from '../../../../protocol/events.ts';
import { alphabetically } from '../../../../words/lists.ts';
import { type Label, messages, t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Grid, Row } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { PagedList } from '../../../ui/kit/paged-list.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useSteady } from '../../../ui/kit/use-steady.ts';
import { useEvent } from '../parts/event-context.tsx';
import styles from '../parts/events.module.css';
import { isFound, ROWS_A_PAGE } from '../parts/finding.ts';
import { STATUS_NAMES } from '../parts/wording.ts';
import { AddPlayers } from './add-players.tsx';
import { PaidTick } from './paid-tick.tsx';
import { PlayerDialog } from './player-dialog.tsx';
import { SeatSummary, WaitingList } from './seats.tsx';

const LISTS: Record<DeskEntrant['decklist'], Label> = messages({
  none: 'no decklist',
  legal: 'legal decklist',
  warnings: 'decklist with warnings',
  problems: 'decklist with problems',
  overridden: 'decklist accepted by a judge',
});

interface PlayerRowProps {
  entrant: DeskEntrant;
  isPaper: boolean;
  hasFee: boolean;
  /** They keep the round from being paired. */
  isBlocking: boolean;
  onCheckIn?(ids: number[]): void;
  onOpen(id: number): void;
}

const PlayerRow = memo(({ entrant, isPaper, hasFee, isBlocking, onCheckIn, onOpen }: PlayerRowProps): ReactNode => {
  const { id, name, status, decklist, bot, hasPhone, rulings } = entrant;
  return (
    <li data-urgent={isBlocking}>
      <ItemText
        detail={[
          t(STATUS_NAMES[status]),
          t(LISTS[decklist]),
          bot ? t('bot') : !hasPhone && t(isPaper ? 'no phone' : 'needs their link'),
          rulings.some(({ isOwed }) => isOwed) && t('has a game loss to serve'),
        ]
          .filter(Boolean)
          .join(' · ')}
      >
        {name}
      </ItemText>
      <Row>
        {hasFee && !bot && <PaidTick entrant={entrant} />}
        {onCheckIn && status === 'registered' && (
          <Button aria-label={t('Check in {name}', { name })} onClick={() => onCheckIn([id])}>
            {t('Check in')}
          </Button>
        )}
        <Button aria-label={t('Open {name}', { name })} onClick={() => onOpen(id)}>
          {t('Open // a button: show it')}
        </Button>
      </Row>
    </li>
  );
});

export function Players({ desk }: { desk: DeskView }): ReactNode {
  const { view, send } = useEvent();
  const [openedId, setOpened] = useState<number>();
  const opened = desk.entrants.find(({ id }) => id === openedId);
  const isOpen = view.next !== undefined;
  const unchecked = desk.entrants.filter(({ status }) => status === 'registered').map(({ id }) => id);
  const checkIn = useSteady((entrants: number[]) => send({ type: 'status', entrants, status: 'checkedIn' }));
  const blocking = new Set(view.next?.do === 'pair' ? desk.withoutDeck : []);
  const byName = useMemo(
    () => desk.entrants.filter(({ status }) => status !== 'waiting').sort((a, b) => alphabetically(a.name, b.name)),
    [desk.entrants],
  );
  const rows = byName.toSorted((a, b) => Number(blocking.has(b.id)) - Number(blocking.has(a.id)));
  const rowOf = (entrant: DeskEntrant): ReactNode => (
    <PlayerRow
      key={entrant.id}
      entrant={entrant}
      isPaper={view.settings.play === 'paper'}
      isBlocking={blocking.has(entrant.id)}
      onCheckIn={isOpen ? checkIn : undefined}
      hasFee={Boolean(view.settings.fee)}
      onOpen={setOpened}
    />
  );
  return (
    <Grid className={styles.desk}>
      {isOpen && <AddPlayers desk={desk} />}
      <Panel title={t('{count, plural, one {# player} other {# players}}', { count: rows.length })}>
        <SeatSummary desk={desk} />
        {isOpen && unchecked.length > 1 && (
          <Button onClick={() => checkIn(unchecked)}>{t('Check in all {count}', { count: unchecked.length })}</Button>
        )}
        {rows.length === 0 && <Hint>{t('Nobody has entered yet.')}</Hint>}
        <PagedList
          rows={rows}
          perPage={ROWS_A_PAGE}
          label={t('Find a player')}
          fits={({ name }, typed) => isFound(typed, name)}
        >
          {(shown) => <List>{shown.map(rowOf)}</List>}
        </PagedList>
        {isOpen && <WaitingList desk={desk} onOpen={setOpened} />}
      </Panel>
      {opened && <PlayerDialog entrant={opened} desk={desk} onClose={() => setOpened(undefined)} />}
    </Grid>
  );
}
