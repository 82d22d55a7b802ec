import { type ReactNode, useEffect, useState } from 'react';
import type { Advice, AdviceRequest } from '../../../analysis/advice.ts';
import type { GameTypes } from '../../../core/rules.ts';
import { t } from '../../../words/messages.ts';
import { Button } from '../../ui/kit/button.tsx';
import { beforeShift } from '../../ui/kit/stray-presses.ts';
import { askAdvice } from './ask-advice.ts';

type Request = AdviceRequest<GameTypes>;

/** The search stops by the clock, so asking twice could give two answers to one question. */
const answers = new WeakMap<Request, Advice<GameTypes>>();

export interface Advising {
  advice?: Advice<GameTypes>;
  hasFailed: boolean;
  /** What to show until there is advice. */
  waiting: ReactNode;
}

/** `request` must keep its identity. Another one, or none, calls it off. */
export function useAdvice(game: string, request: Request | undefined): Advising {
  const [settled, setSettled] = useState<{ request: Request; failed?: boolean }>();
  if (settled && settled.request !== request) setSettled(undefined);
  const hasFailed = settled?.failed === true;
  const advice = request && answers.get(request);
  const isWanted = !advice && !hasFailed;
  useEffect(() => {
    if (!request || !isWanted) return;
    const asking = new AbortController();
    const settle = (failed: boolean): void => {
      if (asking.signal.aborted) return;
      beforeShift();
      setSettled({ request, failed });
    };
    askAdvice({ game, request }, asking.signal).then(
      (answer) => {
        if (!answers.has(request)) answers.set(request, answer);
        settle(false);
      },
      (error) => {
        if (!asking.signal.aborted) console.warn('Could not get advice', error);
        settle(true);
      },
    );
    return () => asking.abort();
  }, [game, request, isWanted]);

  const waiting = hasFailed ? (
    <>
      <p>{t('Sage could not answer. Check your connection.')}</p>
      <Button data-lit data-lead onClick={() => setSettled(undefined)}>
        {t('Try again')}
      </Button>
    </>
  ) : (
    <p>{t('Sage is thinking…')}</p>
  );
  return { advice, hasFailed, waiting };
}
