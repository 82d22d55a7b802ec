// M6.5, M6.6, M9.11: every play that an effect makes, against every change of cost. The figures are the cards' own.
import { describe, expect, test } from 'vitest';
import { deckCard } from '../../../src/games/mythos/cards/catalogue.ts';
import { carrying, hidden, scenario } from '../scenario.ts';
import { madeUp } from './made-up.ts';

const FOUR = madeUp({ keywords: ['Sound Four'] });
const LEAF = { faction: 'Leaf Village' };
const SOUND = { faction: 'Sound Village' };

/** `over` is the card that it upgrades, and `duel` the enemy that it needs. All happens on D. */
const GRANTS = [
  { card: '1-002', less: 1, needs: LEAF },
  { card: '1-007', less: 1 },
  { card: '1-008', less: 2 },
  { card: '1-053', less: 3, from: ['discard'] },
  { card: '1-069', less: -2, from: ['hidden'], forced: true },
  { card: '1-078', less: 1, from: ['hidden'], over: '1-077' },
  { card: '1-105', less: 3 },
  { card: '1-109', less: 0, from: ['discard'], needs: LEAF },
  { card: '1-109', less: 2, from: ['discard'], needs: LEAF, over: '1-011' },
  { card: '1-125', less: 2, needs: SOUND, over: '1-064', fours: 2 },
  { card: '1-132', less: 5 },
  { card: '1-135', less: 0, from: ['deck'] },
  { card: '1-135', less: 4, from: ['deck'], over: '1-011' },
  { card: '2-008', less: 2, noUpgrade: true },
  { card: '2-040', less: 1, over: '1-064', fours: 2 },
  { card: '2-111', less: 3 },
  { card: '2-126', less: 3, needs: SOUND, duel: '1-050' },
  { card: '2-133', less: 2, duel: '1-050' },
  { card: '2-140', less: 2, from: ['hidden'], over: '1-047', needs: { name: 'Naruto Uzumaki' } },
  { card: '2-144', less: 3, over: '1-007' },
  { card: '2-149', less: 1 },
];

const whenRevealed = (amount: number) => (play) => (play.from === 'hidden' ? amount : 0);
const perFour = ({ grant }) => -(grant.fours ?? 1);

/** `own` lends its Continuous lines to the card played. */
const CHANGES = [
  { name: 'nothing', by: () => 0 },
  { name: '1-034', you: ['1-034'], by: () => 0, kurenai: true },
  { name: '1-125', foe: ['1-125'], by: () => 1 },
  { name: '2-051', you: ['2-051'], by: ({ grant }) => (grant.needs?.faction ? 0 : -1) },
  { name: '2-067', you: ['2-067'], by: () => 0 },
  { name: '2-086', bomb: true, by: whenRevealed(-1) },
  { name: '2-120', foe: ['2-120'], by: whenRevealed(1) },
  { name: '1-033', own: true, foe: ['1-010'], by: whenRevealed(-4) },
  { name: '1-075', own: true, by: whenRevealed(-2) },
  { name: '1-090', own: true, foe: ['1-013'], by: whenRevealed(-3) },
  { name: '1-096', own: true, you: ['1-009'], by: () => -1 },
  { name: '2-021', own: true, by: ({ grant }) => (grant.forced ? -1 : 0) },
  ...['2-032', '2-034', '2-036', '2-039'].map((name) => ({ name, own: true, by: perFour })),
  { name: '2-043', own: true, by: () => -1 },
  { name: 'several', you: ['1-034'], foe: ['1-125', '2-120'], bomb: true, by: () => 1, kurenai: true },
];

const made = new Map<string, string>();
function once(fields) {
  const key = JSON.stringify(fields);
  if (!made.has(key)) made.set(key, madeUp(fields));
  return made.get(key);
}

