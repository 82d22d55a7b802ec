import { describe, expect, test } from 'vitest';
import { simulate, startGame } from '../../src/library/index.ts';
import { OFFICIAL } from '../mythos/decks/lists.ts';

const anyOption = ({ options, random }) => options[Math.floor(random() * options.length)];

function advance(game, decisions, bot = anyOption) {
  for (let turn = game.turn(), made = 0; turn && made < decisions; turn = game.turn(), made++) game.choose(bot(turn));
  return game;
}

function wreck(value) {
  for (const [key, part] of Object.entries(value)) {
    if (part && typeof part === 'object') wreck(part);
    value[key] = 'wrecked';
  }
}

describe.each(['mythos', 'shippuden'])('%s', (id) => {
  const start = (seed = 'test') => startGame(id, { seed });

  test('steps to a result that follows from the seed', () => {
    const play = (seed) => advance(start(seed), 5000, (turn) => turn.ask('genin'));
    const game = play('test');
    expect(game.result().winners.length).toBeGreaterThan(0);
    expect(play('test').view(0)).toEqual(game.view(0));
    expect(start('other').view(0)).not.toEqual(start().view(0));
    expect(() => game.choose({ kind: 'pass' })).toThrow('The game is over');
  });

  test.each(['sage', 'pilot'])('%s answers at once, the same from the same seed', (bot) => {
    const [turn, again] = [1, 2].map(() => advance(start(), 6).turn());
    const choice = turn.ask(bot);
    expect(turn.options).toContainEqual(choice);
    expect(again.ask(bot)).toEqual(choice);
  });

  test('the pilot plays the same games by name as when it is asked', () => {
    const run = (bot) => simulate(id, { bots: [bot, 'random'], games: 2 });
    expect(run('pilot')).toEqual({ ...run((turn) => turn.ask('pilot')), errors: 0 });
  });

  test.each([[undefined], [null], ['pass'], [0], [{}], [{ kind: 'play', card: 'no-such-card' }]])(
    'refuses the choice %j and changes nothing',
    (choice) => {
      const game = advance(start(), 6);
      const before = game.view(0);
      expect(() => game.choose(choice)).toThrow(/is not an option at this "\w+" prompt, which has \{"kind"/);
      expect(game.view(0)).toEqual(before);
    },
  );

  test("a view keeps another seat's hand secret, and exists only for a seat", () => {
    const game = start();
    expect(game.view(0).players.map(({ hand, handSize }) => [hand.length, handSize])).toEqual([
      [5, 5],
      [0, 5],
    ]);
    for (const seat of ['referee', 2, -1]) expect(() => game.view(seat)).toThrow('no seat');
  });

  test('a clone and an imagined game go their own way', () => {
    const game = advance(start(), 6);
    const turn = game.turn();
    const imagined = turn.imagine();
    const before = turn.view();
    expect(imagined.view(turn.seat)).toEqual(before);
    expect(imagined.view(1 - turn.seat)).not.toEqual(game.view(1 - turn.seat));
    for (const other of [imagined, game.clone()]) expect(advance(other, 20).view(turn.seat)).not.toEqual(before);
    expect(game.view(turn.seat)).toEqual(before);
  });

  test('a bot that overwrites all it is given cannot change a game', () => {
    const vandal = (turn) => {
      const choice = { ...anyOption(turn) };
      const view = turn.view();
      wreck([view.players[turn.seat].hand.map(turn.card), view, turn.options, turn.prompt]);
      return choice;
    };
    const run = (bot) => simulate(id, { games: 2, bots: [bot, 'random'] });
    const clean = run(anyOption);
    expect(clean.errors).toBe(0);
    expect(run(vandal)).toEqual(clean);
  });
});

test.each([
  [() => ({ kind: 'win' }), 'bots[1]: {"kind":"win"} is not an option at this "mulligan" prompt'],
  [async (turn) => turn.options[0], 'cannot be async'],
  [(turn) => turn.ask('hokage'), 'No bot is called hokage'],
])('a faulty bot makes errors, which nobody wins: %#', (bot, words) => {
  const { errors, wins, failures } = simulate('mythos', { games: 3, bots: ['random', bot] });
  expect([errors, wins, failures[0].message]).toEqual([3, [0, 0], expect.stringContaining(words)]);
});

test('Mythos is dealt from a decklist or a ready-made deck, and Shippuden to five', () => {
  const game = startGame('mythos', { seed: 'test', decks: [OFFICIAL, 'armoury'] });
  for (const id of game.view(0).players[0].hand) expect(OFFICIAL).toContain(game.turn().card(id).name);
  expect(startGame('shippuden', { players: 5 }).view(4).players).toHaveLength(5);
});

test.each([
  [() => startGame('chess'), 'mythos, shippuden'],
  [() => startGame('mythos', { deck: 'armoury' }), '"deck"'],
  [() => startGame('mythos', { decks: ['2x Mnda'] }), 'Line 1:'],
  [() => startGame('mythos', { sets: [1, 9] }), 'no set 9'],
  [() => startGame('shippuden', { players: 6 }), '2 to 5'],
  [() => simulate('mythos', { games: 1, bots: ['genin'] }), 'two players'],
  [() => simulate('mythos', { games: 1, bots: ['genin', {}] }), 'Give a function'],
  [() => simulate('shippuden', { bots: ['genin', 'genin'] }), 'games'],
])('unusable options are explained: %#', (call, words) => {
  expect(call).toThrow(words);
});
