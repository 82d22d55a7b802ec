// FIRST STRIKE, DUEL and the start of the round, and the readings that came with them.
import { describe, expect, test } from 'vitest';
import { enemy, firstStrike, gainPoints, here, hide, one } from '../../../src/games/mythos/cards/builders.ts';
import { foresee } from '../../../src/games/mythos/rules/foresight.ts';
import { carrying, hidden, hostile, scenario, withTokens } from '../scenario.ts';
import { madeUp } from './made-up.ts';

const [NARUTO, LEE, ZABUZA, KUNAI] = ['1-009', '2-020', '1-086', '2-080'];

describe('FIRST STRIKE', () => {
  const striker = madeUp({ name: 'Striker', cost: 2, lines: [firstStrike(gainPoints(1))] });
  const lesser = madeUp({ name: 'Striker' });

  test('M14.13: each player has a first card, and has one again next round', () => {
    const game = scenario({ you: { hand: [striker, striker, striker] }, foe: { hand: [striker] } });
    const { you, foe } = game;
    you.play(striker, 'D').accept();
    foe.play(striker, 'D').accept();
    you.play(striker, 'C');
    expect([you.points, foe.points, game.waiting]).toEqual([1, 1, 'foe: turn']);
    game.endActions().foe.pass();
    const before = you.points;
    expect(you.play(striker, 'B').accept().points).toBe(before + 1);
  });

  test.each([
    [false, 'you: use'],
    [true, 'foe: turn'],
  ])('M14.13: it works on an Attachment (having played: %s)', (hasPlayed, waiting) => {
    const game = scenario({ you: { hasPlayed, hand: ['2-101'], D: ['1-063'] }, foe: { D: [LEE] } });
    game.you.attach('2-101', '1-063');
    expect(game.waiting).toBe(waiting);
  });

  test.each([
    ['a hidden play', (you) => you.playHidden(LEE, 'D')],
    ['a face-up play', (you) => you.play(LEE, 'D')],
    ['an Attachment', (you) => you.attach(KUNAI, NARUTO)],
    ['a Mission Attachment', (you) => you.play('2-103', 'D')],
    ['a reveal', (you) => you.reveal(ZABUZA)],
  ])('M14.14: %s uses up the chance', (_, first) => {
    const game = scenario({
      you: { hand: [LEE, KUNAI, '2-103', striker], D: [NARUTO, hidden(ZABUZA)] },
      foe: { passed: true },
    });
    first(game.you).play(striker, 'C');
    expect([game.you.points, game.waiting]).toEqual([0, 'you: turn']);
  });

  test('M14.14: a reveal or an Upgrade can be the first card', () => {
    expect(
      scenario({ you: { D: [hidden(striker)] } })
        .you.reveal(striker)
        .accept().points,
    ).toBe(1);
    expect(
      scenario({ you: { hand: [striker], D: [lesser] } })
        .you.upgrade(striker, lesser)
        .accept().points,
    ).toBe(1);
  });

  test('M14.14: the discount applies when paying, and not to a hidden play', () => {
    expect(
      scenario({ you: { chakra: 0, hand: ['2-021'] } })
        .you.play('2-021', 'D')
        .at('D'),
    ).toEqual(['2-021']);
    expect(scenario({ you: { hasPlayed: true, hand: ['2-021'] } }).you.play('2-021', 'D').chakra).toBe(9);
    expect(scenario({ you: { hand: ['2-021'] } }).you.playHidden('2-021', 'D').chakra).toBe(9);
  });

  test("M14.15: a card played by the first card's effect is not the first", () => {
    const game = scenario({ you: { hand: ['1-002', '2-014'] }, foe: { D: [hidden(LEE)] } });
    game.you.play('1-002', 'D').play('2-014', 'D');
    expect(game.waiting).toBe('foe: turn');
  });

  test('M14.13: a forced reveal can be the first card of the player who makes it', () => {
    const { you, foe } = scenario({ you: { hand: ['1-069'] }, foe: { D: [hidden(striker)] } });
    you.play('1-069', 'D').target(striker);
    expect(foe.reveal(striker).accept().points).toBe(1);
  });

  test('M13.3: Itachi 2-053 must hide someone, himself if he is alone', () => {
    expect(
      scenario({ you: { hand: ['2-053'] } })
        .you.play('2-053', 'D')
        .at('D'),
    ).toEqual(['hidden 2-053']);
    const { you } = scenario({ you: { hand: ['2-053'] }, foe: { D: [LEE, ZABUZA] } });
    expect([you.play('2-053', 'D').targets, you.canDecline]).toEqual([[LEE, '2-053'], false]);
  });

  test('M13.4: after the first card, Itachi 2-053 hides nobody', () => {
    const { you } = scenario({ you: { hasPlayed: true, hand: ['2-053'] } });
    expect(you.play('2-053', 'D').at('D')).toEqual(['2-053']);
  });

  test('M13.3, M13.4: a MUST that cannot be met bars only the first card', () => {
    const card = madeUp({ lines: [{ ...firstStrike(hide(one(enemy(here)))), must: 'inFull' }] });
    const refusal = (hasPlayed) =>
      scenario({ you: { hasPlayed, hand: [card] } }).you.refusal({ kind: 'play', card, mission: 'D' });
    expect([refusal(false)?.code, refusal(true)]).toEqual(['forbidden', undefined]);
  });
});

