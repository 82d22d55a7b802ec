import { type BrowserContext, expect, type Page } from '@playwright/test';
import { CARDS } from '../../src/games/mythos/cards/catalogue.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { boxOf } from '../../src/games/shippuden/cards/box.ts';
import { ENGLISH, setLanguage } from '../../src/words/language.ts';
import { t } from '../../src/words/messages.ts';
import { pseudoLanguage } from '../words/pseudo-language.ts';

let pseudo: ReturnType<typeof pseudoLanguage> | undefined;

/** Chooses the pseudo-language for every page of the context, and serves its file. */
export async function speakPseudo(context: BrowserContext) {
  pseudo ??= pseudoLanguage();
  await context.route('**/languages/pseudo.json', (route) => route.fulfill({ json: pseudo }));
  await context.addInitScript(() => {
    if (location.href === 'about:blank') return;
    const key = 'shinobi-table:settings:1';
    const settings = JSON.parse(localStorage.getItem(key)) ?? { speed: 100, acceptBoons: true, theme: 'system' };
    localStorage.setItem(key, JSON.stringify({ ...settings, language: 'pseudo' }));
  });
}

/** A message as the page shows it, to find a control by. */
export function said(english: string, values = {}) {
  setLanguage(pseudo);
  try {
    return t(english, values);
  } finally {
    setLanguage(ENGLISH);
  }
}

/** These are the same in every language. "and", "or", the months and the weekdays come from Intl. */
const NAMES = [
  ...CARDS.flatMap(({ name, version = '' }) => [name, version]),
  ...boxOf({ packs: [] }).cards.map(({ design }) => design.name),
  ...READY_MADE.map(({ name }) => name),
  ...'MAIN,AMBUSH,UPGRADE,SCORE,DUEL,FIRST STRIKE,ATTACH,Shinobi Table,Mythos,Shippuden'.split(','),
  ...'and or AM PM Jan Feb Mar Apr May Jun Jul Aug Sep Sept Oct Nov Dec Mon Tue Wed Thu Fri Sat Sun'.split(' '),
  ...'at Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' '),
  ...'January February March April June July August September October November December'.split(' '),
];

function readScreen({ english, clamped }) {
  const texts = [document.title];
  const cut = [];
  const isCut = (node: Text) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    for (let box = node.parentElement; box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const { left, right, bottom, width, height } = box.getBoundingClientRect();
      // It is for screen readers, or the reader can scroll to it.
      if (
        (overflowX !== 'visible' && Math.min(width, height) <= 1) ||
        (box.scrollWidth > box.clientWidth && /auto|scroll/.test(overflowX) && box.tagName !== 'MAIN')
      )
        return false;
      if (/hidden|clip/.test(overflowX) && (text.right > right + 1 || text.left < left - 1)) return true;
      if (
        box.tagName === 'BUTTON' &&
        getComputedStyle(node.parentElement).position === 'static' &&
        text.right > right + 2
      )
        return true;
      if (/auto|scroll/.test(overflowY)) break;
      if (/hidden|clip/.test(overflowY) && text.bottom > bottom + 4) return true;
    }
    return text.right > innerWidth + 1 || text.left < -1;
  };
  for (const element of document.body.querySelectorAll(
    `:not(script, style, noscript, textarea, ${english}, :is(${english}) *)`,
  )) {
    if (!element.checkVisibility({ visibilityProperty: true }) && element.tagName !== 'OPTION') continue;
    for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'])
      texts.push(element.getAttribute(name) ?? '');
    for (const side of ['::before', '::after'])
      texts.push(/^"(.*?)"/.exec(getComputedStyle(element, side).content)?.[1] ?? '');
    for (const node of element.childNodes) {
      if (!(node instanceof Text)) continue;
      texts.push(node.data);
      const isTranslated = /[^\P{L}a-z]{2}/iu.test(node.data);
      if (isTranslated && element.tagName !== 'OPTION' && !element.closest(clamped) && isCut(node)) cut.push(node.data);
    }
  }
  return { texts, cut };
}

/**
 * Fails on text that missed the catalogue or does not fit. `names` are what the test typed. A page marks what is
 * English on purpose with `lang` or `translate="no"`, and text that it shortens on purpose with `data-clamped`.
 */
export async function expectTranslated(page: Page, names: string[] = []) {
  const { texts, cut } = await page.evaluate(readScreen, {
    english: 'body [lang=en], [translate=no]',
    clamped: '[data-clamped]',
  });
  const known = new Set([...NAMES, ...names].flatMap((name) => name.match(/\p{L}+/gu) ?? []));
  const isPlain = (word: string) => /^[a-z]{2,}$/i.test(word) && !known.has(word);
  const untranslated = [...new Set(texts.filter((text) => text.match(/[\p{L}\p{N}]+/gu)?.some(isPlain)))];
  expect({ untranslated, cut }, page.url()).toEqual({ untranslated: [], cut: [] });
}

const SIZES = [
  { width: 375, height: 553 },
  { width: 1366, height: 768 },
];

export async function expectTranslatedAtEachSize(page: Page, names: string[] = []) {
  // Left where it clicked, the pointer would open the note of whatever word a resize puts under it.
  await page.mouse.move(0, 0);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    // A table measures itself, and lays its tiles out a frame later.
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await expect(() => expectTranslated(page, names)).toPass({ timeout: 5000 });
  }
}
