import '../../src/web/app/games.ts';
import { changeSettings } from '../../src/web/platform/storage/settings.ts';
import { storeGame } from '../../src/web/play/saved/stored-games.ts';
import { button, inHand, promptLine } from '../tables/controls.ts';
import { openPage } from './app.ts';
import { eventually, expectCount, page } from './page.ts';

export async function sitDown(record, settings = {}) {
  changeSettings({ speed: 100, acceptBoons: true, ...settings });
  await openPage(`/play/${await storeGame(record, '')}`);
  await eventually(promptLine(page)).toBeVisible();
}

/** Plays a Mythos card from hand, and waits until the table asks for something again. */
export async function play(name: string, slot: string) {
  await inHand(page, name).click();
  await button(page, slot).click();
  await expectCount(button(page, slot), 0);
  await eventually(page.locator('[data-lit=true]').first()).toBeVisible();
}

export async function expectPools(power: number, chakra: number) {
  await eventually(page.getByRole('img', { name: `${power} Power`, exact: true })).toBeVisible();
  await eventually(page.getByRole('img', { name: `${chakra} Chakra`, exact: true })).toBeVisible();
  await eventually(promptLine(page)).toHaveAttribute('data-mood', 'yours');
}
