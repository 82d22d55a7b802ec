import react from '@vitejs/plugin-react';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vite';
import { installable, languages, precompressed } from './scripts/client-plugins.js';
import { gameParts } from './scripts/game-parts.js';

/** Matches modules by the start of their path in the project, on any system. */
function under(...paths: string[]): RegExp {
  return new RegExp(`/(${paths.join('|')})`.replaceAll('/', '[\\\\/]'));
}

/** An engine's manifest can load these, but no page does, or no worker. Bundled, they would be fetched for offline play. */
const COMMAND_LINE = /\/command-line\.ts$/;
const NOT_IN_PAGES = [COMMAND_LINE, /\/learned\/(learned\.ts|networks\.json)$/];
const NOT_IN_WORKERS = [COMMAND_LINE, /\/notation\/notation\.ts$/, /\.md\?raw$/];

/** The service worker knows a game's weights by their name. Every worker's copy is the same, so they share one file. */
function workerChunkName({ facadeModuleId }: { facadeModuleId?: string | null }): string {
  const game = /(\w+)[\\/]learned[\\/]networks\.json$/.exec(facadeModuleId ?? '')?.[1];
  return game ? `assets/networks-${game}-[hash].js` : 'assets/[name]-[hash].js';
}

/** The mode `static` builds the client for a host that only serves files, under any path. */
export default defineConfig(({ mode }) => ({
  root: 'src/web',
  base: mode === 'static' ? './' : '/',
  plugins: [
    react(),
    icons({ compiler: 'jsx', jsx: 'react', scale: 1 }),
    languages(),
    installable(),
    mode !== 'static' && precompressed(),
  ],
  // The bot's worker loads each game on demand, which only a module can do.
  worker: { format: 'es', rolldownOptions: { external: NOT_IN_WORKERS, output: { chunkFileNames: workerChunkName } } },
  build: {
    outDir: mode === 'static' ? '../../dist-static' : '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      external: NOT_IN_PAGES,
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          groups: [
            { name: 'react', test: /node_modules[\\/]react(-dom|-router)?[\\/]/ },
            // Together, so that zod is configured before any other chunk builds a schema.
            { name: 'zod', test: /node_modules[\\/]zod[\\/]|no-eval\.ts$/ },
            // What every page needs compresses better as one file than as thirty.
            { name: 'app', tags: ['$initial'] },
            // Left alone, a table comes as a hundred files. Each group takes in whatever it imports, so neither may
            // name a module that imports a game.
            {
              name: 'kit',
              test: under(
                'node_modules/@tanstack/',
                'src/core/(action|lookup|model|phrase|record-file|same-)',
                'src/host/next-game',
                'src/protocol/messages',
                'src/text/placeholder-names',
                'src/words/coded',
                'src/web/(ui/kit|features/settings|play/glossary)/',
                'src/web/play/table/time-left',
                'src/web/platform/(device/use-turn-notice|storage/settings)',
              ),
            },
            { name: 'table', test: under('src/host/', 'src/web/play/table/'), minShareCount: 2 },
            { name: gameParts(), includeDependenciesRecursively: false },
          ],
        },
      },
    },
  },
}));
