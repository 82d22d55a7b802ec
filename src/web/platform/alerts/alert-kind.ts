import type { Path } from 'react-router';
import type { AlertCode, AlertValues } from '../../../protocol/alerts.ts';
import type { ReadName } from '../../../protocol/routes.ts';

export interface AlertAction {
  label: string;
  /** If it resolves to a path, that is opened in place of `to`. */
  run?(): Promise<unknown>;
  to?: string;
}

/** How an alert is worded and acted on. */
export interface Notice {
  /** It also leads the title of a tab in the background. */
  text: string;
  detail?: string;
  action: AlertAction;
  /** Takes the place of the button that dismisses it. */
  close?: AlertAction;
  /** The page that says the same. While that is in view, the alert is hidden and counts as seen. */
  home?: string | ((place: Partial<Path>) => boolean);
  /** Nothing dismisses it: it goes only with its cause. */
  stays?: boolean;
  /** It is no news, so it does not ring, and waits behind the others. */
  isQuiet?: boolean;
  /** Reads to ask for again when it comes or goes. */
  outdates?: ReadName[];
  /** Called when someone first touches a page that shows it. */
  onNoticed?(): Promise<unknown>;
}

export function isHome({ home }: Notice, place: Partial<Path>): boolean {
  return typeof home === 'function' ? home(place) : home !== undefined && home === place.pathname;
}

export type AlertKind<Code extends AlertCode> = (params: AlertValues[Code]) => Notice;
