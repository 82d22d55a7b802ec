import type { ReactNode } from 'react';
import { BOT_NAMES, type BotName } from '../../../../bots/bots.ts';
import { counted } from '../../../../core/phrase.ts';
import { BOT_TITLES } from '../../../play/setup/seats.ts';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import styles from './matchups.module.css';

/** Until then, starting the workers would swamp the estimate. */
const SETTLING_SECONDS = 4;

const BOT_HINTS: Partial<Record<BotName, string>> = {
  random: 'Very fast, but says next to nothing about real games.',
  genin: 'Sensible, and quick enough for hundreds of games a minute.',
};

const BOTS = BOT_NAMES.map((value) => ({
  value,
  label: BOT_TITLES[value],
  hint: BOT_HINTS[value] ?? 'Plays better than Genin, but takes much longer over each game.',
}));

export function thousands(count: number): string {
  return count.toLocaleString('en');
}

export interface RunOptions {
  bot: BotName;
  games: number;
}

interface RunFieldsProps {
  options: RunOptions;
  lengths: number[];
  hint(games: number): string;
  onChange(options: RunOptions): void;
}

export function RunFields({ options, lengths, hint, onChange }: RunFieldsProps): ReactNode {
  return (
    <>
      <Segmented
        label="Games"
        options={lengths.map((value) => ({ value, label: thousands(value), hint: hint(value) }))}
        value={options.games}
        onChange={(games) => onChange({ ...options, games })}
      />
      <Segmented
        label="Played by"
        options={BOTS}
        value={options.bot}
        onChange={(bot) => onChange({ ...options, bot })}
      />
    </>
  );
}

function timeLeft(seconds: number): string {
  return seconds < 60 ? `${Math.ceil(seconds / 5) * 5} seconds` : counted(Math.round(seconds / 60), 'minute');
}

export function Progress({ games, planned, seconds }: { games: number; planned: number; seconds: number }): ReactNode {
  const known = games > 0 && games < planned && seconds > SETTLING_SECONDS;
  return (
    <div className={styles.progress}>
      <progress aria-label="Games played" value={games} max={planned} />
      <span>
        {thousands(games)} of {thousands(planned)} games
        {known && `, about ${timeLeft((seconds * (planned - games)) / games)} left`}
      </span>
    </div>
  );
}
