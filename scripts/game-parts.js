import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath } from 'vite';

const SOURCE = normalizePath(fileURLToPath(new URL('../src/', import.meta.url)));

/** What pages need of a game, from the least to the most. Each part is these files and whatever they import. */
function partsOf(game) {
  return {
    cards: [`games/${game}/cards/catalogue.ts`, `games/${game}/cards/box.ts`],
    engine: [`games/${game}/game.ts`],
    faces: [`web/games/${game}/card/card-face.tsx`, `web/games/${game}/card/card-back.tsx`],
    table: [`web/games/${game}/table/screens.tsx`],
  };
}

function chunksByModule(graph) {
  const chunks = new Map();
  for (const game of readdirSync(`${SOURCE}web/games`)) {
    const seen = new Set();
    const gather = (id, chunk) => {
      const module = graph.getModuleInfo(id);
      // A package's index imports all of it, used or not.
      if (!module || seen.has(id) || id.includes('/node_modules/')) return;
      seen.add(id);
      chunks.set(id, chunks.has(id) ? null : chunk);
      for (const imported of module.importedIds) gather(imported, chunk);
    };
    for (const [part, files] of Object.entries(partsOf(game))) {
      for (const file of files) gather(SOURCE + file, `${game}-${part}`);
    }
  }
  return chunks;
}

/** Names a module's chunk, so that a game comes as four files and not forty. What two games share is in neither. */
export function gameParts() {
  let chunks;
  return (id, graph) => {
    chunks ??= chunksByModule(graph);
    return chunks.get(id) ?? null;
  };
}
