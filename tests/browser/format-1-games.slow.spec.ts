import { expect } from '@playwright/test';
import { hurry, playOn } from './autoplay.ts';
import { loadFormat1Storage, UNFINISHED } from './frozen-storage.ts';
import { test } from './support.ts';

for (const [name, id] of Object.entries(UNFINISHED)) {
  test(`a game that the first release stored is played to its end: ${name}`, async ({ context, page }) => {
    test.slow();
    await loadFormat1Storage(context);
    await hurry(page);
    await page.goto(`/play/${id}`);
    await playOn(page, 'See the board.*(Rematch|Replay|After game)');
    await page.goto(`/replay/${id}`);
    await page.getByRole('button', { name: 'Last step' }).click();
    await expect(page.getByRole('main')).toContainText(/ won|Final score/);
  });
}
