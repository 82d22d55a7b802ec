// A state leaves the engine only through here. A view is built from allowed fields, so a new secret is hidden by
// default.
import { isSame } from '../../../core/change.ts';
import type { GameTypes, Reusable, Viewer } from '../../../core/rules.ts';
import type { CardId } from '../cards/card.ts';
import { opponentOf, type Side } from './basics.ts';
import { cloneFrame } from './clone.ts';
import { resolving } from './engine.ts';
import { knows, only } from './knowledge.ts';
import { mapped } from './lists.ts';
import { leaderOf, powerOf, totalsAt } from './queries.ts';
import { incomeOf, missionValue, scoresTwice } from './round.ts';
import { type Character, type Copy, lastRound, missionAt, ranksInPlay, type State } from './state.ts';
import { passTakesEdge } from './turn.ts';
import type { CardView, CharacterView, Figures, PlayerView, PowerFigure, View } from './view-types.ts';
import { idsOf } from './zones.ts';

/** The parts of `Mythos` that a view is made of. */
type Viewed = GameTypes & { state: State; view: View; figures: Figures };
type Earlier = Reusable<Viewed>['earlier'];

function sameItems<T>(one: readonly T[], other: readonly T[]): boolean {
  if (one === other) return true;
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (one[index] !== other[index]) return false;
  return true;
}

/** The earlier list itself if it is alike, so that comparing two views passes over it. */
function orEarlier<List extends readonly unknown[]>(list: List, earlier: List | undefined): List {
  return earlier && sameItems(list, earlier) ? earlier : list;
}

/** How many Missions this round has scored. */
export function scoredSoFar(state: State): number {
  const [flow] = state.frames;
  if (state.phase === 'evaluation' && flow?.kind === 'flow') return flow.scored;
  return state.phase === 'action' ? 0 : state.round;
}

/** By Power, the figure of a Character that nothing affects. Views share them, which makes them quick to compare. */
const AS_PRINTED: PowerFigure[] = [];

function powerFigure(state: State, character: Character, was: PowerFigure | undefined): PowerFigure {
  const items: PowerFigure['items'] = [];
  const total = powerOf(state, character, undefined, items);
  if (items.length > 1) return was?.total === total && isSame(items, was.items) ? was : { total, items };
  AS_PRINTED[total] ??= { total, items };
  return AS_PRINTED[total];
}

function powerFigures(state: State, earlier: Figures['power'] | undefined): Figures['power'] {
  const power: Figures['power'] = {};
  let isAsBefore = true;
  for (const character of state.characters) {
    const was = earlier?.[character.id];
    power[character.id] = powerFigure(state, character, was);
    isAsBefore &&= power[character.id] === was;
  }
  return isAsBefore && earlier && Object.keys(earlier).length === state.characters.length ? earlier : power;
}

function missionFigures(state: State, earlier: Figures['missions'] | undefined): Figures['missions'] {
  const missions = ranksInPlay(state).map((rank, slot) => {
    const extras: Figures['missions'][number]['extras'] = [];
    const totals = totalsAt(state, rank, extras);
    const leader = leaderOf(state, totals);
    const value = missionValue(state, rank);
    const scoringsLeft = state.result ? 0 : lastRound(state) - state.round + (slot < scoredSoFar(state) ? 0 : 1);
    const times = scoresTwice(state, rank) ? 2 : 1;
    const was = earlier?.[slot];
    const isAsBefore =
      was?.value === value &&
      was.scoringsLeft === scoringsLeft &&
      was.times === times &&
      was.leader === leader &&
      sameItems(was.totals, totals) &&
      isSame(was.extras, extras);
    if (isAsBefore) return was;
    return leader === undefined
      ? { value, scoringsLeft, totals, extras, times }
      : { value, scoringsLeft, totals, extras, times, leader };
  });
  return orEarlier(missions, earlier);
}

export function figuresOf(state: State, earlier?: Figures): Figures {
  const power = powerFigures(state, earlier?.power);
  const missions = missionFigures(state, earlier?.missions);
  const income = orEarlier<Figures['income']>([incomeOf(state, 0), incomeOf(state, 1)], earlier?.income);
  const takesEdge = state.phase === 'action' && passTakesEdge(state, state.turn.side);
  const isAsBefore =
    earlier?.power === power &&
    earlier.missions === missions &&
    earlier.income === income &&
    earlier.passTakesEdge === takesEdge;
  return isAsBefore ? earlier : { power, missions, income, passTakesEdge: takesEdge };
}

function cardView(copy: Copy, viewer: Viewer, holder = copy.owner): CardView {
  const { card, owner, seen } = copy;
  if (knows(viewer, copy)) return { card, owner, seen };
  // A spectator is not told whether the opponent has seen the card, since that could identify it.
  return { card: null, owner, seen: viewer === 'spectator' ? seen & only(holder) : seen };
}

/** By owner and depth. Views share them, so that a server comparing two views can pass over most of each deck. */
const UNSEEN: [CardView[], CardView[]] = [[], []];

function deckCardView(copy: Copy, depth: number, viewer: Viewer): CardView {
  if (copy.seen !== 0 || viewer === 'referee') return cardView(copy, viewer);
  const shared = UNSEEN[copy.owner];
  shared[depth] ??= cardView(copy, viewer);
  return shared[depth];
}

