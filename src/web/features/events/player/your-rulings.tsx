import type { ReactNode } from 'react';
import type { OwnEntrant } from '../../../../protocol/events.ts';
import { RULING_NAMES } from '../../../../tournaments/ruling-words.ts';
import { t } from '../../../../words/messages.ts';
import { Note } from '../../../ui/kit/note.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { effectWords } from '../parts/ruling-list.tsx';

/** Their status and their results already tell of a drop or a no-show that stands. */
export function YourRulings({ you: { rulings, status } }: { you: OwnEntrant }): ReactNode {
  const { view } = useEvent();
  return rulings.map((ruling) => {
    const { id, kind, note, isWithdrawn } = ruling;
    const name = t(RULING_NAMES[kind]);
    if (isWithdrawn) {
      const isBack = kind !== 'warning' && kind !== 'gameLoss' && status === 'checkedIn';
      return (
        <Note key={id} tone="good">
          {t('Withdrawn by the desk: {ruling}.', { ruling: name })} {isBack && t('You are back in the event.')}
        </Note>
      );
    }
    if (kind === 'drop' || kind === 'noShow') return null;
    return (
      <Note key={id} tone="warning">
        <b>{note ? t('{ruling} ({note})', { ruling: name, note }) : name}</b> · {effectWords(view, ruling)}
      </Note>
    );
  });
}
