import type { ChangeEvent, ReactNode } from 'react';
import { FORMATS } from '../../../../games/mythos/decks/legality.ts';
import { idFrom } from '../../../../games/mythos/decks/notation.ts';
import { CONTINENTS, regionName } from '../../../../games/mythos/decks/regions.ts';
import { BOOSTER_SETS } from '../../../../games/mythos/limited/booster.ts';
import { deckCardIdSchema } from '../../../../games/mythos/public/constants.ts';
import { FORMAT_NAMES } from '../../../../games/mythos/wording/deck-problems.ts';
import { t } from '../../../../words/messages.ts';
import type { SettingsFieldsProps } from '../../../play/client/event-parts.ts';
import { Stack } from '../../../ui/kit/layout.tsx';
import { Disclosure } from '../../../ui/kit/panel.tsx';
import { numberOptions, Segmented } from '../../../ui/kit/segmented.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';

export function FormatFields({ settings: { format, set, boosters }, change }: SettingsFieldsProps): ReactNode {
  const formats = FORMATS.map((value) => ({ value, label: t(FORMAT_NAMES[value]) }));
  const sets = BOOSTER_SETS.map((value) => ({ value, label: t('Set {set}', { set: value }) }));

  return (
    <>
      <Segmented
        label={t('Format')}
        options={formats}
        value={format}
        onChange={(chosen) => change({ format: chosen })}
      />
      {format !== 'constructed' && (
        <Segmented label={t('Boosters of')} options={sets} value={set} onChange={(chosen) => change({ set: chosen })} />
      )}
      {format === 'sealed' && (
        <Segmented
          label={t('Boosters each')}
          options={numberOptions(4, 6)}
          value={boosters}
          onChange={(chosen) => change({ boosters: chosen })}
        />
      )}
    </>
  );
}

function ReleaseFields({ settings: { releases, secondWave }, change }: SettingsFieldsProps): ReactNode {
  const setRelease = (set: '1' | '2', day: string): void => {
    const { [set]: _, ...others } = releases;
    change({ releases: day === '' ? others : { ...others, [set]: day } });
  };
  const setWave = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const typed = target.value.split(/[\s,;]+/).filter(Boolean);
    const cards = typed.map((word) => idFrom(2, Number(word.replace(/^2-/, '')), false));
    const wrong = typed.find((_, index) => !deckCardIdSchema.safeParse(cards[index]).success);
    target.setCustomValidity(wrong ? t('Set 2 has no card {number}.', { number: wrong }) : '');
    if (!wrong) change({ secondWave: cards.length > 0 ? { ...secondWave, cards } : undefined });
  };
  return (
    <Stack>
      <Hint>{t('We know few dates outside Europe. Any that you give replace ours.')}</Hint>
      {(['1', '2'] as const).map((set) => (
        <TextField
          key={set}
          type="date"
          label={t('Set {set} is legal from', { set })}
          value={releases[set] ?? ''}
          onText={(text) => setRelease(set, text)}
        />
      ))}
      <TextField
        label={t('Second-wave cards of Set 2, by number')}
        placeholder="91, 104, 118"
        defaultValue={secondWave?.cards.join(', ')}
        onChange={setWave}
      />
      {secondWave && (
        <TextField
          type="date"
          label={t('They are legal from')}
          value={secondWave.released ?? ''}
          onText={(text) => change({ secondWave: { ...secondWave, released: text || undefined } })}
        />
      )}
    </Stack>
  );
}

export function LegalityFields({ settings, change }: SettingsFieldsProps): ReactNode {
  const { region } = settings;
  const regions = [
    { value: undefined, label: t('Not said') },
    ...CONTINENTS.map((value) => ({ value, label: regionName(value) })),
  ];
  return (
    <>
      <Select label={t('Region')} options={regions} value={region} onChange={(chosen) => change({ region: chosen })} />
      <Hint>{t('A card is legal if it is out in that region on the event’s date. With neither, every card is.')}</Hint>
      <Disclosure label={t('Your own release dates')}>
        <ReleaseFields settings={settings} change={change} />
      </Disclosure>
    </>
  );
}
