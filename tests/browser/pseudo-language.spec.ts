import { expect } from '@playwright/test';
import { expectTranslated } from './pseudo-language.ts';
import { test } from './support.ts';

test('the check finds text that missed the catalogue, and text that is cut off', async ({ page }) => {
  await page.setContent(`<p>Naruto Uzumaki ŵîñš</p><p title="Left over">ƒîñé</p>
    <p style="width: 20px; overflow: hidden; white-space: nowrap">ţöö ĺöñĝ ƒöŕ îţš ƀöẋ</p>`);

  await expect(expectTranslated(page)).rejects.toThrow(/ţöö ĺöñĝ[\s\S]*Left over/);
});
