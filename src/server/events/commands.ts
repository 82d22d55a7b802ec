import { randomBytes, randomInt } from 'node:crypto';
import type { Done } from '../../protocol/commands.ts';
import type { Command } from '../../tournaments/commands.ts';
import { decide } from '../../tournaments/decide.ts';
import { type CommandServices, NotAllowed, Objection } from '../../tournaments/objections.ts';
import type { SwissRound } from '../../tournaments/swiss.ts';
import { type Match, type Official, roleOf } from '../../tournaments/tournament.ts';
import { once } from '../base/receipts.ts';
import { type Player, Refusal } from '../base/services.ts';
import { serverLegality } from '../games/mythos/legality.ts';
import { lockingTransaction } from '../storage/locking.ts';
import type { Asked, EventsContext } from './context.ts';
import type { Ledger } from './ledgers.ts';

/** Stated in docs/events.md. A player cannot use up the desk's share. */
const MOST_FACTS = { byEntrant: 300, inAll: 500_000 };

export type Pairer = (round: SwissRound) => Promise<Match['players'][]>;

/** Ends the transaction, so that the event is not locked while a worker pairs it. */
class PairingWanted extends Error {
  readonly round: SwissRound;

  constructor(round: SwissRound) {
    super();
    this.round = round;
  }
}

export function newKey(): string {
  return randomBytes(15).toString('base64url');
}

function assertRoom({ tournament, caused, log }: Ledger, { playerId: id }: Official): void {
  const isFull = roleOf(tournament, id)
    ? log.length >= MOST_FACTS.inAll
    : (caused.get(id) ?? 0) >= MOST_FACTS.byEntrant;
  if (isFull) throw new Refusal(429, 'tooManyChanges');
}

interface Paired {
  round: string;
  pairs: Match['players'][];
}

/** Pairings are used only if the field is still the one that they were made for. */
export function rulesFor(context: EventsContext, by: Official, paired?: Paired): Asked['rule'] {
  const setting: CommandServices = {
    now: context.uptime.roomTime(),
    random: { below: (bound) => randomInt(bound) },
    newKey,
    legality: serverLegality(),
    pairSwiss(round) {
      if (paired?.round !== JSON.stringify(round)) throw new PairingWanted(round);
      return paired.pairs;
    },
  };
  return (ledger, command) => {
    assertRoom(ledger, by);
    return decide(ledger.tournament, command, by, setting);
  };
}

export function refuseObjection(error: unknown): never {
  throw error instanceof Objection ? new Refusal(error instanceof NotAllowed ? 403 : 409, error.reason) : error;
}

export async function carryOut(
  context: EventsContext,
  pairer: Pairer,
  code: string,
  player: Player,
  sent: { command: Command; id: string | undefined },
  paired?: Paired,
): Promise<Done> {
  const by = { playerId: player.id, name: player.name };
  const asked = { code, command: sent.command, by, rule: rulesFor(context, by, paired) };
  try {
    const sending = { playerId: player.id, id: sent.id, at: context.now() };
    return await lockingTransaction(context.db, code, (trx) =>
      once(trx, sending, async () => void (await context.hosting.writeCommand(context.ledgers, trx, asked))),
    );
  } catch (error) {
    if (!(error instanceof PairingWanted)) refuseObjection(error);
    const pairs = await pairer(error.round);
    return carryOut(context, pairer, code, player, sent, { round: JSON.stringify(error.round), pairs });
  }
}
