import type { ReactNode } from 'react';
import { boxObstacles } from '../../../../games/shippuden/obstacles.ts';
import type { ShippudenVariant } from '../../../../games/shippuden/table-variant.ts';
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
import { Panel } from '../../../ui/kit/panel.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { CardsPanel } from '../setup/cards-panel.tsx';
import { standInsText } from '../setup/findings.ts';
import { PLAYER_COUNTS, RulesPanel } from '../setup/rules-panel.tsx';
import { setupForm } from '../setup/setup-form.ts';
import { TurnTimerField } from '../setup/turn-timer-field.tsx';
import { useChosenPacks } from '../shelf/kept-packs.ts';

const stored = storedValue('online-shippuden', commonSchema, USUAL);

const { change } = stored;

export function NewShippudenTable(): ReactNode {
  const form = useObservable(stored);
  const { options } = useObservable(setupForm);
  const packs = useChosenPacks();
  // Open hands are for people who share a screen.
  const variant: ShippudenVariant = { options: { ...options, openHands: false }, packs };
  const setup = { ...variant, players: form.seats };
  const ofCards = boxObstacles(setup, false);
  const obstacles = [
    form.rated && packs.length > 0 && t('A rated game takes no card packs. Switch them off, or play unrated.'),
    ofCards.length > 0 && t('See the problem under “The cards”.'),
  ].filter((obstacle) => obstacle !== false);
  return (
    <TableForm game="shippuden" form={form} variant={variant} lead={standInsText(setup)} obstacles={obstacles}>
      <Panel title={t('The table')} side={0}>
        <Segmented
          label={t('Seats')}
          options={PLAYER_COUNTS}
          value={form.seats}
          onChange={(seats) => change({ seats })}
        />
        <TurnTimerField terms={form.terms} onChange={(terms) => change({ terms })} />
        <AudienceField form={form} onChange={change} />
        <RatedField form={form} onChange={change} />
        <HintsField form={form} onChange={change} />
        {packs.length > 0 && (
          <Hint>{t('The packs that are switched on go to the server, and to everyone who plays or watches.')}</Hint>
        )}
      </Panel>
      <RulesPanel options={options} hasPacks={packs.length > 0} />
      <CardsPanel setup={setup} obstacles={ofCards} />
    </TableForm>
  );
}
