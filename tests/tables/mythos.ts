// Mythos games to open at a table.
import { fastRandom, seedFrom } from '../../src/core/random.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { ROUNDS } from '../../src/games/mythos/rules/basics.ts';
import { hostStateOf, step } from '../../src/host/host-state.ts';
import { openRecord } from '../../src/host/live-game.ts';
import { carrying, hidden, hostile, type Layout, positionOf, stack, withTokens } from '../mythos/position-of.ts';

const SOLO = [{ name: 'You' }, { name: 'Genin', bot: 'genin' }];
export const FRIENDS = [{ name: 'Ana' }, { name: 'Ben' }];

export function dealt(seed: string, seats = SOLO, decks = READY_MADE.slice(0, 2)) {
  const setup = mythos.schemas.setup.parse({ decks, first: 0, layout: 'slots' });
  return openRecord(mythos, setup, seats, seedFrom(fastRandom(seed)));
}

/** Genin plays both sides of the first three rounds. */
export function playedToLastRound(record) {
  const random = fastRandom('early rounds');
  let { hostState } = hostStateOf(mythos, record);
  while (hostState.live.state.round < ROUNDS) {
    const { state } = hostState.live;
    const [seat] = hostState.waitingOn;
    const view = () => mythos.rules.view(state, seat);
    const choice = mythos.genin.choose({ seat, decision: mythos.rules.decision(state, seat), view, random });
    ({ hostState } = step(hostState, { kind: 'choice', seat, choice }, 0, () => {}));
  }
  return hostState.record;
}

/** Unless the layout says otherwise the opponent has passed, so the board changes only by the test's own moves. */
export function laidOut(layout: Layout, seats = SOLO) {
  const position = positionOf({ ...layout, foe: { passed: true, ...layout.foe } });
  const { figures } = mythos.rules.view(mythos.rules.fromPosition(position), 'referee');
  return { ...dealt('laid out', seats), opening: { position, figures, events: [] } };
}

const EIGHT = [
  '1-009',
  withTokens(3, '1-011'),
  stack('1-016', '1-015'),
  '1-021',
  hidden('1-050'),
  '1-047',
  '1-129',
  hidden('1-086'),
];

export const CROWDED: Layout = {
  round: 4,
  missions: { D: '1-M02', C: '1-M05', B: '1-M09', A: '1-M04' },
  you: {
    chakra: 14,
    points: 17,
    hand: ['1-133', '1-136', '1-001', '1-003', '1-007', '1-018', '1-030', '1-039', '1-075', '1-091', '1-100', '1-125'],
    D: EIGHT,
    C: ['1-013', '1-074'],
    B: ['1-057'],
    discard: ['1-005', '1-019'],
  },
  foe: { points: 21, hand: ['1-009'], D: EIGHT, C: ['1-128', hidden('1-009'), '1-079'], A: ['1-092'] },
};

const LADEN = [
  carrying('1-009', '2-080', hostile('2-084')),
  carrying(withTokens(3, '1-011'), hostile('2-083')),
  carrying(stack('1-016', '1-015'), hostile('2-038', -5)),
  carrying('2-065', '2-081', '2-096', '2-099'),
  carrying(hidden('1-050'), '2-079'),
  hidden('2-080'),
];

export const CROWDED_WITH_ATTACHMENTS: Layout = {
  round: 4,
  missions: { D: '2-M04', C: '2-M08', B: '2-M01', A: '2-M07' },
  you: {
    chakra: 14,
    hand: ['2-079', '2-084', '2-103', '2-130', '2-148', '2-032', '2-088', '2-095', '2-109', '2-031', '2-147', '2-091'],
    D: [...LADEN, '1-047', '1-129'],
    C: [carrying('1-013', '2-098', hostile('2-083')), hidden('2-014')],
    onMission: { C: '2-106', B: '2-103' },
  },
  foe: { D: LADEN, C: [carrying(hidden('1-009'), '2-086'), '2-001'], onMission: { D: '2-105', C: '2-110' } },
};
