import { type ReactNode, useState } from 'react';
import type { DeskEntrant } from '../../../../protocol/events.ts';
import { t } from '../../../../words/messages.ts';
import { Checkbox } from '../../../ui/kit/checkbox.tsx';
import { useEvent } from '../parts/event-context.tsx';

/** Shows a tap at once, or on a hall's slow Wi-Fi it would be tapped again. */
export function PaidTick({ entrant }: { entrant: DeskEntrant }): ReactNode {
  const { send } = useEvent();
  const { id, name, hasPaid = false } = entrant;
  const [tapped, setTapped] = useState<{ on: DeskEntrant; isPaid: boolean }>();
  const change = async (isPaid: boolean): Promise<void> => {
    setTapped({ on: entrant, isPaid });
    if (!(await send({ type: 'paid', entrant: id, isPaid }))) setTapped(undefined);
  };
  return (
    <Checkbox
      aria-label={t('Paid: {name}', { name })}
      checked={tapped?.on === entrant ? tapped.isPaid : hasPaid}
      onChange={change}
    >
      {t('Paid')}
    </Checkbox>
  );
}
