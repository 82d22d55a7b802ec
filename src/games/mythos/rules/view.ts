// A state leaves the engine only through here. A view is built from allowed fields, so a new secret is hidden by
// default.
import type { Viewer } from '../../../core/rules.ts';
import type { CardId } from '../cards/card.ts';
import { opponentOf, type Side } from './basics.ts';
import { cloneFrame } from './clone.ts';
import { resolving } from './engine.ts';
import { knows, only } from './knowledge.ts';
import { leaderOf, powerOf, totalsAt } from './queries.ts';
import { incomeOf, missionValue, scoresTwice } from './round.ts';
import { type Copy, lastRound, missionAt, ranksInPlay, type State } from './state.ts';
import { passTakesEdge } from './turn.ts';
import type { CardView, Figures, PlayerView, PowerFigure, View } from './view-types.ts';
import { idsOf } from './zones.ts';

/** How many Missions this round has scored. */
function scoredSoFar(state: State): number {
  const [flow] = state.frames;
  if (state.phase === 'evaluation' && flow?.kind === 'flow') return flow.scored;
  return state.phase === 'action' ? 0 : state.round;
}

function figuresOf(state: State): Figures {
  const power: Figures['power'] = {};
  for (const character of state.characters) {
    const items: PowerFigure['items'] = [];
    power[character.id] = { total: powerOf(state, character, undefined, items), items };
  }
  const missions = ranksInPlay(state).map((rank, slot) => {
    const extras: Figures['missions'][number]['extras'] = [];
    const totals = totalsAt(state, rank, extras);
    const leader = leaderOf(state, totals);
    const scoringsLeft = state.result ? 0 : lastRound(state) - state.round + (slot < scoredSoFar(state) ? 0 : 1);
    return {
      value: missionValue(state, rank),
      scoringsLeft,
      totals,
      extras,
      times: scoresTwice(state, rank) ? 2 : 1,
      ...(leader === undefined ? {} : { leader }),
    };
  });
  return {
    power,
    missions,
    income: [incomeOf(state, 0), incomeOf(state, 1)],
    passTakesEdge: state.phase === 'action' && passTakesEdge(state, state.turn.side),
  };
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

function unplaced(state: State, side: Side, viewer: Viewer): CardId[] {
  if (viewer === opponentOf(side)) return [...state.players[side].strayed];
  if (viewer !== side) return [];
  // Players know their own decklist, so they know what they have yet to see of it.
  const copies = [...state.players[side].deck, ...state.characters.flatMap(({ stack }) => stack)];
  return idsOf(copies.filter((copy) => copy.owner === side && !knows(viewer, copy))).sort();
}

function playerView(state: State, side: Side, viewer: Viewer): PlayerView {
  const { chakra, points, passed, passForced, outOfTime, hasPlayed, hand, deck, discard, brought } =
    state.players[side];
  const own = viewer === side || viewer === 'referee';
  return {
    chakra,
    points,
    passed,
    passForced,
    outOfTime,
    hasPlayed,
    hand: own ? hand.map((copy) => cardView(copy, viewer)) : otherHand(hand, side, viewer),
    deck: deck.map((copy, depth) => deckCardView(copy, depth, viewer)),
    discard: [...discard],
    unplaced: unplaced(state, side, viewer),
    brought: own ? [...brought] : [],
  };
}

export function view(state: State, viewer: Viewer): View {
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
    players: [playerView(state, 0, viewer), playerView(state, 1, viewer)],
    missions: ranksInPlay(state).map((rank) => ({ rank, card: missionAt(state, rank) })),
    characters: state.characters.map(
      ({ id, mission, controller, hidden, tokens, stack, holds, suppressing, blank }) => ({
        id,
        mission,
        controller,
        hidden,
        tokens,
        stack: stack.map((copy) => cardView(copy, viewer, controller)),
        holds,
        suppressing,
        blank,
      }),
    ),
    attachments: state.attachments,
    nextId,
    frames: state.frames.map(cloneFrame),
    resolving: resolving(state) ?? null,
    result,
    figures: figuresOf(state),
  };
}
