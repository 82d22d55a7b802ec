import { character, continuous, draw, friendly, gainChakra, main, move, one, powerup, rewarded } from './builders.ts';
import type { Card } from './card.ts';

export const REVISION_2: Card[] = [
  character({
    id: '2-031',
    name: 'Kimimaro',
    version: 'Leader of the Sound Five',
    printings: ['UC'],
    cost: 5,
    power: 5,
    faction: 'Sound Village',
    keywords: [],
    lines: [
      main(
        { kind: 'discardOneOfEach', names: ['Jirobo', 'Tayuya', 'Kidomaru', 'Sakon'] },
        ...rewarded('Jirobo', powerup(3)),
        ...rewarded('Tayuya', gainChakra(2)),
        ...rewarded('Kidomaru', move(one(friendly()))),
        ...rewarded('Sakon', draw(2)),
      ),
    ],
  }),
  character({
    id: '2-065',
    name: 'Seimei',
    version: 'The Ultimate Weapon Reborn',
    printings: ['UC'],
    cost: 4,
    power: 4,
    faction: 'Independent',
    keywords: ['Village of Artisans'],
    lines: [main({ kind: 'gatherAttachments', of: { side: 'yours' } }), continuous({ kind: 'anyAttachments' })],
  }),
];
