import { Children, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { present } from '../../../core/assert.ts';
import { type Fit, fitTiles, type Size } from './fit-tiles.ts';
import styles from './parts.module.css';

interface TileGridProps {
  label: string;
  largest: Size;
  children: ReactNode;
}

function arrange({ style, dataset }: HTMLElement, { width, height, columns, overflows }: Fit): void {
  style.setProperty('--fitted-width', `${width}px`);
  style.setProperty('--fitted-height', `${height}px`);
  style.setProperty('--fitted-columns', `${columns}`);
  dataset.overflows = `${overflows}`;
}

/** Fills its parent with equal tiles, as large as will fit. It scrolls only when they cannot shrink further. */
export function TileGrid({ label, largest, children }: TileGridProps): ReactNode {
  const ref = useRef<HTMLUListElement>(null);
  const [resized, setResized] = useState<Size>();
  const room = useRef<Size>(undefined);
  const count = Children.count(children);
  // Not by rendering again, since the tiles must have their places before any other effect looks for them.
  useLayoutEffect(() => {
    const grid = present(ref.current, 'grid');
    room.current = resized ?? room.current ?? grid.getBoundingClientRect();
    arrange(grid, fitTiles(count, room.current, largest));
  }, [count, resized, largest]);
  useLayoutEffect(() => {
    const grid = present(ref.current, 'grid');
    const observer = new ResizeObserver(() => setResized(grid.getBoundingClientRect()));
    // The content box would change with the padding, which is itself worked out from this measure.
    observer.observe(grid, { box: 'border-box' });
    return () => observer.disconnect();
  }, []);
  return (
    <ul ref={ref} className={styles.grid} aria-label={label}>
      {children}
    </ul>
  );
}
