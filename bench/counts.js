/** The named options of a benchmark as numbers. Ends the process unless each is a whole number from 1. */
export function countsIn(options, ...names) {
  return names.map((name) => {
    if (/^[1-9]\d*$/.test(options[name])) return Number(options[name]);
    console.error(`--${name} takes a whole number from 1.`);
    return process.exit(2);
  });
}
