import type { ReactNode } from 'react';

const STROKES = {
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  down: 'M4 6l4 4 4-4',
  tick: 'M3 8.5l3.5 3.5L13 4.5',
  undo: 'M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7',
  redo: 'M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H9',
  copy: 'M6 6h8v8H6zM3 10H2V2h8v1',
  bin: 'M2 4h12M6 4V2h4v2M4 4l.5 10h7L12 4',
  look: 'M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9M10.5 10.5L14 14',
};

/** The plain signs that the icon set lacks. */
export function Sign({ name }: { name: keyof typeof STROKES }): ReactNode {
  return (
    <svg viewBox="0 0 16 16" width="0.85em" height="0.85em" aria-hidden="true">
      <path
        d={STROKES[name]}
        fill="none"
        stroke="currentColor"
        strokeWidth="2"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
