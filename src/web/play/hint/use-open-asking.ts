import { useEffect, useEffectEvent, useState } from 'react';
import type { GameTypes } from '../../../core/rules.ts';
import { useLiveTable } from '../table/live-table.ts';
import type { LivePlayback } from '../table/use-playback.ts';

/** What a press on the hint's button does. Where hints are a term of the table, `ask` waits until everyone has been told. */
export function useOpenAsking(ask: (shown: LivePlayback<GameTypes>) => void): () => void {
  const { shown } = useLiveTable();
  const { status, viewer, question } = shown;
  const [wanted, setWanted] = useState<number>();
  const mayAsk = status.hints?.open.some((seat) => seat === viewer) ?? true;
  const isDue = mayAsk && wanted === question;
  const askNow = useEffectEvent(() => {
    setWanted(undefined);
    ask(shown);
  });
  useEffect(() => {
    if (isDue) askNow();
  }, [isDue]);
  return () => {
    if (mayAsk) return ask(shown);
    setWanted(question);
    shown.send({ type: 'hint', seq: status.seq });
  };
}
