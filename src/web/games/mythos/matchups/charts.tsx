// Every figure is written beside its bar, so the drawing can be left out of what a screen reader hears.

import type { CSSProperties, ReactNode } from 'react';
import { percent } from '../../../../analysis/figures.ts';
import type { DeckReport, Rate } from '../../../../analysis/matchup.ts';
import { t } from '../../../../words/messages.ts';
import { decimal } from '../../../../words/numbers.ts';
import { Panel } from '../../../ui/kit/panel.tsx';
import styles from './charts.module.css';

export interface RateRow {
  key: string;
  label: ReactNode;
  rate: Rate;
}

export function shareOf({ wins, games }: Rate): number {
  return games === 0 ? 0.5 : wins / games;
}

function whole(share: number): number {
  return Math.round(share * 100);
}

/** Only a difference that the whole interval bears out is given a colour. */
function leaning({ interval: [low, high] }: Rate, reference: number): string | undefined {
  if (low > reference) return 'above';
  return high < reference ? 'below' : undefined;
}

export function Chart({ title, note, children }: { title: string; note?: string; children: ReactNode }): ReactNode {
  return (
    <Panel className={styles.chart} title={title} level={3} hint={note}>
      {children}
    </Panel>
  );
}

/** A dot for each rate on a band for its interval, from 0 to 100%. */
export function RateBars({ rows, reference = 0.5 }: { rows: RateRow[]; reference?: number }): ReactNode {
  return (
    <ul className={styles.rates} style={{ '--reference': reference } as CSSProperties}>
      {rows.map(({ key, label, rate }) => {
        const [low, high] = rate.interval;
        const places = { '--low': low, '--high': high, '--share': shareOf(rate) } as CSSProperties;
        return (
          <li key={key} data-leaning={leaning(rate, reference)}>
            <span className={styles.label}>{label}</span>
            <b>{rate.games > 0 && percent(shareOf(rate))}</b>
            <span className={styles.track} style={places} data-empty={rate.games === 0} aria-hidden />
            <small>
              {rate.games > 0
                ? t('{low}–{high}%, {wins} of {games}', {
                    low: whole(low),
                    high: whole(high),
                    wins: rate.wins,
                    games: rate.games,
                  })
                : t('No games yet')}
            </small>
          </li>
        );
      })}
    </ul>
  );
}

export function PointBars({ deck: { pointsFor, pointsAgainst } }: { deck: DeckReport }): ReactNode {
  const most = Math.max(1, ...pointsFor, ...pointsAgainst);
  const cell = (side: string, mean = 0): ReactNode => (
    <td data-side={side} style={{ '--share': Math.max(0, mean) / most } as CSSProperties}>
      <span>{decimal(mean)}</span>
    </td>
  );
  return (
    <table className={styles.points}>
      <thead>
        <tr>
          <th scope="col">{t('Round')}</th>
          <th scope="col">{t('Scored // points')}</th>
          <th scope="col">{t('Conceded // points')}</th>
        </tr>
      </thead>
      <tbody>
        {[...pointsFor.entries()].map(([round, mean]) => (
          <tr key={round}>
            <th scope="row">{round + 1}</th>
            {cell('for', mean)}
            {cell('against', pointsAgainst[round])}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface MatrixProps {
  decks: DeckReport[];
  chosen: string;
  onChoose(name: string): void;
}

/** Each row's win rate against each column. Columns go by number, to fit a phone. */
export function Matrix({ decks, chosen, onChoose }: MatrixProps): ReactNode {
  return (
    <div className={styles.matrix}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('Deck')}</th>
            {decks.map(({ name }, index) => (
              <th key={name} scope="col" aria-label={t('Against {deck}', { deck: name })} title={name}>
                {index + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {decks.map(({ name, opponents }, index) => (
            <tr key={name}>
              <th scope="row">
                <button type="button" aria-pressed={name === chosen} onClick={() => onChoose(name)}>
                  {index + 1}. {name}
                </button>
              </th>
              {decks.map((other) => {
                const rate = opponents.find((opponent) => opponent.name === other.name);
                if (!rate?.games) return <td key={other.name} />;
                const strength = { '--strength': Math.abs(2 * shareOf(rate) - 1) } as CSSProperties;
                return (
                  <td key={other.name} data-leaning={leaning(rate, 0.5)} style={strength}>
                    {whole(shareOf(rate))}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
