// A player's page: what to do now, first.

import { type ReactNode, Suspense, useState } from 'react';
import type { OwnEntrant } from '../../../../protocol/events.ts';
import { sayName } from '../../../../text/placeholder-names.ts';
import { needsDecklist } from '../../../../tournaments/settings.ts';
import { hasEnded, roundName } from '../../../../tournaments/tournament.ts';
import { t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { lazyPart } from '../../../platform/site/on-demand.ts';
import { CallJudge } from '../../../play/events/call-judge.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Narrow, Row, Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { About } from '../parts/about.tsx';
import { checkInWords, hasDayCome, isCheckInOpen } from '../parts/check-in.ts';
import { useEvent } from '../parts/event-context.tsx';
import { Headline } from '../parts/headline.tsx';
import { ShowName } from '../parts/publicity.tsx';
import { recordWords, resultWords, STATUS_NAMES } from '../parts/wording.ts';
import { Winner } from '../results/title.tsx';
import { JoinForm } from './joining.tsx';
import { NoShow } from './no-show.tsx';
import { Verdict } from './verdict.tsx';
import { TableDoor, YourMatch } from './your-match.tsx';
import { YourRulings } from './your-rulings.tsx';
import { YourFee, YourPlace } from './your-seat.tsx';

const DecklistForm = lazyPart(async () => (await import('./decklist-form.tsx')).DecklistForm);

function YourDeck({ you }: { you: OwnEntrant }): ReactNode {
  const { settings } = useEvent().view;
  const { play, format } = settings;
  const { id, decklist, decklistLocked, decklistReaders, pool } = you;
  const isRequired = needsDecklist(settings);
  const [isOpen, setOpen] = useState<boolean>();
  const awaitsCards = play === 'online' && format !== 'constructed' && !pool;
  if (awaitsCards || (decklistLocked && !decklist)) return null;
  const isEditing = !decklistLocked && (isOpen ?? (isRequired && !decklist));
  const need =
    isRequired && !pool
      ? t('It is required, and locks when round 1 is paired.')
      : t('It is optional, and locks when round 1 is paired.');
  const lock = pool ? t('If you hand in none, one is built for you.') : t('Your opponents cannot see it.');
  return (
    <Panel title={t('Your decklist')}>
      {decklist && <Verdict decklist={decklist} />}
      <Hint>
        {decklistLocked ? t('It is locked for the event.') : `${need} ${lock}`}
        {decklistReaders.length > 0 &&
          ` ${t('Opened at the desk by {names}.', { names: decklistReaders.map(sayName).join(', ') })}`}
      </Hint>
      {!decklistLocked && !isEditing && (
        <Button onClick={() => setOpen(true)}>{decklist ? t('Change it') : t('Hand one in')}</Button>
      )}
      <Suspense>
        {isEditing && <DecklistForm entrant={id} decklist={decklist} pool={pool} onDone={() => setOpen(false)} />}
      </Suspense>
    </Panel>
  );
}

function YourEntry({ you }: { you: OwnEntrant }): ReactNode {
  const { view, send } = useEvent();
  const { stage, rounds } = view;
  const { id, name, status, score, rank, matches } = you;
  const become = (next: 'checkedIn' | 'dropped'): Promise<boolean> =>
    // A match that they have been told is over stays as it is.
    send({ type: 'status', entrants: [id], status: next, later: matches.at(-1)?.outcome !== undefined });
  const isOver = hasEnded(stage);
  const standing = { record: recordWords(score), points: score.points };
  const mayCheckIn = status === 'dropped' ? rounds.at(-1)?.top === undefined : isCheckInOpen(view);
  return (
    <Panel title={name}>
      {you.hasWaited && status === 'registered' && !isOver && (
        <Note tone="good">{t('Your wait is over: you have a seat.')}</Note>
      )}
      <p>
        {(rounds.length === 0 || status !== 'checkedIn') && (
          <b>{status === 'registered' ? t('Entered, not checked in') : t(STATUS_NAMES[status])}. </b>
        )}
        {rounds.length > 0 &&
          (rank
            ? t('{record}, {points, plural, one {# point} other {# points}}, ranked {rank}.', { ...standing, rank })
            : t('{record}, {points, plural, one {# point} other {# points}}.', standing))}
        {status === 'checkedIn' &&
          rounds.length === 0 &&
          !isOver &&
          t('Your first match will show here, and you will be told of it anywhere in the app.')}
        {status === 'registered' && !isOver && checkInWords(view)}
      </p>
      <ul>
        {rounds.map(({ number, top }) => {
          const match = matches[number - 1];
          const opponent = match?.players.find((player) => player.id !== id);
          if (!match?.outcome) return null;
          const values = { round: roundName({ number, top }), result: resultWords(match, id) };
          return (
            <li key={number}>
              {opponent
                ? t('{round} v {opponent}: {result}', { ...values, opponent: opponent.name })
                : t('{round}: {result}', values)}
            </li>
          );
        })}
      </ul>
      <YourFee you={you} />
      <YourRulings you={you} />
      {!isOver && (
        <Row>
          {(status === 'registered' || status === 'dropped') && mayCheckIn && !you.missedRound && (
            <Button variant="primary" onClick={() => become('checkedIn')}>
              {status === 'dropped' ? t('Come back') : t('Check in')}
            </Button>
          )}
          {hasDayCome(view) && <CallJudge code={view.code} hasCalled={you.hasCalledJudge} />}
          {(status === 'checkedIn' || status === 'registered') && (
            <Confirm
              label={stage === 'registration' ? t('Leave the event') : t('Drop // leave an event')}
              onConfirm={() => become('dropped')}
            >
              {stage === 'registration'
                ? t('You give up your seat. You can enter again while there is room.')
                : t('You will not be paired again, and you lose any match that you have not finished.')}
            </Confirm>
          )}
        </Row>
      )}
    </Panel>
  );
}

export function You(): ReactNode {
  const { you, rounds, stage, settings, entryMoved } = useEvent().view;
  const isWaiting = you?.status === 'waiting';
  const entry = you && (isWaiting ? <YourPlace you={you} /> : <YourEntry you={you} />);
  const owesList = you !== undefined && needsDecklist(settings) && !you.decklist;
  const [round, match] = [rounds.at(-1), you?.matches.at(-1)];
  // A deck is built from a pool at the page's full width.
  const Column = you?.pool && !you.decklistLocked ? Stack : Narrow;
  return (
    <Column>
      {entryMoved && (
        <Note tone="warning">
          {t('Your entry has moved to another phone. If that was not you, tell the desk at once.')}
        </Note>
      )}
      {!you && <JoinForm />}
      {stage === 'finished' && (
        <Panel title={t('The event is over')}>
          <Winner />
        </Panel>
      )}
      {you?.missedRound && stage === 'running' && <NoShow entrant={you.id} round={you.missedRound} />}
      {you && round && match && stage === 'running' && <YourMatch you={you} round={round} match={match} />}
      {you?.pod && stage === 'building' && !you.pool && (
        <Panel title={t('Your draft')}>
          <Headline>{richText('<b>Pod {pod}</b> seat {seat}', { pod: you.pod.number, seat: you.pod.seat })}</Headline>
          {you.pod.code && <TableDoor code={you.pod.code} label={t('Go to your draft')} />}
        </Panel>
      )}
      {!owesList && entry}
      {you?.isUnnamed && <ShowName entrant={you} isOwn />}
      {you && !isWaiting && <YourDeck you={you} />}
      {owesList && entry}
      <About />
    </Column>
  );
}
