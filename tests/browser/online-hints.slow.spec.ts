import { expect, type Page } from '@playwright/test';
import { button } from '../tables/controls.ts';
import { faults } from './fit.ts';
import { concede, getReady, giveName, mover, notices, openTable, radio, test } from './online-support.ts';
import { expectAccessible } from './support.ts';
import { PHONE } from './table-support.ts';

const bulb = (page: Page) => page.getByRole('button', { name: 'Hint', exact: true });
const hint = (page: Page) => page.getByRole('region', { name: 'Hint' });

test('a private table can allow hints, and everyone is told of each', async ({ person }) => {
  test.slow();
  const [ana, ben, watcher] = await Promise.all([person('Ana', PHONE), person(undefined, PHONE), person()]);
  await ana.goto('/online/mythos');
  const allow = ana.getByRole('switch', { name: 'Allow hints' });
  await expect(allow).not.toBeChecked();
  await allow.click();
  await radio(ana, 'Listed').click();
  await expect(allow).toBeDisabled();
  await expect(allow).not.toBeChecked();
  await radio(ana, 'Private').click();
  const address = await openTable(ana);
  await ben.goto(address);
  await expect(ben.getByText(/Hints allowed/)).toBeVisible();
  await giveName(ben, 'Ben');
  await getReady(ana, ben);

  const asker = await mover([ana, ben]);
  const [other, name] = asker === ana ? [ben, 'Ana'] : [ana, 'Ben'];
  await watcher.goto(address);
  await expect(notices(watcher)).toContainText('Hints allowed, none asked for');
  await expect(bulb(watcher)).toHaveCount(0);

  // Nothing is shown until the table has been told.
  await asker.context().setOffline(true);
  await expect(notices(asker)).toContainText('Reconnecting');
  await bulb(asker).click();
  await expect(notices(asker)).toContainText('will be sent');
  await expect(hint(asker)).toHaveCount(0);
  await asker.context().setOffline(false);
  await expect(button(asker, 'Do it')).toBeVisible();
  for (const page of [other, watcher]) {
    await expect(notices(page)).toContainText(`${name} asked for a hint. Hints: ${name} ×1`);
    await expect(hint(page)).toHaveCount(0);
  }
  for (const page of [asker, other]) await expect.poll(() => faults(page, false)).toEqual([]);
  await expectAccessible(other);

  // Seeing it again after a reload is the same hint.
  await asker.reload();
  await bulb(asker).click();
  await button(asker, 'Do it').click();
  await expect(notices(other)).not.toContainText('asked for a hint');
  await other.reload();
  await expect(notices(other)).toContainText(`Hints: ${name} ×1`);

  await concede(asker);
  await expect(other.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await other.goto('/history');
  await other.getByRole('link', { name: new RegExp(`Hints: ${name} ×1`) }).click();
  await expect(other.getByRole('region', { name: 'The result' })).toContainText(`Hints: ${name} ×1`);
});
