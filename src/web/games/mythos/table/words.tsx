import { memo, type ReactNode } from 'react';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';
import type { MythosEvent, Side } from '../../../../games/mythos/public/types.ts';
import { logLine } from '../../../../games/mythos/wording/log.ts';
import { type Phrase, plain } from '../../../../games/mythos/wording/phrase.ts';
import type { Narrator } from '../../../../games/outcome-words.ts';
import { LogRow } from '../../../play/table/log-panel.tsx';
import { PhraseText } from '../../../play/table/phrase-text.tsx';
import { partyOf } from '../../../play/table/scene.ts';
import { CardDetail } from './details.tsx';
import { actorOf } from './pace.ts';

export function Words({ phrase, explained }: { phrase: Phrase; explained?: boolean }): ReactNode {
  return (
    <PhraseText
      phrase={phrase}
      explained={explained}
      describe={({ card }) => ({ name: cardById(card).name, detail: <CardDetail card={card} /> })}
    />
  );
}

interface LogEntryProps {
  event: MythosEvent;
  voice: Narrator;
  near: Side;
  spoken: boolean;
}

export const LogEntry = memo(({ event, voice, near, spoken }: LogEntryProps): ReactNode => {
  if (spoken) return plain(logLine(event, voice));
  const party = partyOf(event.type === 'scored' ? event.winner : actorOf(event), near);
  const tone = party ? undefined : 'minor';
  return (
    <LogRow party={party} tone={event.type === 'roundBegan' || event.type === 'ended' ? 'heading' : tone}>
      <Words phrase={logLine(event, voice)} />
    </LogRow>
  );
});
