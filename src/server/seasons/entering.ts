import type { CommandOf } from '../../tournaments/commands.ts';
import type { Fact } from '../../tournaments/facts.ts';
import type { EntrantId, Official } from '../../tournaments/tournament.ts';
import { rulesFor } from '../events/commands.ts';
import type { Asked, EventsContext } from '../events/context.ts';
import type { Trx } from '../storage/database.ts';

interface Entering {
  code: string;
  players: CommandOf<'addPlayers'>['players'];
  by: Official;
  /** More facts for the same write, given the new entrant of each regular. */
  after?(entrants: Map<string | undefined, EntrantId>): Fact[];
}

/** They did not enter themselves, so they are not here yet, and have not agreed to a listing that names them. */
function unasked(fact: Fact): Fact {
  if (fact.kind !== 'entered' || fact.entrant.bot) return fact;
  const { isPublic: _, status, ...entrant } = fact.entrant;
  return { ...fact, entrant: { ...entrant, status: status === 'checkedIn' ? 'registered' : status } };
}

/** Enters people who have yet to hear of the event. It writes to the event, so call it once in a transaction. */
export function enterAhead(context: EventsContext, trx: Trx, { code, players, by, after }: Entering): Promise<void> {
  const rule: Asked['rule'] = (ledger, command) => {
    const facts = rulesFor(context, by)(ledger, command).map(unasked);
    // The club may have changed a name, to tell two regulars apart.
    const named = command.type === 'addPlayers' ? command.players : [];
    const regulars = new Map(named.map(({ name, regular }) => [name, regular]));
    const entrants = facts.flatMap((fact) => (fact.kind === 'entered' ? fact.entrant : []));
    return [...facts, ...(after?.(new Map(entrants.map(({ id, name }) => [regulars.get(name), id]))) ?? [])];
  };
  return context.hosting.writeCommand(context.ledgers, trx, {
    code,
    command: { type: 'addPlayers', players },
    by,
    rule,
  });
}
