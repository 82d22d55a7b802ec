import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { VitePWA } from 'vite-plugin-pwa';
import { languageOf } from './words/po.js';

const PAPER = '#f3ebda';

/** Writes the manifest, and sw.js with the list of this release's files. Every address in them is relative. */
export function installable() {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'platform/offline',
    filename: 'sw.ts',
    injectRegister: false,
    includeManifestIcons: false,
    // Every browser that runs the app takes the woff2 of a font.
    injectManifest: {
      globPatterns: ['**/*'],
      globIgnores: ['**/*.woff', '*.webmanifest', 'languages/*'],
      rollupFormat: 'iife',
    },
    // Standard output must stay empty for `npm pack`.
    integration: { configureCustomSWViteBuild: (config) => void Object.assign(config, { logLevel: 'warn' }) },
    manifest: {
      name: 'Shinobi Table',
      short_name: 'Shinobi Table',
      start_url: './',
      scope: './',
      theme_color: PAPER,
      background_color: PAPER,
      categories: ['games'],
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });
}

/** Turns each catalogue in languages/ into the file that the page loads. */
export function languages() {
  const folder = new URL('../languages/', import.meta.url);
  return {
    name: 'languages',
    async generateBundle() {
      for (const name of (await readdir(folder)).filter((file) => file.endsWith('.po'))) {
        const source = JSON.stringify(languageOf(await readFile(new URL(name, folder), 'utf8')));
        this.emitFile({ type: 'asset', fileName: `languages/${name.replace(/po$/, 'json')}`, source });
      }
    },
  };
}

/** Puts a .gz beside each script, stylesheet and text for the server to send. Browsers take no Brotli over plain HTTP. */
export function precompressed() {
  return {
    name: 'precompressed',
    apply: 'build',
    closeBundle: {
      // After the service worker has listed the files.
      order: 'post',
      sequential: true,
      async handler(error) {
        if (error) return;
        const { root, build } = this.environment.config;
        const folder = resolve(root, build.outDir);
        const texts = (await readdir(folder, { recursive: true })).filter((name) => /\.(js|css|json|txt)$/.test(name));
        const compress = async (path) =>
          writeFile(`${path}.gz`, await promisify(gzip)(await readFile(path), { level: 9 }));
        await Promise.all(texts.map((name) => compress(join(folder, name))));
      },
    },
  };
}
