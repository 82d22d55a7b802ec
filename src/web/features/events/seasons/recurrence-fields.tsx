import type { ReactNode } from 'react';
import { daysOf, MOST_WEEKS_APART, type Recurrence, recurrenceSchema } from '../../../../seasons/recurrence.ts';
import { MOST_NIGHTS } from '../../../../seasons/rules.ts';
import { t } from '../../../../words/messages.ts';
import { Grid } from '../../../ui/kit/layout.tsx';
import { RequiredNumberField } from '../../../ui/kit/number-field.tsx';
import { numberOptions } from '../../../ui/kit/segmented.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { nightWhen } from './wording.ts';

/** As `nightDaySchema` has it. */
export const DAY_FIELD = { type: 'date', required: true, min: '2000-01-01', max: '2199-12-31' };

export function RecurrenceFields({
  value,
  onChange,
}: {
  value: Recurrence;
  onChange(value: Recurrence): void;
}): ReactNode {
  const spacings = numberOptions(1, MOST_WEEKS_APART).map(({ value: weeks }) => ({
    value: weeks,
    label: t('{weeks, plural, one {Every week} other {Every # weeks}}', { weeks }),
  }));
  // It may be half typed.
  const last = recurrenceSchema.safeParse(value).success && daysOf(value).at(-1);
  return (
    <>
      <Grid min={130} gap={2}>
        <TextField
          {...DAY_FIELD}
          label={t('First night')}
          value={value.first}
          onText={(first) => onChange({ ...value, first })}
        />
        <Select
          label={t('Repeats')}
          options={spacings}
          value={value.everyWeeks}
          onChange={(everyWeeks) => onChange({ ...value, everyWeeks })}
        />
        <RequiredNumberField
          label={t('Number of nights')}
          min={1}
          max={MOST_NIGHTS}
          value={value.nights}
          onChange={(nights) => onChange({ ...value, nights })}
        />
      </Grid>
      {last && (
        <Hint>{t('The last is on {day}. Any can be skipped or moved.', { day: nightWhen({ date: last }) })}</Hint>
      )}
    </>
  );
}
