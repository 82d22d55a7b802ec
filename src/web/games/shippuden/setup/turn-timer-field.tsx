import type { ReactNode } from 'react';
import type { Clock, Terms } from '../../../../core/terms.ts';
import { Segmented } from '../../../ui/kit/segmented.tsx';

const MINUTE = 60;

const TURN_TIMES = [
  { value: undefined, label: 'None' },
  ...[1, 2, 3, 5].map((minutes) => ({
    value: minutes * MINUTE,
    label: `${minutes} min`,
    hint: 'Our own option, not a printed rule. When it runs out, a bot plays the rest of the turn.',
  })),
];

export function TurnTimerField({ terms, onChange }: { terms: Terms; onChange(terms: Terms): void }): ReactNode {
  const { clock } = terms;
  const setClock = (next: Clock | undefined): void => onChange({ ...terms, clock: next });
  return (
    <Segmented
      label="Turn timer"
      options={TURN_TIMES}
      value={clock?.seconds}
      onChange={(seconds) => setClock(seconds === undefined ? undefined : { kind: 'turn', seconds })}
    />
  );
}
