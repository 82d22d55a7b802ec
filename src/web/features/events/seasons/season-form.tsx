import type { ReactNode } from 'react';
import type { SeasonSettings } from '../../../../seasons/commands.ts';
import {
  MOST_DAYS_AHEAD,
  MOST_NIGHTS,
  MOST_PLACINGS,
  MOST_POINTS,
  SEASON_TIEBREAKERS,
  type SeasonRules,
} from '../../../../seasons/rules.ts';
import { LONGEST_NAME } from '../../../../text/name.ts';
import { type Label, messages, t } from '../../../../words/messages.ts';
import { Grid } from '../../../ui/kit/layout.tsx';
import { NumberField, RequiredNumberField } from '../../../ui/kit/number-field.tsx';
import { Disclosure, Panel } from '../../../ui/kit/panel.tsx';
import { numberOptions } from '../../../ui/kit/segmented.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { useEdited } from '../../../ui/kit/use-edited.ts';
import { TiebreakerSwitches } from '../parts/tiebreaker-switches.tsx';
import { SettingsForm } from '../settings/settings-form.tsx';
import { MEASURE_NAMES } from './wording.ts';

type Points = keyof SeasonRules['points'];

const POINT_LABELS: Record<Points, Label> = messages({
  attendance: 'For playing',
  win: 'For a win',
  draw: 'For a draw',
  bye: 'For a bye',
  cutWin: 'For a cut win',
});

const PLACINGS = String.raw`\s*(\d{1,3}([\s,;]+\d{1,3}){0,${MOST_PLACINGS - 1}})?[\s,;]*`;

function RuleFields({ rules, onChange }: { rules: SeasonRules; onChange(rules: SeasonRules): void }): ReactNode {
  const { points, placings, best, tiebreakers } = rules;
  const change = (part: Partial<SeasonRules>): void => onChange({ ...rules, ...part });
  return (
    <Panel title={t('Season points')} hint={t('These are your own rules, and are never shown as official.')}>
      <Grid min={90} gap={2} align="end" tiles>
        {(Object.keys(POINT_LABELS) as Points[]).map((key) => (
          <RequiredNumberField
            key={key}
            label={t(POINT_LABELS[key])}
            min={0}
            max={MOST_POINTS}
            value={points[key]}
            onChange={(value) => change({ points: { ...points, [key]: value } })}
          />
        ))}
      </Grid>
      <TextField
        label={t('For the first places')}
        hint={t('First place, second place and so on, with commas between.')}
        pattern={PLACINGS}
        defaultValue={placings.join(', ')}
        onText={(text) => change({ placings: text.match(/\d+/g)?.map(Number) ?? [] })}
      />
      <NumberField
        label={t('Best nights that count')}
        hint={t('With fewer than the season has, a missed week does no harm.')}
        placeholder={t('All // nights')}
        min={1}
        max={MOST_NIGHTS}
        value={best}
        onChange={(value) => change({ best: value })}
      />
      <Disclosure label={t('Season tiebreakers')}>
        <TiebreakerSwitches
          all={SEASON_TIEBREAKERS}
          chosen={tiebreakers}
          wordsOf={(key) => ({ name: t(MEASURE_NAMES[key]) })}
          lastResort={t('a shared rank')}
          onChange={(chosen) => change({ tiebreakers: chosen })}
        />
      </Disclosure>
    </Panel>
  );
}

interface SeasonFormProps {
  initial: SeasonSettings;
  action: string;
  busy: boolean;
  failure?: string;
  onSave(settings: SeasonSettings): Promise<boolean>;
  /** More fields, under the name. */
  children?: ReactNode;
}

export function SeasonForm({ initial, onSave, children, ...sending }: SeasonFormProps): ReactNode {
  const [season, setSeason] = useEdited(initial);
  const change = (part: Partial<SeasonSettings>): void => setSeason({ ...season, ...part });
  const openings = [
    { value: undefined, label: t('When an organiser opens it') },
    ...numberOptions(0, MOST_DAYS_AHEAD).map(({ value: days }) => ({
      value: days,
      label: t(
        '{days, plural, =0 {By itself, on the day} one {By itself, # day before} other {By itself, # days before}}',
        { days },
      ),
    })),
  ];
  return (
    <SettingsForm
      {...sending}
      undated
      initial={initial.template}
      onSave={({ date: _, zone = initial.template.zone, ...template }) =>
        onSave({ ...season, template: { ...template, zone } })
      }
    >
      <Grid gap={3}>
        <Panel title={t('The season')}>
          <TextField
            label={t('Name of the season')}
            required
            maxLength={LONGEST_NAME}
            value={season.name}
            onText={(name) => change({ name })}
          />
          {children}
          <Select<number | undefined>
            label={t('A night opens for entries')}
            options={openings}
            value={season.opensAhead}
            onChange={(opensAhead) => change({ opensAhead })}
          />
        </Panel>
        <RuleFields rules={season.rules} onChange={(rules) => change({ rules })} />
      </Grid>
      <p>{t('Each night is an event with the settings below. One that is already open keeps its own.')}</p>
    </SettingsForm>
  );
}