describe('DUEL', () => {
  test.each([
    ['an enemy here', { foe: { D: [NARUTO] } }, true],
    ['a friend here', { you: { D: [NARUTO] } }, true],
    ['blanked', { foe: { D: [carrying(NARUTO, hostile('2-083'))] } }, true],
    ['elsewhere', { foe: { C: [NARUTO] } }, false],
    ['hidden', { you: { D: [hidden(NARUTO)] } }, false],
    ['covered', { foe: { D: [{ stack: ['1-129', NARUTO] }] } }, false],
  ])('M14.16: the named Character is %s', (_, layout, applies) => {
    const game = scenario({ ...layout, you: { ...layout.you, hand: ['2-148'] } });
    game.you.play('2-148', 'D');
    expect(game.you.prompt.cause?.line === 0).toBe(applies);
  });

  test('M14.16: no fight takes place', () => {
    const game = scenario({ you: { hand: ['2-148'] }, foe: { D: [NARUTO] } });
    game.you.play('2-148', 'D').accept().decline();
    expect([game.you.total('D'), game.foe.total('D')]).toEqual([10, 3]);
  });

  test('M14.17: a later arrival does not trigger an Instant', () => {
    const game = scenario({ you: { hand: [NARUTO], D: ['2-148'] } });
    game.you.play(NARUTO, 'D');
    expect([game.tokens('2-148'), game.waiting]).toEqual([0, 'foe: turn']);
  });

  test('M14.17: a Continuous one works for as long as the Character is there', () => {
    const game = scenario({ you: { hand: ['1-026'], D: ['2-054'] }, foe: { hand: ['1-013'] }, turn: 'foe' });
    expect(game.power('2-054')).toBe(8);
    game.foe.play('1-013', 'D');
    expect(game.power('2-054')).toBe(5);
    game.you.play('1-026', 'D').target('1-013');
    expect(game.power('2-054')).toBe(8);
  });

  test('M13.13: a card that loses the bottom of its stack is not covered, so its later lines resolve', () => {
    const game = scenario({ missions: { D: '2-M06' }, you: { D: [NARUTO, hidden('2-121')] }, foe: { D: ['1-025'] } });
    game.you.reveal('2-121', NARUTO).mission('C').accept();
    expect(game.tokens('2-121')).toBe(2);
  });
});

describe('the start of the round', () => {
  test('M5.5: its effects come after the draw and before the first turn, and last the round', () => {
    const game = scenario({ you: { deck: [LEE, ZABUZA], D: ['2-007', NARUTO], C: ['1-013'] } }).endActions();
    expect([game.view.round, game.you.hand, game.you.chakra, game.waiting]).toEqual([
      3,
      [LEE, ZABUZA],
      8,
      'you: target',
    ]);
    game.you.target(NARUTO);
    expect([game.tokens(NARUTO), game.you.hasPlayed, game.waiting]).toEqual([2, false, 'you: turn']);
  });

  test('M5.5, M13.5: the Edge holder orders them, and still takes the first turn', () => {
    const side = { D: ['2-007', NARUTO], C: ['1-013'] };
    const game = scenario({ turn: 'foe', you: side, foe: side }).endActions();
    const { you, foe } = game;
    expect(game.waiting).toBe('foe: order');
    foe.choose({ kind: 'line', card: '2-007', line: 0, character: you.find('2-007') });
    you.target(you.find(NARUTO));
    foe.target(foe.find(NARUTO));
    expect(game.waiting).toBe('foe: turn');
  });
});

