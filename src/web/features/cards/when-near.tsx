import { type ReactNode, type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import styles from './cards.module.css';

/** Calls back once, when the element is within a screen's height of the view. */
function useApproach(onNear: () => void): RefObject<HTMLDivElement | null> {
  const place = useRef<HTMLDivElement>(null);
  const tell = useEffectEvent(onNear);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        tell();
      },
      { rootMargin: '100% 0px' },
    );
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, []);
  return place;
}

/** Holds a card's place, and draws it once it is about to scroll into view: 300 faces at once would stall a phone. */
export function WhenNear({ children }: { children: ReactNode }): ReactNode {
  const [near, setNear] = useState(false);
  return (
    <div ref={useApproach(() => setNear(true))} className={near ? styles.face : styles.blank}>
      {near && children}
    </div>
  );
}

/** Stands after a list that has more to show. Give it a new key each time the list grows. */
export function ListEnd({ onNear }: { onNear(): void }): ReactNode {
  return <div ref={useApproach(onNear)} />;
}
