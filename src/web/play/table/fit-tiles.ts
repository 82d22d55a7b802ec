export interface Size {
  width: number;
  height: number;
}

export interface Fit extends Size {
  columns: number;
  /** Even the smallest tiles need more room than there is. */
  overflows: boolean;
}

const TOUCH_TARGET = 44;
const WIDEST = 1.5;
const TALLEST = 1.4;

/** The largest equal tiles, gaps included, of which `count` fit in `room`. None is smaller than a finger. */
export function fitTiles(count: number, room: Size, largest: Size): Fit {
  const most = Math.max(1, Math.min(count, Math.floor(room.width / TOUCH_TARGET)));
  const fits = Array.from({ length: most }, (_, fewer): Fit => {
    const columns = most - fewer;
    const rowHeight = room.height / Math.ceil(count / columns);
    const across = Math.max(TOUCH_TARGET, Math.min(largest.width, room.width / columns));
    const down = Math.max(TOUCH_TARGET, Math.min(largest.height, rowHeight));
    return {
      columns,
      width: Math.floor(Math.min(across, down * WIDEST)),
      height: Math.floor(Math.min(down, across * TALLEST)),
      overflows: rowHeight < TOUCH_TARGET,
    };
  });
  const area = ({ width, height, overflows }: Fit): number => (overflows ? 0 : width * height);
  return fits.reduce((best, fit) => (area(fit) > area(best) ? fit : best));
}
