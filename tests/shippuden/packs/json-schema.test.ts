import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { CARD_TYPES } from '../../../src/games/shippuden/effects/vocabulary.ts';
import { cardShape, coverShape, filterShape, stepShape, textShape } from '../../../src/games/shippuden/packs/shapes.ts';
import { among, FOREIGN_TERMS, TERM_SETS } from '../../../src/games/shippuden/packs/words.ts';
import { boxAsPack } from '../../../src/games/shippuden/packs/write.ts';

const FILE = '../../../schemas/shippuden-pack-1.schema.json';
const FOREIGN = TERM_SETS.flatMap((terms) => Object.keys(FOREIGN_TERMS[terms]).map((word) => ({ word, terms })));

/** The shapes of the normal form, widened by the short forms and foreign terms that a file may use. */
function jsonSchema() {
  const { ongoing, defense, groupAttack } = cardShape.shape;
  const card = cardShape.partial({ kind: true }).extend({
    id: z.string().max(60).optional(),
    type: z.enum([...CARD_TYPES, 'Character', 'Archenemy']).optional(),
    text: textShape.optional(),
    ongoing: ongoing.unwrap().partial().optional(),
    defense: defense.unwrap().partial().optional(),
    firstAppearanceAttack: groupAttack,
    groupAmbush: groupAttack,
  });
  const file = coverShape.extend({
    $schema: z.string().optional(),
    terms: z.enum(TERM_SETS).optional(),
    cards: coverShape.shape.cards.clone({ ...coverShape.shape.cards.def, element: card }),
  });
  const metadata = z.registry<{ id?: string; title?: string }>();
  metadata.add(file, { title: 'Shinobi Table card pack for Shippuden, format 1' });
  for (const [id, shape] of Object.entries({ card, step: stepShape, filter: filterShape })) metadata.add(shape, { id });
  const schema = z.toJSONSchema(file, { metadata });
  const widened = JSON.stringify(schema, (key, node) => {
    if (!node?.enum || key === 'kind') return node;
    const theirs = FOREIGN.filter(({ word, terms }) => among(node.enum, word, terms)).map(({ word }) => word);
    return { ...node, enum: [...new Set([...node.enum, ...theirs])] };
  });
  const shortened = JSON.parse(widened, (key, node) => {
    if (node?.type === 'array' && key !== 'cards' && key !== 'points') return { anyOf: [node, node.items] };
    return key === 'of' ? { anyOf: [node, { $ref: '#/$defs/terms' }] } : node;
  });
  shortened.$defs.terms = shortened.$defs.filter.properties.is;
  shortened.$defs.filter.properties.is = { $ref: '#/$defs/terms' };
  return shortened;
}

test('the published JSON Schema is in step with the code (vitest -u writes it)', async () => {
  await expect(`${JSON.stringify(jsonSchema(), null, 2)}\n`).toMatchFileSnapshot(FILE);
});

test('it passes the example, the exported box and foreign terms, and fails a bad card', () => {
  const schema = z.fromJSONSchema(jsonSchema());
  const passes = (text: string) => schema.safeParse(parse(text)).success;
  expect(passes(readFileSync('examples/river-country.yaml', 'utf8'))).toBe(true);
  expect(passes(boxAsPack())).toBe(true);
  const withCard = (card: string) => `{format: 1, name: A, terms: dc, cards: [{name: B, cost: 2, ${card}}]}`;
  expect(passes(withCard('type: Villain, play: {do: recover, of: Super Power}, text: Wave.'))).toBe(true);
  expect(passes(withCard('type: Pirate'))).toBe(false);
  expect(passes(withCard('type: Ally, play: [{do: power}]'))).toBe(false);
});
