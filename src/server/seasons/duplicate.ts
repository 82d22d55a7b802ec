// A new event with another's players. Only their names go with them: no decklist, ruling, payment or link.
import { LEVELS } from '../../bots/bots.ts';
import type { CommandOf } from '../../tournaments/commands.ts';
import type { Settings } from '../../tournaments/settings.ts';
import { type Official, roleOf } from '../../tournaments/tournament.ts';
import { Refusal } from '../base/services.ts';
import { entriesIn } from '../clubs/entries.ts';
import { isErased, Records } from '../clubs/regulars.ts';
import { addAuthors, authorsOf } from '../events/authors.ts';
import type { EventsContext } from '../events/context.ts';
import { foundEvent } from '../events/founding.ts';
import type { Ledger } from '../events/ledgers.ts';
import type { Trx } from '../storage/database.ts';
import { enterAhead } from './entering.ts';

type Players = CommandOf<'addPlayers'>['players'];

/** In a club they are its regulars, under the names that they have now. */
async function playersOf(trx: Trx, { code, tournament }: Ledger, { play }: Settings): Promise<Players> {
  const records = tournament.club && (await Records.of(trx, tournament.club.code));
  const entries = await entriesIn(trx, code).execute();
  const regulars = new Map(entries.map(({ entrant_id, regular_id }) => [entrant_id, records?.survivor(regular_id)]));
  return tournament.entrants.flatMap(({ id, name, bot, status, isDeleted }): Players => {
    if (status === 'removed' || status === 'waiting' || isDeleted) return [];
    if (bot) return LEVELS.filter((known) => known === bot && play === 'online').map((known) => ({ name, bot: known }));
    const record = regulars.get(id);
    if (!record) return [{ name }];
    return isErased(record) || record.retired ? [] : [{ name: record.name, regular: record.id }];
  });
}

/** Returns the copy's code. It is in the same club, and in no season. */
export async function duplicateEvent(
  context: EventsContext,
  trx: Trx,
  source: Ledger,
  { settings, withPlayers, by }: { settings: Settings; withPlayers: boolean; by: Official },
): Promise<string> {
  const club = source.tournament.club?.code;
  if (roleOf(source.tournament, by.playerId) !== 'organiser') throw new Refusal(403, 'organiserOnly');
  if (club) await context.hosting.admitEvent(trx, club, by.playerId);
  await context.countNewEvent(by.playerId);
  const code = await foundEvent(trx, settings, by, club);
  await addAuthors(trx, code, await authorsOf(trx, source));
  if (withPlayers) await enterAhead(context, trx, { code, players: await playersOf(trx, source, settings), by });
  return code;
}
