import type { GameTypes, Seat } from '../../core/rules.ts';
import { STAND_IN } from '../../host/requests.ts';
import { type Act, peopleIn } from '../../host/standing.ts';
import type { TableAction } from '../../protocol/online.ts';
import type { Player } from '../services.ts';
import type { Context } from './context.ts';
import { missingFrom, readSightings } from './presence.ts';
import type { Room } from './room.ts';
import { refuseUnless, sitterOf } from './seating.ts';
import type { Table } from './table.ts';

type Claim = Extract<TableAction, { type: 'claim' }>;

function ruling(table: Table, seat: Seat, how: Claim['how']): Act<GameTypes> {
  if (how === 'win') {
    refuseUnless(table.seats.length === 2, 'With more than two players, have a bot take the seat.');
    return { kind: 'call', call: { kind: 'concede', seat, absent: true } };
  }
  refuseUnless(table.settings.game !== 'mythos', 'A bot cannot take over a Mythos deck. Claim the win.');
  return { kind: 'standIn', seat, bot: STAND_IN, left: false };
}

/** Against a player who has been away, or has left a decision unanswered, for the stated wait. */
export async function claim(context: Context, room: Room, player: Player, { seat, how }: Claim): Promise<void> {
  const { table, game } = room;
  const claimant = sitterOf(table, player).seat;
  refuseUnless(game && !game.host.standing.result, 'No game is running.');
  const act = ruling(table, seat, how);
  const sightings = (await readSightings(context.db, [table.code])).get(table.code) ?? new Map();
  const upheld = await game.host.intervene((standing) => {
    const missing = missingFrom(context, table, sightings, { standing, dealtAt: game.dealtAt });
    const isDue = missing.some((each) => each.seat === seat && each.claimIn === 0);
    return isDue && !standing.result && seat !== claimant && peopleIn(standing).includes(claimant) ? act : undefined;
  });
  refuseUnless(upheld, 'That player cannot be claimed against now.');
  context.announce({ code: table.code, of: 'presence' });
}
