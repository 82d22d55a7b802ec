// The second tap of a double tap, and the repeats of a held key, were meant for the control that took the first.
// A tap on a page that has just shifted was meant for what was there before.
// They are dropped here, before React or the browser can act on them.

/** Longer than the gap in a double tap, and shorter than it takes to read a new control and choose it. */
export const DOUBLE_TAP_MS = 400;
/** How far apart the two halves of a double tap may land. */
export const FINGER_PX = 32;
/** How long a finger that was already on its way takes to land. */
export const REACH_MS = 600;

const CONTROL = 'a[href], button, label, summary, input, select, textarea, [role=button], [role^=menuitem]';
const TEXT_ENTRY = 'textarea, select, input:not([type=checkbox], [type=radio], [type=file])';
/** Controls that show their state, where a second tap is harmless. */
const TOGGLE = 'label, summary, input, select, textarea, [aria-checked], [aria-pressed]';
const MOVING_KEY = /^(Arrow|Page|Tab$)/;

/** Spread on a control that is meant to be pressed again and again, or on a group of them. */
export const REPEATABLE = { 'data-repeatable': true } as const;

interface Neighbour {
  control: Element;
  words: string;
  box: DOMRect;
}

interface Tap {
  event: PointerEvent;
  control: Element | null;
  words: string | undefined;
  repeatable: Element | null;
  /** The other controls within a finger's width, as they were before the tap changed anything. */
  neighbours: Neighbour[];
}

function closest(target: EventTarget | null, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function wordsOf(control: Element): string {
  return control.getAttribute('aria-label') ?? control.textContent;
}

function neighboursOf({ target, clientX, clientY }: PointerEvent): Neighbour[] {
  const offsets = [-FINGER_PX, 0, FINGER_PX];
  return offsets
    .flatMap((x) => offsets.map((y) => closest(document.elementFromPoint(clientX + x, clientY + y), CONTROL)))
    .filter((control): control is Element => control !== null && control !== closest(target, CONTROL))
    .map((control) => ({ control, words: wordsOf(control), box: control.getBoundingClientRect() }));
}

function tapOf(event: PointerEvent): Tap {
  const repeatable = closest(event.target, '[data-repeatable]') ?? closest(event.target, TOGGLE);
  const control = closest(event.target, CONTROL);
  return { event, control, words: control ? wordsOf(control) : undefined, repeatable, neighbours: neighboursOf(event) };
}

function isSecondHalf(first: PointerEvent, second: PointerEvent, click: MouseEvent): boolean {
  if (second.timeStamp - first.timeStamp > DOUBLE_TAP_MS) return false;
  // The system counts a mouse's clicks, but not every phone counts taps.
  if (second.pointerType === 'mouse') return click.detail > 1;
  return Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) <= FINGER_PX;
}

/** Someone who keeps tapping a control that stays as it was means it, once a double tap's time has passed. */
function isInsistent(first: Tap, second: Tap): boolean {
  const isUnchanged = first.control === second.control && first.words === second.words;
  return isUnchanged && second.event.timeStamp - first.event.timeStamp > DOUBLE_TAP_MS;
}

function isWithin(box: DOMRect, { clientX: x, clientY: y }: MouseEvent): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** Whether it repeats what may be repeated, or lands on another control that was already there to be aimed at. */
function isDeliberate(first: Tap, second: Tap): boolean {
  if (first.repeatable && first.repeatable === second.repeatable) return true;
  return first.neighbours.some(
    ({ control, words, box }) =>
      isWithin(box, second.event) && control === second.control && words === wordsOf(control),
  );
}

let shift: { at: number; boxes: WeakMap<Element, DOMRect> } | undefined;

/** Call just before the page moves for a reason that the player cannot foresee. */
export function beforeShift(): void {
  const controls = [...document.querySelectorAll(CONTROL)];
  const boxes = new WeakMap(controls.map((control) => [control, control.getBoundingClientRect()]));
  shift = { at: performance.now(), boxes };
}

/** A mouse is aimed in plain sight, but a finger hides what it is about to press. */
function hasSlidUnder({ pointerType, timeStamp }: PointerEvent, click: MouseEvent): boolean {
  if (!shift || pointerType === 'mouse' || timeStamp - shift.at > REACH_MS) return false;
  const control = closest(click.target, CONTROL);
  const box = control && shift.boxes.get(control);
  return box ? !isWithin(box, click) : false;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function ignoreSecondTaps(): void {
  let accepted: Tap | undefined;
  let pending: Tap | undefined;
  /** Accepted or not, so that a third quick tap cannot press what has slid under the finger. */
  let latest: PointerEvent | undefined;
  const begin = (event: PointerEvent): void => {
    pending = tapOf(event);
  };
  const finish = (click: MouseEvent): void => {
    // A click with no count comes from a key, a screen reader or a script.
    if (!pending || click.detail === 0) return;
    const tap = pending;
    pending = undefined;
    const isRun = latest && isSecondHalf(latest, tap.event, click);
    latest = tap.event;
    if (hasSlidUnder(tap.event, click)) drop(click);
    else if (isRun && accepted && !isDeliberate(accepted, tap) && !isInsistent(accepted, tap)) drop(click);
    else accepted = tap;
  };
  addEventListener('pointerdown', begin, { capture: true });
  addEventListener('click', finish, { capture: true });
}

function ignoreHeldKeys(): void {
  let repeatable: Element | null = null;
  const hear = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (!event.repeat) {
      repeatable = closest(target, '[data-repeatable]');
      return;
    }
    if (MOVING_KEY.test(key) || event.ctrlKey || event.metaKey) return;
    if (repeatable && repeatable === closest(target, '[data-repeatable]')) return;
    const isCommand = key === 'Escape' || (key === 'Enter' && !(target instanceof HTMLTextAreaElement));
    if (closest(target, TEXT_ENTRY) && !isCommand) return;
    // Away from a control the browser keeps its own use of the key, such as scrolling with Space.
    if (closest(target, CONTROL)) drop(event);
    else event.stopImmediatePropagation();
  };
  addEventListener('keydown', hear, { capture: true });
}

/** Call once, before anything else listens to the window. */
export function ignoreStrayPresses(): void {
  ignoreSecondTaps();
  ignoreHeldKeys();
}
