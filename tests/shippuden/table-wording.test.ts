import { describe, expect, test } from 'vitest';
import { fastRandom, pick, seedFrom } from '../../src/core/random.ts';
import { voiceOf } from '../../src/core/voice.ts';
import { boxOf, cardOf } from '../../src/games/shippuden/cards/box.ts';
import type { Choice } from '../../src/games/shippuden/rules/choices.ts';
import type { ShippudenEvent } from '../../src/games/shippuden/rules/events.ts';
import { rules } from '../../src/games/shippuden/rules/rules.ts';
import { STANDARD_OPTIONS } from '../../src/games/shippuden/rules/setup-options.ts';
import { gistOf } from '../../src/games/shippuden/wording/gist.ts';
import { logLine } from '../../src/games/shippuden/wording/log.ts';
import { linesOf } from '../../src/games/shippuden/wording/log-lines.ts';
import { plain } from '../../src/games/shippuden/wording/phrase.ts';
import { attackText, promptLine, wasteLine } from '../../src/games/shippuden/wording/prompts.ts';
import { reasonText } from '../../src/games/shippuden/wording/reasons.ts';
import { type Layout, positionOf, times } from './position-of.ts';

const teller = { ...voiceOf([{ name: 'Me' }, ...['Bo', 'Cy'].map((name) => ({ name, bot: 'genin' }))]), packs: [] };
const told = (events: ShippudenEvent[]) => linesOf(events, teller).map((line) => plain(logLine(line, teller)));

function after(layout: Layout, ...choices: Choice[]) {
  const state = rules.fromPosition(positionOf(layout));
  const events: ShippudenEvent[] = [];
  for (const choice of choices) rules.apply(state, state.decider, choice, (event) => events.push(event));
  const decision = rules.decision(state, state.decider);
  return { decision, log: told(events.map((event) => rules.eventFor(event, 0))) };
}

describe('the log', () => {
  test('tells plain cards as one line, with what they gave', () => {
    const { log } = after({ you: { hand: [...times(4, 'punch'), 'kick'] } }, { kind: 'playPlain' });
    expect(log).toEqual(['You played Punch ×4 and Kick: +6 Power, +1 Chakra.']);
  });

  test('keeps a card with text apart, and names it as the cause of what follows', () => {
    const layout = { you: { hand: ['punch', 'danzo'] }, foe: { hand: ['kick'] } };
    expect(after(layout, { kind: 'playPlain' }, { kind: 'play', card: 'danzo', point: 'Enemy' }).log).toEqual([
      'You played Punch into a Starter point: +1 Power, +1 Chakra.',
      'You played Danzo into an Enemy point: +2 Power, +1 Chakra.',
      'You made an Attack with Danzo.',
      'Danzo: Bo discarded Kick.',
      'Danzo: Bo gained Weakness.',
    ]);
  });

  test('tells the end of a turn, with its shuffle and draw, as one line', () => {
    const { log } = after({ you: { deck: [], discard: times(6, 'punch') } }, { kind: 'endTurn' });
    expect(log).toEqual(['You ended the turn, shuffled and drew 5 cards.', 'Bo’s turn.']);
  });

  test('names the cards drawn only where the event does', () => {
    const drew = { type: 'drew', seat: 1, amount: 2, open: false } as const;
    expect(told([drew])).toEqual(['Bo drew 2 cards.']);
    expect(told([{ ...drew, cards: ['kick', 'punch'] }])).toEqual(['Bo drew Kick and Punch.']);
  });
});

describe('ending a turn early', () => {
  const waste = (layout: Layout) => {
    const line = wasteLine(after(layout).decision.options, teller);
    return line && plain(line);
  };

  test('names a card to play, else the dearest to buy, else an ability', () => {
    expect(waste({ you: { hand: ['punch'] }, power: 1 })).toBe('You can still play Punch.');
    expect(waste({ power: 11, archenemy: 'nagato' })).toBe('You can still buy Nagato.');
    expect(waste({ chakra: 3 })).toBe('You can still use Naruto.');
  });

  test('is not questioned for cards that do nothing', () => {
    expect(waste({ you: { hand: ['vulnerability', 'weakness'] } })).toBeUndefined();
  });
});

test('an announced attack says what it will do, and to whom', () => {
  const steps = [{ do: 'gain', from: 'weakness' } as const];
  expect(attackText({ attack: 'attack', steps })).toBe('Each foe gains a Weakness.');
  expect(attackText({ attack: 'group', steps })).toBe('Each player gains a Weakness.');
});

test('a refusal gives the price and what the player has', () => {
  expect(reasonText({ code: 'lacksChakra', price: 3, chakra: 2 })).toBe('That costs 3 Chakra, and you have 2.');
});

test('a tile’s few words give a card’s figures, and every card has some', () => {
  expect(gistOf(cardOf(teller, 'kakashi'))).toBe('+3\u00a0Power or Borrow');
  expect(gistOf(cardOf(teller, 'weakness'))).toBe('No effect');
  expect(boxOf(teller).cards.map(gistOf).join()).not.toMatch(/undefined|object|,,/);
});

test('every event and question of random games reads as a sentence', () => {
  const texts = new Set<string>();
  for (let game = 0; game < 6; game++) {
    const random = fastRandom(`wording ${game}`);
    const events: ShippudenEvent[] = [];
    const record = (event: ShippudenEvent) => events.push(event);
    const setup = { players: 3, options: { ...STANDARD_OPTIONS, deal: 'dealTwo' as const }, packs: [] };
    const state = rules.start(setup, seedFrom(random), record);
    while (!state.result) {
      const decision = rules.decision(state, state.decider);
      texts.add(plain(promptLine(decision, teller)));
      if (decision.prompt.kind === 'defend') texts.add(attackText(decision.prompt));
      const active = decision.options.filter(({ kind }) => kind !== 'endTurn');
      const plays = active.filter(({ kind }) => kind !== 'buy');
      const options = [plays, active, decision.options].find(({ length }) => length > 0);
      rules.apply(state, state.decider, pick(options, random), record);
    }
    for (const text of told(events)) texts.add(text);
  }
  expect(texts.size).toBeGreaterThan(500);
  expect(
    [...texts].filter((text) => !/^[A-Z].*[^.][.?]$/.test(text) || /undefined|object|NaN| {2}/.test(text)),
  ).toEqual([]);
});
