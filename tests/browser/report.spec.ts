import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { hidden } from '../mythos/position-of.ts';
import { button, standing } from '../tables/controls.ts';
import { laidOut } from '../tables/mythos.ts';
import { expectAccessible, test, textFile } from './support.ts';
import { play, sitDown } from './table-support.ts';

test('a problem is reported from a running game with no secret in it, and opens in the sandbox', async ({ page }) => {
  await sitDown(page, laidOut({ you: { hand: ['1-009'] }, foe: { hand: ['1-134'], C: [hidden('1-086')] } }));
  await play(page, 'Naruto', 'Play: Mission D');
  await expect(standing(page, 'You', 'D', 'Naruto')).toBeVisible();
  await button(page, 'Menu').click();
  await button(page, 'Report a problem').click();
  await page.getByRole('textbox', { name: 'What went wrong?' }).fill('Naruto: <b>too dear</b>');
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the report').click()]);
  const text = await readFile(await download.path(), 'utf8');
  expect(text).toContain('P1 plays 1-009 Naruto Uzumaki at D');
  expect(text).not.toMatch(/1-134|1-086|seed/);

  await page.goto('/sandbox');
  await page.locator('main input[type=file]').setInputFiles(textFile('report.yaml', text));
  await expect(
    page.getByText('P1 played Naruto Uzumaki at Mission D for 2 Chakra.').filter({ visible: true }),
  ).toBeVisible();
  await expect(page.getByText('Naruto: <b>too dear</b>').filter({ visible: true })).toBeVisible();
});
