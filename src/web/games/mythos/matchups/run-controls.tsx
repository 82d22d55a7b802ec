import type { ReactNode } from 'react';
import { USUAL_PLAYER } from '../../../../analysis/duels.ts';
import { type BotName, LEVELS } from '../../../../bots/bots.ts';
import { type Label, messages, msg, t } from '../../../../words/messages.ts';
import { thousands } from '../../../../words/numbers.ts';
import { botTitle } from '../../../play/setup/seats.ts';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import styles from './matchups.module.css';

/** Until then, starting the workers would swamp the estimate. */
const SETTLING_SECONDS = 4;

const PLAYERS = [USUAL_PLAYER, ...LEVELS] as const;

const BOT_HINTS: Partial<Record<BotName, Label>> = messages({
  random: 'Very fast, but says next to nothing about real games.',
  pilot: 'Sage’s first thought, with no search. Both quicker and stronger than Genin.',
  genin: 'Plays by rule of thumb, hundreds of games a minute.',
  sage: 'The strongest, but it takes seconds over each game.',
});
const USUAL_HINT = msg('Plays better than Genin, but takes much longer over each game.');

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
        label={t('Games')}
        options={lengths.map((value) => ({ value, label: thousands(value), hint: hint(value) }))}
        value={options.games}
        onChange={(games) => onChange({ ...options, games })}
      />
      <Segmented
        label={t('Played by')}
        options={PLAYERS.map((value) => ({
          value,
          label: botTitle(value),
          hint: t(BOT_HINTS[value] ?? USUAL_HINT),
        }))}
        value={options.bot}
        onChange={(bot) => onChange({ ...options, bot })}
      />
    </>
  );
}

function progressText(games: number, planned: number, seconds: number): string {
  const known = games > 0 && games < planned && seconds > SETTLING_SECONDS;
  if (!known) return t('{games, number} of {planned, number} games', { games, planned });
  const left = (seconds * (planned - games)) / games;
  return left < 60
    ? t('{games, number} of {planned, number} games, about {seconds} seconds left', {
        games,
        planned,
        seconds: Math.ceil(left / 5) * 5,
      })
    : t('{games, number} of {planned, number} games, about {minutes, plural, one {# minute} other {# minutes}} left', {
        games,
        planned,
        minutes: Math.round(left / 60),
      });
}

export function Progress({ games, planned, seconds }: { games: number; planned: number; seconds: number }): ReactNode {
  return (
    <div className={styles.progress}>
      <progress aria-label={t('Games played')} value={games} max={planned} />
      <span>{progressText(games, planned, seconds)}</span>
    </div>
  );
}
