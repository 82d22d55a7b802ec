import { createContext, type ReactNode, use } from 'react';
import styles from './marks.module.css';

/** In a search's result, cuts a text so that every second part is a word that matched. */
export const Matches = createContext((text: string): string[] => [text]);

export function MarkedWords({ text }: { text: string }): ReactNode {
  return [...use(Matches)(text).entries()].map(([place, part]) =>
    place % 2 === 0 ? (
      part
    ) : (
      <mark key={place} className={styles.match}>
        {part}
      </mark>
    ),
  );
}
