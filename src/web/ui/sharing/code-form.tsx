import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useNavigate } from 'react-router';
import { CODE_LENGTH } from '../../../protocol/online.ts';
import { msg, t } from '../../../words/messages.ts';
import { Button } from '../kit/button.tsx';
import { Note } from '../kit/note.tsx';
import { TextField } from '../kit/text-field.tsx';
import styles from './code-form.module.css';
import { pathIn } from './typed-code.ts';

const KINDS = {
  table: { label: msg('Table code'), prefix: 't', action: msg('Join'), intent: 'sit' },
  event: {
    label: msg('Event code'),
    prefix: 'e',
    action: msg('Open // a button that opens something'),
    intent: undefined,
  },
  club: {
    label: msg('Club code'),
    prefix: 'c',
    action: msg('Open // a button that opens something'),
    intent: undefined,
  },
} as const;

/** Takes a code of this kind, or a link of any. */
export function CodeForm({ of }: { of: keyof typeof KINDS }): ReactNode {
  const { label, prefix, action, intent } = KINDS[of];
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState<string>();
  const open = (event: SubmitEvent): void => {
    event.preventDefault();
    const path = pathIn(typed, prefix);
    if (path) void navigate(path, { state: intent });
    else setRefused(typed);
  };
  return (
    <form className={styles.stack} onSubmit={open}>
      <div className={styles.line}>
        <TextField
          label={t(label)}
          hideLabel
          placeholder={t('ABCD-2345 // an example of a code')}
          autoCapitalize="characters"
          spellCheck={false}
          value={typed}
          onText={setTyped}
        />
        <Button type="submit">{t(action)}</Button>
      </div>
      {refused === typed && (
        <Note tone="bad">
          {t('A code has {count} letters and digits, and never an I, L, O, 0 or 1.', { count: CODE_LENGTH })}
        </Note>
      )}
    </form>
  );
}
