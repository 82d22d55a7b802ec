import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useNavigate } from 'react-router';
import { CODE_LENGTH } from '../../../protocol/online.ts';
import { Button } from '../../design/button.tsx';
import { Note } from '../../design/note.tsx';
import { TextField } from '../../design/text-field.tsx';
import styles from '../online.module.css';
import { pathIn } from '../typed-code.ts';

export function JoinForm(): ReactNode {
  const navigate = useNavigate();
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState<string>();
  const join = (event: SubmitEvent): void => {
    event.preventDefault();
    const path = pathIn(typed, 't');
    if (path) navigate(path, { state: 'sit' });
    else setRefused(typed);
  };
  return (
    <form className={styles.stack} onSubmit={join}>
      <div className={styles.line}>
        <TextField
          label="Table code"
          hideLabel
          placeholder="ABCD-2345"
          autoCapitalize="characters"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit">Join</Button>
      </div>
      {refused === typed && (
        <Note tone="bad">A code has {CODE_LENGTH} letters and digits, and never an I, L, O, 0 or 1.</Note>
      )}
    </form>
  );
}
