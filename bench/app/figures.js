import { spreadOf } from '../spread.js';

/** The most milliseconds that each kind of wait should take. A simulation is as long as it is asked to be. */
const AIMS = { tap: 100, frame: 50, screen: 1000, command: 1000, simulation: Infinity };

/** The times taken, by row, in the order that the rows were first met. */
export class Figures {
  #rows = new Map();

  add(names, ms) {
    if (!(names.kind in AIMS)) throw new Error(`No kind of wait is called ${names.kind}`);
    const key = JSON.stringify(names);
    if (!this.#rows.has(key)) this.#rows.set(key, { names, times: [] });
    this.#rows.get(key).times.push(ms);
  }

  rows() {
    return [...this.#rows.values()].map(({ names, times }) => {
      const { median, least, most } = spreadOf(times);
      const [medianMs, leastMs, mostMs] = [median, least, most].map(Math.round);
      return { ...names, medianMs, leastMs, mostMs, aimMs: AIMS[names.kind], met: medianMs <= AIMS[names.kind] };
    });
  }

  table() {
    const lines = [
      ['Group', 'Size', 'Row', 'Kind', 'Median ms', 'Range', 'Aim'],
      ...this.rows().map(({ group, size, row, kind, medianMs, leastMs, mostMs, aimMs, met }) => [
        ...[group, size, row, kind, String(medianMs)],
        `${leastMs} to ${mostMs}`,
        aimMs === Infinity ? '' : `${aimMs}${met ? '' : ' MISSED'}`,
      ]),
    ];
    const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
    const padded = (cells) => cells.map((cell, column) => cell.padEnd(widths[column]));
    return lines.map((cells) => padded(cells).join('  ').trimEnd()).join('\n');
  }
}
