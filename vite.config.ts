import react from '@vitejs/plugin-react';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/web',
  plugins: [react(), icons({ compiler: 'jsx', jsx: 'react', scale: 1 })],
  // The bot's worker loads each game on demand, which only a module can do.
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licences.txt' },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          groups: [
            { name: 'react', test: /node_modules[\\/]react/ },
            // Together, so that zod is configured before any other chunk builds a schema.
            { name: 'zod', test: /node_modules[\\/]zod[\\/]|no-eval\.ts$/ },
          ],
        },
      },
    },
  },
});