/** Makes the granting play, and refuses all else until its question is asked. */
function granted(grant, change, card: string, from: string, others: string[]) {
  const zone = (name: string) => (from === name ? [card] : []);
  const facedown = zone('hidden').map((each) => (change.bomb ? carrying(hidden(each), '2-086') : hidden(each)));
  const game = scenario({
    turn: grant.forced ? 'foe' : 'you',
    you: {
      chakra: 30,
      hand: [grant.card, ...zone('hand')],
      deck: zone('deck'),
      discard: [...zone('discard'), '2-080'],
      D: [FOUR, grant.over, ...others, ...(change.you ?? []), ...facedown].filter(Boolean),
    },
    foe: { hand: [grant.card], D: [grant.duel, ...(change.foe ?? [])].filter(Boolean) },
  });
  const { you } = game;
  if (grant.over) you.upgrade(grant.card, grant.over);
  else (grant.forced ? game.foe : you).play(grant.card, 'D');
  while (!/play|revealOrDefeat|turn/.test(game.waiting)) {
    if (grant.forced) game.foe.target(card);
    else if (/use|alter/.test(game.waiting)) you.accept();
    else you.decline();
  }
  return game;
}

/** What the play onto this host, or onto none, is listed at and then takes from the pool. */
function paid(game, host?: string) {
  const { you } = game;
  const onto = host && you.find(host);
  const play = you.options.find(
    (option) => 'price' in option && option.onto === onto && (option.mission ?? 'D') === 'D',
  );
  if (!play) return undefined;
  const [before, since] = [you.chakra, game.events.length];
  you.choose(play);
  const gains = game.events.slice(since).filter(({ type, side }) => type === 'chakra' && side === 0);
  expect(before + gains.reduce((sum, { amount }) => sum + amount, 0) - you.chakra).toBe(play.price);
  return play.price;
}

describe('Characters', () => {
  function check(grant, change, from: string, cost: number, upgrade: boolean) {
    const { name = 'Hanabi Hyuga', faction = 'Sand Village' } = grant.needs ?? {};
    const card = once({
      name,
      faction,
      cost,
      keywords: ['Summon', 'Team 7', 'Team 8', 'Ninja Hound', 'Sound Four'],
      lines: change.own ? deckCard(change.name).lines.filter(({ mode }) => mode === 'static') : [],
    });
    const host = upgrade ? once({ name }) : undefined;
    const modified = cost - (upgrade ? 1 : 0) - grant.less + change.by({ grant, from });
    const limited = change.kurenai && modified > 1 ? modified - 1 : modified;
    const expected = upgrade && grant.noUpgrade ? undefined : Math.max(0, limited);
    const price = paid(granted(grant, change, card, from, upgrade ? [host] : []), host);
    expect(price, `${change.name}, cost ${cost} from ${from}${upgrade ? ' as an Upgrade' : ''}`).toBe(expected);
  }

  test.each(GRANTS)('played by $card for $less less', (grant) => {
    // The Naruto that 1-096's discount needs would bar another by M8.1.
    const changes = CHANGES.filter(({ name }) => !(name === '1-096' && grant.needs?.name));
    for (const change of changes) {
      for (const from of grant.from ?? ['hand', 'hidden']) {
        check(grant, change, from, 9, false);
        check(grant, change, from, 9, true);
        check(grant, change, from, 2, false);
      }
    }
  });
});

describe.each(CHANGES.filter(({ own }) => !own))('Attachments, against $name', (change) => {
  const food = change.name === '2-067' ? 1 : 0;
  const tenten = { card: '2-022', over: '2-021' };
  const dosu = { card: '1-069', forced: true };

  test.each([
    ['2-099 from hand by 2-022', tenten, '2-099', 'hand', 1],
    ['2-099 revealed by 2-022', tenten, '2-099', 'hidden', 1],
    ['2-082 from hand by 2-022', tenten, '2-082', 'hand', 0],
    ['2-099 forced by 1-069', dosu, '2-099', 'hidden', 5],
    ['2-081 forced by 1-069', dosu, '2-081', 'hidden', 4 - food],
  ])('%s', (_, grant, card, from, price) => {
    expect(paid(granted(grant, change, card, from, []), FOUR)).toBe(price);
  });

  test('2-098 from the deck by 2-132', () => {
    const { you } = scenario({
      you: { chakra: 0, deck: ['2-098'], D: ['2-132', ...(change.you ?? [])] },
      foe: { D: change.foe },
    }).endActions();
    expect(you.options[0]).toMatchObject({ card: '2-098', onto: you.find('2-132'), price: 0 });
  });
});
