import type { ReactNode } from 'react';
import type { Options } from '../../../../games/shippuden/public/types.ts';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { changeForm } from './setup-form.ts';

const DEALS = [
  { value: 'random', label: 'At random', hint: 'Each player is dealt one.' },
  { value: 'dealTwo', label: 'One of two', hint: 'Each player is dealt two, and keeps one.' },
  { value: 'choose', label: 'Free choice', hint: 'Each player picks in turn from those that are left.' },
] as const;

export const SIZES = [8, 9, 10, 11, 12].map((value) => ({
  value,
  label: String(value),
  hint: value === 8 ? 'The standard game, which ends when the last is defeated.' : 'A longer game than the standard 8.',
}));

export const SWITCHES = {
  openHands: {
    label: 'Open hands',
    hint: 'For people at one screen: everyone sees every hand, so nobody passes the device to answer an Attack.',
  },
  promos: { label: 'Promo Characters', hint: 'Adds Minato and Mecha-Naruto.' },
  anyPoint: {
    label: 'Borrow into any point',
    hint: 'A card that Kakashi borrows from the Line-Up need not match the type of its Chakra Point.',
  },
  weaknessesReturn: { label: 'Weaknesses return', hint: 'A harder game: a destroyed Weakness goes back to its stack.' },
  ownAbility: {
    label: 'Guests keep their ability',
    hint: 'A pack’s Character from another game takes a Naruto one’s Chakra Points. Switch off to take that one’s ability too.',
  },
};

export function OptionSwitch({ options, name }: { options: Options; name: keyof typeof SWITCHES }): ReactNode {
  return (
    <Switch
      {...SWITCHES[name]}
      checked={options[name]}
      onChange={(on) => changeForm({ options: { ...options, [name]: on } })}
    />
  );
}

export function DealFields({ options, onChange }: { options: Options; onChange(options: Options): void }): ReactNode {
  return (
    <>
      <Segmented
        label="Characters"
        options={DEALS}
        value={options.deal}
        onChange={(deal) => onChange({ ...options, deal })}
      />
      <Segmented
        label="Archenemies"
        options={SIZES}
        value={options.archenemies}
        onChange={(archenemies) => onChange({ ...options, archenemies })}
      />
    </>
  );
}

export function RulesPanel({ options, hasPacks }: { options: Options; hasPacks: boolean }): ReactNode {
  return (
    <Panel title="The game">
      <DealFields options={options} onChange={(changed) => changeForm({ options: changed })} />
      <OptionSwitch options={options} name="promos" />
      <OptionSwitch options={options} name="anyPoint" />
      <OptionSwitch options={options} name="weaknessesReturn" />
      {(hasPacks || !options.ownAbility) && <OptionSwitch options={options} name="ownAbility" />}
    </Panel>
  );
}
