import { describe, expect, test } from 'vitest';
import { fastRandom, pick, seedFrom } from '../../src/core/random.ts';
import { voiceOf } from '../../src/core/voice.ts';
import { NEWEST } from '../../src/games/mythos/cards/pinned.ts';
import { deckDealer } from '../../src/games/mythos/decks/random-deck.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { eventFor } from '../../src/games/mythos/rules/events.ts';
import { optionLabel, passNote } from '../../src/games/mythos/wording/labels.ts';
import { logLine } from '../../src/games/mythos/wording/log.ts';
import { plain } from '../../src/games/mythos/wording/phrase.ts';
import { promptLine } from '../../src/games/mythos/wording/prompts.ts';
import { reasonLine } from '../../src/games/mythos/wording/reasons.ts';
import { hidden, scenario } from './scenario.ts';

const solo = voiceOf([{ name: 'Ana' }, { name: 'Genin', bot: 'genin' }]);
const friends = voiceOf([{ name: 'Ana' }, { name: 'Ben' }]);
const [NARUTO, SAKURA, ZABUZA, HIDER] = ['1-009', '1-011', '1-086', '1-108'];
const told = (game, viewer, voice = solo) => game.events.map((event) => plain(logLine(eventFor(event, viewer), voice)));

describe('the log', () => {
  test('gives the cause, and keeps card names as parts', () => {
    const game = scenario({ you: { hand: [HIDER] }, foe: { D: [SAKURA] } });
    game.you.play(HIDER, 'D').target(SAKURA);
    expect(told(game, 0)).toEqual([
      'You played Naruto Uzumaki at Mission D for 5 Chakra.',
      'Naruto Uzumaki hid Sakura Haruno.',
    ]);
    expect(logLine(game.events[1], solo).filter((part) => part.card)).toEqual([{ card: HIDER }, { card: SAKURA }]);
  });

  test('names a hidden play only to its player', () => {
    const game = scenario({ you: { hand: [ZABUZA] } });
    game.you.playHidden(ZABUZA, 'C');
    expect(told(game, 0, friends)).toEqual(['Ana played Zabuza Momochi hidden at Mission C for 1 Chakra.']);
    expect(told(game, 1, friends)).toEqual(['Ana played a card hidden at Mission C for 1 Chakra.']);
  });

  test('says whose hidden Character was defeated, and what it was', () => {
    const game = scenario({ you: { hand: ['1-041'] }, foe: { D: [hidden(ZABUZA)] } });
    game.you.play('1-041', 'D').target(ZABUZA);
    expect(told(game, 0).at(-1)).toBe('Tenten defeated Genin’s hidden Character, Zabuza Momochi.');
  });

  test('says where an Attachment went, without naming a hidden host', () => {
    const game = scenario({ you: { hand: ['2-079'], D: [hidden(ZABUZA)] } });
    game.you.attach('2-079', ZABUZA);
    expect(told(game, 1, friends)[0]).toBe('Ana played Senbon on Ana’s hidden Character at Mission D for 0 Chakra.');
  });

  test('explains a tie and an empty Mission', () => {
    const game = scenario({ you: { D: [NARUTO] }, foe: { D: [NARUTO] } }).endActions();
    expect(told(game, 0)).toContain('You won Mission D, 3 to 3 with the Edge, for 3 points.');
    expect(told(game, 0)).toContain('Nobody won Mission C.');
  });

  test.each([
    [{ winners: [0], scores: [9, 4], by: 'score' }, 'You won 9 to 4'],
    [{ winners: [1], scores: [9, 9], by: 'tiebreak' }, 'Genin won with the Edge, at 9 points each'],
    [{ winners: [1], scores: [9, 4], by: 'concession' }, 'Genin won because you conceded'],
  ])('tells the result %j', (result, words) => {
    expect(plain(logLine({ type: 'ended', result }, solo))).toBe(`${words}.`);
  });
});

test('a prompt leads with the card that asks', () => {
  const { you } = scenario({ you: { hand: [HIDER] }, foe: { D: [SAKURA] } });
  you.play(HIDER, 'D');
  expect(plain(promptLine(you.prompt, you.view))).toBe('Naruto Uzumaki: choose a Character to hide.');
  expect(optionLabel(NEWEST, { kind: 'decline' }, you.prompt)).toBe('Skip effect');
});

test.each([
  [{}, 'keeps the Edge'],
  [{ edge: 'foe' }, 'takes the Edge'],
  [{ edge: 'foe', foe: { passed: true } }, 'ends the round'],
  [{ round: 4, foe: { passed: true } }, 'ends the game'],
])('passing with %j %s', (layout, note) => {
  expect(passNote(scenario(layout).you.view)).toBe(note);
});

test('a refusal gives the figures, or the line that forbids the play', () => {
  const { you } = scenario({ you: { chakra: 2, hand: [ZABUZA, '1-040'] } });
  const why = (card) => plain(reasonLine(NEWEST, you.refusal({ kind: 'play', card, mission: 'D' })));
  expect(why(ZABUZA)).toBe('That costs 3 Chakra, and you have 2.');
  expect(why('1-040')).toMatch(/^Tenten forbids that: .*winning/);
});

test('every event and question of sixty random games over both sets reads as a sentence', () => {
  const { rules } = mythos;
  const random = fastRandom('table wording');
  const deal = deckDealer([1, 2]);
  const lines = new Set<string>();
  const hear = (event) => {
    for (const seen of [eventFor(event, 0), eventFor(event, 'spectator')])
      if (seen) lines.add(plain(logLine(seen, solo)));
  };
  for (let game = 0; game < 60; game++) {
    const decks = [deal(random), deal(random)];
    const state = rules.start({ decks, layout: 'slots' }, seedFrom(random), hear);
    for (let [seat] = rules.waitingOn(state); seat !== undefined; [seat] = rules.waitingOn(state)) {
      const { prompt, options } = rules.decision(state, seat);
      lines.add(plain(promptLine(prompt, rules.view(state, seat))));
      const faceUp = options.filter(({ kind }) => kind !== 'playHidden' && kind !== 'pass');
      rules.apply(state, seat, pick(faceUp.length > 0 ? faceUp : options, random), hear);
    }
  }
  expect(lines.size).toBeGreaterThan(500);
  expect([...lines].filter((line) => !/^[A-Z].+[.?]$/.test(line) || /undefined|\s\s|\s[.,]/.test(line))).toEqual([]);
});
