// A control that is removed or disabled drops the focus, and leaves whoever uses a keyboard nowhere.

/** The id of a page's `main`. The game tables have none, since they place the focus themselves. */
export const CONTENT_ID = 'content';

/** Long enough for a dialog or a screen to place the focus itself. */
const SETTLING_MS = 80;
const CONTROLS =
  ':is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex="-1"], [data-skip])';

let isTyping = false;

/** Whether the latest thing pressed, on any screen, was a key. */
export function isByKeyboard(): boolean {
  return isTyping;
}

interface Place {
  control: HTMLElement;
  parent: HTMLElement | null;
  /** The dialog or menu that holds it. */
  layer: Element | null;
  /** Its ancestors, nearest first, each with the index of the child that leads to it. */
  path: [HTMLElement, number][];
}

function placeOf(control: HTMLElement): Place {
  const path: Place['path'] = [];
  for (let child = control; child.parentElement; child = child.parentElement) {
    path.push([child.parentElement, [...child.parentElement.children].indexOf(child)]);
  }
  return { control, parent: control.parentElement, layer: control.closest('[role=dialog], [role=menu]'), path };
}

function isShown(element: Element): boolean {
  return element.getClientRects().length > 0;
}

function controlsIn(elements: Element[]): HTMLElement[] {
  return elements
    .flatMap((element) => [element, ...element.querySelectorAll(CONTROLS)])
    .filter((element): element is HTMLElement => element.matches(CONTROLS) && isShown(element));
}

/** The control that now stands in this place, or else the one before it. None if all that was around it has gone. */
function successorTo({ path }: Place, within: Element): HTMLElement | undefined {
  for (const [parent, index] of path.filter(([ancestor]) => ancestor !== within && within.contains(ancestor))) {
    const children = [...parent.children];
    const found = controlsIn(children.slice(index))[0] ?? controlsIn(children).at(-1);
    if (found) return found;
  }
  return undefined;
}

/** Focuses what is not a control, so that Tab goes on from there and Enter does nothing. */
export function restOn(element: HTMLElement, options?: FocusOptions): void {
  if (!element.hasAttribute('tabindex')) element.tabIndex = -1;
  element.focus(options);
}

function rescue(place: Place, content: HTMLElement): void {
  const { control, parent, layer } = place;
  const focused = document.activeElement;
  if (control.matches(':disabled') && isShown(control) && parent) {
    // Not on a neighbour, which one Enter too many would press. It may also be disabled only while it is busy.
    if (focused === document.body || focused === control) restOn(parent, { preventScroll: true });
  } else if (focused === document.body || focused === parent) {
    const next = isShown(control) ? control : successorTo(place, layer ?? content);
    if (next) next.focus();
    else if (!layer) restOn(content, { preventScroll: true });
  }
}

/** From now on, a keyboard's focus outlasts its control: it goes back to a dialog's opener, or to the nearest one. */
export function keepFocus(): void {
  /** The latest in each layer, the topmost last. */
  let places: Place[] = [];
  let isKeyHeld = false;
  let isDue = false;
  const check = (): void => {
    isDue = false;
    places = places.filter(({ layer }) => layer?.isConnected ?? true);
    const [place, content] = [places.at(-1), document.getElementById(CONTENT_ID)];
    // A held key repeats, and would press each control in turn.
    if (place && content && isTyping && !isKeyHeld) rescue(place, content);
  };
  const checkSoon = (): void => {
    if (!isTyping || isDue) return;
    isDue = true;
    setTimeout(check, SETTLING_MS);
  };
  const hear = ({ type, target }: Event): void => {
    const isOnScreen = target instanceof HTMLInputElement && matchMedia('(pointer: coarse)').matches;
    // Whoever types on a phone's own keyboard goes on by touch.
    isTyping = type !== 'pointerdown' && !isOnScreen;
    isKeyHeld = type === 'keydown';
    checkSoon();
  };
  for (const type of ['keydown', 'keyup', 'pointerdown']) addEventListener(type, hear, { capture: true });
  addEventListener('focusin', ({ target }) => {
    const last = places.at(-1);
    if (!(target instanceof HTMLElement) || (last?.control.matches(':disabled') && target === last.parent)) return;
    const place = placeOf(target);
    places = [...places.filter(({ layer }) => layer !== place.layer && (layer?.isConnected ?? true)), place];
  });
  new MutationObserver(checkSoon).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ['disabled'],
  });
}
