import type { BrowserContext, Page } from '@playwright/test';

const QUICK = { speed: 100, acceptBoons: true, theme: 'system' };
const SETTINGS_KEY = 'shinobi-table:settings:1';

/** The entry of localStorage that takes the pauses out of a table. */
export const quickSettings = (settings = {}) => [SETTINGS_KEY, JSON.stringify({ ...QUICK, ...settings })];

/** Takes the pauses out of every table that is opened from now on. */
export async function hurry(where: Page | BrowserContext, settings = {}) {
  await where.addInitScript(([key, value]) => localStorage.setItem(key, value), quickSettings(settings));
}

/**
 * Plays either game by clicking what is lit, until the table's text matches `until` or `clicks` have been made.
 * It runs inside the page, since a game is hundreds of clicks. For several players, run one on each page at once.
 */
export function playOn(
  page: Pick<Page, 'evaluate'>,
  until: string | RegExp = 'See the board.*(Rematch|Replay)',
  clicks = Number.MAX_SAFE_INTEGER,
) {
  return page.evaluate(
    async ([wanted, most]) => {
      const main = () => document.querySelector('main')?.textContent ?? '';
      const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
      const lit = (within: string) => all(`${within} [data-lit=true]`);
      const price = ({ ariaLabel }: HTMLElement) => Number(/price (\d+)/.exec(ariaLabel)[1]);
      const state = () => main() + all('[role=dialog]').length;
      const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
      // Face-up plays first.
      const mythos = () =>
        ['[data-lead=true]', '[data-light=legal]', '[data-light=faint]', ''].flatMap((kind) =>
          all(`main [data-lit=true]${kind}`),
        );
      // The hand first, then the dearest purchase.
      const shippuden = (buttons = lit('[aria-label=Prompt]')) => [
        ...all('[role=dialog] [data-variant=primary]'),
        ...all('[role=dialog] [aria-label=Close]'),
        ...buttons.filter(({ textContent }) => /Play Power|End anyway/.test(textContent)),
        ...lit('[aria-label=Hand]'),
        ...lit('[aria-label="For sale"]')
          .filter((ware) => price(ware) > 1 || !buttons.length)
          .sort((one, other) => price(other) - price(one)),
        ...lit('main').filter((control) => !control.closest('[aria-label="For sale"]')),
      ];
      for (let made = 0; made < most && !new RegExp(wanted).test(main()); ) {
        const [skip] = all('[aria-label="Skip ahead"]');
        const next = skip ?? (all('[aria-label="For sale"]').length > 0 ? shippuden() : mythos())[0];
        const before = state();
        next?.click();
        if (next && !skip) made++;
        // A click can come to nothing, such as one that another player's move overtook.
        const patience = Date.now() + 2000;
        do await pause();
        while (next?.isConnected && state() === before && Date.now() < patience);
      }
    },
    [until, clicks] as const,
  );
}
