import { Children, type CSSProperties, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { fitTiles, type Size } from './fit-tiles.ts';
import styles from './parts.module.css';

interface TileGridProps {
  label: string;
  largest: Size;
  children: ReactNode;
}

/** Fills its parent with equal tiles, as large as will fit. It scrolls only when they cannot shrink further. */
export function TileGrid({ label, largest, children }: TileGridProps): ReactNode {
  const ref = useRef<HTMLUListElement>(null);
  const [room, setRoom] = useState<Size>(largest);
  useLayoutEffect(() => {
    const grid = ref.current;
    if (!grid) return;
    const measure = (): void => setRoom(grid.getBoundingClientRect());
    const observer = new ResizeObserver(measure);
    // The content box would change with the padding, which is itself worked out from this measure.
    observer.observe(grid, { box: 'border-box' });
    measure();
    return () => observer.disconnect();
  }, []);
  const { width, height, columns, overflows } = fitTiles(Children.count(children), room, largest);
  const style = { '--tile-width': `${width}px`, '--tile-height': `${height}px`, '--columns': columns };
  return (
    <ul ref={ref} className={styles.grid} aria-label={label} data-overflows={overflows} style={style as CSSProperties}>
      {children}
    </ul>
  );
}