describe('readings', () => {
  test('a line that repeats another works though that one was declined', () => {
    const { you } = scenario({ you: { D: [hidden('2-005')], deck: [LEE, ZABUZA] } });
    expect(you.reveal('2-005').decline().accept().at('D')).toEqual(['2-005', `hidden ${LEE}`]);
  });

  test.each([
    ['your effect defeats it', ['1-119', LEE], (you) => you.play('1-119', 'C').target(LEE), 'you: pay'],
    ['it is hidden instead', ['1-119', '1-048'], (you) => you.play('1-119', 'C').target('1-048'), 'foe: turn'],
    [
      'the opponent picks it',
      ['2-137', LEE, '1-034'],
      (you, foe) => you.play('2-137', 'C') && foe.target(LEE),
      'foe: turn',
    ],
    [
      'a guard falls instead',
      ['1-119', LEE, '1-049'],
      (you, foe) => you.play('1-119', 'C').target(LEE) && foe.target('1-049'),
      'foe: turn',
    ],
  ])('"you defeat", when %s', (_, [card, ...C], act, waiting) => {
    const game = scenario({ you: { hand: [card], deck: [NARUTO], D: ['2-078'] }, foe: { C } });
    act(game.you, game.foe);
    expect(game.waiting).toBe(waiting);
  });

  test('a later gift to the opponent binds only once the line is accepted', () => {
    const revealed = () => scenario({ you: { D: [hidden('2-006')] }, foe: { D: [ZABUZA] } });
    const [declined, accepted] = [revealed(), revealed()];
    declined.you.reveal('2-006').decline();
    accepted.you.reveal('2-006').target(ZABUZA);
    expect([declined.foe.chakra, accepted.foe.chakra]).toEqual([10, 13]);
  });

  test.each([
    ['2-017', { D: [hidden('2-017')] }, (game) => game.you.reveal('2-017'), 'showedCards'],
    ['2-044', { hand: ['2-044'], D: ['2-043'] }, (game) => game.you.upgrade('2-044', '2-043'), 'discarded'],
    ['2-113', { hand: ['2-113'] }, (game) => game.you.play('2-113', 'D'), 'discarded'],
    ['2-M09', { D: [NARUTO] }, (game) => game.endActions(), 'drew'],
  ])('%s instructs the opponent, so it is not asked about', (card, you, act, type) => {
    const game = scenario({ missions: { D: '2-M09' }, you, foe: { hand: [LEE], deck: [ZABUZA] } });
    act(game);
    expect(game.events.filter(({ cause }) => cause?.card === card).map((event) => event.type)).toEqual([type]);
  });

  test('a searched deck is shuffled before the card found triggers anything', () => {
    const game = scenario({ you: { deck: [LEE, '2-098', ZABUZA], D: ['2-132', '2-022'] } }).endActions();
    game.you.attach('2-098', '2-022');
    const order = game.events.map(({ type }) => type).filter((type) => /playedAtt|shuffled|tokens|returned/.test(type));
    expect(order).toEqual(['playedAttachment', 'shuffled', 'tokens', 'returned']);
  });
});

describe('foresight', () => {
  function foreseen(layout, card, host?) {
    const game = scenario({ ...layout, you: { hand: [card], ...layout.you } });
    const before = JSON.stringify(game.state);
    const onto = host && game.find(host);
    const play = game.you.options.find(
      (option) =>
        option.onto === onto && (option.kind === 'reveal' || (option.kind === 'play' && option.mission === 'D')),
    );
    const foresight = foresee(game.you.view, play);
    expect(JSON.stringify(game.state)).toBe(before);
    return foresight;
  }

  test.each([
    ['a first card', {}, '2-036', undefined, ['FIRST STRIKE']],
    ['a later card', { you: { hasPlayed: true } }, '2-036', undefined, []],
    ['a card with neither', {}, NARUTO, undefined, []],
    ['a discount', {}, '2-021', undefined, ['FIRST STRIKE']],
    ['a reveal', { you: { hand: [], D: [hidden('2-036')] } }, '2-036', undefined, ['FIRST STRIKE']],
    ['an Attachment', { you: { D: ['1-063'] } }, '2-101', '1-063', ['FIRST STRIKE']],
    ['an opponent here', { foe: { D: [NARUTO] } }, '2-148', undefined, ['DUEL']],
    ['an opponent elsewhere', { foe: { C: [NARUTO] } }, '2-148', undefined, []],
    ['a hidden opponent', { foe: { D: [hidden(NARUTO)] } }, '2-148', undefined, []],
    ['a Continuous DUEL', { foe: { D: ['1-013'] } }, '2-054', undefined, ['DUEL']],
    ['both', { foe: { D: ['1-001'] } }, '2-130', undefined, ['FIRST STRIKE', 'DUEL']],
    ['an Upgrade over the opponent named', { you: { D: ['1-050'] } }, '2-129', '1-050', ['DUEL']],
    ['a blanked host', { you: { D: [carrying('1-013', hostile('2-083')), NARUTO] } }, '2-148', '1-013', []],
  ])('the live tags for %s', (_, layout, card, host, live) => {
    expect(foreseen(layout, card, host).live).toEqual(live);
  });

  test.each([
    ['a bare host', { D: [withTokens(1, NARUTO)] }, KUNAI, NARUTO, []],
    ['a second Attachment', { D: [carrying(NARUTO, '2-091', hostile('2-084'))] }, KUNAI, NARUTO, ['2-091']],
    ["only the opponent's", { D: [carrying(NARUTO, hostile('2-084'))] }, KUNAI, NARUTO, []],
    ['a second on a Mission', { onMission: { D: '2-103' } }, '2-105', undefined, ['2-103']],
    ['an Upgrade that breaks a condition', { D: [carrying(NARUTO, '2-095')] }, '1-010', NARUTO, ['2-095']],
    ['a host that takes several', { D: [carrying('2-065', '2-091')] }, KUNAI, '2-065', []],
    ['one that needs what it replaces', { D: [carrying(NARUTO, '2-092')] }, '2-085', NARUTO, ['2-092', '2-085']],
    ['a reveal of a host', { hand: [], D: [NARUTO, carrying(hidden(KUNAI), '2-079')] }, KUNAI, NARUTO, ['2-079']],
  ])('the Attachments lost to %s', (_, you, card, host, lost) => {
    expect(foreseen({ you }, card, host).lost).toEqual(lost);
  });
});
