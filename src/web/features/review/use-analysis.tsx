import { useMemo } from 'react';
import type { AdviceRequest } from '../../../analysis/advice.ts';
import { keptMoves, type Move } from '../../../core/record.ts';
import { type ReplayStep, replayView } from '../../../core/replay.ts';
import type { GameTypes, Rules, Seat } from '../../../core/rules.ts';
import { sayName } from '../../../text/placeholder-names.ts';
import { t } from '../../../words/messages.ts';
import { useAdvice } from '../../play/hint/use-advice.tsx';
import { AdviceNote, useCoaching } from '../../play/hint/use-coaching.tsx';
import type { Coaching } from '../../play/table/scene.ts';
import { Button } from '../../ui/kit/button.tsx';
import type { Recorded } from './recorded.ts';

type Request = AdviceRequest<GameTypes>;

/** For the seat to move, from that seat's view. Undefined at the game's end. */
function requestAt(rules: Rules<GameTypes>, step: ReplayStep<GameTypes>, next?: Move<GameTypes>): Request | undefined {
  const state = rules.fromPosition(step.position);
  const [seat] = rules.waitingOn(state);
  if (seat === undefined || step.result) return undefined;
  // Today's rules may refuse what was played.
  const isWeighable =
    next?.kind === 'choice' && next.seat === seat && rules.refusal(state, seat, next.choice) === undefined;
  const played = isWeighable ? next.choice : undefined;
  return { seat, view: replayView(rules, step, seat), decision: rules.decision(state, seat), seed: 'analysis', played };
}

interface Analysed extends Pick<Recorded, 'game' | 'record' | 'screens'> {
  steps: ReplayStep<GameTypes>[];
  /** The step to analyse, if any. */
  index: number | undefined;
  /** In a game still in play, the one seat whose cards may be shown. */
  onlyFor?: Seat;
  onShowAll(): void;
}

/** Advice on a moment of a replay, and the seat that it is for. */
export function useAnalysis(analysed: Analysed): { seat?: Seat; coaching?: Coaching } {
  const { game, record, screens, steps, index, onlyFor, onShowAll } = analysed;
  // Each request is kept, and with it its answer.
  const requestFor = useMemo(() => {
    const openers = keptMoves(record).filter((_, place, moves) => place === 0 || moves[place - 1]?.patch);
    const made: (Request | undefined)[] = [];
    return (at: number): Request | undefined => {
      made[at] ??= steps[at] && requestAt(game.rules, steps[at], openers[at]);
      return made[at];
    };
  }, [game, record, steps]);
  const due = index === undefined ? undefined : requestFor(index);
  const request = onlyFor === undefined || due?.seat === onlyFor ? due : undefined;
  const { advice, waiting } = useAdvice(game.id, request);
  const player = sayName((due && record.seats[due.seat]?.name) ?? '');
  const coaching = useCoaching(
    request && {
      key: `${index}`,
      label: t('Analysis for {player}', { player }),
      screens,
      view: request.view,
      decision: request.decision,
      moves: advice?.moves,
      tagged: advice?.played && [{ tag: t('Played // the move that was made'), move: advice.played }],
      waiting,
    },
  );
  if (request || !due) return { seat: request?.seat, coaching };
  const panel = (
    <AdviceNote label={t('Analysis')}>
      <p>{t('This game is not over, and advice for {player} would show their cards.', { player })}</p>
      <Button onClick={onShowAll}>{t('Show them')}</Button>
    </AdviceNote>
  );
  return { coaching: { panel } };
}
