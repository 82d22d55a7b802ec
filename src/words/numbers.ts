import { perLanguage } from './language.ts';

const formats = perLanguage(({ locale }) => ({
  whole: new Intl.NumberFormat(locale),
  tenths: new Intl.NumberFormat(locale, { minimumFractionDigits: 1, useGrouping: false }),
}));

/** "10,000". */
export function thousands(count: number): string {
  return formats().whole.format(count);
}

/** To one decimal place, with the language's own mark: "4.5" or "4,5". */
export function decimal(value: number): string {
  return formats().tenths.format(Number(value.toFixed(1)));
}
