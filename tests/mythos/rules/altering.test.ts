// M13.23, for every card with a line that alters another.
import { expect, test } from 'vitest';
import { fastRandom } from '../../../src/core/random.ts';
import { CARDS } from '../../../src/games/mythos/cards/catalogue.ts';
import { mythos } from '../../../src/games/mythos/game.ts';
import { ACCEPT, DECLINE } from '../../../src/games/mythos/rules/choices.ts';
import { GENERAL_RULINGS } from '../../../src/games/mythos/wording/rulings.ts';
import { choiceOf } from '../../bots/play.ts';
import { POWER, played, revealed, upgraded } from '../cards/boards.ts';
import { hidden, scenario, stack, withTokens } from '../scenario.ts';

const LEE = '2-020';
const SAKURA = '1-011';
const ZABUZA = '1-086';
const lee = () => ({ foe: { D: [LEE] } });

function revealedOnto(card, host, layout) {
  const game = scenario({ ...layout, you: { ...layout.you, D: [host, hidden(card)] } });
  game.you.reveal(card, host);
  return game;
}

/** Each plays up to the question. `declined` then goes on, and gives what shows that the line ran as printed. */
const ASKED = [
  {
    card: '1-014',
    start: () => revealedOnto('1-014', '1-013', { you: { hand: [LEE] }, foe: { hand: [ZABUZA] } }),
    first: (you) => you.accept(),
    declined: ({ you, foe }) => [you.hand, foe.hand],
    is: [[LEE], [ZABUZA]],
  },
  {
    card: '1-087',
    start: () => upgraded('1-087', ZABUZA, lee()),
    declined: ({ you, foe }) => you.target(LEE) && foe.at('D'),
    is: [`hidden ${LEE}`],
  },
  {
    card: '1-089',
    start: () => upgraded('1-089', '1-088', { you: { deck: [LEE] }, foe: { deck: [ZABUZA] } }),
    declined: ({ you, foe }) => [you.accept().discard, foe.discard],
    is: [[], [ZABUZA]],
  },
  {
    card: '1-091',
    start: () => upgraded('1-091', '1-090', { foe: { hand: [LEE] } }),
    first: (you) => you.accept(),
    declined: ({ foe }) => foe.hand,
    is: [LEE],
  },
  {
    card: '1-093',
    start: () => upgraded('1-093', '1-092', { foe: { D: [withTokens(5, LEE)] } }),
    declined: (game) => game.you.target(LEE).amount(1) && game.tokens(LEE),
    is: 4,
  },
  {
    card: '1-106',
    start: () => upgraded('1-106', '1-015', { foe: { C: [stack('1-122', '1-057')] } }),
    first: (you) => you.target('1-122'),
    declined: (game) => [game.tokens('1-106'), game.foe.discard],
    is: [0, ['1-122']],
  },
  {
    card: '1-108',
    boon: true,
    start: () => upgraded('1-108', '1-009', lee()),
    first: (you) => you.target(LEE),
    declined: (game) => [game.tokens('1-108'), game.foe.at('D')],
    is: [0, [`hidden ${LEE}`]],
  },
  {
    card: '1-109',
    boon: true,
    start: () => upgraded('1-109', SAKURA, { you: { discard: ['1-046'] } }),
    declined: ({ you }) => you.options[0].price,
    is: 3,
  },
  {
    card: '1-110',
    start: () => upgraded('1-110', '1-019', { foe: { D: [LEE, ZABUZA] } }),
    first: (you) => you.target(LEE),
    declined: ({ foe }) => foe.at('C'),
    is: [LEE],
  },
  {
    card: '1-113',
    start: () => upgraded('1-113', '1-025', { you: { C: ['1-027'] }, ...lee() }),
    declined: ({ you, foe }) => [you.target('1-027').at('C'), foe.at('D')],
    is: [['hidden 1-027'], [`hidden ${LEE}`]],
  },
  {
    card: '1-133',
    start: () => upgraded('1-133', '1-009', { foe: { D: [ZABUZA], C: [LEE] } }),
    declined: ({ you, foe }) => you.target(ZABUZA) && [foe.at('D'), foe.at('C')],
    is: [[`hidden ${ZABUZA}`], [`hidden ${LEE}`]],
  },
  {
    card: '1-135',
    boon: true,
    start: () => upgraded('1-135', SAKURA, { you: { deck: [ZABUZA] } }),
    first: (you) => you.accept(),
    declined: ({ you }) => you.options[0].price,
    is: 3,
  },
  {
    card: '1-139',
    start: () =>
      upgraded('1-139', '1-074', { you: { C: Array(4).fill(hidden(SAKURA)) }, foe: { D: ['1-038'], C: [LEE] } }),
    first: (you) => you.target('1-038'),
    declined: ({ foe }) => [foe.discard, foe.at('C')],
    is: [['1-038'], [LEE]],
  },
  {
    card: '2-113',
    start: () => played('2-113', { foe: { hand: [LEE, ZABUZA], D: ['2-048'] } }),
    declined: (game) => [game.waiting, game.foe.canDecline],
    is: ['foe: card', false],
  },
  {
    card: '2-114',
    start: () => played('2-114', { you: { hand: ['1-120'] }, ...lee() }),
    first: (you) => you.card('1-120'),
    declined: ({ foe }) => foe.at('D'),
    is: [`hidden ${LEE}`],
  },
  {
    card: '2-130',
    start: () => played('2-130', { foe: { D: ['1-001'] } }),
    declined: ({ you, foe }) => you.target('1-001') && foe.at('D'),
    is: ['hidden 1-001'],
  },
  {
    card: '2-141',
    start: () => upgraded('2-141', '2-002', { you: { discard: POWER, C: [LEE] } }),
    first: (you) => you.amount(2),
    declined: (game) => [game.tokens('2-141'), game.tokens(LEE)],
    is: [2, 0],
  },
  {
    card: '2-145',
    start: () => revealed('2-145', { foe: { D: [LEE, hidden(ZABUZA)] } }),
    declined: ({ you, foe }) => you.accept() && foe.at('D'),
    is: [LEE],
  },
];

