import type { ReactNode } from 'react';
import { type BotName, LEVELS, type LevelName } from '../../../bots/bots.ts';
import { Segmented } from '../../ui/kit/segmented.tsx';
import styles from './bot-levels.module.css';
import { botDescription, botTitle } from './seats.ts';

interface BotLevelsProps {
  label: string;
  /** Leaves the label to screen readers, as it does by default. */
  hideLabel?: boolean;
  /** Off where a description would repeat one just above. */
  described?: boolean;
  value: BotName;
  onChange(bot: LevelName): void;
}

export function BotLevels({ described = true, ...field }: BotLevelsProps): ReactNode {
  const options = LEVELS.map((value) => ({
    value,
    label: botTitle(value),
    hint: described ? botDescription(value) : undefined,
  }));
  return (
    <div className={styles.levels}>
      <Segmented hideLabel {...field} options={options} />
    </div>
  );
}
