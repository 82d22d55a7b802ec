import { type ReactNode, useEffect, useState } from 'react';
import { NetworksMissing } from '../../../core/learned.ts';
import { t } from '../../../words/messages.ts';
import { keptWorker } from '../../platform/workers/kept-worker.ts';
import { Button } from '../../ui/kit/button.tsx';
import { beforeShift } from '../../ui/kit/stray-presses.ts';

interface Thinker<Request extends object, Answer> {
  ask(job: { game: string; request: Request }, signal: AbortSignal): Promise<Answer>;
  /** A search may stop by the clock, so asking twice could give two answers to one question. */
  answers: WeakMap<Request, Answer>;
}

/**
 * A worker that takes one job at a time, and none that is called off before its turn. A search under way is left to
 * finish, which is quicker than loading the game and its weights into a new worker.
 */
export function thinkerOf<Request extends object, Answer>(spawn: () => Worker): Thinker<Request, Answer> {
  const work = keptWorker<{ game: string; request: Request }, Answer>(spawn);
  let latest: Promise<unknown> = Promise.resolve();
  return {
    answers: new WeakMap(),
    ask(job, signal) {
      const answer = Promise.allSettled([latest]).then(() => {
        signal.throwIfAborted();
        return work(job);
      });
      latest = answer;
      return answer;
    },
  };
}

export interface Thinking<Answer> {
  answer?: Answer;
  hasFailed: boolean;
  /** What to show until there is an answer. */
  waiting: ReactNode;
}

/** `request` must keep its identity. Another one, or none, calls it off. */
export function useThinking<Request extends object, Answer>(
  { ask, answers }: Thinker<Request, Answer>,
  game: string,
  request: Request | undefined,
): Thinking<Answer> {
  const [settled, setSettled] = useState<{ request: Request; problem?: string }>();
  if (settled && settled.request !== request) setSettled(undefined);
  const hasFailed = settled?.problem !== undefined;
  const answer = request && answers.get(request);
  const isWanted = !answer && !hasFailed;
  useEffect(() => {
    if (!request || !isWanted) return;
    const asking = new AbortController();
    const settle = (problem?: string): void => {
      if (asking.signal.aborted) return;
      beforeShift();
      setSettled({ request, problem });
    };
    ask({ game, request }, asking.signal).then(
      (given) => {
        if (!answers.has(request)) answers.set(request, given);
        settle();
      },
      (error) => {
        if (!asking.signal.aborted) console.warn('Could not get advice', error);
        settle(error instanceof NetworksMissing ? error.message : t('Sage could not answer.'));
      },
    );
    return () => asking.abort();
  }, [ask, answers, game, request, isWanted]);

  const waiting = hasFailed ? (
    <>
      <p>{settled?.problem}</p>
      <Button data-lit data-lead onClick={() => setSettled(undefined)}>
        {t('Try again')}
      </Button>
    </>
  ) : (
    <p>{t('Sage is thinking…')}</p>
  );
  return { answer, hasFailed, waiting };
}
