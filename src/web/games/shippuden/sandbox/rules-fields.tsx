import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { MAX_PACKS } from '../../../../games/shippuden/public/constants.ts';
import type { Options } from '../../../../games/shippuden/public/types.ts';
import { alphabetically } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { Grid } from '../../../ui/kit/layout.tsx';
import { Disclosure, Panel } from '../../../ui/kit/panel.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { SWITCHES, sizeOptions, switchWords } from '../setup/rules-panel.tsx';
import { usePlayablePacks } from '../shelf/kept-packs.ts';
import { withPacks } from './edits.ts';
import type { PartProps } from './parts.ts';

function Packs({ position, onChange }: PartProps): ReactNode {
  const { packs } = position;
  const kept = usePlayablePacks().map(({ pack }) => pack);
  // A position brings its own copy of each pack, which this browser need not have.
  const offered = [...packs, ...kept.filter(({ name }) => packs.every((pack) => pack.name !== name))];
  return (
    <Panel title={t('Card packs')}>
      {offered
        .toSorted((one, other) => alphabetically(one.name, other.name))
        .filter((pack) => packs.length < MAX_PACKS || packs.includes(pack))
        .map((pack) => (
          <Switch
            key={pack.name}
            label={pack.name}
            checked={packs.includes(pack)}
            onChange={(on) =>
              onChange(withPacks(position, on ? [...packs, pack] : packs.filter((one) => one !== pack)))
            }
          />
        ))}
      <p>
        {offered.length === 0
          ? t('This browser has none yet.')
          : t('A later pack replaces an earlier one’s cards. Switching one off takes its cards off the table.')}{' '}
        <Link to="/shippuden/packs">{t('Your card packs')}</Link>
      </p>
    </Panel>
  );
}

export function RulesFields(props: PartProps): ReactNode {
  const { position, onChange } = props;
  const { options } = position;
  const change = (part: Partial<Options>): void => onChange({ ...position, options: { ...options, ...part } });
  return (
    <Disclosure label={t('Optional rules and card packs')}>
      <Grid min={380} gap={3}>
        <Panel title={t('Optional rules')}>
          <Segmented
            label={t('Archenemies')}
            options={sizeOptions()}
            value={options.archenemies}
            onChange={(archenemies) => change({ archenemies })}
          />
          {(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) => (
            <Switch
              key={name}
              {...switchWords(name)}
              checked={options[name]}
              onChange={(on) => change({ [name]: on })}
            />
          ))}
        </Panel>
        <Packs {...props} />
      </Grid>
    </Disclosure>
  );
}
