import type { ReactNode } from 'react';
import { Link, Navigate, useLocation } from 'react-router';
import { BOOK_IDS, type BookId } from '../../../games/rulebooks.ts';
import { BOOKS, citedIn, rulePath } from '../../play/glossary/books.ts';
import styles from './covers.module.css';
import { Frame } from './frame.tsx';
import { Legend } from './legend.tsx';

const COVERS: Record<BookId, { line: string; parts: Record<string, string> }> = {
  mythos: {
    line: 'The trading card game. Two players fight over Missions for four rounds.',
    parts: { 'how-to-play': 'How to play', keywords: 'Keywords', M13: 'Timing', rulings: 'Rulings' },
  },
  shippuden: {
    line: 'The deck-building game. Two to five players race to defeat the Archenemies.',
    parts: { 'how-to-play': 'How to play', keywords: 'Keywords', S8: 'Chakra', S10: 'Attacks' },
  },
  events: {
    line: 'Organised play, for players, judges and stores.',
    parts: { E2: 'Swiss', E3: 'Standings', E7: 'Top Cut', E8: 'Decklists' },
  },
};

export function RulesPage(): ReactNode {
  const cited = citedIn(useLocation().hash);
  if (cited) return <Navigate to={rulePath(cited)} replace />;
  return (
    <Frame>
      <ul className={styles.covers}>
        {BOOK_IDS.map((id) => (
          <li key={id}>
            <h2>
              <Link to={`/rules/${id}`} className={styles.title}>
                {BOOKS[id].title}
              </Link>
            </h2>
            <p>{COVERS[id].line}</p>
            <p className={styles.parts}>
              {Object.entries(COVERS[id].parts).map(([part, name]) => (
                <Link key={part} to={`/rules/${id}#${part}`}>
                  {name}
                </Link>
              ))}
            </p>
          </li>
        ))}
      </ul>
      <Legend />
    </Frame>
  );
}
