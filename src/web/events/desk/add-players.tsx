import { type ReactNode, useState } from 'react';
import { BOT_NAMES, type BotName } from '../../../bots/bots.ts';
import { counted } from '../../../core/phrase.ts';
import type { DeskView } from '../../../protocol/events.ts';
import { spelling } from '../../../tournaments/tournament.ts';
import { useAttempt } from '../../app/use-attempt.ts';
import { Button } from '../../design/button.tsx';
import { FileButton } from '../../design/file-button.tsx';
import { Note } from '../../design/note.tsx';
import { Select } from '../../design/select.tsx';
import { TextArea } from '../../design/text-field.tsx';
import { BOT_TITLES } from '../../solo/seats.ts';
import { useEvent } from '../event-context.tsx';
import styles from '../events.module.css';
import { Panel } from '../parts.tsx';

function AddBot({ taken }: { taken: Set<string> }): ReactNode {
  const { send, busy } = useEvent();
  const [bot, setBot] = useState<BotName>('genin');
  const add = (): Promise<boolean> => {
    let number = 1;
    while (taken.has(spelling(`${BOT_TITLES[bot]} ${number}`))) number++;
    return send({ type: 'addPlayers', players: [{ name: `${BOT_TITLES[bot]} ${number}`, bot }] });
  };
  return (
    <>
      <Select
        label="Bot"
        options={BOT_NAMES.map((value) => ({ value, label: BOT_TITLES[value] }))}
        value={bot}
        onChange={setBot}
      />
      <Button disabled={busy} onClick={add}>
        Add a bot
      </Button>
    </>
  );
}

export function AddPlayers({ desk }: { desk: DeskView }): ReactNode {
  const { view, send } = useEvent();
  const { busy, failure, attempt } = useAttempt();
  const [typed, setTyped] = useState('');
  const [outcome, setOutcome] = useState<string>();
  const taken = new Set(desk.entrants.map(({ name }) => spelling(name)));
  const reader = (): Promise<typeof import('./player-list-file.ts')> => import('./player-list-file.ts');
  // Into the box first, so that the organiser sees what was read before anyone is entered.
  const load = async (file: File): Promise<void> => {
    const names = await (await reader()).playersInFile(file);
    setTyped([typed.trim(), ...names].filter(Boolean).join('\n'));
    setOutcome(`Read ${counted(names.length, 'name')}. Look them over, then add them.`);
  };
  const add = async (): Promise<void> => {
    const names = (await reader()).playersTyped(typed);
    const seen = new Set(taken);
    const repeated = names.filter((name) => seen.size === seen.add(spelling(name)).size);
    if (!(await send({ type: 'addPlayers', players: names.map((name) => ({ name })) }))) return;
    setTyped(repeated.join('\n'));
    const left =
      repeated.length > 0 ? ' Those left in the box are already entered: add an initial if they are other people.' : '';
    setOutcome(`Added ${counted(names.length - repeated.length, 'player')}.${left}`);
  };
  return (
    <Panel title="Add players">
      <TextArea
        aria-label="Names, one a line"
        placeholder="Names, one a line"
        rows={4}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {failure ? <Note tone="bad">{failure}</Note> : outcome && <Note tone="good">{outcome}</Note>}
      <div className={styles.row}>
        <Button variant="primary" disabled={busy || typed.trim() === ''} onClick={() => attempt(add)}>
          Add
        </Button>
        <FileButton accept=".csv,.tsv,.txt,text/csv" onFiles={([file]) => attempt(() => load(file))}>
          Read a CSV
        </FileButton>
      </div>
      {view.settings.play === 'online' && <AddBot taken={taken} />}
    </Panel>
  );
}
