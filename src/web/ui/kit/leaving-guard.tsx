import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { NavigationType, useBlocker } from 'react-router';
import { t } from '../../../words/messages.ts';
import { useWindowEvent } from '../../platform/device/use-window-event.ts';
import { ask } from './ask.ts';

interface LeavingGuardProps {
  title?: string;
  /** What leaving would lose, as a sentence. */
  loss: string;
}

/** Asks before Back, a link, a reload or a closed tab leaves the page. The router allows one at a time. */
export function LeavingGuard({ title = t('Leave and lose this?'), loss }: LeavingGuardProps): ReactNode {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation, historyAction }) =>
      historyAction === NavigationType.Pop || currentLocation.pathname !== nextLocation.pathname,
  );
  const askToLeave = useEffectEvent(() =>
    ask({ title, text: loss, confirm: t('Leave'), decline: t('Stay // on this page') }),
  );
  useEffect(() => {
    if (blocker.state === 'blocked') void askToLeave().then((agreed) => (agreed ? blocker.proceed() : blocker.reset()));
  }, [blocker]);
  useWindowEvent('beforeunload', (event) => event.preventDefault());
  return null;
}
