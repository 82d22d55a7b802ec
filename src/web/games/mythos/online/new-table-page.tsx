import type { ReactNode } from 'react';
import { z } from 'zod';
import { messageOf } from '../../../../core/error-message.ts';
import { regionName, regionNamed } from '../../../../games/mythos/decks/regions.ts';
import { layoutSchema } from '../../../../games/mythos/public/constants.ts';
import { draftVariantSchema, type MythosVariant } from '../../../../games/mythos/table-variant.ts';
import { t } from '../../../../words/messages.ts';
import {
  AudienceField,
  commonSchema,
  HintsField,
  RatedField,
  TableForm,
  USUAL,
} from '../../../features/online/new-table/table-form.tsx';
import { useObservable } from '../../../platform/storage/observable.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import { Stack } from '../../../ui/kit/layout.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { numberOptions, Segmented } from '../../../ui/kit/segmented.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { layoutOptions } from '../setup/game-options.tsx';
import { TermsFields } from '../setup/terms-fields.tsx';
import { setOptions } from './set-options.ts';

const formSchema = commonSchema.extend({
  format: z.enum(['constructed', 'sealed']),
  /** Empty for no region. */
  region: z.string(),
  set: draftVariantSchema.shape.set,
  boosters: z.int(),
  layout: layoutSchema,
});
type Form = z.infer<typeof formSchema>;

const stored = storedValue<Form>('online-mythos', formSchema, {
  ...USUAL,
  format: 'constructed',
  region: '',
  set: 1,
  boosters: 6,
  layout: 'slots',
});

const { change } = stored;

function readRegion({ format, region }: Form): { region?: string; obstacles: string[] } {
  if (format !== 'constructed' || region.trim() === '') return { obstacles: [] };
  try {
    return { region: regionNamed(region), obstacles: [] };
  } catch (error) {
    return { obstacles: [messageOf(error)] };
  }
}

export function NewMythosTable(): ReactNode {
  const form = useObservable(stored);
  const { format, set, boosters, layout } = form;
  const { region, obstacles } = readRegion(form);
  const cards = format === 'sealed' ? { format, set, boosters } : { format, region };
  const boosterCounts = numberOptions(4, 6, t('Six is the community’s custom.'));
  const formats = [
    {
      value: 'constructed',
      label: t('Constructed'),
      hint: t('Each player brings a deck, or borrows a ready-made one.'),
    },
    { value: 'sealed', label: t('Sealed'), hint: t('Each player opens boosters at the table and builds from them.') },
  ] as const;
  return (
    <TableForm game="mythos" form={form} variant={{ layout, cards } satisfies MythosVariant} obstacles={obstacles}>
      <Panel title={t('The cards')} side={0}>
        <Segmented label={t('Format')} options={formats} value={format} onChange={(format) => change({ format })} />
        {format === 'sealed' ? (
          <>
            <Segmented
              label={t('Set // of cards')}
              options={setOptions()}
              value={set}
              onChange={(set) => change({ set })}
            />
            <Segmented
              label={t('Boosters each')}
              options={boosterCounts}
              value={boosters}
              onChange={(boosters) => change({ boosters })}
            />
          </>
        ) : (
          <Stack gap={2}>
            <TextField
              label={t('Region (optional)')}
              placeholder={t('A country or continent')}
              maxLength={40}
              value={form.region}
              onText={(text) => change({ region: text })}
            />
            <Hint>
              {region
                ? t('Decks must be legal today in {region}.', { region: regionName(region) })
                : t('Without one, every card is allowed.')}
            </Hint>
          </Stack>
        )}
      </Panel>
      <Panel title={t('The game')}>
        <Segmented
          label={t('Mission layout')}
          options={layoutOptions()}
          value={layout}
          onChange={(layout) => change({ layout })}
        />
        <TermsFields terms={form.terms} onChange={(terms) => change({ terms })} />
      </Panel>
      <Panel title={t('The table')}>
        <AudienceField form={form} onChange={change} />
        <RatedField form={form} onChange={change} />
        <HintsField form={form} onChange={change} />
      </Panel>
    </TableForm>
  );
}
