import type { ReactNode } from 'react';
import type { z } from 'zod';
import { type DraftVariant, draftVariantSchema } from '../../../../games/mythos/table-variant.ts';
import { t } from '../../../../words/messages.ts';
import {
  AudienceField,
  commonSchema,
  HintsField,
  TableForm,
  USUAL,
} from '../../../features/online/new-table/table-form.tsx';
import { useObservable } from '../../../platform/storage/observable.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import { Panel } from '../../../ui/kit/panel.tsx';
import { numberOptions, Segmented } from '../../../ui/kit/segmented.tsx';
import { setOptions } from './set-options.ts';

const formSchema = commonSchema.extend(draftVariantSchema.shape);
type Form = z.infer<typeof formSchema>;

function timed(terms: Form['terms'], seconds: number | undefined): Form['terms'] {
  return { ...terms, clock: seconds === undefined ? undefined : { kind: 'turn', seconds } };
}

const stored = storedValue<Form>('online-draft', formSchema, {
  ...USUAL,
  seats: 4,
  set: 1,
  terms: timed(USUAL.terms, 60),
});

const { change } = stored;

export function NewDraftTable(): ReactNode {
  const form = useObservable(stored);
  const timers = [
    { value: undefined, label: t('None') },
    ...[20, 40, 60, 90].map((value) => ({
      value,
      label: t('{seconds} s', { seconds: value }),
      hint: t('When it runs out, a card is picked for you.'),
    })),
  ];
  const pods = numberOptions(4, 8, t('Pods of 4 to 8 are our ruling. Bots can fill any seats that stay free.'));
  return (
    <TableForm
      game="mythos-draft"
      form={form}
      variant={{ set: form.set } satisfies DraftVariant}
      lead={t('Everyone drafts four boosters and builds a deck of 20 cards. Then you play whom you like in the pod.')}
    >
      <Panel title={t('The draft')} side={0}>
        <Segmented
          label={t('Set // of cards')}
          options={setOptions()}
          value={form.set}
          onChange={(set) => change({ set })}
        />
        <Segmented
          label={t('Pick timer')}
          options={timers}
          value={form.terms.clock?.seconds}
          onChange={(seconds) => change({ terms: timed(form.terms, seconds) })}
        />
      </Panel>
      <Panel title={t('The table')}>
        <Segmented label={t('Seats')} options={pods} value={form.seats} onChange={(seats) => change({ seats })} />
        <AudienceField form={form} onChange={change} />
        <HintsField form={form} label={t('Allow hints in the games afterwards')} onChange={change} />
      </Panel>
    </TableForm>
  );
}
