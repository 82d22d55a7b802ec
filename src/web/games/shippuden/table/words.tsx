import { memo, type ReactNode } from 'react';
import type { ShippudenEvent } from '../../../../games/shippuden/public/types.ts';
import { logLine, type Teller } from '../../../../games/shippuden/wording/log.ts';
import type { Line } from '../../../../games/shippuden/wording/log-lines.ts';
import { type Phrase, plain } from '../../../../games/shippuden/wording/phrase.ts';
import { LogRow, type LogRowProps } from '../../../play/table/log-panel.tsx';
import { PhraseText } from '../../../play/table/phrase-text.tsx';
import { lookOf } from '../card/look.ts';
import { CardDetail } from './piece.tsx';

const TONES: Partial<Record<ShippudenEvent['type'], LogRowProps['tone']>> = {
  turnBegan: 'heading',
  ended: 'heading',
  attack: 'alert',
  archenemy: 'alert',
  turnEnded: 'minor',
  refilled: 'minor',
  returned: 'minor',
  shuffled: 'minor',
};

export function Words({ phrase, explained }: { phrase: Phrase; explained?: boolean }): ReactNode {
  return (
    <PhraseText
      phrase={phrase}
      explained={explained}
      describe={(card) => ({ name: card.design.name, detail: <CardDetail card={card} />, type: lookOf(card) })}
    />
  );
}

/** Lines are regrouped at every beat, but only the last ever changes. */
export const LogEntry = memo(
  ({ line, teller, spoken }: { line: Line; teller: Teller; spoken: boolean }): ReactNode =>
    spoken ? (
      plain(logLine(line, teller))
    ) : (
      <LogRow tone={TONES[line[0].type]}>
        <Words phrase={logLine(line, teller)} />
      </LogRow>
    ),
  (was, now) => was.teller === now.teller && was.line[0] === now.line[0] && was.line.length === now.line.length,
);
