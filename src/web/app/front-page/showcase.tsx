import type { ReactNode } from 'react';
import type { GameId } from '../../../games/registry.ts';

/** Pictures from `npm run pictures`, since a real card needs its game's whole catalogue, wording and icons. */
export function Showcase({ game }: { game: GameId }): ReactNode {
  return [1, 2, 3].map((place) => (
    <img
      key={place}
      src={new URL(`../../games/${game}/showcase/${place}.webp`, import.meta.url).href}
      alt=""
      draggable={false}
    />
  ));
}
