import { Fragment, memo, type ReactNode } from 'react';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';
import type { MythosEvent, Side } from '../../../../games/mythos/public/types.ts';
import { GLOSSARY } from '../../../../games/mythos/wording/glossary.ts';
import { logLine } from '../../../../games/mythos/wording/log.ts';
import type { Phrase } from '../../../../games/mythos/wording/phrase.ts';
import type { Narrator } from '../../../../games/outcome-words.ts';
import { proseMarker } from '../../../play/glossary/terms.tsx';
import { Inspectable } from '../../../play/table/inspectable.tsx';
import { CardDetail } from './details.tsx';
import { actorOf } from './pace.ts';
import { partyOf } from './table-context.ts';
import styles from './words.module.css';

/** A phrase whose card names preview, and whose terms may be `explained`. */
export function Words({ phrase, explained }: { phrase: Phrase; explained?: boolean }): ReactNode {
  const mark = proseMarker(explained ? GLOSSARY : []);
  return [...phrase.entries()].map(([place, part]) => {
    if (typeof part === 'string') return <Fragment key={place}>{mark(part)}</Fragment>;
    const { name } = cardById(part.card);
    return (
      <Inspectable
        key={place}
        className={styles.name}
        heading={name}
        side="top"
        detail={<CardDetail card={part.card} />}
      >
        {name}
      </Inspectable>
    );
  });
}

export const LogEntry = memo(
  ({ event, voice, near }: { event: MythosEvent; voice: Narrator; near: Side }): ReactNode => {
    const actor = event.type === 'scored' ? event.winner : actorOf(event);
    return (
      <p
        className={styles.entry}
        data-event={event.type}
        data-party={actor === undefined ? undefined : partyOf(actor, near)}
      >
        <Words phrase={logLine(event, voice)} />
      </p>
    );
  },
);
