import { Component, memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import { isMotionReduced, type Motion, move } from './motion.ts';
import styles from './parts.module.css';

/** Something that travels between two elements, each named by its `data-anchor`. The first that exists is used. */
export interface Flight {
  from: string[];
  to: string[];
  look: ReactNode;
}

export const FLIGHT_MS = 420;
/** Between the flights of one event. */
const STAGGER_MS = 80;

/** The middle of the first of these anchors that exists, as a `translate`. */
function middleOf(names: string[]): string | undefined {
  const anchors = [...document.querySelectorAll<HTMLElement>('[data-anchor]')];
  const anchor = names.map((name) => anchors.findLast(({ dataset }) => dataset.anchor === name)).find(Boolean);
  if (!anchor) return undefined;
  const { x, y, width, height } = anchor.getBoundingClientRect();
  return `${x + width / 2}px ${y + height / 2}px`;
}

function flying(from: string, to: string, order: number, speed: number): Motion {
  const easing = 'ease-in-out';
  return {
    keyframes: [
      { translate: from, scale: 0.8, opacity: 1, easing },
      { offset: 0.5, scale: 1.15, easing },
      { offset: 0.75, opacity: 1, easing },
      { translate: to, scale: 0.85, opacity: 0 },
    ],
    timing: { duration: FLIGHT_MS / speed, delay: (order * STAGGER_MS) / speed, fill: 'both' },
  };
}

interface Airborne {
  id: number;
  look: ReactNode;
  motion: Motion;
}

const Flyer = memo(({ id, look, motion, onLanded }: Airborne & { onLanded(id: number): void }): ReactNode => {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const animation = move(ref.current, motion);
    if (animation) animation.onfinish = () => onLanded(id);
    else onLanded(id);
  }, [id, motion, onLanded]);
  return (
    <div ref={ref} className={styles.flight} aria-hidden>
      {look}
    </div>
  );
});

interface FlightsProps {
  event: unknown;
  flights(): Flight[];
  speed: number;
}

type Departure = Omit<Flight, 'from'> & { from: string | undefined };

/**
 * Flies things from where they were before each new event to where they are after it. Render it after its anchors.
 * It is a class for the same reason as `Glides`.
 */
export class Flights extends Component<FlightsProps, { airborne: Airborne[] }> {
  override state = { airborne: [] as Airborne[] };
  #launched = 0;

  readonly #land = (landed: number): void =>
    this.setState(({ airborne }) => ({ airborne: airborne.filter(({ id }) => id !== landed) }));

  override getSnapshotBeforeUpdate(before: FlightsProps): Departure[] {
    const { event, flights } = this.props;
    if (event === undefined || event === before.event || isMotionReduced()) return [];
    return flights().map((flight) => ({ ...flight, from: middleOf(flight.from) }));
  }

  override componentDidUpdate(_props: unknown, _state: unknown, departures: Departure[]): void {
    const launched = departures.flatMap(({ from, to: names, look }, order) => {
      const to = middleOf(names);
      return from && to ? [{ id: this.#launched++, look, motion: flying(from, to, order, this.props.speed) }] : [];
    });
    if (launched.length > 0) this.setState(({ airborne }) => ({ airborne: [...airborne, ...launched] }));
  }

  override render(): ReactNode {
    return this.state.airborne.map((flight) => <Flyer key={flight.id} {...flight} onLanded={this.#land} />);
  }
}
