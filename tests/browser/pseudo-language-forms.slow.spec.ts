import { expect } from '@playwright/test';
import { expectTranslatedAtEachSize, said, speakPseudo } from './pseudo-language.ts';
import { test } from './support.ts';

/** English, like the numbered rules that they search. */
const SEARCH_EXAMPLES = ['ambush', 'Defense'];

test.beforeEach(({ context }) => speakPseudo(context));

function press(page, english: string) {
  return page
    .getByRole('button', { name: said(english), exact: true })
    .first()
    .click();
}

async function check(page) {
  await expect(page.getByRole('heading', { includeHidden: true }).first()).toBeAttached();
  await expectTranslatedAtEachSize(page, SEARCH_EXAMPLES);
}

test('Shippuden’s set-up and cards are translated', async ({ page }) => {
  await page.goto('/shippuden/setup');
  await check(page);
  await press(page, 'Write a pack');
  await check(page);
  await page.goto('/cards/shippuden?timing=Chakra');
  await check(page);
  await page.goto('/cards/shippuden/kakashi');
  await check(page);
});

test('the pack editor is translated', async ({ page }) => {
  await page.goto('/shippuden/packs');
  await check(page);
  await press(page, 'New pack');
  await press(page, 'New card');
  await page.getByRole('button', { name: `+ ${said('Chakra abilities')}` }).click();
  await check(page);
});

test('the paper companion is translated', async ({ page }) => {
  await page.goto('/shippuden/companion');
  await press(page, 'Deal // a verb');
  await press(page, 'Show all');
  await check(page);
  for (const tab of ['Score // count the points', 'Check a box']) {
    await page.getByText(said(tab), { exact: true }).click();
    await check(page);
  }
});

for (const path of ['/sandbox', '/sandbox/mythos', '/sandbox/shippuden', '/rules', '/rules/shippuden']) {
  test(`${path} is translated`, async ({ page }) => {
    await page.goto(path);
    await check(page);
  });
}
