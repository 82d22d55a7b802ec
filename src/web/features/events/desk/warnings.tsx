// What the desk should know before it goes on, each with its remedy.
import type { ReactNode } from 'react';
import type { DeskView } from '../../../../protocol/events.ts';
import type { Warning } from '../../../../tournaments/warnings.ts';
import { messages, t } from '../../../../words/messages.ts';
import { Button, LinkButton } from '../../../ui/kit/button.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { hasDayCome } from '../parts/check-in.ts';
import { useEvent } from '../parts/event-context.tsx';
import { useDesk } from '../parts/use-parts.ts';
import { namesOf } from './names.ts';
import { PLAYER_LIST } from './players-link.tsx';
import { SeatLate } from './seat-late.tsx';

const WORDS = messages({
  notCheckedIn: 'Not checked in, and so left out of the next pairing: {names}.',
  waiting: 'On the waiting list, and left out unless you let them in: {names}.',
  noMatch: 'Checked in, but with no match in this round: {names}.',
  stillConceded:
    'Back in the event, but this round’s match still counts as lost: {names}. To have it played, correct it.',
  droppedWithMatch: 'Dropped, but with a match still to finish: {names}. They will be left out of the next pairing.',
  noShow: 'Dropped for not showing up: {names}. They are left out until they come back, or you bring them back.',
  cutChanged: 'By the Swiss results as they now stand, {names} would be in the cut.',
  cutMisseeded:
    'By the Swiss results as they now stand, {names} would be at other tables of the cut. To seat them so, redo the pairings under Desk.',
});

function CutAdvice({ instead, desk }: { instead: number[]; desk: DeskView }): ReactNode {
  const { rounds } = useEvent().view;
  const cut = rounds.filter(({ top }) => top !== undefined);
  return (
    <>
      {instead.length > 0 && ` ${t('{names} would be out of it.', { names: namesOf(desk, instead) })}`}{' '}
      {cut.length === 1 && cut[0]?.begunAt === undefined
        ? t('To put that right, redo the pairings under Desk.')
        : t('The cut has begun, so its pairings stay.')}
    </>
  );
}

function Remedy({ warning, desk }: { warning: Warning; desk: DeskView }): ReactNode {
  const { view, send, busy } = useEvent();
  const { kind, entrants } = warning;
  if (kind === 'noMatch') return view.rounds.at(-1)?.top === undefined && <SeatLate warning={warning} desk={desk} />;
  if (kind === 'notCheckedIn' && entrants.length === 1) {
    return (
      <Button disabled={busy} onClick={() => send({ type: 'status', entrants, status: 'checkedIn' })}>
        {t('Check in')}
      </Button>
    );
  }
  const isAboutPlayers = kind !== 'stillConceded' && kind !== 'cutChanged' && kind !== 'cutMisseeded';
  return isAboutPlayers && <LinkButton to={PLAYER_LIST}>{t('See the players')}</LinkButton>;
}

/** Above the list of players, `isAtPlayers` leaves out the remedies that the list has itself. */
export function Warnings({ isAtPlayers = false }: { isAtPlayers?: boolean }): ReactNode {
  const desk = useDesk().data;
  const isEarly = !hasDayCome(useEvent().view);
  const warnings = desk?.warnings.filter(({ kind }) => !isEarly || kind !== 'notCheckedIn');
  return (
    desk &&
    warnings?.map((warning) => (
      <Note
        key={warning.kind}
        tone="warning"
        actions={(!isAtPlayers || warning.kind === 'noMatch') && <Remedy warning={warning} desk={desk} />}
      >
        {t(WORDS[warning.kind], { names: namesOf(desk, warning.entrants) })}
        {warning.kind === 'cutChanged' && <CutAdvice instead={warning.instead} desk={desk} />}
      </Note>
    ))
  );
}
