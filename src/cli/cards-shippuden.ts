import { boxOf, type Card } from '../games/shippuden/cards/box.ts';
import { cardText } from '../games/shippuden/wording/card-text.ts';
import { shippudenFacts } from '../library/shippuden.ts';

function describe({ id, design, type, copies }: Card): string {
  const { name, cost, vp, level, points, promo, provenance, known } = design;
  const facts = points
    ? [`${promo ? 'Promo Character' : 'Character'} with Chakra Points ${points.join(', ')}`]
    : [
        level ? `Level ${level} Archenemy` : (type ?? 'No type'),
        `Cost ${cost}`,
        `${typeof vp === 'number' ? vp : 'Variable'} VP`,
        copies === 1 ? '1 copy' : `${copies} copies`,
      ];
  const lines = [
    `${name} (${id})`,
    facts.join(', '),
    ...cardText(design).split('\n').filter(Boolean),
    known ? `[partial; published: ${known}]` : `[${provenance}]`,
  ];
  return `${lines.join('\n    ')}\n`;
}

export function shippudenCards(): { facts: object[]; entries: string[] } {
  const { cards } = boxOf({ packs: [] });
  return { facts: cards.map(shippudenFacts), entries: cards.map(describe) };
}
