// Draws the app's icons from seal.svg, and the front page's cards from the built client.
// The results are committed, so run `npm run pictures` after changing the seal or the look of a card.
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { chromiumPath } from './chromium.js';

const inWeb = (path) => fileURLToPath(new URL(`../src/web/${path}`, import.meta.url));

/** Launchers cut their own shape from an icon that fills its square, and may keep only the middle four fifths. */
const ICONS = [
  { name: '192', size: 192 },
  { name: '512', size: 512 },
  { name: 'maskable', size: 512, filled: 0.82 },
  { name: 'apple', size: 180, filled: 0.92 },
];
const SHOWCASES = { mythos: ['1-120', '1-128', '1-141'], shippuden: ['kakashi', 'nagato', 'character-naruto'] };
const CARD_WIDTH = 240;

async function drawIcons(page) {
  const seal = await readFile(inWeb('public/seal.svg'), 'utf8');
  const [, vermilion] = /<rect[^>]* fill="([^"]+)"/.exec(seal);
  for (const { name, size, filled } of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    const ground = filled ? `background: ${vermilion}` : '';
    await page.setContent(`<body style="margin: 0; ${ground}"><div style="scale: ${filled ?? 1}">${seal}</div>`);
    await page.screenshot({ path: inWeb(`public/icon-${name}.png`), omitBackground: true, scale: 'css' });
  }
}

async function toWebp(png) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext('2d').drawImage(picture, 0, 0);
  const webp = await canvas.convertToBlob({ type: 'image/webp', quality: 0.8 });
  return [...new Uint8Array(await webp.arrayBuffer())];
}

async function drawShowcases(page, site) {
  await page.setViewportSize({ width: 1000, height: 800 });
  for (const [game, cards] of Object.entries(SHOWCASES)) {
    for (const [at, card] of cards.entries()) {
      await page.goto(`${site}cards/${game}/${card}`);
      const face = page.locator('main [class*="_box_"]').first();
      await face.evaluate((box, width) => {
        Object.assign(box.style, { position: 'fixed', inset: '0 auto auto 0', zIndex: 1, width: `${width}px` });
        box.firstElementChild.style.borderRadius = '0';
      }, CARD_WIDTH);
      const webp = await page.evaluate(toWebp, [...(await face.screenshot())]);
      await writeFile(inWeb(`games/${game}/showcase/${at + 1}.webp`), Uint8Array.from(webp));
    }
  }
}

const server = await preview({ logLevel: 'warn', preview: { host: '127.0.0.1' } });
const browser = await chromium.launch({ executablePath: await chromiumPath() });
const page = await browser.newPage({ deviceScaleFactor: 1.6, serviceWorkers: 'block' });
await drawIcons(page);
await drawShowcases(page, server.resolvedUrls.local[0]);
await browser.close();
await server.close();
