import type { ReactNode } from 'react';

const PATHS = {
  menu: 'M2 4h12M2 8h12M2 12h12',
  undo: 'M6 2.5 2.5 6 6 9.5M3 6h6.5a3.75 3.75 0 0 1 0 7.5H7',
  first: 'M4 3v10M12 3 7 8l5 5',
  previous: 'M10.5 3l-5 5 5 5',
  next: 'M5.5 3l5 5-5 5',
  last: 'M12 3v10M4 3l5 5-5 5',
  play: 'M4.5 3v10l8.5-5z',
  pause: 'M5.5 3v10M10.5 3v10',
  hurry: 'M3 3.5 7.5 8 3 12.5M8.5 3.5 13 8l-4.5 4.5',
  up: 'M3 8.5l5-5 5 5M3 13l5-5 5 5',
  down: 'M4 6l4 4 4-4',
  redo: 'M10 2.5 13.5 6 10 9.5M13 6H6.5a3.75 3.75 0 0 0 0 7.5H9',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  tick: 'M3 8.5l3.5 3.5L13 4.5',
  copy: 'M6 6h8v8H6zM3 10H2V2h8v1',
  bin: 'M2 4h12M6 4V2h4v2M4 4l.5 10h7L12 4',
  look: 'M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9M10.5 10.5L14 14',
  chart: 'M2 2v12h12M5 10l3-4 2 2 3.5-4.5',
  close: 'M3 3l10 10M13 3 3 13',
};

/** A line icon for a control. */
export function Glyph({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg viewBox="0 0 16 16" width="1em" height="1em" aria-hidden="true">
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth="1.8"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