/** Each reaches further than the line as printed, and can still be declined. */
const WIDENED = [
  ['1-016', () => upgraded('1-016', '1-015', { foe: { D: ['1-122'] } }), 'you: copy'],
  ['1-020', () => upgraded('1-020', '1-019', { foe: { D: [ZABUZA, LEE] } }), 'you: target'],
  ['1-124', () => revealedOnto('1-124', '1-059', { foe: { C: [ZABUZA, LEE] } }), 'you: target'],
  ['2-127', () => played('2-127', { foe: { D: ['1-013'] } }), 'you: target'],
  ['2-134', () => upgraded('2-134', '1-034', { foe: { D: ['1-140'] } }), 'you: target'],
  [
    '2-077',
    () => {
      const game = scenario({ you: { D: ['2-077'] }, foe: { D: ['1-074', '1-140'] } });
      game.you.pass().accept();
      return game;
    },
    'you: target',
  ],
];

function asked({ start, first }) {
  const game = start();
  first?.(game.you);
  return game;
}

test('every altering line is in one of the two lists, here and in the rulings', () => {
  const altering = CARDS.filter(({ lines }) => lines.some(({ mode }) => mode === 'modifier')).map(({ id }) => id);
  const lists = [ASKED.map(({ card }) => card), WIDENED.map(([card]) => card).sort()];
  expect(lists.flat().sort()).toEqual(altering);
  expect(GENERAL_RULINGS.filter(({ text }) => text.english.includes('M13.23')).map(({ cards }) => cards)).toEqual(
    lists,
  );
});

test.each(ASKED)('$card may decline its altering line, and the other resolves as printed', (each) => {
  const game = asked(each);
  expect(game.you.prompt).toMatchObject({
    kind: 'alter',
    boon: each.boon ?? false,
    cause: { card: each.card, line: 1 },
  });
  expect(game.you.options).toEqual([ACCEPT, DECLINE]);
  game.you.decline();
  expect(each.declined(game)).toEqual(each.is);
});

test.each(ASKED)('genin and the playouts use the altering line of $card', (each) => {
  const { state } = asked(each);
  expect([choiceOf(mythos, 'genin', state, 0, fastRandom('alter')), mythos.heuristics.policy(state, 0)]).toEqual([
    ACCEPT,
    ACCEPT,
  ]);
});

test.each(WIDENED)('%s is not asked, since its altering line only widens the choice', (_, start, waiting) => {
  const game = start();
  expect([game.waiting, game.you.canDecline]).toEqual([waiting, true]);
});

test('using the altering line still leaves the whole line to be declined', () => {
  const game = upgraded('1-087', ZABUZA, lee());
  game.you.accept().decline();
  expect([game.foe.at('D'), game.waiting]).toEqual([[LEE], 'foe: turn']);
});

test('nothing is asked where only one way, or neither, could do anything', () => {
  expect(upgraded('1-133', '1-009').waiting).toBe('foe: turn');
  expect(upgraded('1-133', '1-009', { foe: { D: [hidden(LEE)] } }).you.prompt).toMatchObject({ verb: 'defeat' });
  const { you, foe } = upgraded('1-089', '1-088', { foe: { deck: [ZABUZA] } });
  you.accept();
  expect(foe.discard).toEqual([ZABUZA]);
  const game = upgraded('1-108', '1-009', { foe: { D: [POWER[0]] } });
  game.you.target(POWER[0]);
  expect(game.waiting).toBe('foe: turn');
});

test('a discard is not called futile while either way could use it', () => {
  const layout = (enemy) => ({ you: { hand: ['1-120'], D: [LEE] }, foe: { D: [enemy] } });
  expect(played('2-114', layout(hidden(ZABUZA))).you.prompt.futile).toBeUndefined();
  expect(played('2-114', layout('1-076')).you.prompt.futile).toBe(true);
});

test('a search weighs declining too, as the less likely choice', () => {
  const { state, you } = upgraded('1-087', ZABUZA, lee());
  const [first, second] = mythos.heuristics.shortlist(state, 0, { prompt: you.prompt, options: you.options });
  expect([first.choice, second.choice, second.doubt > first.doubt]).toEqual([ACCEPT, DECLINE, true]);
});
