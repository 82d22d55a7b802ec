import type { ReactNode } from 'react';
import type { Clock, Terms } from '../../../../core/terms.ts';
import { t } from '../../../../words/messages.ts';
import type { Option } from '../../../ui/kit/segmented.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';

const MINUTE = 60;

function turnTimes(): Option<number | undefined>[] {
  return [
    { value: undefined, label: t('None') },
    ...[1, 2, 3, 5].map((minutes) => ({
      value: minutes * MINUTE,
      label: t('{minutes} min', { minutes }),
      hint: t('Our own option, not a printed rule. When it runs out, a bot plays the rest of the turn.'),
    })),
  ];
}

export function TurnTimerField({ terms, onChange }: { terms: Terms; onChange(terms: Terms): void }): ReactNode {
  const { clock } = terms;
  const setClock = (next: Clock | undefined): void => onChange({ ...terms, clock: next });
  return (
    <Segmented
      label={t('Turn timer')}
      options={turnTimes()}
      value={clock?.seconds}
      onChange={(seconds) => setClock(seconds === undefined ? undefined : { kind: 'turn', seconds })}
    />
  );
}
