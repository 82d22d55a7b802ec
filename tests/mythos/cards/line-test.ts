import { expect, test } from 'vitest';
import { chakra, continuous } from '../../../src/games/mythos/cards/builders.ts';
import { cardById } from '../../../src/games/mythos/cards/catalogue.ts';
import { register } from '../../../src/games/mythos/cards/pinned.ts';

const BLANK = continuous(chakra(0));

/** Blanks a line, and any line that alters it. The others keep their numbers. */
function without(card, index) {
  const gone = card.lines[index];
  const hasSteps = gone.mode === 'instant' || gone.mode === 'triggered';
  const alters = (line) => line.mode === 'modifier' && hasSteps && line.alters === gone.tag;
  return { ...card, lines: card.lines.map((line) => (line === gone || alters(line) ? BLANK : line)) };
}

/** A test of one line of a card, counted from 0. It runs twice: it must pass as is, and fail without that line. */
export function lineTest(id: string, index: number, title: string, body: () => void) {
  const card = cardById(id);
  test(`${id} ${card.name}, line ${index}: ${title}`, () => {
    expect(card.lines[index]).toBeDefined();
    body();
    const restore = register(without(card, index));
    try {
      expect(body, 'the test should fail without its line').toThrow();
    } finally {
      restore();
    }
  });
}
