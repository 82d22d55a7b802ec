// What a page can tell of whether its person is there.

let hiddenAt = Date.now();
let touchedAt = Number.NEGATIVE_INFINITY;

document.addEventListener('visibilitychange', () => {
  hiddenAt = Date.now();
});
for (const type of ['pointerdown', 'pointermove', 'keydown']) {
  addEventListener(type, () => (touchedAt = Date.now()), { capture: true, passive: true });
}

export function isHiddenFor(ms: number): boolean {
  return document.hidden && Date.now() - hiddenAt > ms;
}

export function isUsedWithin(ms: number): boolean {
  return !document.hidden && Date.now() - touchedAt < ms;
}
