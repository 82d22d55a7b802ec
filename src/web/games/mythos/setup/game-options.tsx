import type { ReactNode } from 'react';
import { RECORD_LIMITS } from '../../../../core/record-file.ts';
import { SIDES } from '../../../../games/mythos/public/constants.ts';
import type { Side } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { BotLevels } from '../../../play/setup/bot-levels.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { defaultName, replaced, type SetupForm, seatsOf } from './setup-form.ts';
import { TermsFields } from './terms-fields.tsx';

export function layoutOptions(): { value: SetupForm['layout']; label: string; hint: string }[] {
  return [
    {
      value: 'slots',
      label: t('Tournament // a layout of Missions'),
      hint: t('The first player brings Missions D and B, the second C and A.'),
    },
    {
      value: 'shuffled',
      label: t('Shuffled // a layout of Missions'),
      hint: t('Both players’ Missions are shuffled together.'),
    },
  ];
}

interface GameOptionsProps {
  form: SetupForm;
  onChange(part: Partial<SetupForm>): void;
}

export function GameOptions({ form, onChange }: GameOptionsProps): ReactNode {
  const people: readonly Side[] = form.opponent === 'friend' ? SIDES : [0];
  const seats = seatsOf(form);
  const opponents = [
    { value: false, label: t('A bot') },
    { value: true, label: t('A friend'), hint: t('Take turns at this screen. Hands are covered in between.') },
  ];
  const starters = [
    { value: 'random' as const, label: t('Toss a coin') },
    ...SIDES.map((side) => ({ value: side, label: seats[side].name })),
  ];
  return (
    <>
      <Segmented
        label={t('Opponent')}
        options={opponents}
        value={form.opponent === 'friend'}
        onChange={(friend) => onChange({ opponent: friend ? 'friend' : 'genin' })}
      />
      {form.opponent !== 'friend' && (
        <BotLevels label={t('Bot level')} value={form.opponent} onChange={(opponent) => onChange({ opponent })} />
      )}
      {people.map((side) => (
        <TextField
          key={side}
          label={t(side === 0 ? 'Your name' : 'Your friend’s name')}
          placeholder={defaultName(form, side)}
          maxLength={RECORD_LIMITS.nameLength}
          value={form.names[side]}
          onText={(text) => onChange({ names: replaced(form.names, side, text) })}
        />
      ))}
      <Segmented<SetupForm['first']>
        label={t('Who starts')}
        options={starters}
        value={form.first}
        onChange={(first) => onChange({ first })}
      />
      <Segmented
        label={t('Mission layout')}
        options={layoutOptions()}
        value={form.layout}
        onChange={(layout) => onChange({ layout })}
      />
      <TermsFields terms={form.terms} onChange={(terms) => onChange({ terms })} />
    </>
  );
}
