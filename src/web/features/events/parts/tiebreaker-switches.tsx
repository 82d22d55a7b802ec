import type { ReactNode } from 'react';
import { t } from '../../../../words/messages.ts';
import { Switch } from '../../../ui/kit/switch.tsx';
import { Hint } from '../../../ui/kit/text.tsx';

interface TiebreakerSwitchesProps<Key> {
  all: readonly Key[];
  chosen: Key[];
  /** `name` goes in the sentence that gives their order, and is the `label` too unless there is one. */
  wordsOf(key: Key): { name: string; label?: string; hint?: string };
  /** What settles a tie that none of them does. */
  lastResort: string;
  onChange(chosen: Key[]): void;
}

export function TiebreakerSwitches<Key extends string>(props: TiebreakerSwitchesProps<Key>): ReactNode {
  const { all, chosen, wordsOf, lastResort, onChange } = props;
  const order = chosen.reduceRight(
    (rest, key) => t('{first}, then {rest}', { first: wordsOf(key).name, rest }),
    lastResort,
  );
  return (
    <>
      {all.map((key) => {
        const { name, label = name, hint } = wordsOf(key);
        return (
          <Switch
            key={key}
            label={label}
            hint={hint}
            checked={chosen.includes(key)}
            onChange={(isOn) => onChange(isOn ? [...chosen, key] : chosen.filter((each) => each !== key))}
          />
        );
      })}
      <Hint>{t('They apply in the order switched on: {order}.', { order })}</Hint>
    </>
  );
}
