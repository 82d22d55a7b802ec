// Where things are on a table. `page` is Playwright’s, or the component tests’.

export const button = (page, name: string | RegExp) => page.getByRole('button', { name });
export const promptLine = (page) => page.getByRole('region', { name: 'Prompt' });
export const hand = (page) => page.getByRole('list', { name: 'Hand', exact: true });
export const inHand = (page, name: string) => hand(page).getByRole('button', { name }).first();
export const side = (page, player: string, rank: string) =>
  page.getByRole('list', { name: `${player} at Mission ${rank}` });
export const standing = (page, player: string, rank: string, name: string) =>
  side(page, player, rank).getByRole('button', { name });
export const readOut = (page) => page.getByRole('log', { name: 'Latest events' });
export const forSale = (page, name: string | RegExp) =>
  page.getByRole('region', { name: 'For sale' }).getByRole('button', { name }).first();
export const character = (page) => page.getByRole('region', { name: 'Character', exact: true });
export const player = (page, name: string) =>
  page.getByRole('list', { name: 'Players' }).getByRole('button', { name: new RegExp(`^${name},`) });
export const cover = (page, name: string) => button(page, `I am ${name}: show my cards`);
