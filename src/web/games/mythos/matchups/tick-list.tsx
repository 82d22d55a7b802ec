import type { ReactNode } from 'react';
import styles from './matchups.module.css';

interface TickListProps {
  label: string;
  items: { id: string; label: string; note?: string; disabled?: boolean }[];
  ticked: string[];
  onChange(ticked: string[]): void;
}

export function TickList({ label, items, ticked, onChange }: TickListProps): ReactNode {
  return (
    <fieldset className={styles.ticks} aria-label={label}>
      {items.map(({ id, label, note, disabled }) => (
        <label key={id}>
          <input
            type="checkbox"
            disabled={disabled}
            checked={!disabled && ticked.includes(id)}
            onChange={({ target }) => onChange(target.checked ? [...ticked, id] : ticked.filter((each) => each !== id))}
          />
          <span>
            {label} {note && <small>{note}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
