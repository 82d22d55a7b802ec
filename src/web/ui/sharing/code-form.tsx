import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useNavigate } from 'react-router';
import { CODE_LENGTH } from '../../../protocol/online.ts';
import { Button } from '../kit/button.tsx';
import { Note } from '../kit/note.tsx';
import { TextField } from '../kit/text-field.tsx';
import styles from './code-form.module.css';
import { pathIn } from './typed-code.ts';

const KINDS = {
  table: { label: 'Table code', prefix: 't', action: 'Join', intent: 'sit' },
  event: { label: 'Event code', prefix: 'e', action: 'Open', intent: undefined },
} as const;

/** Takes a code of this kind, or a link of either. */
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
          label={label}
          hideLabel
          placeholder="ABCD-2345"
          autoCapitalize="characters"
          spellCheck={false}
          value={typed}
          onText={setTyped}
        />
        <Button type="submit">{action}</Button>
      </div>
      {refused === typed && (
        <Note tone="bad">A code has {CODE_LENGTH} letters and digits, and never an I, L, O, 0 or 1.</Note>
      )}
    </form>
  );
}
