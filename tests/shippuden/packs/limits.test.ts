import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { answer } from '../../../src/bots/answer.ts';
import { fastRandom, pick, seedFrom } from '../../../src/core/random.ts';
import { checkRecord } from '../../../src/core/record-file.ts';
import { replaySteps } from '../../../src/core/replay.ts';
import { verifyRecord } from '../../../src/core/verify.ts';
import { findGame } from '../../../src/games/registry.ts';
import { shippuden } from '../../../src/games/shippuden/game.ts';
import { boxObstacles } from '../../../src/games/shippuden/obstacles.ts';
import { readPack } from '../../../src/games/shippuden/packs/read.ts';
import { PLAY_LIMITS } from '../../../src/games/shippuden/rules/limits.ts';
import { STANDARD_OPTIONS } from '../../../src/games/shippuden/rules/setup-options.ts';
import { openTable } from '../../host/table.ts';
import { OVERSIZED, RUNAWAYS } from './runaway.ts';

const { rules, faults } = shippuden;
const setupWith = (...packs) => ({ players: 5, options: { ...STANDARD_OPTIONS, anyPoint: true }, packs });

/** Plays every Punch and plain card that it can, and returns each action's events. */
function playHard(setup, moves) {
  const random = fastRandom('limits');
  const state = rules.start(setup, seedFrom(random));
  const actions = [];
  while (actions.length < moves && !rules.result(state)) {
    const [seat] = rules.waitingOn(state);
    const { options } = rules.decision(state, seat);
    const choice =
      options.find(({ kind, card }) => kind === 'play' && card === 'punch') ??
      options.find(({ kind }) => kind === 'playPlain') ??
      pick(options, random);
    const events = [];
    rules.apply(state, seat, choice, (event) => events.push(event));
    expect(faults(state, setup)).toEqual([]);
    actions.push(events);
  }
  return { state, actions };
}

const limitsIn = (actions) => new Set(actions.flat().flatMap(({ limit }) => limit ?? []));

test('a pack over the limits still opens, and only a new game is refused, with the cause', () => {
  expect(readPack(JSON.stringify(OVERSIZED))).toEqual({ pack: OVERSIZED, problems: [] });
  expect(boxObstacles(setupWith(OVERSIZED), false)).toEqual([
    'A card may have at most 64 steps, counting those inside others. Shorten Punch.',
    'The main deck may have at most 600 cards, and these packs make it 6111.',
  ]);
});

test('packs that are each within the limits cannot pass them together', () => {
  const one = RUNAWAYS['a hand of plain cards'];
  const other = { ...one, cards: one.cards.slice(1).map((card) => ({ ...card, id: `${card.id}-too` })) };
  expect(boxObstacles(setupWith(one, other), false)).toEqual([expect.stringContaining('make it 1071')]);
});

test.each(Object.entries({ ...RUNAWAYS, 'a game begun before the limits': OVERSIZED }))(
  'no action runs away: %s',
  (_, pack) => {
    expect(boxObstacles(setupWith(pack), true)).toHaveLength(pack === OVERSIZED ? 2 : 0);
    const { actions } = playHard(setupWith(pack), 40);
    expect(limitsIn(actions).size).toBeGreaterThan(0);
    expect(Math.max(...actions.map((events) => events.length))).toBeLessThan(2 * PLAY_LIMITS.steps);
    for (const event of actions.flat().filter(({ limit }) => limit))
      expect(shippuden.schemas.event.parse(event)).toEqual(event);
  },
);

test('a turn whose ending is cut short still passes to the next player', () => {
  const endOfTurn = RUNAWAYS['a count as the amount'].cards[0].play;
  const pack = {
    format: 1,
    name: 'Late',
    cards: [{ id: 'punch', name: 'Punch', kind: 'starter', type: 'Starter', endOfTurn }],
  };
  const state = rules.start({ ...setupWith(pack), first: 0 }, seedFrom(fastRandom('late')));
  rules.apply(state, 0, { kind: 'play', card: 'punch' });
  const events = [];
  rules.apply(state, 0, { kind: 'endTurn' }, (event) => events.push(event));
  expect(events.filter(({ type }) => /limit|turnEnded|turnBegan/.test(type))).toMatchObject([
    { type: 'limitReached', limit: 'steps', cause: 'punch' },
    { type: 'turnEnded', seat: 0 },
    { type: 'turnBegan', seat: 1 },
  ]);
});

test('the built-in box meets no limit', () => {
  expect(limitsIn(playHard(setupWith(), 3000).actions)).toEqual(new Set());
});

test('a bot that has hundreds of abilities to weigh still answers', async () => {
  const { state } = playHard(setupWith(RUNAWAYS['hundreds of abilities']), 9);
  const [seat] = rules.waitingOn(state);
  const decision = rules.decision(state, seat);
  expect(decision.options.filter(({ kind }) => kind === 'ability').length).toBeGreaterThan(300);
  const request = { game: 'shippuden', bot: 'kage', seat, view: rules.view(state, seat), decision };
  expect(rules.refusal(state, seat, await answer(request, fastRandom('bot'), () => true))).toBeUndefined();
});

test('a game that the first release played past the limits opens whole, is not called false, and goes on', async () => {
  const stored = JSON.parse(gunzipSync(readFileSync('tests/fixtures/oversized-pack-record.json.gz')));
  const record = await checkRecord(stored, findGame);
  expect(replaySteps(record).at(-1).events).toHaveLength(358);
  expect(verifyRecord(shippuden, record).slice(1)).toMatchObject([{ status: 'passed' }, { status: 'unchecked' }]);
  const { seats } = await openTable(shippuden, record);
  const { beats } = await seats[0].choose({ kind: 'play', card: 'punch' });
  expect(beats.at(-1).event).toMatchObject({ type: 'limitReached' });
});
