import { test } from '@playwright/test';
import { PHONE } from './table-support.ts';

/** What a player would have to scroll to, squint at or aim for. Card names within a sentence are not targets. */
export function faults(page, mayScroll: boolean) {
  return page.evaluate((listsMayScroll) => {
    const found: string[] = [];
    const { scrollWidth, scrollHeight } = document.querySelector('main');
    if (scrollWidth > innerWidth || scrollHeight > innerHeight)
      found.push(`the table is ${scrollWidth} by ${scrollHeight}, larger than the window`);
    for (const control of document.querySelectorAll('main button:not(p button, aside *)')) {
      const { x, y, width, height } = control.getBoundingClientRect();
      const name = control.ariaLabel ?? control.textContent;
      if (Math.min(width, height) < 43.9) found.push(`${name} is ${width} by ${height}`);
      if (control.closest('[data-overflows=true]')) {
        if (!listsMayScroll) found.push(`${name} is in a list that scrolls`);
        continue;
      }
      if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
        found.push(`${name} is out of reach`);
    }
    for (const element of document.querySelectorAll('main *')) {
      const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE);
      const size = Number.parseFloat(getComputedStyle(element).fontSize);
      if (hasText && size < 12) found.push(`${element.textContent} is set at ${size}px`);
    }
    return found;
  }, mayScroll);
}

const WINDOWS = [
  { viewport: { width: 1366, height: 768 }, theme: 'dark', tight: false },
  { viewport: PHONE, theme: 'light', tight: false },
  { viewport: { width: 360, height: 640 }, theme: 'dark', tight: true },
  { viewport: { width: 664, height: 390 }, theme: 'light', tight: true },
];

export async function inEachWindow(page, check) {
  for (const window of WINDOWS) {
    const { viewport, theme } = window;
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme: theme });
    await test.step(`${viewport.width}×${viewport.height}`, () => check(window));
  }
}
