import { useEffect, useRef } from 'react';
import { useWindowEvent } from '../../platform/device/use-window-event.ts';
import { isByKeyboard } from '../../ui/keyboard/keep-focus.ts';
import { useDueGuide } from './guide.ts';

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

let isPlacing = false;

/** Whether the table, and not the player, is moving the focus just now. */
export function isPlacingFocus(): boolean {
  return isPlacing;
}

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
  const onKey = (event: KeyboardEvent): void => {
    if (document.querySelector('[role=dialog]')) return;
    if (event.key === 'Escape') cancel();
    // Someone who came by mouse has nothing focused yet.
    const move = event.key === 'Enter' && event.target === document.body ? 1 : STEPS[event.key];
    if (!move || event.altKey || event.metaKey) return;
    const lit = all('[data-lit=true]');
    const at = lit.indexOf(document.activeElement as HTMLElement);
    lit.at(at < 0 ? 0 : (at + move) % lit.length)?.focus();
    event.preventDefault();
  };
  useWindowEvent('keydown', onKey, { capture: true });
  useEffect(() => {
    if (step === undefined || !isByKeyboard() || document.querySelector('[role=dialog]')) return;
    const lit = all('[data-lit=true]');
    const putBack = lit.find((element) => element === pickedUp.current);
    pickedUp.current = document.querySelector('[aria-pressed=true]');
    const next =
      putBack ??
      lit.find(({ dataset }) => dataset.lead === 'true') ??
      lit.find(({ dataset }) => dataset.light) ??
      lit[0];
    isPlacing = true;
    next?.focus();
    isPlacing = false;
  }, [step, guidance]);
}
