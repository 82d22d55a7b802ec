import { expect } from '@playwright/test';
import { hand } from '../tables/controls.ts';
import { crowded } from '../tables/shippuden.ts';
import { faults, inEachWindow } from './fit.ts';
import { expectAccessible, test } from './support.ts';
import { sitDown } from './table-support.ts';

test('five players, a hand of twelve, a full field and a turn timer fit every window', async ({ page }) => {
  const terms = { bestOf: 1, takeBacks: 'free', clock: { kind: 'turn', seconds: 300 } };
  await sitDown(page, { ...crowded({ openHands: true }), terms });
  await inEachWindow(page, async ({ tight }) => {
    await expect(hand(page).getByRole('button')).toHaveCount(12);
    await expect(page.getByRole('list', { name: 'In play' }).getByRole('button')).toHaveCount(11);
    await expect.poll(() => faults(page, tight)).toEqual([]);
    if (!tight) await expectAccessible(page);
  });
});
