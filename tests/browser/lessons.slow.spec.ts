import { expect, type Page } from '@playwright/test';
import { spoken, stopsOf } from '../../src/core/lesson.ts';
import { firstGame as mythosLesson } from '../../src/games/mythos/lessons/first-game.ts';
import { firstGame as shippudenLesson } from '../../src/games/shippuden/lessons/first-game.ts';
import { button, inHand, promptLine } from '../tables/controls.ts';
import { hurry } from './autoplay.ts';
import { faults } from './fit.ts';
import { expectAccessible, test } from './support.ts';

test.use({ viewport: { width: 360, height: 640 } });

const coach = (page: Page) => page.getByRole('status', { name: 'Notices' }).getByRole('region', { name: /^Coach/ });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

/** Checks each step from `from` up to `to`, and does it by `press`, which may take a press or two. */
async function follow(page: Page, lesson, press: () => Promise<void>, from: number, to?: number) {
  const stops = stopsOf(lesson);
  for (const [index, stop] of [...stops.entries()].slice(from, to)) {
    const isHere = page.getByRole('region', { name: `Coach, step ${index + 1} of` });
    await isHere.getByText(spoken(stop)).waitFor();
    const { pointed, strayLights, isAttacked } = await page.evaluate(() => ({
      pointed: [...document.querySelectorAll<HTMLElement>('[data-pointed]')].map(({ dataset }) => dataset.pointed),
      isAttacked: document.querySelector('[data-attack]') !== null,
      strayLights: document.querySelectorAll('[data-lit=true]:not([data-pointed=move], [role=status] *)').length,
    }));
    expect(pointed).toEqual(expect.arrayContaining([...(stop.at ?? []), ...(stop.move ? ['move'] : [])]));
    if (index === stops.length - 1) return;
    expect(strayLights).toBe(0);
    // An attack's banner is meant to lie over the Character.
    const covered = isAttacked ? ['Naruto, Use: 3 is out of reach'] : [];
    await expect.poll(() => faults(page, false), { intervals: [50] }).toEqual(covered);
    await press();
    if (stop.move && (await isHere.or(page.getByRole('dialog')).first().isVisible())) await press();
  }
}

test('a newcomer is offered the Mythos lesson, and clicks through it to a real game', async ({ page }) => {
  await hurry(page);
  await page.goto('/');
  await expectAccessible(page);
  await link(page, 'Learn Mythos').click();
  const press = () => page.locator('[data-pointed=move]').or(button(page, 'Next')).last().click();
  await follow(page, mythosLesson, press, 0, 3);

  await inHand(page, 'Tsunade').click();
  await expect(promptLine(page)).toContainText('The coach has something else in mind');
  await button(page, 'Hidden: Mission D').click();
  await expect(coach(page)).toContainText('For now, try this: Play Hayate Gekko at Mission D for 3');
  await expectAccessible(page);
  await page.goto('/');
  await link(page, 'Learn Mythos').click();
  await expect(coach(page)).toHaveAccessibleName(/step 4 of/);
  await button(page, 'Back a step').click();
  await follow(page, mythosLesson, press, 2);

  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await expect(link(page, 'Learn Shippuden')).toBeInViewport();
  await button(page, 'Play against Genin').click();
  await expect(button(page, 'Keep hand')).toBeVisible();
  await page.goto('/learn');
  await expect(page.getByRole('region', { name: 'Mythos' })).toContainText('Finished');
  await expect(page.getByRole('region', { name: 'Shippuden' })).not.toContainText('Finished');
});

test('the offer stays declined, and the Shippuden lesson can still be played, by the Enter key', async ({ page }) => {
  await hurry(page);
  await page.goto('/');
  await button(page, 'No lesson, thanks').press('Enter');
  await page.reload();
  await link(page, 'Lessons').waitFor();
  await expect(link(page, 'Learn Shippuden')).toBeHidden();
  await link(page, 'Lessons').press('Enter');
  await page.getByRole('region', { name: 'Shippuden' }).getByRole('link', { name: 'Start the lesson' }).press('Enter');
  await expect(button(page, 'Next')).toBeFocused();
  await follow(page, shippudenLesson, () => page.keyboard.press('Enter'), 0, 1);
  await expect(page.getByRole('button', { name: /^Punch/ })).toBeFocused();
  await expect(page.getByRole('tooltip')).toHaveCount(0);
  await follow(page, shippudenLesson, () => page.keyboard.press('Enter'), 1);

  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await expect(button(page, 'Play against Genin')).toBeFocused();
  await expectAccessible(page);
});
