import type { ReactNode } from 'react';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../../games/shippuden/public/constants.ts';
import type { Options } from '../../../../games/shippuden/public/types.ts';
import { messages, t } from '../../../../words/messages.ts';
import { Panel } from '../../../ui/kit/panel.tsx';
import type { Option } from '../../../ui/kit/segmented.tsx';
import { numberOptions, Segmented } from '../../../ui/kit/segmented.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { changeForm } from './setup-form.ts';

export const PLAYER_COUNTS = numberOptions(MIN_PLAYERS, MAX_PLAYERS);

function dealOptions(): Option<Options['deal']>[] {
  return [
    { value: 'random', label: t('At random'), hint: t('Each player is dealt one.') },
    { value: 'dealTwo', label: t('One of two'), hint: t('Each player is dealt two, and keeps one.') },
    { value: 'choose', label: t('Free choice'), hint: t('Each player picks in turn from those that are left.') },
  ];
}

export function sizeOptions(): Option<number>[] {
  return [
    ...numberOptions(8, 8, t('The standard game, which ends when the last is defeated.')),
    ...numberOptions(9, 12, t('A longer game than the standard 8.')),
  ];
}

export const SWITCHES = {
  openHands: messages({
    label: 'Open hands',
    hint: 'For people at one screen: everyone sees every hand, so nobody passes the device to answer an Attack.',
  }),
  promos: messages({ label: 'Promo Characters', hint: 'Adds Minato and Mecha-Naruto.' }),
  anyPoint: messages({
    label: 'Borrow into any point',
    hint: 'A card that Kakashi borrows from the Line-Up need not match the type of its Chakra Point.',
  }),
  weaknessesReturn: messages({
    label: 'Weaknesses return',
    hint: 'A harder game: a destroyed Weakness goes back to its stack.',
  }),
  ownAbility: messages({
    label: 'Guests keep their ability',
    hint: 'A pack’s Character from another game takes a Naruto one’s Chakra Points. Switch off to take that one’s ability too.',
  }),
};

export function switchWords(name: keyof typeof SWITCHES): { label: string; hint: string } {
  const { label, hint } = SWITCHES[name];
  return { label: t(label), hint: t(hint) };
}

export function OptionSwitch({ options, name }: { options: Options; name: keyof typeof SWITCHES }): ReactNode {
  return (
    <Switch
      {...switchWords(name)}
      checked={options[name]}
      onChange={(on) => changeForm({ options: { ...options, [name]: on } })}
    />
  );
}

export function DealFields({ options, onChange }: { options: Options; onChange(options: Options): void }): ReactNode {
  return (
    <>
      <Segmented
        label={t('Characters')}
        options={dealOptions()}
        value={options.deal}
        onChange={(deal) => onChange({ ...options, deal })}
      />
      <Segmented
        label={t('Archenemies')}
        options={sizeOptions()}
        value={options.archenemies}
        onChange={(archenemies) => onChange({ ...options, archenemies })}
      />
    </>
  );
}

export function RulesPanel({ options, hasPacks }: { options: Options; hasPacks: boolean }): ReactNode {
  return (
    <Panel title={t('The game')}>
      <DealFields options={options} onChange={(changed) => changeForm({ options: changed })} />
      <OptionSwitch options={options} name="promos" />
      <OptionSwitch options={options} name="anyPoint" />
      <OptionSwitch options={options} name="weaknessesReturn" />
      {(hasPacks || !options.ownAbility) && <OptionSwitch options={options} name="ownAbility" />}
    </Panel>
  );
}
