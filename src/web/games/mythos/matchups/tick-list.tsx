import type { ReactNode } from 'react';
import { Checkbox } from '../../../ui/kit/checkbox.tsx';
import { Grid } from '../../../ui/kit/layout.tsx';
import { Hint } from '../../../ui/kit/text.tsx';

interface TickListProps {
  label: string;
  items: { id: string; label: string; note?: string; disabled?: boolean }[];
  ticked: string[];
  onChange(ticked: string[]): void;
}

export function TickList({ label, items, ticked, onChange }: TickListProps): ReactNode {
  return (
    <Grid as="fieldset" tiles min={240} gap={1} aria-label={label}>
      {items.map(({ id, label, note, disabled }) => (
        <Checkbox
          key={id}
          disabled={disabled}
          checked={!disabled && ticked.includes(id)}
          onChange={(on) => onChange(on ? [...ticked, id] : ticked.filter((each) => each !== id))}
        >
          {label} {note && <Hint as="small">{note}</Hint>}
        </Checkbox>
      ))}
    </Grid>
  );
}
