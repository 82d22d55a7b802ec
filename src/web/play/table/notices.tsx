import { type ReactNode, useState } from 'react';
import { playerNoun } from '../../../core/voice.ts';
import { sayName } from '../../../text/placeholder-names.ts';
import { listed } from '../../../words/lists.ts';
import { t } from '../../../words/messages.ts';
import { capitalised, sayText } from '../../../words/phrase.ts';
import { Button } from '../../ui/kit/button.tsx';
import { hintTally } from '../setup/hint-tally.ts';
import { nameAt, useLiveTable } from './live-table.ts';
import styles from './parts.module.css';

function NoticeRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.notice}>{children}</div>;
}

function TakeBackQuestion(): ReactNode {
  const live = useLiveTable();
  const { shown, people, voice, sendAs } = live;
  const { seq, takeBackAsked } = shown.status;
  if (!takeBackAsked) return null;
  const { by, awaited } = takeBackAsked;
  const asked = capitalised(sayText('{player} asked to take an action back.', { player: playerNoun(voice, by) }));
  const answerer = awaited.find((seat) => people.includes(seat));
  if (answerer === undefined) {
    const names = listed(awaited.map((seat) => nameAt(live, seat)));
    return <NoticeRow>{`${asked} ${t('Waiting for {names} to agree.', { names })}`}</NoticeRow>;
  }
  const answer = (agreed: boolean): void => sendAs(answerer, { type: 'answerTakeBack', seq, agreed });
  return (
    <NoticeRow>
      <p>{asked}</p>
      <Button onClick={() => answer(false)}>{t('Refuse')}</Button>
      <Button variant="primary" onClick={() => answer(true)}>
        {t('Allow')}
      </Button>
    </NoticeRow>
  );
}

/** Always there at a table that allows hints, so that asking for one moves nothing on anybody's screen. */
function HintsAsked(): ReactNode {
  const { shown, voice } = useLiveTable();
  const { hints } = shown.status;
  if (!hints) return null;
  const asked = hints.open.map((seat) =>
    capitalised(sayText('{player} asked for a hint.', { player: playerNoun(voice, seat) })),
  );
  const names = shown.seats.map(({ name }) => sayName(name));
  return (
    <p className={styles.hints} data-asked={asked.length > 0}>
      <b>{asked.join(' ')}</b> {hintTally(hints.counts, names)}
    </p>
  );
}

function OwnStandIn(): ReactNode {
  const { table, shown, voice, sendAs } = useLiveTable();
  const { standIns, result } = shown.status;
  // Where several share the screen, someone who has left gets only the mark on their seat.
  const own = standIns.find(
    ({ seat, left }) => table.localSeats.includes(seat) && (!left || table.localSeats.length === 1),
  );
  if (!own || result) return null;
  if (own.left) return <NoticeRow>{t('You left the game. A bot is playing your seat.')}</NoticeRow>;
  return (
    <NoticeRow>
      <p>{sayText('A bot is playing for {player}.', { player: playerNoun(voice, own.seat) })}</p>
      <Button variant="primary" data-lit onClick={() => sendAs(own.seat, { type: 'return' })}>
        {t('Take my seat back')}
      </Button>
    </NoticeRow>
  );
}

function ChangedRules(): ReactNode {
  const { rulesChanged } = useLiveTable().shown.status;
  const [isRead, setRead] = useState(false);
  if (!rulesChanged || isRead) return null;
  return (
    <NoticeRow>
      <p>
        {t('Some rules were corrected since this game began. It goes on under today’s, and what was played stands.')}
      </p>
      <Button onClick={() => setRead(true)}>{t('Got it')}</Button>
    </NoticeRow>
  );
}

/** What goes on around the game, in rows of its own above the table. `notes` are the game's. */
export function Notices({ notes = [] }: { notes?: string[] }): ReactNode {
  const { banner, guide } = useLiveTable().table;
  return (
    <div className={styles.notices} role="status" aria-atomic={false} aria-label={t('Notices')}>
      {banner && <NoticeRow>{banner}</NoticeRow>}
      <HintsAsked />
      {guide?.panel}
      <ChangedRules />
      <OwnStandIn />
      <TakeBackQuestion />
      {notes.map((note) => (
        <NoticeRow key={note}>{note}</NoticeRow>
      ))}
    </div>
  );
}
