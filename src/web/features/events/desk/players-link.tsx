import type { ReactNode } from 'react';
import { Link } from 'react-router';

/** The desk's Players tab, for someone who comes for the list rather than to add to it. */
export const PLAYER_LIST = '?tab=players&list';

/** For a message's `<link>` to the desk's list of players. */
export function playersLink(words: ReactNode): ReactNode {
  return <Link to={PLAYER_LIST}>{words}</Link>;
}
