import { expect } from '@playwright/test';
import { expectTranslated, expectTranslatedAtEachSize, said, speakPseudo } from './pseudo-language.ts';
import { test } from './support.ts';

test('the check finds text that missed the catalogue, and text that is cut off', async ({ page }) => {
  await page.setContent(`<p>Naruto Uzumaki ŵîñš</p><p title="Left over">ƒîñé</p>
    <p style="width: 20px; overflow: hidden; white-space: nowrap">ţöö ĺöñĝ ƒöŕ îţš ƀöẋ</p>`);

  await expect(expectTranslated(page)).rejects.toThrow(/ţöö ĺöñĝ[\s\S]*Left over/);
});

test('the front page and the settings', async ({ page, context }) => {
  await speakPseudo(context);
  await page.goto('/');
  await expect(page.getByRole('button', { name: said('Quick play') })).toHaveCount(2);
  await expectTranslatedAtEachSize(page);
  await page.getByRole('button', { name: said('Settings') }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectTranslatedAtEachSize(page);
});

test('the lobby', async ({ page, context }) => {
  await speakPseudo(context);
  // Other tests share this server, and their players' names are not translated.
  await context.route('**/api/tables', (route) => route.fulfill({ json: [] }));
  await page.goto('/online');
  await expect(page.getByText(said('No listed game is running.'))).toBeVisible();
  await expectTranslatedAtEachSize(page);
});
