// Shippuden games to open at a table.
import { fastRandom, seedFrom } from '../../src/core/random.ts';
import { cardOf } from '../../src/games/shippuden/cards/box.ts';
import type { Pack } from '../../src/games/shippuden/cards/card.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { STANDARD_OPTIONS } from '../../src/games/shippuden/rules/setup-options.ts';
import { openRecord } from '../../src/host/live-game.ts';
import { type Layout, positionOf, times } from '../shippuden/position-of.ts';

export const SOLO = [{ name: 'You' }, { name: 'Genin', bot: 'genin' }];
export const FAMILY = ['Ana', 'Ben', 'Cy', 'Di', 'Ed'].map((name) => ({ name }));
const FOUR_BOTS = [{ name: 'You' }, ...[1, 2, 3, 4].map((n) => ({ name: `Genin ${n}`, bot: 'genin' }))];

const card = (id: string, name: string, type: string, rest: object) =>
  ({ id, name, kind: 'main', type, cost: 4, vp: 1, copies: 5, ...rest }) as Pack['cards'][number];
const power = (amount: number) => ({ do: 'power', amount });

/** Invented cards, so that no test rests on a stand-in's figures. */
export const KIT: Pack = {
  format: 1,
  name: 'Test kit',
  cards: [
    card('t-shield', 'Paper Shield', 'Equipment', { play: [power(1)], defense: { steps: [] } }),
    card('t-curse', 'Small Curse', 'Enemy', { play: [{ do: 'attack', steps: [{ do: 'gain', from: 'weakness' }] }] }),
    card('t-gamble', 'Gamble', 'Ally', { positiveAttack: true, play: [power(5)] }),
    card('t-broom', 'Broom', 'Equipment', { play: [{ do: 'destroy', from: ['hand', 'discard'], optional: true }] }),
    card('t-well', 'Old Well', 'Location', { ongoing: { steps: [{ do: 'chakra', amount: 1 }] } }),
    card('t-dusk', 'Dusk', 'Technique', { endOfTurn: [{ do: 'gain', from: 'kick' }] }),
    card('t-dawn', 'Dawn', 'Technique', { endOfTurn: [{ do: 'gain', from: 'handSign' }] }),
    card('t-album', 'Album', 'Equipment', { play: [power(1)], vp: { per: 'owned', of: { is: ['Kick'] } } }),
  ],
};

export const FREE_TEXT: Pack = {
  format: 1,
  name: 'Free text',
  cards: [
    card('t-riddle', 'Riddle', 'Ally', { play: [{ do: 'manual', text: 'Guess a card, then take <b>2</b> Power.' }] }),
  ],
};

export const Z1: Layout = {
  you: { character: 'character-naruto', hand: ['punch', 'punch', 'danzo', 'kakashi', 'vulnerability'] },
  foe: { hand: times(5, 'punch') },
  // A second Enemy, so that there is a card to choose.
  lineUp: ['dark-naruto', 't-curse'],
  packs: [KIT],
  archenemy: 'nagato',
  faceDownArchenemies: ['tobi'],
};

export function dealt(seed: string, seats = SOLO, options = {}, packs: Pack[] = []) {
  const setup = { players: seats.length, first: 0, options: { ...STANDARD_OPTIONS, ...options }, packs };
  return openRecord(shippuden, setup, seats, seedFrom(fastRandom(seed)));
}

/** `played` go from your hand into play before the game is opened, filling what points they can. */
export function laidOut(layout: Layout, seats = SOLO, played: string[] = []) {
  const position = positionOf(layout);
  const [you] = position.players;
  const points: (string | null)[] = ['Enemy', 'Enemy', 'Ally', 'Starter'];
  for (const id of played) {
    you.hand = you.hand.toSpliced(you.hand.indexOf(id), 1);
    const point = points.indexOf(cardOf(position, id).type);
    if (point >= 0) points[point] = null;
    position.turn.played.push({ card: id, point: point < 0 ? null : point, slot: null, stopped: false });
  }
  const { figures } = shippuden.rules.view(shippuden.rules.fromPosition(position), 'referee');
  return { ...dealt('laid out', seats, position.options, position.packs), opening: { position, figures, events: [] } };
}

const PLAYED = [
  'danzo',
  'dark-naruto',
  'kakashi',
  ...times(3, 'punch'),
  'kick',
  'hand-sign',
  'choji',
  'gakido',
  't-shield',
];
const HELD = ['hinata', 'shadow-stitching', 'twin-lion-fists', 'shark-skin', 'orochimaru', 'weakness', 'vulnerability'];

/** Five players, twelve different cards in hand, eleven played and five Locations. */
export function crowded(options = {}) {
  const foe = { hand: [...times(4, 'punch'), 'kick'] };
  const you = {
    character: 'character-naruto',
    hand: [...PLAYED, ...HELD, 't-curse', 't-gamble', 't-broom', 't-dusk', 'punch'],
    locations: ['t-well', 'hidden-leaf-village', 'akatsuki-hideout', 'mount-myoboku', 'ichiraku-ramen'],
    discard: ['kick', 'vulnerability', 't-album'],
  };
  const others = [{ ...foe, faceDown: 'turnEnd' as const }, foe, foe];
  return laidOut(
    { you, foe, others, archenemy: 'nagato', power: 12, chakra: 4, packs: [KIT], options },
    FOUR_BOTS,
    PLAYED,
  );
}
