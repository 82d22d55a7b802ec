import type { ReactNode } from 'react';
import { Link } from 'react-router';

/** For a message's `<link>` to the desk's list of players. */
export function playersLink(words: ReactNode): ReactNode {
  return <Link to="?tab=players">{words}</Link>;
}
