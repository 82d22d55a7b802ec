import { type ReactNode, useState } from 'react';
import { counted } from '../../../../core/phrase.ts';
import type { DeskEntrant, DeskView } from '../../../../protocol/events.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Grid } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from '../parts/event-context.tsx';
import styles from '../parts/events.module.css';
import { LongList } from '../parts/parts.tsx';
import { isFound, STATUS_NAMES } from '../parts/wording.ts';
import { AddPlayers } from './add-players.tsx';
import { PlayerDialog } from './player-dialog.tsx';

const LISTS: Record<DeskEntrant['decklist'], string> = {
  none: 'no decklist',
  legal: 'legal decklist',
  warnings: 'decklist with warnings',
  problems: 'decklist with problems',
  overridden: 'decklist accepted by a judge',
};

export function Players({ desk }: { desk: DeskView }): ReactNode {
  const { view, send } = useEvent();
  const [openedId, setOpened] = useState<number>();
  const opened = desk.entrants.find(({ id }) => id === openedId);
  const isOpen = view.next !== undefined;
  const waiting = desk.entrants.filter(({ status }) => status === 'registered').map(({ id }) => id);
  const checkIn = (entrants: number[]): Promise<boolean> => send({ type: 'status', entrants, status: 'checkedIn' });
  const blocking = new Set(view.next?.do === 'pair' ? desk.withoutDeck : []);
  const rows = desk.entrants.toSorted(
    (a, b) => Number(blocking.has(b.id)) - Number(blocking.has(a.id)) || a.name.localeCompare(b.name),
  );
  const rowOf = ({ id, name, status, decklist, bot, hasPhone, owedLosses }: DeskEntrant): ReactNode => (
    <li key={id} data-urgent={blocking.has(id)}>
      <ItemText
        detail={[
          STATUS_NAMES[status],
          LISTS[decklist],
          bot ? 'bot' : !hasPhone && (view.settings.play === 'paper' ? 'no phone' : 'needs their link'),
          owedLosses > 0 && 'has a game loss to serve',
        ]
          .filter(Boolean)
          .join(' · ')}
      >
        {name}
      </ItemText>
      {isOpen && status === 'registered' && (
        <Button aria-label={`Check in ${name}`} onClick={() => checkIn([id])}>
          Check in
        </Button>
      )}
      <Button aria-label={`Open ${name}`} onClick={() => setOpened(id)}>
        Open
      </Button>
    </li>
  );
  return (
    <Grid className={styles.desk}>
      {isOpen && <AddPlayers desk={desk} />}
      <Panel title={counted(rows.length, 'player')}>
        {isOpen && waiting.length > 1 && (
          <Button onClick={() => checkIn(waiting)}>Check in all {waiting.length}</Button>
        )}
        {rows.length === 0 && <Hint>Nobody has entered yet.</Hint>}
        <LongList rows={rows} label="Find a player" fits={({ name }, typed) => isFound(typed, name)}>
          {(shown) => <List>{shown.map(rowOf)}</List>}
        </LongList>
      </Panel>
      {opened && <PlayerDialog entrant={opened} desk={desk} onClose={() => setOpened(undefined)} />}
    </Grid>
  );
}
