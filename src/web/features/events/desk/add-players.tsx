import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useSearchParams } from 'react-router';
import { LEVELS, type LevelName } from '../../../../bots/bots.ts';
import type { DeskView } from '../../../../protocol/events.ts';
import { spelling } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { botTitle } from '../../../play/setup/seats.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { useEvent } from '../parts/event-context.tsx';
import styles from '../parts/events.module.css';
import { PlayerListForm } from './player-list/form.tsx';
import { RegularPicker } from './regular-picker.tsx';
import { AddingNotes } from './seats.tsx';
import { useWhichRegular } from './which-regular.tsx';

function AddBot({ taken }: { taken: Set<string> }): ReactNode {
  const { send, busy } = useEvent();
  const [bot, setBot] = useState<LevelName>('genin');
  const add = (): Promise<boolean> => {
    let number = 1;
    while (taken.has(spelling(`${botTitle(bot)} ${number}`))) number++;
    return send({ type: 'addPlayers', players: [{ name: `${botTitle(bot)} ${number}`, bot }] });
  };
  return (
    <>
      <Select
        label={t('Bot')}
        options={LEVELS.map((value) => ({ value, label: botTitle(value) }))}
        value={bot}
        onChange={setBot}
      />
      <Button disabled={busy} onClick={add}>
        {t('Add a bot')}
      </Button>
    </>
  );
}

export function AddPlayers({ desk }: { desk: DeskView }): ReactNode {
  const { view, send } = useEvent();
  // A judge of this event alone is not shown the roster.
  const club = view.club?.isOfficial ? view.club.code : undefined;
  const query = useApiQuery('clubRoster', {
    params: { code: club ?? '', event: view.code },
    enabled: club !== undefined,
  });
  const roster = club ? query.data : undefined;
  useEffect(() => void (roster && query.refetch()), [desk.entrants.length]);
  const { identify, dialog } = useWhichRegular(roster?.regulars ?? []);
  const add = async (names: string[]): Promise<boolean> => {
    const players = await identify(names);
    return players !== undefined && send({ type: 'addPlayers', players });
  };
  const taken = useMemo(() => new Set(desk.entrants.map(({ name }) => spelling(name))), [desk.entrants]);
  const [search] = useSearchParams();
  const isListWanted = view.stage !== 'registration' || search.has('list');
  return (
    <Stack className={isListWanted ? styles.underList : undefined}>
      {club && (roster ? <RegularPicker club={club} roster={roster} /> : <Awaited query={query} />)}
      <Panel title={t('Add players')}>
        <PlayerListForm to="event" code={view.code} taken={taken} onAdd={add} />
        <AddingNotes />
        {view.settings.play === 'online' && <AddBot taken={taken} />}
      </Panel>
      {dialog}
    </Stack>
  );
}
