import { useEffect, useState } from 'react';
import { t } from '../../../../words/messages.ts';
import { isHiddenFor } from '../../../platform/device/attention.ts';
import { useTurnNotice } from '../../../platform/device/use-turn-notice.ts';
import type { TableLink } from '../link/table-link.ts';

/** A tab hidden for longer than this does not answer for its person. */
const LOOKED_AWAY_MS = 60_000;

/** Tells the server that this player is there for the game to start, or calls them back and then tells it. */
export function useRollCall({ line: { socket } }: TableLink): void {
  const [owed, setOwed] = useState<{ answer(): void }>();
  useEffect(() => {
    const hear = (answer: () => void): void => (isHiddenFor(LOOKED_AWAY_MS) ? setOwed({ answer }) : answer());
    socket.on('rollCall', hear);
    return () => void socket.off('rollCall', hear);
  }, [socket]);
  useEffect(() => {
    if (!owed) return;
    const answer = (): void => {
      if (document.hidden) return;
      owed.answer();
      setOwed(undefined);
    };
    answer();
    document.addEventListener('visibilitychange', answer);
    return () => document.removeEventListener('visibilitychange', answer);
  }, [owed]);
  useTurnNotice(owed && t('Everyone is waiting for you'));
}
