// Openings, bystanders and checks that the card tests share. The card under test always starts in your side of D.
import { expect } from 'vitest';
import type { Layout, Piece } from '../position-of.ts';
import { hidden, scenario, withTokens } from '../scenario.ts';

/** Bystanders with no Continuous line, by printed Power. Up to 6, cost and Power differ, so a mix-up shows. */
export const POWER = ['1-021', '1-017', '1-006', '1-038', '1-045', '1-086', '1-122', '1-140'];
/** The same by printed cost. */
export const COST = { 1: '1-072', 2: '1-070', 3: '1-061', 4: '1-089', 5: '1-141', 6: '1-116' };

function adding(layout: Layout, hand: string[], D: Piece[]) {
  const { you = {} } = layout;
  return scenario({ ...layout, you: { ...you, hand: [...hand, ...(you.hand ?? [])], D: [...D, ...(you.D ?? [])] } });
}

export function played(card: string, layout: Layout = {}) {
  const game = adding(layout, [card], []);
  game.you.play(card, 'D');
  return game;
}

export function revealed(card: string, layout: Layout = {}) {
  const game = adding(layout, [], [hidden(card)]);
  game.you.reveal(game.view.characters[0].id);
  return game;
}

export function upgraded(card: string, host: Piece, layout: Layout = {}) {
  const game = adding(layout, [card], [host]);
  game.you.upgrade(card, game.view.characters[0].id);
  return game;
}

/** The opponent takes the turn, and plays the card in D. */
export function foePlayed(card: string, layout: Layout) {
  const game = scenario({ ...layout, turn: 'foe', foe: { ...layout.foe, hand: [card] } });
  game.foe.play(card, 'D');
  return game;
}

/** The price of each face-up play of a card from hand that is on offer, by Mission. Upgrades are left out. */
export function prices(player, card: string) {
  const plays = player.options.filter((each) => each.kind === 'play' && each.card === card && each.onto === undefined);
  return Object.fromEntries(plays.map(({ mission, price }) => [mission, price]));
}

/** What the player is offered of one kind, without repeats: Missions, amounts, or cards. */
export function offered(player, kind: string) {
  const options = player.options.filter((each) => each.kind === kind);
  return [...new Set(options.map((each) => each.card ?? each.mission ?? each.amount))].sort();
}

/** The lines that the player may copy, such as `1-017/0`. */
export function copyable(player) {
  return player.options.flatMap(({ kind, card, line }) => (kind === 'line' ? [`${card}/${line}`] : []));
}

/** The price of upgrading each of `hosts` that the card can go on. */
export function upgradePrices(card: string, hosts: Piece[]) {
  const game = scenario({ you: { hand: [card], D: hosts } });
  const upgrades = game.you.options.filter(({ kind, onto }) => kind === 'play' && onto !== undefined);
  return Object.fromEntries(upgrades.map(({ onto, price }) => [game.label(onto), price]));
}

export function expectReturnsToHand(card: string) {
  const { you } = scenario({ you: { D: [card, POWER[3]], C: [hidden(card)] } }).endActions();
  expect([you.hand, you.at('D'), you.at('C')]).toEqual([[card], [POWER[3]], [`hidden ${card}`]]);
}

export function expectKeepsTokens(card: string) {
  const game = scenario({ you: { D: [withTokens(2, card), withTokens(2, POWER[4])] } }).endActions();
  expect([game.tokens(card), game.tokens(POWER[4])]).toEqual([2, 0]);
}

/** Enemy effects can move it, but neither hide nor defeat it. Its own side's can. */
export function expectImmune(card: string) {
  const hide = foePlayed('1-087', { you: { D: [card] } });
  expect([hide.waiting, hide.you.at('D')]).toEqual(['you: turn', [card]]);

  const defeat = scenario({ turn: 'foe', you: { D: [card] }, foe: { hand: ['1-087'], D: ['1-086'] } });
  defeat.foe.upgrade('1-087', '1-086');
  expect([defeat.waiting, defeat.you.at('D')]).toEqual(['you: turn', [card]]);

  const move = foePlayed('1-071', { you: { D: [card, POWER[3]] } });
  move.foe.target(card);
  expect(move.you.at('C')).toEqual([card]);

  expect(upgraded('1-136', '1-014', { you: { D: [card] } }).you.discard).toEqual([card]);
}
