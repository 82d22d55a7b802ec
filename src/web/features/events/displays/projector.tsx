// For the wall: nobody can scroll it, so a long list turns its own pages.

import type { ReactNode } from 'react';
import { roundName } from '../../../../tournaments/tournament.ts';
import { alphabetically } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { useNow } from '../../../platform/device/use-now.ts';
import { useWakeLock } from '../../../platform/device/use-wake-lock.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { QrCode, ReachWarning } from '../../../ui/sharing/qr-code.tsx';
import { useShareLink } from '../../../ui/sharing/share-link.tsx';
import { spokenCode } from '../../../ui/sharing/typed-code.ts';
import { EventProvider, useEvent } from '../parts/event-context.tsx';
import { RoomTimer } from '../parts/timer.tsx';
import { useLiveRound, usePods, useStandings } from '../parts/use-parts.ts';
import { recordWords, STAGE_NAMES } from '../parts/wording.ts';
import { CutOrder, cutWords, Winner } from '../results/title.tsx';
import { byName } from './by-name.ts';
import styles from './projector.module.css';

const PAGE_MS = 10_000;
/** The roomiest whose `upTo` holds the list is used. A longer list gives up its small print, to come round sooner. */
const LAYOUTS = [
  { upTo: 12, columns: 1, lines: 12 },
  { upTo: 24, columns: 2, lines: 24 },
  { upTo: 162, columns: 3, lines: 54 },
];
const DENSE = { columns: 5, lines: 150 };

/** Unlike the `rest`, a `mark` is never given up. */
type Line = [key: number, lead: string, name: string, rest: string, mark?: string];

function Board({ lines, longest = DENSE }: { lines: Line[]; longest?: typeof DENSE }): ReactNode {
  const layout = LAYOUTS.find(({ upTo }) => lines.length <= upTo) ?? longest;
  const pages = Math.max(1, Math.ceil(lines.length / layout.lines));
  const page = Math.floor(useNow() / PAGE_MS) % pages;
  const perPage = Math.ceil(lines.length / pages);
  const shown = lines.slice(page * perPage, (page + 1) * perPage);
  return (
    <div>
      <ul className={styles.board} data-columns={layout.columns}>
        {shown.map(([key, lead, name, rest, mark]) => (
          <li key={key}>
            <b>{lead}</b>
            <span>
              {name} {layout !== DENSE && <small>{rest}</small>}
            </span>
            {mark && <em>{mark}</em>}
          </li>
        ))}
      </ul>
      {pages > 1 && (
        <p>
          {t('Page {page} of {pages}: {first} to {last}', {
            page: page + 1,
            pages,
            first: shown[0]?.[2] ?? '',
            last: shown.at(-1)?.[2] ?? '',
          })}
        </p>
      )}
    </div>
  );
}

function RoundBoard({ number }: { number: number }): ReactNode {
  const { data } = useLiveRound(number);
  return (
    data && (
      <Board
        lines={byName(data).map(({ id, table, name, opponent }) => [
          id,
          table,
          name,
          opponent && t('v {opponent}', { opponent }),
        ])}
      />
    )
  );
}

function StandingsBoard(): ReactNode {
  const { data } = useStandings();
  return (
    data && (
      <Board
        lines={data.rows.map((row) => [
          row.id,
          String(row.rank),
          row.name,
          t('{record}, {points, plural, one {# point} other {# points}}', {
            record: recordWords(row),
            points: row.points,
          }),
          cutWords(row, data.title),
        ])}
      />
    )
  );
}

function PodBoard(): ReactNode {
  const { data = [] } = usePods();
  const lines = data.flatMap(({ seats }, pod) =>
    seats.map(
      ({ id, name }, seat): Line => [id, t('Pod {pod}', { pod: pod + 1 }), name, t('seat {seat}', { seat: seat + 1 })],
    ),
  );
  // Never dense, since the small print is the seat.
  return <Board lines={lines.sort((one, other) => alphabetically(one[2], other[2]))} longest={LAYOUTS.at(-1)} />;
}

function Wall(): ReactNode {
  const { view, isStale } = useEvent();
  const { code, settings, stage, rounds, checkedIn } = view;
  useWakeLock();
  const address = useShareLink(`/e/${code}`);
  const shownCode = <span translate="no">{spokenCode(code)}</span>;
  const round = rounds.at(-1);
  const isPlaying = round !== undefined && round.open > 0 && stage === 'running';
  const heading = isPlaying
    ? t('{round}: tables', { round: roundName(round) })
    : round
      ? stage === 'finished'
        ? t('Final standings')
        : t('Standings')
      : t(STAGE_NAMES[stage]);
  return (
    <main className={styles.wall} data-inviting={stage === 'registration'}>
      <title>{`${settings.name} · ${t('Projector')}`}</title>
      <header>
        <h1>{settings.name}</h1>
        <h2>{heading}</h2>
        {stage === 'finished' && <Winner />}
        {!isPlaying && <CutOrder />}
        <RoomTimer />
        {isPlaying && round.begunAt !== undefined && (
          <p>{t('{count, plural, one {# table} other {# tables}} still playing', { count: round.open })}</p>
        )}
        {!round && <p>{t('{count} checked in', { count: checkedIn })}</p>}
        {isStale && <p role="alert">{t('The server is not answering.')}</p>}
        {address && <QrCode address={address} />}
        <p>
          {stage === 'registration'
            ? richText('Scan to join, or open {address} and type {code}', {
                address: <span translate="no">{`${address?.host ?? ''}/events`}</span>,
                code: shownCode,
              })
            : richText('Pairings on your phone: {code}', { code: shownCode })}
        </p>
        {address && stage === 'registration' && <ReachWarning address={address} />}
      </header>
      {isPlaying && <RoundBoard number={round.number} />}
      {round && !isPlaying && <StandingsBoard />}
      {stage === 'building' && <PodBoard />}
    </main>
  );
}

export function Projector(): ReactNode {
  return (
    <EventProvider>
      <Wall />
    </EventProvider>
  );
}
