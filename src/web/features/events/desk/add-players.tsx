import { type ReactNode, useMemo, useState } from 'react';
import { BOT_NAMES, type BotName } from '../../../../bots/bots.ts';
import type { DeskView } from '../../../../protocol/events.ts';
import { spelling } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';
import { botTitle } from '../../../play/setup/seats.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { PlayerListForm } from './player-list/form.tsx';

function AddBot({ taken }: { taken: Set<string> }): ReactNode {
  const { send, busy } = useEvent();
  const [bot, setBot] = useState<BotName>('genin');
  const add = (): Promise<boolean> => {
    let number = 1;
    while (taken.has(spelling(`${botTitle(bot)} ${number}`))) number++;
    return send({ type: 'addPlayers', players: [{ name: `${botTitle(bot)} ${number}`, bot }] });
  };
  return (
    <>
      <Select
        label={t('Bot')}
        options={BOT_NAMES.map((value) => ({ value, label: botTitle(value) }))}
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
  const { view } = useEvent();
  const taken = useMemo(() => new Set(desk.entrants.map(({ name }) => spelling(name))), [desk.entrants]);
  return (
    <Panel title={t('Add players')}>
      <PlayerListForm taken={taken} />
      {view.settings.play === 'online' && <AddBot taken={taken} />}
    </Panel>
  );
}
