/** Plays each fixture with `duel`. Several lanes finish out of order. */
export function crewOf(duel, lanes = 1) {
  return {
    lanes: () => lanes,
    async play({ from, fixtures }) {
      for (let wait = 0; wait < (from % 3) * 10; wait++) await null;
      return Promise.all(fixtures.map((fixture) => duel(fixture)));
    },
  };
}
