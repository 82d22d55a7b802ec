// Listing takes short cuts that judging a single play does not, and the two must agree.
import { expect, test } from 'vitest';
import { fastRandom, pick, seedFrom } from '../../../src/core/random.ts';
import { CARDS } from '../../../src/games/mythos/cards/catalogue.ts';
import { mythos } from '../../../src/games/mythos/game.ts';
import { RANKS } from '../../../src/games/mythos/rules/basics.ts';
import { subject } from '../subject.ts';

const { rules } = mythos;
const keyOf = ({ kind, card, character, mission, onto }) => [kind, card, character, mission, onto].join();

function everyPlay({ players, characters, decider }) {
  const hosts = [undefined, ...characters.map(({ id }) => id)];
  const fromHand = players[decider].hand.flatMap(({ card }) =>
    RANKS.flatMap((mission) => [
      { kind: 'playHidden', card, mission },
      ...hosts.map((onto) => ({ kind: 'play', card, mission, onto })),
    ]),
  );
  const reveals = characters.flatMap(({ id }) => hosts.map((onto) => ({ kind: 'reveal', character: id, onto })));
  return [...fromHand, ...reveals, { kind: 'pass' }];
}

function pricePaid(state, choice) {
  const events = [];
  rules.apply(rules.clone(state), state.decider, choice, (event) => events.push(event));
  return events.find(({ type }) => type === 'played' || type === 'playedAttachment')?.price;
}

const staticKinds = ({ lines }) => lines.flatMap((line) => (line.mode === 'static' ? [line.rule.kind] : []));

// Taken from the cards, so that a new kind of line is tried without anyone asking.
test.each([...new Set(CARDS.flatMap(staticKinds))])(
  'with %s lines, the legal plays are listed at their price',
  (kind) => {
    const random = fastRandom(kind);
    const having = (isMission) =>
      CARDS.filter((card) => (card.type === 'mission') === isMission && staticKinds(card).includes(kind));
    const salt = (ids, extra, every) =>
      ids.map((id, index) => (extra.length > 0 && index % every === 0 ? pick(extra, random).id : id));
    const { decks, layout } = subject.deals.random(random);
    const salted = decks.map(({ name, cards, missions }) => ({
      name,
      cards: salt(cards, having(false), 2),
      missions: salt(missions, having(true), 1),
    }));
    const state = rules.start({ decks: salted, layout }, seedFrom(random));
    while (!state.result) {
      const { prompt, options } = rules.decision(state, state.decider);
      if (prompt.kind === 'turn') {
        const legal = everyPlay(state).filter((play) => !rules.refusal(state, state.decider, play));
        expect(options.map(keyOf).sort()).toEqual([...new Set(legal.map(keyOf))].sort());
        expect(options.map(({ price }) => price)).toEqual(options.map((option) => pricePaid(state, option)));
      }
      rules.apply(state, state.decider, subject.steer(options, random));
    }
  },
);
