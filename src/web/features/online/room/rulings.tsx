// What an event's desk has ruled, as the table tells it.
import type { ReactNode } from 'react';
import { z } from 'zod';
import { verdictOf } from '../../../../core/outcome.ts';
import type { GameTypes } from '../../../../core/rules.ts';
import { sameJson } from '../../../../core/same-json.ts';
import type { Status } from '../../../../protocol/messages.ts';
import type { TableInfo } from '../../../../protocol/online.ts';
import type { TableNotice } from '../../../../protocol/table-rulings.ts';
import { minutesWords } from '../../../../tournaments/ruling-words.ts';
import { messages, t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { useLastingState } from '../../../ui/kit/use-lasting-state.ts';
import { nameAt, useRoom } from './room-context.ts';
import styles from './rulings.module.css';

const GIVEN = messages({
  warning: 'A judge gave {name} a warning.',
  gameLoss: 'A judge gave {name} a game loss.',
  disqualification: 'A judge disqualified {name}.',
  drop: '{name} dropped from the event.',
  noShow: '{name} was marked absent.',
});

const WITHDRAWN = messages({
  warning: 'The warning for {name} was withdrawn.',
  gameLoss: 'The game loss for {name} was withdrawn.',
  disqualification: '{name} is no longer disqualified.',
  drop: '{name} is back in the event.',
  noShow: '{name} is no longer marked absent.',
});

function noticeLine(info: TableInfo, notice: TableNotice): string {
  if (notice.kind !== 'time') {
    return t((notice.isWithdrawn ? WITHDRAWN : GIVEN)[notice.kind], { name: nameAt(info, notice.seat) });
  }
  const time = minutesWords(notice.minutes);
  return t(
    notice.isWithdrawn ? 'A judge withdrew a change to the clock: {time}.' : 'A judge changed the clock: {time}.',
    { time },
  );
}

function scoreAt(info: TableInfo, wins: number[]): string {
  return wins.map((won, seat) => `${nameAt(info, seat)} ${won}`).join(', ');
}

/** Each with a key that changes when it does. */
function linesAt(info: TableInfo): { key: string; line: string }[] {
  const { notices = [], entered } = info.ruled ?? {};
  const told = notices.filter(({ kind }) => kind !== 'time' || info.stage !== 'over');
  const lines = told.map((notice) => ({
    key: `${notice.id} ${notice.isWithdrawn}`,
    line: noticeLine(info, notice),
  }));
  const losses = notices.flatMap((notice) => (notice.kind === 'gameLoss' && !notice.isWithdrawn ? notice.seat : []));
  if (new Set(losses).size > 1) lines.push({ key: 'cancel', line: t('Game losses for both players cancel out.') });
  if (entered && info.stage === 'over')
    lines.push({ key: 'entered', line: t('The desk entered this match’s result.') });
  else if (entered && info.settings.terms.bestOf > 1) {
    lines.push({
      key: `${entered}`,
      line: t('The desk set the games won: {score}.', { score: scoreAt(info, entered) }),
    });
  }
  return lines;
}

/** For the screens before and after play. */
export function RulingsNote(): ReactNode {
  const { info } = useRoom();
  const lines = linesAt(info).map(({ line }) => line);
  const wins = info.stage === 'open' ? info.ruled?.result?.wins : undefined;
  if (wins?.some((won) => won > 0)) lines.push(t('The match starts from: {score}.', { score: scoreAt(info, wins) }));
  if (lines.length === 0) return null;
  return (
    <div className={info.stage === 'over' ? styles.afterGame : undefined}>
      <Note tone="warning">{lines.join(' ')}</Note>
    </div>
  );
}

const keysSchema = z.array(z.string());

/** Above a running game, until it is acknowledged. */
export function useRulingsBanner(): ReactNode {
  const { info } = useRoom();
  const [read, setRead] = useLastingState(`rulings read at ${info.code}`, keysSchema, []);
  const all = linesAt(info);
  const unread = all.filter(({ key }) => !read.includes(key));
  if (unread.length === 0 || info.stage !== 'playing') return undefined;
  return (
    <>
      <p>{unread.map(({ line }) => line).join(' ')}</p>
      <Button onClick={() => setRead(all.map(({ key }) => key))}>{t('OK')}</Button>
    </>
  );
}

/** What the event now says of a finished table's match, if that is not how it ended there. */
export function overrulingOf(info: TableInfo, { outcome, match }: Status<GameTypes>): string | undefined {
  const { result, isMoved } = info.ruled ?? {};
  if (info.stage !== 'over' || !outcome) return undefined;
  if (isMoved) return t('The match was reopened, at a new table. The event’s page leads to it.');
  if (result?.ending === undefined) return undefined;
  const { wins, ending } = result;
  const verdicts = info.seats.map((_, seat) => verdictOf(outcome, seat));
  const played = verdicts.includes('won') ? verdicts.indexOf('won') : verdicts.includes('drew') ? 'draw' : 'bothLose';
  if (played === ending && (!match || sameJson(match.wins, wins))) return undefined;
  if (ending === 'draw') return t('In the event, this match now counts as a draw.');
  if (ending === 'bothLose') return t('In the event, this match now counts as lost by both players.');
  const name = nameAt(info, ending);
  return match
    ? t('In the event, this match now counts as won by {name}: {score}.', { name, score: scoreAt(info, wins) })
    : t('In the event, this match now counts as won by {name}.', { name });
}
