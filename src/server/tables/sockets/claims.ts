import type { GameTypes, Seat } from '../../../core/rules.ts';
import { type Act, type HostState, peopleIn } from '../../../host/host-state.ts';
import { forfeitOfMatch, STAND_IN } from '../../../host/requests.ts';
import type { TableAction } from '../../../protocol/online.ts';
import type { Player } from '../../base/services.ts';
import { isDraft, kindOf } from '../../games/registry.ts';
import type { TablesContext } from '../common/context.ts';
import type { Table } from '../common/table.ts';
import { refuseUnless, sitterOf } from '../lobby/seating.ts';
import { missingFrom, readSightings } from '../storage/presence.ts';
import type { Room } from './room.ts';

type Claim = Extract<TableAction, { type: 'claim' }>;

function standIn(table: Table, seat: Seat): Act<GameTypes> {
  refuseUnless(!kindOf(table.settings.game).barsStandIns, 'noBotForMythos');
  return { kind: 'standIn', seat, bot: STAND_IN, left: false };
}

/** Takes the game under way or, between the games of a match, the match. */
export function winClaimed(hostState: HostState<GameTypes>, seat: Seat): Act<GameTypes> | undefined {
  const call = { kind: 'concede', seat, absent: true } as const;
  return hostState.result ? forfeitOfMatch(hostState, call) : { kind: 'call', call };
}

/** Against a player who has been away, or has left a decision unanswered, for the stated wait. */
export async function claim(context: TablesContext, room: Room, player: Player, { seat, how }: Claim): Promise<void> {
  const { table, game } = room;
  const claimant = sitterOf(table, player).seat;
  refuseUnless(game && table.stage === 'playing', 'noGameRunning');
  refuseUnless(how !== 'win' || table.seats.length === 2, 'noClaimAmongMany');
  refuseUnless(how !== 'win' || !isDraft(table.settings), 'noClaimInDraft');
  const replacement = how === 'replace' && standIn(table, seat);
  const sightings = (await readSightings(context.db, [table.code])).get(table.code) ?? new Map();
  const upheld = await game.host.intervene((hostState) => {
    const missing = missingFrom(context, table, sightings, { hostState, dealtAt: game.dealtAt });
    const isDue = missing.some((each) => each.seat === seat && each.claimIn === 0);
    if (!isDue || seat === claimant || !peopleIn(hostState).includes(claimant)) return undefined;
    if (!replacement) return winClaimed(hostState, seat);
    return hostState.result ? undefined : replacement;
  });
  // Of two who press "Seat a bot" together, the second has what they asked for too.
  const isReplaced = replacement && game.host.hostState.standIns.some((each) => each.seat === seat);
  refuseUnless(upheld || isReplaced, 'cannotClaim');
  context.announce({ code: table.code, of: 'presence' });
}
