import { type FormEvent, type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { FORMAT_NAMES } from '../../games/mythos/wording/deck-problems.ts';
import type { EventSummary } from '../../protocol/events.ts';
import { Awaited } from '../account/frame.tsx';
import { useAnswer } from '../account/use-answer.ts';
import { Page } from '../app/page.tsx';
import { Button } from '../design/button.tsx';
import { Note } from '../design/note.tsx';
import { TextField } from '../design/text-field.tsx';
import { pathIn } from '../online/typed-code.ts';
import styles from './events.module.css';
import { Panel } from './parts.tsx';
import { STAGE_NAMES } from './wording.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

function JoinForm(): ReactNode {
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [isWrong, setWrong] = useState(false);
  const join = (event: FormEvent): void => {
    event.preventDefault();
    const path = pathIn(typed, 'e');
    setWrong(path === undefined);
    if (path) void navigate(path);
  };
  return (
    <form className={styles.stack} onSubmit={join}>
      <TextField
        label="Event code"
        autoCapitalize="characters"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {isWrong && <Note tone="bad">A code has eight letters and digits. The organiser has it.</Note>}
      <Button type="submit">Open the event</Button>
    </form>
  );
}

function MyEvents(): ReactNode {
  const query = useAnswer<EventSummary[]>('/events');
  if (!query.data) return <Awaited query={query} />;
  if (query.data.length === 0)
    return <p className={styles.hint}>Events that you run, judge or play in will be here.</p>;
  return (
    <ul className={styles.list}>
      {query.data.map(({ code, name, format, stage, role, madeAt }) => (
        <li key={code}>
          <Link to={`/e/${code}`}>{name}</Link>
          <span className={styles.hint}>
            {FORMAT_NAMES[format]} · {STAGE_NAMES[stage]} · {role} · {WHEN.format(madeAt)}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function EventsPage(): ReactNode {
  return (
    <Page title="Events">
      <h1 className={styles.title}>Mythos events</h1>
      <div className={styles.columns}>
        <Panel title="Run one">
          <p>Swiss rounds and a Top Cut for 4 to 2,048 players, with paper cards or on this site.</p>
          <Button variant="primary" large asChild>
            <Link to="/events/new">New event</Link>
          </Button>
        </Panel>
        <Panel title="Play in one">
          <JoinForm />
        </Panel>
        <Panel title="Scorekeeper">
          <p>For any game with paper cards: rounds, Missions, Chakra, points, the Edge and a chess clock.</p>
          <Button asChild>
            <Link to="/scorekeeper">Open the scorekeeper</Link>
          </Button>
        </Panel>
      </div>
      <Panel title="Your events">
        <MyEvents />
      </Panel>
    </Page>
  );
}
