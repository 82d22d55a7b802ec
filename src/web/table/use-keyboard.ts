import { useEffect, useEffectEvent, useRef } from 'react';
import { useDueGuide } from './guide.ts';

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** It outlives a table, since going back a step in a lesson lays a new one. */
const byKeyboard = { current: false };

function all(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

/**
 * Arrow keys go round whatever is marked `data-lit`, and Escape cancels. For someone using the keyboard,
 * focus moves at each new `step`: to a card just put back, else to one marked `data-lead`, else to a card.
 */
export function useKeyboard(step: string | undefined, cancel: () => void): void {
  const guidance = useDueGuide()?.id;
  const pickedUp = useRef<Element>(null);
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    byKeyboard.current = true;
    if (document.querySelector('[role=dialog]')) return;
    if (event.key === 'Escape') cancel();
    const move = STEPS[event.key];
    if (!move || event.altKey || event.metaKey) return;
    const lit = all('[data-lit=true]');
    const at = lit.indexOf(document.activeElement as HTMLElement);
    lit.at(at < 0 ? 0 : (at + move) % lit.length)?.focus();
    event.preventDefault();
  });
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const onPointer = (): void => {
      byKeyboard.current = false;
    };
    document.addEventListener('keydown', (event) => onKey(event), options);
    document.addEventListener('pointerdown', onPointer, options);
    return () => listening.abort();
  }, []);
  useEffect(() => {
    if (step === undefined || !byKeyboard.current || document.querySelector('[role=dialog]')) return;
    const lit = all('[data-lit=true]');
    const putBack = lit.find((element) => element === pickedUp.current);
    pickedUp.current = document.querySelector('[aria-pressed=true]');
    (
      putBack ??
      lit.find(({ dataset }) => dataset.lead === 'true') ??
      lit.find(({ dataset }) => dataset.light) ??
      lit[0]
    )?.focus();
  }, [step, guidance]);
}
