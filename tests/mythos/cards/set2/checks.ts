// Openings and checks that the tests of Set 2 share.
import { expect } from 'vitest';
import { deckCard } from '../../../../src/games/mythos/cards/catalogue.ts';
import type { Layout, Piece } from '../../position-of.ts';
import { hidden, scenario } from '../../scenario.ts';
import { offered, POWER, played } from '../boards.ts';

/** Your play has resolved, and asks nothing more. */
export function expectDone(game) {
  expect(game.waiting).toBe('foe: turn');
}

/** You have already played a card this round, so FIRST STRIKE is gone. */
export function late(layout: Layout = {}): Layout {
  return { ...layout, you: { ...layout.you, hasPlayed: true } };
}

/** Plays the card opposite its rival, after checking that one who is hidden or elsewhere starts no DUEL. */
export function duel(card: string, rival: string, layout: Layout) {
  const { D = [], C = [] } = layout.foe ?? {};
  const apart = played(card, { ...layout, foe: { ...layout.foe, D: [...D, hidden(rival)], C: [...C, rival] } });
  const game = played(card, { ...layout, foe: { ...layout.foe, D: [...D, rival] } });
  const asking = ({ view }) => view.resolving?.line;
  expect(asking(apart)).not.toBe(asking(game));
  return game;
}

/** Plays an Attachment on a Character in your side of D. */
export function attached(card: string, host: Piece, layout: Layout = {}) {
  const { hand = [], D = [] } = layout.you ?? {};
  const game = scenario({ ...layout, you: { ...layout.you, hand: [card, ...hand], D: [host, ...D] } });
  game.you.attach(card, game.view.characters[0].id);
  return game;
}

/** The face-up plays from hand or deck on offer, as card, Mission and price. */
export function plays(player) {
  const options = player.options.filter(({ kind }) => kind === 'play');
  return options.map(({ card, mission, price }) => `${card} ${mission} ${price}`).sort();
}

/** Who holds tokens, and how many. */
export function tokensInPlay(game) {
  const holders = game.view.characters.filter(({ tokens }) => tokens > 0);
  return Object.fromEntries(holders.map(({ id, tokens }) => [game.label(id), tokens]));
}

/** The hidden enemies whose faces the player knows. */
export function knownHidden(player) {
  const enemies = player.view.characters.filter((each) => each.hidden && each.controller !== player.side);
  return enemies.flatMap(({ stack }) => stack.at(-1).card ?? []);
}

export function eventsOf(game, type: string) {
  return game.events.filter((event) => event.type === type);
}

/** A figure for the card in D: alone, and with the other card as a friend there, an enemy, hidden, or elsewhere. */
function placings(card: string, other: string, figure) {
  const layouts = {
    alone: { you: { D: [card] } },
    beside: { you: { D: [card, other] } },
    enemy: { you: { D: [card] }, foe: { D: [other] } },
    hidden: { you: { D: [card, hidden(other)] } },
    elsewhere: { you: { D: [card], C: [other] } },
  };
  return Object.fromEntries(Object.entries(layouts).map(([name, layout]) => [name, figure(scenario(layout))]));
}

export const ONLY_BESIDE = { alone: 0, beside: 1, enemy: 0, hidden: 0, elsewhere: 0 };

export function bonusPower(card: string, other: string) {
  return placings(card, other, (game) => game.power(card) - deckCard(card).power);
}

export function bonusIncome(card: string, other: string) {
  return placings(card, other, ({ you }) => you.income - 5 - you.at('D').length - you.at('C').length);
}

/** It looks at `top`, must draw one of `matches`, and puts the rest under a match that lay one card too deep. */
export function expectFinds(open, top: string[], matches: string[], tooDeep: string) {
  const { you } = open([...top, tooDeep]);
  expect([offered(you.accept(), 'card'), you.canDecline]).toEqual([matches, false]);
  const [taken] = matches;
  expect([you.card(taken).hand, you.deck[0]]).toEqual([[taken], tooDeep]);
  expect(you.deck.slice(1).sort()).toEqual(top.filter((card) => card !== taken).sort());

  const missed = open([...top.map(() => POWER[3]), tooDeep]).you;
  expect([missed.accept().decline().hand, missed.deck[0]]).toEqual([[], tooDeep]);
}
