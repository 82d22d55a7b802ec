import { expect, test } from 'vitest';
import { BUILT_IN } from '../../../src/games/shippuden/cards/built-in.ts';
import { type Layout, scenario } from '../scenario.ts';

/** The parts of a design that do something. `vp` is one only where it is counted. */
export const PARTS = ['play', 'abilities', 'ongoing', 'defense', 'endOfTurn', 'groupAttack', 'vp'] as const;

type Lay = (layout?: Layout) => ReturnType<typeof scenario>;

/** A pack that replaces the card with one whose part does nothing of use. */
function lacking(id: string, part: string) {
  const { provenance: _provenance, known: _known, [part]: _gone, ...rest } = BUILT_IN.find((card) => card.id === id);
  const idle = part === 'play' && rest.positiveAttack ? { play: [{ do: 'discardDeck' }] } : {};
  return { format: 1, name: 'Lacking', cards: [{ ...rest, ...idle }] };
}

/** A test of one part of a card. It runs twice: it must pass as is, and fail without that part. */
export function cardTest(id: string, part: (typeof PARTS)[number], title: string, body: (lay: Lay) => void) {
  test(`${id}, ${part}: ${title}`, () => {
    body(scenario);
    const packs = [lacking(id, part)];
    // So that it is not a refused pack that fails the second run.
    scenario({ packs });
    expect(() => body((layout) => scenario({ ...layout, packs })), 'it should fail without that part').toThrow();
  });
}

/** Your turn, with this card and any others in hand. */
export function holding(lay: Lay, id: string, { you = {}, ...layout }: Layout = {}) {
  const archenemy = id === 'orochimaru' ? 'sasori' : undefined;
  return lay({ archenemy, ...layout, you: { ...you, hand: [id, ...(you.hand ?? [])] } });
}

/** You have just played this card, outside any Chakra Point. */
export function played(lay: Lay, id: string, layout?: Layout) {
  const game = holding(lay, id, layout);
  game.you.play(id);
  return game;
}

/** You have played this card and paid for its ability, with just enough Chakra. */
export function paid(lay: Lay, id: string, chakra: number, layout?: Layout) {
  const game = played(lay, id, { ...layout, chakra });
  game.you.use(id);
  expect(game.eventsOf('ability')).toMatchObject([{ card: id, price: chakra }]);
  return game;
}

/** The foe has met Danzo's Attack with this card. */
export function defended(lay: Lay, id: string, foe: Layout['foe'] = {}) {
  const game = played(lay, 'danzo', { foe: { ...foe, hand: [id, 'vulnerability'] } });
  game.foe.card(id);
  expect(game.eventsOf('defended')).toMatchObject([{ card: id }]);
  return game;
}

/** What the card scores beside these others. */
export function vpBeside(lay: Lay, id: string, discard: string[]) {
  return lay({ you: { discard: [id, ...discard] } }).you.vp - lay({ you: { discard } }).you.vp;
}
