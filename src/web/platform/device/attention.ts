// What a page can tell of whether its person is there.

const USES = ['pointerdown', 'pointermove', 'keydown'];

let hiddenAt = Date.now();
let touchedAt = Number.NEGATIVE_INFINITY;

document.addEventListener('visibilitychange', () => {
  hiddenAt = Date.now();
});
for (const type of USES) {
  addEventListener(type, () => (touchedAt = Date.now()), { capture: true, passive: true });
}

export function isHiddenFor(ms: number): boolean {
  return document.hidden && Date.now() - hiddenAt > ms;
}

export function isUsedWithin(ms: number): boolean {
  return !document.hidden && Date.now() - touchedAt < ms;
}

/** Calls back at the next sign of someone at the page, unless the function that it returns is called first. */
export function whenUsed(then: () => void): () => void {
  const waiting = new AbortController();
  const hear = (): void => {
    waiting.abort();
    then();
  };
  for (const type of USES) addEventListener(type, hear, { capture: true, passive: true, signal: waiting.signal });
  return () => waiting.abort();
}
