// Who sits where before a game. Each function changes a Table, or refuses with the reason.

import { createHmac } from 'node:crypto';
import type { LevelName } from '../../../bots/bots.ts';
import { type Random, withRandom } from '../../../core/random.ts';
import type { Seat } from '../../../core/rules.ts';
import { type ChallengeState, KEPT_SEAT, type TableSettings } from '../../../protocol/online.ts';
import type { ApiRefusal } from '../../../protocol/refusals.ts';
import type { OrBare } from '../../../words/coded.ts';
import { capitalised } from '../../../words/phrase.ts';
import { type Player, Refusal } from '../../base/services.ts';
import { isDraft, kindOf } from '../../games/registry.ts';
import { LIMITS } from '../common/limits.ts';
import { aliasAt, pinOf, playerIdsAt, type Sitter, seatOf, type Table } from '../common/table.ts';

export function refuseUnless(condition: unknown, reason: OrBare<ApiRefusal>): asserts condition {
  if (!condition) throw new Refusal(409, reason);
}

/** Returns the settings with their variant checked and in its normal form. */
export function checkSettings(sent: TableSettings): TableSettings {
  const { seats, rated, listed, terms } = sent;
  const kind = kindOf(sent.game);
  const { least, most } = kind.seats;
  refuseUnless(seats >= least && seats <= most, {
    code: least === most ? 'seatsExactly' : 'seatsBetween',
    params: { least, most },
  });
  refuseUnless(!terms.clock || kind.game.timing.clocks.includes(terms.clock.kind), 'noSuchClock');
  refuseUnless(terms.bestOf === 1 || kind.game.withFirst, 'noMatches');
  refuseUnless(!terms.hints || !(rated || listed), 'hintsNotPrivate');
  const variant = kind.variant.parse(sent.variant);
  const obstacle = kind.obstacle(variant, { seats, rated, withBots: false });
  if (obstacle) throw new Refusal(409, obstacle);
  const takeBacks = rated || isDraft(sent) || terms.takeBacks === 'never' ? 'never' : 'byConsent';
  return { ...sent, variant, terms: { ...terms, takeBacks } };
}

/** Gives the same numbers for the same player, so that standing up and sitting down again opens no new boosters. */
function withOwnRandom<T>({ poolKey }: Table, who: string, use: (random: Random) => T): T {
  const key = createHmac('sha256', poolKey).update(`boosters ${who}`).digest('hex');
  return withRandom({ seed: { kind: 'chacha20', key, uses: 0 } }, use);
}

function poolFor(table: Table, who: string): string[] | undefined {
  const { game, variant } = table.settings;
  return withOwnRandom(table, who, (random) => kindOf(game).pool?.(variant, random, pinOf(table)));
}

function assertOpen({ stage }: Table): void {
  refuseUnless(stage === 'open', stage === 'closed' ? 'tableClosed' : 'gameStarted');
}

export function sitterOf(table: Table, player: Player): { seat: Seat; sitter: Sitter } {
  const seat = seatOf(table, player.id);
  const sitter = table.seats[seat ?? -1];
  refuseUnless(seat !== undefined && sitter, 'noSeat');
  return { seat, sitter };
}

function isKept({ challenge }: Table, seat: Seat): boolean {
  return seat === KEPT_SEAT && challenge?.state === 'waiting';
}

/** Frees the kept seat. Unless it is accepted, or others have sat down meanwhile, the table closes. */
export function settleChallenge(table: Table, state: Exclude<ChallengeState, 'waiting'>): void {
  if (table.challenge?.state !== 'waiting') return;
  table.challenge = { state };
  table.lapsesAt = undefined;
  if (state !== 'accepted' && playerIdsAt(table).length < 2) table.stage = 'closed';
}

