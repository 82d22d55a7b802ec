import { getReady, link, openTable, takeSeat } from '../../../tests/browser/online-support.ts';
import { button } from '../../../tests/tables/controls.ts';
import { ASKED, PROMPT, until } from './played.js';

async function guest(bench, name) {
  const phone = await bench.phone();
  await phone.page.request.post('/api/account/guest', { data: { name } });
  return phone;
}

/** Two guests at a Mythos table on the benchmark's own server. */
export const online = {
  async run(bench) {
    const [ana, ben] = [await guest(bench, 'Ana'), await guest(bench, 'Ben')];
    await ana.page.goto('/online');
    await link(ana.page, 'Mythos').click();
    const address = await openTable(ana.page);
    await takeSeat(ben.page, address);
    await getReady(ben.page);
    await ana.page.getByRole('list', { name: 'Seats' }).getByText('Ready', { exact: true }).waitFor();
    await ana.follow('Get ready, as the last to', button(ana.page, 'I’m ready'), PROMPT);
    await ben.open('Return to the table', address, PROMPT);
    const first = (await ben.page.locator(ASKED).count()) > 0 ? ben : ana;
    await until(first, ASKED);
    await first.tap('Keep hand', button(first.page, 'Keep hand'), `${PROMPT}:not([data-mood=yours])`);
  },
};
