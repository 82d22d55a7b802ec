export const PREFIX = 'shinobi-table:';

/** What this release keeps in localStorage. Any other key of this form is the first release's. */
export const LOCAL_KEYS = {
  settings: `${PREFIX}settings:1`,
  clocks: `${PREFIX}clocks:1`,
  signedIn: `${PREFIX}signed-in:1`,
};

/** The app's keys in localStorage. A browser that blocks storage throws at the first touch, and holds none. */
export function localKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch (error) {
    console.warn('localStorage is blocked', error);
    return [];
  }
}