/** Where each card sits in a hand would say when it was drawn. */
function otherHand(hand: readonly Copy[], owner: Side, viewer: Viewer): CardView[] {
  const known = hand
    .filter((copy) => knows(viewer, copy))
    .sort((one, other) => one.card.localeCompare(other.card) || one.seen - other.seen)
    .map((copy) => cardView(copy, viewer));
  return hand.map((_, index) => known[index] ?? { card: null, owner, seen: only(owner) });
}

/** A side's own cards in play that it has not seen. */
function unseenInPlay(state: State, side: Side): Copy[] {
  const unseen: Copy[] = [];
  for (const { stack } of state.characters) {
    for (const copy of stack) if (copy.owner === side && !knows(side, copy)) unseen.push(copy);
  }
  return unseen;
}

function unplacedCards(state: State, side: Side, viewer: Viewer, earlier: Earlier): CardId[] {
  const { strayed, deck } = state.players[side];
  if (viewer === opponentOf(side)) return [...strayed];
  if (viewer !== side) return [];
  // Players know their own decklist, so they know what they have yet to see of it.
  const inPlay = unseenInPlay(state, side);
  const isAsBefore =
    earlier &&
    sameItems(deck, earlier.state.players[side].deck) &&
    sameItems(inPlay, unseenInPlay(earlier.state, side));
  if (isAsBefore) return earlier.view.players[side].unplaced;
  return idsOf([...deck.filter((copy) => copy.owner === side && !knows(side, copy)), ...inPlay]).sort();
}

function handView(state: State, side: Side, viewer: Viewer, earlier: Earlier): CardView[] {
  const { hand } = state.players[side];
  if (earlier && sameItems(hand, earlier.state.players[side].hand)) return earlier.view.players[side].hand;
  const isOpen = viewer === side || viewer === 'referee';
  return isOpen ? hand.map((copy) => cardView(copy, viewer)) : otherHand(hand, side, viewer);
}

function deckView(state: State, side: Side, viewer: Viewer, earlier: Earlier): CardView[] {
  const { deck } = state.players[side];
  if (earlier && sameItems(deck, earlier.state.players[side].deck)) return earlier.view.players[side].deck;
  return deck.map((copy, depth) => deckCardView(copy, depth, viewer));
}

function playerView(state: State, side: Side, viewer: Viewer, earlier: Earlier): PlayerView {
  const player = state.players[side];
  const { chakra, points, passed, passForced, outOfTime, hasPlayed } = player;
  const was = earlier?.view.players[side];
  const hand = handView(state, side, viewer, earlier);
  const deck = deckView(state, side, viewer, earlier);
  const discard = orEarlier(player.discard.slice(), was?.discard);
  const unplaced = orEarlier(unplacedCards(state, side, viewer, earlier), was?.unplaced);
  const brought = orEarlier(viewer === side || viewer === 'referee' ? player.brought.slice() : [], was?.brought);
  const isAsBefore =
    was?.chakra === chakra &&
    was.points === points &&
    was.passed === passed &&
    was.passForced === passForced &&
    was.outOfTime === outOfTime &&
    was.hasPlayed === hasPlayed &&
    was.hand === hand &&
    was.deck === deck &&
    was.discard === discard &&
    was.unplaced === unplaced &&
    was.brought === brought;
  if (isAsBefore) return was;
  return { chakra, points, passed, passForced, outOfTime, hasPlayed, hand, deck, discard, unplaced, brought };
}

function characterView(character: Character, viewer: Viewer, earlier: Earlier): CharacterView {
  const { id, mission, controller, hidden, tokens, stack, holds, suppressing, blank } = character;
  const place = earlier ? earlier.state.characters.findIndex((other) => other.id === id) : -1;
  const was = place < 0 ? undefined : earlier?.state.characters[place];
  const isAsBefore =
    was?.stack === stack &&
    was.mission === mission &&
    was.controller === controller &&
    was.hidden === hidden &&
    was.tokens === tokens &&
    was.holds === holds &&
    was.suppressing === suppressing &&
    was.blank === blank;
  const seen = isAsBefore && earlier?.view.characters[place];
  if (seen) return seen;
  const cards = stack.map((copy) => cardView(copy, viewer, controller));
  return { id, mission, controller, hidden, tokens, stack: cards, holds, suppressing, blank };
}

export function view(state: State, viewer: Viewer, { figures, earlier }: Reusable<Viewed> = {}): View {
  const { phase, round, layout, first, edge, edgeLocked, lastTurns, turn, previousTurn, decider, nextId, result } =
    state;
  return {
    viewer,
    revision: state.revision,
    phase,
    round,
    layout,
    first,
    edge,
    edgeLocked,
    lastTurns,
    turn,
    previousTurn,
    decider,
    players: [playerView(state, 0, viewer, earlier), playerView(state, 1, viewer, earlier)],
    missions:
      earlier?.state.missions === state.missions && earlier.state.round === round
        ? earlier.view.missions
        : ranksInPlay(state).map((rank) => ({ rank, card: missionAt(state, rank) })),
    characters: orEarlier(
      mapped(state.characters, (character) => characterView(character, viewer, earlier)),
      earlier?.view.characters,
    ),
    attachments: state.attachments,
    nextId,
    frames: state.frames.map(cloneFrame),
    resolving: resolving(state) ?? null,
    result,
    figures: figures ?? figuresOf(state, earlier?.view.figures),
  };
}
