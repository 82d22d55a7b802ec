import { Slider } from 'radix-ui';
import type { ReactNode } from 'react';
import type { Review } from '../../../analysis/review.ts';
import styles from './chart.module.css';
import { bandsOf, lineOf, spread, xOf, yOf } from './chart-layout.ts';
import { gradeOf } from './wording.ts';

interface ChartProps extends Pick<Review, 'chances' | 'mistakes'> {
  label: string;
  /** "Round" or "Turn". */
  noun: string;
  /** By moment. */
  periods: number[];
  /** The chance of a player who is neither ahead nor behind. */
  even: number;
  at: number;
  /** The chosen moment in words. */
  reading: string;
  onPick(at: number): void;
}

/** A slider as much as a picture: a press, a drag or the arrow keys choose the moment. */
export function Chart({ label, noun, periods, even, chances, mistakes, at, reading, onPick }: ChartProps): ReactNode {
  const count = periods.length;
  const bands = bandsOf(periods);
  const line = lineOf(chances, count);
  const level = yOf(even);
  const pins = spread(mistakes.map((mistake) => xOf(mistake.at, count)));
  const [hereX, hereY] = line[at] ?? [];
  return (
    <div className={styles.chart}>
      <div className={styles.pins}>
        {mistakes.map((mistake, place) => (
          <button
            key={mistake.at}
            type="button"
            style={{ left: `${pins[place]}%` }}
            aria-label={`${place + 1}: ${gradeOf(mistake)}`}
            aria-current={mistake.at === at}
            onClick={() => onPick(mistake.at)}
          >
            {place + 1}
          </button>
        ))}
      </div>
      <div className={styles.scale} aria-hidden>
        <span style={{ top: 0 }}>100%</span>
        <span style={{ top: `${level}%` }}>{Math.round(100 * even)}%</span>
        <span style={{ top: '100%' }}>0%</span>
      </div>
      <Slider.Root
        className={styles.plot}
        value={[at]}
        max={Math.max(1, count - 1)}
        onValueChange={([to = 0]) => onPick(to)}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {bands.map(
            ({ period, from, to }) =>
              period % 2 === 1 && <rect key={period} className={styles.band} x={from} width={to - from} height={100} />,
          )}
          <polygon className={styles.area} points={`0,100 ${line.join(' ')} ${line.at(-1)?.[0] ?? 0},100`} />
          <line className={styles.even} x2={100} y1={level} y2={level} />
          <polyline className={styles.line} points={line.join(' ')} />
          {mistakes.map(({ at: moment, chances: { made, better } }, place) => {
            const x = xOf(moment, count);
            return (
              <g key={moment}>
                <polyline className={styles.thread} points={`${pins[place]},-10 ${x},0 ${x},${yOf(better)}`} />
                <line className={styles.loss} x1={x} x2={x} y1={yOf(better)} y2={yOf(made)} />
              </g>
            );
          })}
        </svg>
        <Slider.Thumb className={styles.cursor} aria-label={label} aria-valuetext={reading} />
        {hereY !== undefined && <span className={styles.here} style={{ left: `${hereX}%`, top: `${hereY}%` }} />}
      </Slider.Root>
      <span className={styles.noun} aria-hidden>
        {noun}
      </span>
      <div className={styles.periods} aria-hidden>
        {bands.map(
          ({ period, from, to, labelled }) =>
            labelled && (
              <span key={period} style={{ left: `${(from + to) / 2}%` }}>
                {period}
              </span>
            ),
        )}
      </div>
    </div>
  );
}
