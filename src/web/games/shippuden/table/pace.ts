import type { Seat } from '../../../../core/rules.ts';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import type { ShippudenEvent } from '../../../../games/shippuden/public/types.ts';
import type { Shippuden } from '../../../../games/shippuden/types.ts';
import type { Beat } from '../../../../protocol/messages.ts';
import type { Pace } from '../../../play/table/playback.ts';

type Timings = Partial<Record<ShippudenEvent['type'], number>>;

/** What everyone must have time to read, whoever caused it. */
const NEWS: Timings = { archenemy: 1100, attack: 1200, defended: 600, ended: 500 };
/** Shown by the counters and piles, or told in the same line as what came before. */
const SILENT: Timings = { power: 0, chakra: 0, shuffled: 0, undefended: 0, returned: 0, began: 0, character: 0 };
/** People know their own moves. */
const OWN: Timings = { played: 40, turnEnded: 250, refilled: 300, revealed: 700 };
const BOTS: Timings = { turnBegan: 300, played: 550, ability: 450, bought: 700, drew: 100, turnEnded: 100 };
const OWN_USUAL = 60;
const BOT_USUAL = 300;
const BOT_PLAIN_CARD = 110;
const HIT = 700;
const OWN_ATTACK = 700;
/** Each further bot shortens the turns of all, so that the wait for one's own grows slowly. */
const HASTE_PER_BOT = 0.12;
/** A long turn gathers speed: after this many cards it runs twice as fast. */
const LONG_TURN = 12;

export function paceFor(people: readonly Seat[]): Pace<Shippuden> {
  return ({ event, view }: Beat<Shippuden>): number => {
    const own = people.includes(view.turn.seat);
    if (event.type === 'attack' && event.seat !== undefined && own) return OWN_ATTACK;
    const fixed = NEWS[event.type] ?? SILENT[event.type];
    if (fixed !== undefined) return fixed;
    const seat = 'seat' in event ? event.seat : undefined;
    if (event.cause && seat !== undefined && (seat !== view.turn.seat || view.phase !== 'turn'))
      return people.includes(seat) ? HIT : HIT / 4;
    if (own) return OWN[event.type] ?? OWN_USUAL;
    const played = event.type === 'played' ? cardOf(view, event.card) : undefined;
    const dull = played && (played.plain || played.play.length === 0);
    const haste = 1 - HASTE_PER_BOT * (view.players.length - people.length - 1);
    const momentum = event.type === 'bought' ? 1 : 1 + view.turn.played.length / LONG_TURN;
    return (haste * (dull ? BOT_PLAIN_CARD : (BOTS[event.type] ?? BOT_USUAL))) / momentum;
  };
}

/** A beat of the decider's own turn, which need not hold up their next move. */
export function isRoutine({ event, view }: Beat<Shippuden>, decider: Seat): boolean {
  return (
    view.phase === 'turn' &&
    view.turn.seat === decider &&
    'seat' in event &&
    event.seat === decider &&
    event.type !== 'attack'
  );
}
