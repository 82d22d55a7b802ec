export const PREFIX = 'shinobi-table:';

/** The app's keys in localStorage. A browser that blocks storage throws at the first touch, and holds none. */
export function localKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch (error) {
    console.warn('localStorage is blocked', error);
    return [];
  }
}
