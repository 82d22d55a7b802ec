/** Three screenfuls on a phone, and few enough to draw within a frame. */
export const ROWS_A_PAGE = 25;

/** Each key searches the same thousands of names again. */
const plainForms = new Map<string, string>();

function plain(text: string): string {
  const known = plainForms.get(text);
  if (known !== undefined) return known;
  const form = text.trim().normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();
  plainForms.set(text, form);
  return form;
}

/** Whether a search for `typed` finds any of these, whatever their case or accents. */
export function isFound(typed: string, ...texts: (string | number)[]): boolean {
  const sought = plain(typed);
  return texts.some((text) => (typeof text === 'number' ? String(text) === sought : plain(text).includes(sought)));
}
