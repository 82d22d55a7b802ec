import { expect } from '@playwright/test';
import { button } from '../tables/controls.ts';
import { laidOut } from '../tables/mythos.ts';
import { concede, link } from './online-support.ts';
import { openGame, test } from './support.ts';
import { PHONE } from './table-support.ts';

test('the last game is offered on a phone’s first screen until it ends, and a slow page shows progress', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await openGame(page, laidOut({ you: { hand: ['1-009'] } }));
  const table = page.url();
  await page.goto('/');
  await expect(link(page, 'Resume')).toBeInViewport({ ratio: 1 });

  const held = [];
  await page.route('**/play-page-*.js', (route) => held.push(route));
  await link(page, 'Resume').click();
  await expect(page.getByRole('progressbar', { name: 'Loading the page' })).toBeVisible();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(page).toHaveURL(table);
  await expect(page.getByRole('progressbar')).toHaveCount(0);

  await concede(page);
  await button(page, 'Rematch').waitFor();
  await page.goBack();
  await expect(link(page, 'Replay')).toBeVisible();
  await expect(link(page, 'Resume')).toHaveCount(0);
});
