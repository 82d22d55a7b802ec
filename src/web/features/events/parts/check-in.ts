// Where check-in stands, by the server's clock.
import type { EventView } from '../../../../protocol/events.ts';
import { t } from '../../../../words/messages.ts';

export function hasDayCome({ stage, schedule, now }: EventView): boolean {
  return stage !== 'registration' || now >= (schedule?.checkInFrom ?? now);
}

export function isCheckInOpen(view: EventView): boolean {
  return view.stage === 'registration' && view.settings.checkInOpen && hasDayCome(view);
}

/** Whoever joins now is checked in. */
export function hasArrived(view: EventView): boolean {
  return isCheckInOpen(view) && view.now >= (view.schedule?.arrivalsFrom ?? view.now);
}

/** For a player who has entered and is not checked in. */
export function checkInWords(view: EventView): string {
  if (view.stage !== 'registration') return t('Ask the desk to check you in.');
  if (isCheckInOpen(view)) return t('Check in when you arrive. Only those who have are paired.');
  return hasDayCome(view) ? t('Check-in has not opened.') : t('On the day, check in here or at the desk.');
}
