import { type ReactNode, useEffect, useRef, useState } from 'react';
import styles from './cards.module.css';

/** Holds a card's place, and draws it once it is about to scroll into view: 300 faces at once would stall a phone. */
export function WhenNear({ children }: { children: ReactNode }): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const [near, setNear] = useState(false);
  useEffect(() => {
    if (near || !place.current) return;
    const observer = new IntersectionObserver(
      (entries) => setNear(entries.some(({ isIntersecting }) => isIntersecting)),
      { rootMargin: '100% 0px' },
    );
    observer.observe(place.current);
    return () => observer.disconnect();
  }, [near]);
  return (
    <div ref={place} className={near ? styles.face : styles.blank}>
      {near && children}
    </div>
  );
}
