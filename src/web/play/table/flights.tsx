import { motion, useReducedMotion } from 'motion/react';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useSettings } from '../../platform/storage/settings.ts';
import styles from './parts.module.css';

/** Something that travels between two elements, each named by its `data-anchor`. The first that exists is used. */
export interface Flight {
  from: string[];
  to: string[];
  look: ReactNode;
}

interface Airborne {
  key: number;
  from: DOMRect;
  to: DOMRect;
  look: ReactNode;
  order: number;
}

export const FLIGHT_SECONDS = 0.42;

type Places = Map<string | undefined, DOMRect>;

function measure(): Places {
  const anchors = document.querySelectorAll<HTMLElement>('[data-anchor]');
  return new Map([...anchors].map((anchor) => [anchor.dataset.anchor, anchor.getBoundingClientRect()]));
}

function find(places: Places, names: string[]): DOMRect | undefined {
  return names.map((name) => places.get(name)).find((place) => place !== undefined);
}

function centre({ x, y, width, height }: DOMRect): { x: number; y: number } {
  return { x: x + width / 2, y: y + height / 2 };
}

interface FlightsProps {
  event: unknown;
  flights(): Flight[];
}

/** Flies things from where they were before each new event to where they are after it. Render it after its anchors. */
export function Flights({ event, flights: flightsOfEvent }: FlightsProps): ReactNode {
  const { speed } = useSettings();
  const reducedMotion = useReducedMotion();
  const [airborne, setAirborne] = useState<Airborne[]>([]);
  const last = useRef({ event, places: new Map() as Places, key: 0 });
  useLayoutEffect(() => {
    // Measuring forces a layout.
    if (reducedMotion) return;
    const before = last.current;
    const places = measure();
    const flights = event === undefined || event === before.event ? [] : flightsOfEvent();
    last.current = { event, places, key: before.key + flights.length };
    const launched = flights.flatMap((flight, order) => {
      const from = find(before.places, flight.from);
      const to = find(places, flight.to);
      return from && to ? [{ key: before.key + order, from, to, look: flight.look, order }] : [];
    });
    if (launched.length > 0) setAirborne((flying) => [...flying, ...launched]);
  });
  return airborne.map(({ key, from, to, look, order }) => (
    <motion.div
      key={key}
      className={styles.flight}
      aria-hidden
      initial={{ ...centre(from), scale: 0.8 }}
      animate={{ ...centre(to), scale: [0.8, 1.15, 0.85], opacity: [1, 1, 1, 1, 0] }}
      transition={{ duration: FLIGHT_SECONDS / speed, delay: (order * 0.08) / speed, ease: 'easeInOut' }}
      onAnimationComplete={() => setAirborne((flying) => flying.filter((flight) => flight.key !== key))}
    >
      {look}
    </motion.div>
  ));
}