export function sit(table: Table, player: Pick<Player, 'id' | 'name'>): void {
  if (seatOf(table, player.id) !== undefined) return;
  assertOpen(table);
  const isChallenged = table.challenge?.playerId === player.id;
  const seat = isChallenged ? KEPT_SEAT : table.seats.findIndex((sitter, at) => !sitter && !isKept(table, at));
  refuseUnless(seat >= 0, table.seats.includes(null) ? 'seatTaken' : 'tableFull');
  if (isChallenged) settleChallenge(table, 'accepted');
  table.seats[seat] = { playerId: player.id, name: player.name, ready: false, pool: poolFor(table, player.id) };
  table.owner ??= seat;
  table.removed = table.removed?.filter((alias) => alias !== aliasAt(table, player.id));
}

export function getReady(table: Table, player: Player, brings: unknown, nonce: string): void {
  assertOpen(table);
  const { sitter } = sitterOf(table, player);
  // The nonce that another tab sent must be kept, or that tab would report the deal as false.
  refuseUnless(!sitter.ready, 'alreadyReady');
  const { game, variant } = table.settings;
  if (!table.event && !table.quick) sitter.brings = kindOf(game).admit?.(variant, brings, sitter.pool);
  sitter.nonce = nonce;
  sitter.ready = true;
}

export function unready(table: Table, player: Player): void {
  assertOpen(table);
  sitterOf(table, player).sitter.ready = false;
}

/** A quick match, or a game between two seats of a draft, cannot seat anyone else, so it closes. */
export function vacate(table: Table, seat: Seat): void {
  assertOpen(table);
  if (table.owner === seat) settleChallenge(table, 'withdrawn');
  table.seats[seat] = null;
  const person = table.seats.findIndex((sitter) => sitter?.playerId !== undefined);
  if (table.owner === seat) table.owner = person < 0 ? undefined : person;
  if (person < 0 || table.parent || table.quick) table.stage = 'closed';
}

function assertOwner(table: Table, player: Player): void {
  assertOpen(table);
  refuseUnless(sitterOf(table, player).seat === table.owner, 'ownerOnly');
}

export function remove(table: Table, player: Player, seat: Seat): void {
  assertOwner(table, player);
  const sitter = table.seats[seat];
  refuseUnless(sitter, 'seatEmpty');
  if (sitter.playerId !== undefined) {
    table.removed = [...(table.removed ?? []), aliasAt(table, sitter.playerId)].slice(-LIMITS.removalsRecalled);
  }
  vacate(table, seat);
}

function assertBotsCanPlay({ settings }: Table): void {
  const { game, variant, seats, rated } = settings;
  const obstacle = kindOf(game).obstacle(variant, { seats, rated, withBots: true });
  if (obstacle) throw new Refusal(409, obstacle);
}

/** "Genin", then "Genin 2". */
function freeName({ seats }: Table, title: string): string {
  let name = title;
  for (let number = 2; seats.some((sitter) => sitter?.name === name); number++) name = `${title} ${number}`;
  return name;
}

export function botSitter(table: Table, bot: string, pool: string[] | undefined, sent?: unknown): Sitter {
  const { game, variant } = table.settings;
  const { admit, botBrings } = kindOf(game);
  // A deck sent for a bot with a pool would tell its sender, refusal by refusal, what the pool holds.
  const brings = (pool ? undefined : sent) ?? withOwnRandom(table, bot, (random) => botBrings?.(variant, pool, random));
  return { name: freeName(table, capitalised(bot)), bot, ready: true, pool, brings: admit?.(variant, brings, pool) };
}

export function addBot(table: Table, player: Player, seat: Seat, bot: LevelName, brings: unknown): void {
  assertOwner(table, player);
  refuseUnless(!table.settings.rated, 'ratedWithBots');
  refuseUnless(table.seats[seat] === null && !isKept(table, seat), 'seatTaken');
  assertBotsCanPlay(table);
  table.seats[seat] = botSitter(table, bot, poolFor(table, `seat ${seat}`), brings);
}
