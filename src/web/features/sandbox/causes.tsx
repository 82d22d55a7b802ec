import type { ReactNode } from 'react';
import { messageOf } from '../../../core/error-message.ts';
import { Refused } from '../../../core/notation.ts';
import { RuleLink } from '../../play/glossary/rule-link.tsx';
import { List } from '../../ui/kit/list.tsx';
import { Note } from '../../ui/kit/note.tsx';
import styles from './sandbox.module.css';

export function causesOf(error: unknown): string[] {
  return error instanceof Refused ? error.causes : [messageOf(error)];
}

/** Not `Cited`, which takes every card id in a text for a real card's. */
function withRuleLinks(cause: string): ReactNode[] {
  return [...cause.split(/\b([EMS]\d+\.\d+)\b/).entries()].map(([place, part]) =>
    place % 2 === 0 ? part : <RuleLink key={place} number={part} />,
  );
}

/** Why something was refused. Shows nothing if there is no cause. */
export function Causes({ lead, causes }: { lead: string; causes: string[] }): ReactNode {
  if (causes.length === 0) return null;
  return (
    <Note tone="bad">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className={styles.causes} tabIndex={0}>
        <b>{lead}</b>
        <List look="bullets">
          {[...new Set(causes)].map((cause) => (
            <li key={cause}>{withRuleLinks(cause)}</li>
          ))}
        </List>
      </div>
    </Note>
  );
}
