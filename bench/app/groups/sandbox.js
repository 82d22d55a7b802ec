const DIALOG = '[role=dialog]';

export const sandbox = {
  async run(bench) {
    const phone = await bench.phone();
    const { page } = phone;
    const button = (name) => page.getByRole('button', { name, exact: true });
    await page.goto('/sandbox/mythos');
    await button('Play').waitFor();
    await phone.open('Open the sandbox', '/sandbox/mythos', ['button', 'Start afresh']);
    await phone.tap('Open the card search', button('Add to P1’s hand'), DIALOG);
    await phone.frames('Search', () => phone.type('Search', page.getByRole('combobox'), 'naruto'));
    await phone.tap('Add a card', page.getByRole('option').first());
    await page.keyboard.press('Escape');
    await phone.tap('Turn a switch', page.getByRole('switch', { name: 'Has passed' }).last());
    await phone.follow('Play the position', button('Play'), '[aria-label=Prompt]');
    await page.goto('/sandbox');
    const file = page.locator('input[type=file]');
    await phone.upload(
      'Open a whole game',
      file,
      'examples/positions/mythos-x1-whole-game.yaml',
      '[aria-label=Prompt]',
    );
    await phone.tap('Undo a move', button('Undo the move'));
  },
};
