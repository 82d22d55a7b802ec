/** Prints the figures that `measure` gives. Whatever it has added to `stops` is then run, last first, even if it failed. */
export async function report(measure, { json }) {
  const stops = [];
  try {
    const figures = await measure(stops);
    if (json) console.log(JSON.stringify(figures));
    else console.table(figures);
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}
