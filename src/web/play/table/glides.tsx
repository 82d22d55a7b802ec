import { Component, type ReactNode } from 'react';
import { isMotionReduced, move } from './motion.ts';

/** A card is known by its element, and keeps up with the table's speed. */
const CARD = { duration: 200, easing: 'ease-out' };
/** A marker is known by its name, since another element draws it in its new place. */
const MARKER = { duration: 450, easing: 'cubic-bezier(0.4, 0, 0.1, 1)' };

/** Props for an element that glides to its new place whenever a change to the table moves it. */
export function gliding(marker = ''): { 'data-glides': string } {
  return { 'data-glides': marker };
}

type Places = Map<HTMLElement | string, DOMRect>;

const underWay = new WeakMap<HTMLElement, Animation | undefined>();

function gliders(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('[data-glides]')];
}

function identityOf(element: HTMLElement): HTMLElement | string {
  return element.dataset.glides || element;
}

/** From the element back to where it was, if that is far enough to see. */
function wayBack(element: HTMLElement, before: Places): string | undefined {
  const was = before.get(identityOf(element));
  if (!was) return undefined;
  const now = element.getBoundingClientRect();
  const [x, y] = [was.x - now.x, was.y - now.y];
  return Math.hypot(x, y) < 1 ? undefined : `${x}px ${y}px`;
}

/** Render it after all that glides. It is a class because no hook can measure just before React changes the page. */
export class Glides extends Component<{ speed: number }> {
  override getSnapshotBeforeUpdate(): Places | null {
    if (isMotionReduced()) return null;
    return new Map(gliders().map((element) => [identityOf(element), element.getBoundingClientRect()]));
  }

  override componentDidUpdate(_props: unknown, _state: unknown, before: Places | null): void {
    if (!before) return;
    // Each step is done for all before the next, so that the page is laid out once.
    const moved = gliders().filter((element) => wayBack(element, before));
    for (const element of moved) underWay.get(element)?.cancel();
    const ways = moved.map((element) => ({ element, translate: wayBack(element, before) }));
    for (const { element, translate = 'none' } of ways) {
      const timing = element.dataset.glides ? MARKER : { ...CARD, duration: CARD.duration / this.props.speed };
      underWay.set(element, move(element, { keyframes: [{ translate }, { translate: 'none' }], timing }));
    }
  }

  override render(): ReactNode {
    return null;
  }
}
