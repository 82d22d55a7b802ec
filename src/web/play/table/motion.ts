// The browser runs these animations away from the page's thread, so they cost no script per frame.
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';

/** It changes only `translate`, `scale`, `rotate`, `transform` or `opacity`: anything else is painted at each frame. */
export interface Motion {
  keyframes: Keyframe[];
  timing: KeyframeAnimationOptions;
}

export function isMotionReduced(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function move(element: Element | null, { keyframes, timing }: Motion): Animation | undefined {
  return isMotionReduced() ? undefined : element?.animate(keyframes, timing);
}

interface Spring {
  /** In radians a second. */
  frequency: number;
  /** From 0, which rings for ever, to just under 1, which does not overshoot. */
  damping: number;
}

const SPRING_STEPS = 30;
/** The share of its swing that is left when a spring counts as still. */
const AT_REST = 0.002;

/** `at` gives the look at a point of the way, from 0 to 1 and a little beyond. */
export function spring({ frequency, damping }: Spring, at: (progress: number) => Keyframe): Motion {
  const decay = damping * frequency;
  const swing = frequency * Math.sqrt(1 - damping ** 2);
  const seconds = -Math.log(AT_REST) / decay;
  const keyframes = Array.from({ length: SPRING_STEPS }, (_, step) => {
    const time = (seconds * step) / SPRING_STEPS;
    return at(1 - Math.exp(-decay * time) * (Math.cos(swing * time) + (decay / swing) * Math.sin(swing * time)));
  });
  return { keyframes: [...keyframes, at(1)], timing: { duration: seconds * 1000 } };
}

/** A ref for an element that makes this motion as it appears. Only the first render's motion counts. */
export function useEntrance<Own extends Element>(motion: Motion | false): RefObject<Own | null> {
  const ref = useRef<Own>(null);
  const [first] = useState(motion);
  useLayoutEffect(() => {
    if (first) move(ref.current, first);
  }, [first]);
  return ref;
}
