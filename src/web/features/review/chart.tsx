import { Slider } from 'radix-ui';
import type { ReactNode } from 'react';
import type { Review } from '../../../analysis/review.ts';
import styles from './chart.module.css';
import { bandsOf, lineOf, spread, xOf, yOf } from './chart-layout.ts';
import type { Listed } from './turning-point.tsx';

/** More pins would not fit side by side on a phone. */
const MOST_PINS = 8;

interface ChartProps extends Pick<Review, 'chances'> {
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
  /** The largest first. */
  points: Listed[];
  /** Those of them that are on the table. */
  shown: Listed[];
  onPick(at: number): void;
  onOpen(point: Listed): void;
}

/** Another player's mistake is in that player's chances, so on this line it has only a place. */
function PointMark({ point, pin, chances }: Pick<Review, 'chances'> & { point: Listed; pin: number }): ReactNode {
  const { kind, at, from, to } = point;
  const x = xOf(at, chances.length);
  const isSwing = !point.mistake;
  return (
    <g data-kind={kind}>
      <polyline className={styles.thread} points={`${pin},-10 ${x},0 ${x},${yOf(chances[at] ?? 1)}`} />
      {kind !== 'other' && (
        <line
          className={styles.change}
          x1={isSwing ? xOf(at - 1, chances.length) : x}
          x2={x}
          y1={yOf(from)}
          y2={yOf(to)}
        />
      )}
    </g>
  );
}

/** A slider as much as a picture: a press, a drag or the arrow keys choose the moment. */
export function Chart(props: ChartProps): ReactNode {
  const { label, noun, periods, even, chances, points, shown, at, reading, onPick, onOpen } = props;
  const count = periods.length;
  const bands = bandsOf(periods);
  const line = lineOf(chances, count);
  const level = yOf(even);
  const pinned = points.slice(0, MOST_PINS);
  const pins = spread(pinned.map((point) => xOf(point.at, count)));
  const [hereX, hereY] = line[at] ?? [];
  return (
    <div className={styles.chart}>
      <div className={styles.pins}>
        {pinned.map((point, place) => (
          <button
            key={`${point.kind} ${point.move}`}
            type="button"
            style={{ left: `${pins[place]}%` }}
            data-kind={point.kind}
            aria-label={`${point.number}: ${point.title}`}
            aria-current={shown.includes(point)}
            onClick={() => onOpen(point)}
          >
            {point.number}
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
          {pinned.map((point, place) => (
            <PointMark key={point.number} point={point} pin={pins[place] ?? 0} chances={chances} />
          ))}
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
