// The rulings that stand, each with the way to withdraw it.
import type { ReactNode } from 'react';
import type { DeskEntrant, EventView, ExtensionView, RulingView } from '../../../../protocol/events.ts';
import { minutesWords, RULING_NAMES } from '../../../../tournaments/ruling-words.ts';
import { hasEnded, roundName } from '../../../../tournaments/tournament.ts';
import { messages, t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { useEvent } from './event-context.tsx';

export interface RulingRow {
  key: string;
  round: number;
  /** The player or the table. */
  whom: string;
  what: string;
  detail: string;
  /** Absent for what cannot be withdrawn. */
  withdrawal?: { ruling: number; consequence: string };
}

export function roundWords({ rounds }: EventView, number: number): string {
  return number === 0 ? t('Before round 1') : roundName(rounds[number - 1] ?? { number });
}

/** When it was given, and what it has come to. */
export function effectWords(view: EventView, { kind, round, countsIn, isOwed, isCancelled }: RulingView): string {
  const given = roundWords(view, round);
  if (isOwed && !hasEnded(view.stage)) return t('{round}, to be served in the next match', { round: given });
  if (countsIn === undefined) return given;
  if (isCancelled) return t('{round}: both players have one, so the two cancel', { round: roundWords(view, countsIn) });
  if (countsIn !== round)
    return t('{round}, and counts in: {later}', { round: given, later: roundWords(view, countsIn) });
  return t(kind === 'gameLoss' ? '{round}, served in that match' : '{round}, before its match was played out', {
    round: given,
  });
}

const UNDONE = messages({
  warning: 'The warning no longer counts against {name}.',
  gameLoss: 'The game loss no longer counts against {name}.',
  disqualification: '{name} is no longer disqualified.',
  drop: '{name} is back in the event.',
  noShow: '{name} is no longer absent, and is in the event.',
});

/** What withdrawing a ruling does to the match that it counts in. */
export function matchUndoneWords(view: EventView, countsIn: number | undefined): string {
  if (countsIn === undefined) return '';
  if (view.stage !== 'running' || countsIn < view.rounds.length) {
    return t(
      'Its round is over, so that result is corrected. If nothing else decides the match, it keeps the winner that it had then.',
    );
  }
  return view.settings.play === 'online'
    ? t('Their match is worked out again. If that reopens it, it goes on at a new table.')
    : t('Their match is worked out again, and reopens unless something else decides it.');
}

export function playerRows(view: EventView, { name, rulings }: DeskEntrant): RulingRow[] {
  return rulings.map((ruling) => {
    const { id, kind, round, note, countsIn, isFixed } = ruling;
    const consequence = `${t(UNDONE[kind], { name })} ${matchUndoneWords(view, countsIn)}`;
    return {
      key: `ruling ${id}`,
      round,
      whom: name,
      what: t(RULING_NAMES[kind]),
      detail: [effectWords(view, ruling), note].filter(Boolean).join(' · '),
      withdrawal: isFixed ? undefined : { ruling: id, consequence },
    };
  });
}

export function extensionRow(view: EventView, { id, round, table, minutes }: ExtensionView): RulingRow {
  return {
    key: `ruling ${id}`,
    round,
    whom: table === undefined ? t('Every table') : t('Table {table}', { table }),
    what: minutesWords(minutes),
    detail: roundWords(view, round),
    withdrawal: { ruling: id, consequence: t('The time is as it would have been without it.') },
  };
}

export function RulingList({ rows, onWithdrawn }: { rows: RulingRow[]; onWithdrawn?(): void }): ReactNode {
  const { view, send } = useEvent();
  const withdraw = async (ruling: number): Promise<void> => {
    if (await send({ type: 'withdraw', ruling })) onWithdrawn?.();
  };
  return (
    <List>
      {rows.map(({ key, whom, what, detail, withdrawal }) => (
        <li key={key}>
          <ItemText detail={detail}>
            <b>{whom}</b>: {what}
          </ItemText>
          {withdrawal && view.stage !== 'cancelled' && (
            <Confirm
              label={t('Withdraw // take a ruling back')}
              trigger={
                <Button aria-label={t('Withdraw: {whom}, {what}', { whom, what })}>
                  {t('Withdraw // take a ruling back')}
                </Button>
              }
              onConfirm={() => withdraw(withdrawal.ruling)}
            >
              {withdrawal.consequence} {t('The log keeps both the ruling and its withdrawal.')}
            </Confirm>
          )}
        </li>
      ))}
    </List>
  );
}
