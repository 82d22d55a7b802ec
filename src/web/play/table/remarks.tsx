import { type ReactNode, useEffect, useState } from 'react';
import type { GameTypes } from '../../../core/rules.ts';
import { playerNoun, type Voice } from '../../../core/voice.ts';
import type { HostProblem, Notice } from '../../../protocol/messages.ts';
import { type Label, messages, t } from '../../../words/messages.ts';
import { capitalised, sayText } from '../../../words/phrase.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { useLiveTable } from './live-table.ts';
import styles from './parts.module.css';
import type { Remark } from './playback.ts';

const PASSING_MS = 6000;

const PROBLEMS: Record<HostProblem, Label> = messages({
  malformed: 'That request was not understood. Reload the page.',
  notSeated: 'You are watching this game, not playing it.',
  stale: 'That question has already been answered.',
  gameOver: 'The game is over.',
  noTakeBack: 'That can no longer be taken back.',
  notNow: 'That cannot be done now.',
  tooFast: 'That was too many requests at once. Wait a moment, then try again.',
});

function noticeText(notice: Notice, voice: Voice): string {
  if (notice.kind === 'returnedToPosition') {
    return t('The rules changed since this game was saved, so it went back to the start of the unfinished action.');
  }
  const player = playerNoun(voice, notice.seat);
  return capitalised(
    notice.kind === 'takenBack'
      ? sayText('{player} took an action back. That is a casual option, and the record shows it.', { player })
      : sayText('{player} refused the take-back, so the move stands.', { player }),
  );
}

/** A message over the board that leaves by itself. Presses pass through it. */
export function Toast({ about, children }: { about: object; children: ReactNode }): ReactNode {
  const [read, setRead] = useState<object>();
  useEffect(() => {
    const timer = setTimeout(() => setRead(about), PASSING_MS);
    return () => clearTimeout(timer);
  }, [about]);
  if (read === about) return null;
  return (
    <div className={styles.toast}>
      <Note tone="warning">{children}</Note>
    </div>
  );
}

/** A component of its own, since a draft shows the other remarks and has no live table. */
function AboutSeat({ remark }: { remark: Extract<Remark<GameTypes>, { type: 'notice' | 'late' }> }): ReactNode {
  const { voice } = useLiveTable();
  const text =
    remark.type === 'notice'
      ? noticeText(remark.notice, voice)
      : sayText(
          '{player_person, select, you {Your} other {{player}’s}} time ran out, so a bot played the rest of the turn.',
          { player: playerNoun(voice, remark.seat) },
        );
  return <Toast about={remark}>{text}</Toast>;
}

interface RemarksProps<G extends GameTypes> {
  remark: Remark<G>;
  explain(reason: G['reason']): string;
}

export function Remarks<G extends GameTypes>({ remark, explain }: RemarksProps<G>): ReactNode {
  if (remark.type === 'refused') return <Toast about={remark}>{explain(remark.reason)}</Toast>;
  if (remark.type === 'rejected') return <Toast about={remark}>{t(PROBLEMS[remark.problem])}</Toast>;
  if (remark.type === 'notice' || remark.type === 'late') return <AboutSeat remark={remark} />;
  return (
    <div className={styles.toast}>
      <Note tone="bad">
        <p>
          {t('Something went wrong, and the game stays at its last good move: {reason}', {
            reason: remark.message ?? t('The server could not carry that out. The game stands as it was.'),
          })}
        </p>
        <Button onClick={() => location.reload()}>{t('Reload')}</Button>
      </Note>
    </div>
  );
}
