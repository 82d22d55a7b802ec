import { expect } from '@playwright/test';
import { expectAccessible, test, textFile } from './support.ts';

const FORM = [
  'Timestamp,Username,What is your name?,Nickname',
  '2027/01/02 6:22 PM,ino@leaf.example,Ino Yamanaka,Flower',
  '2027/01/02 6:23 PM,lee@leaf.example,Rock Lee,',
  '2027/01/02 6:24 PM,sai@leaf.example,Sai,Ink',
  'Total paid,,,',
].join('\n');

test.use({ viewport: { width: 375, height: 553 } });

test('the desk sees which column and names would be published, and mends what was left out', async ({ page }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const listed = (name: string) => page.getByRole('list', { name }).getByRole('listitem');
  const box = page.getByRole('textbox', { name: 'Names, one a line' });
  const column = page.getByLabel('Take the names from');
  await page.request.post('/api/account/guest', { data: { name: 'Iruka' } });
  await page.goto('/events/new');
  await page.getByRole('textbox', { name: 'Name' }).fill('Friday night');
  await button('Create the event').click();
  await page.getByRole('navigation', { name: 'This event' }).getByRole('link', { name: 'Players' }).click();

  await box.fill('Kiba');
  await page.locator('main input[type=file]').setInputFiles(textFile('responses.csv', FORM));
  await expect(column.locator(':checked')).toHaveText('Nickname');
  await expect(column).not.toContainText('Username');
  await expect(listed('Names to add')).toHaveText(['Flower', 'Ink']);
  await expect(listed('Lines left out')).toHaveText([/^Line 3:.*no name under “Nickname”/, /^Line 5:.*a total/]);
  await expectAccessible(page);
  await button('Add').dblclick();
  await expect(listed('Already entered')).toHaveText(['Flower', 'Ink']);
  await expect(button('Add')).toBeDisabled();

  await column.selectOption('Nickname, or else What is your name?');
  await expect(listed('Names to add')).toHaveText(['Rock Lee']);
  await button('Add').click();
  const players = page.getByRole('region', { name: '3 players' });
  await expect(players).toContainText(/Flower.*Ink.*Rock Lee/);
  await expect(players).not.toContainText(/@|Yamanaka/);

  await button('Previous list').click();
  await expect(box).toHaveValue('Kiba');
  await button('Add').click();
  await expect(box).toHaveValue('');
  await expect(page.getByRole('region', { name: '4 players' })).toBeVisible();
});
