import {
  cloneElement,
  type FocusEvent,
  type Key,
  memo,
  type ReactElement,
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { present } from '../../../core/assert.ts';
import { sameJson } from '../../../core/same-json.ts';
import styles from './lazy-list.module.css';
import { usePrinting } from './use-printing.ts';

/** A step that took less is followed by a larger one. */
const QUICK_STEP_MS = 20;
/** Even blanks take time by the hundred, so a list that grows gains this many in a frame. */
const BLANKS_AT_ONCE = 24;

/** What all the lists of one sort of thing have in common. */
export interface ItemKind<Item> {
  keyOf(item: Item): Key;
  /** Stands for an item until it is drawn, where a screen reader and the browser's own search can find it. */
  nameOf(item: Item): string;
  /** In pixels, for an item that has never been drawn. */
  height: number;
  /** How many are drawn with the list itself: about as many as a phone shows. */
  first: number;
}

/** Each item's height when its list was last shown, so that Back finds the page as long as it was left. */
const measured = new WeakMap<object, Map<Key, number>>();

function heightsOf(kind: object): Map<Key, number> {
  const heights = measured.get(kind) ?? new Map<Key, number>();
  measured.set(kind, heights);
  return heights;
}

/** The places of the children within a screen's height of the view: first those in it or below, then those above. */
function placesNear(list: Element): number[] {
  const boxAt = (place: number): DOMRect | undefined => list.children[place]?.getBoundingClientRect();
  let [low, high] = [0, list.children.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((boxAt(middle)?.bottom ?? 0) < 0) low = middle + 1;
    else high = middle;
  }
  const places = [];
  for (let place = low; (boxAt(place)?.top ?? Infinity) < 2 * innerHeight; place++) places.push(place);
  for (let place = low - 1; (boxAt(place)?.bottom ?? -Infinity) > -innerHeight; place--) places.push(place);
  return places;
}

/** How many of the keys follow another one than they did before. */
function countMoved(before: Key[], keys: Key[]): number {
  const leaders = new Map(before.map((key, place) => [key, before[place - 1]]));
  return keys.filter((key, place) => leaders.get(key) !== keys[place - 1]).length;
}

/**
 * Which items are drawn, and how far down the list there are at least blanks. It starts at its whole length, for the
 * router to restore a scroll position.
 */
interface Reach {
  keys: Key[];
  drawn: ReadonlySet<Key>;
  length: number;
}

/** An item that leaves the list is forgotten, or ending a search would draw at once all that was ever seen. */
function reachFor(keys: Key[], first: number, before?: Reach): Reach {
  const drawn = new Set(keys.filter((key, place) => place < first || before?.drawn.has(key)));
  if (!before) return { keys, drawn, length: keys.length };
  const isShuffled = countMoved(before.keys, keys) > BLANKS_AT_ONCE;
  const length = isShuffled ? before.keys.findLastIndex((key) => before.drawn.has(key)) : before.length;
  return { keys, drawn, length: Math.max(0, Math.min(length, keys.length)) };
}

interface SlotProps<Item> {
  item: Item;
  kind: ItemKind<Item>;
  draw: ((item: Item) => ReactNode) | undefined;
}

function ItemOrBlank<Item>({ item, kind, draw }: SlotProps<Item>): ReactNode {
  if (draw) return draw(item);
  return (
    <li className={styles.blank} style={{ height: heightsOf(kind).get(kind.keyOf(item)) ?? kind.height }}>
      {kind.nameOf(item)}
    </li>
  );
}

const Slot = memo(ItemOrBlank) as typeof ItemOrBlank;

interface LazyListProps<Item> {
  items: readonly Item[];
  /** It must keep its identity. */
  kind: ItemKind<Item>;
  /** The empty list that the items go in. */
  into: ReactElement<{ ref?: Ref<HTMLUListElement>; onFocus?(event: FocusEvent): void }>;
  /** Gives one `li`. */
  children(item: Item): ReactNode;
}

/** A list of any length that draws its items as they come near the screen, a few in each frame. */
export function LazyList<Item>({ items, kind, into, children }: LazyListProps<Item>): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  const printing = usePrinting();
  const keys = items.map(kind.keyOf);
  const [reach, setReach] = useState(() => reachFor(keys, kind.first));
  if (!sameJson(keys, reach.keys)) setReach(reachFor(keys, kind.first, reach));
  const { drawn, length } = reach;
  const pace = useRef({ step: 1, since: 0 });

  const drawMore = useEffectEvent((element: Element): void => {
    // A hidden list is kept short, so that it is quick to show.
    const isShown = element.getClientRects().length > 0;
    const near = isShown ? placesNear(element).flatMap((place) => keys[place] ?? []) : [];
    const due = near.filter((key) => !drawn.has(key));
    const wanted = isShown ? Math.min(keys.length, length + BLANKS_AT_ONCE) : 0;
    if (due.length > 0) {
      const { step, since } = pace.current;
      const now = performance.now();
      pace.current = { step: now - since < QUICK_STEP_MS ? step + 1 : Math.ceil(step / 2), since: now };
      setReach({ ...reach, drawn: new Set([...drawn, ...due.slice(0, pace.current.step)]) });
    } else if (wanted !== length) setReach({ ...reach, length: wanted });
  });

  const measure = useEffectEvent((element: Element): void => {
    for (const [place, key] of keys.entries()) {
      const height = drawn.has(key) && element.children[place]?.getBoundingClientRect().height;
      if (height) heightsOf(kind).set(key, height);
    }
  });
  useLayoutEffect(() => {
    const element = present(list.current, 'list');
    return () => measure(element);
  }, []);

  useEffect(() => {
    const element = present(list.current, 'list');
    if (reach.keys.length <= kind.first || printing) return;
    let frame: number | undefined;
    const lookSoon = (): void => {
      frame ??= requestAnimationFrame(() => {
        frame = undefined;
        drawMore(element);
      });
    };
    const resizes = new ResizeObserver(lookSoon);
    resizes.observe(element);
    addEventListener('scroll', lookSoon, { capture: true });
    addEventListener('resize', lookSoon);
    lookSoon();
    return () => {
      resizes.disconnect();
      removeEventListener('scroll', lookSoon, { capture: true });
      removeEventListener('resize', lookSoon);
      if (frame !== undefined) cancelAnimationFrame(frame);
    };
  }, [kind, reach, printing]);

  // Tab passes over a blank, and a held key is quicker than the frames that draw.
  const drawBesideFocus = ({ currentTarget, target }: FocusEvent): void => {
    const place = [...currentTarget.children].findIndex((child) => child.contains(target));
    const due = [place - 1, place + 1].flatMap((beside) => keys[beside] ?? []).filter((key) => !drawn.has(key));
    if (due.length > 0) setReach({ ...reach, drawn: new Set([...drawn, ...due]), length: Math.max(length, place) });
  };

  const slots = items.slice(0, printing ? undefined : length + BLANKS_AT_ONCE).map((item) => {
    const key = kind.keyOf(item);
    return <Slot key={key} item={item} kind={kind} draw={printing || drawn.has(key) ? children : undefined} />;
  });
  return cloneElement(into, { ref: list, onFocus: drawBesideFocus }, slots);
}
