// A run is one Sealed or Draft played in this browser, from the boosters to the last game. See docs/limited.md.

import { z } from 'zod';
import { present } from '../../../../../core/assert.ts';
import { type Outcome, outcomeOfResult, outcomeSchema, verdictOf } from '../../../../../core/outcome.ts';
import type { GameRecord, SeatHolder } from '../../../../../core/record.ts';
import { resultSchema, type Seat } from '../../../../../core/rules.ts';
import type { CardId } from '../../../../../games/mythos/cards/card.ts';
import { autoBuild, type LimitedFormat } from '../../../../../games/mythos/limited/auto-build.ts';
import { boosterSetSchema, printingSchema } from '../../../../../games/mythos/limited/booster.ts';
import { type Draft, PICKS } from '../../../../../games/mythos/limited/draft-state.ts';
import { cardIdSchema, deckSchema } from '../../../../../games/mythos/public/constants.ts';
import { type Label, messages, t } from '../../../../../words/messages.ts';
import type { ListedGame } from '../../../../play/saved/stored-games.ts';

export const FORMAT_TITLES: Record<LimitedFormat, Label> = messages({
  sealed: 'Sealed',
  draft: 'Booster Draft',
});

const playerSchema = z.object({
  name: z.string(),
  bot: z.string().optional(),
  /** Empty during a draft. */
  pool: z.array(cardIdSchema),
  /** The boosters behind the pool that its owner has yet to look at. */
  unopened: z.array(z.array(z.object({ id: cardIdSchema, rarity: printingSchema }))),
  deck: deckSchema.optional(),
});
export type Player = z.infer<typeof playerSchema>;

/** The first release kept a `result`. Between two seats with no clock, that says all that an outcome does. */
const gameSchema = z
  .object({
    id: z.string(),
    against: z.int().min(1),
    outcome: outcomeSchema.optional(),
    result: resultSchema.optional(),
  })
  .transform(({ id, against, outcome, result }): { id: string; against: Seat; outcome?: Outcome } => ({
    id,
    against,
    outcome: outcome ?? (result && outcomeOfResult(result)),
  }));

export const runSchema = z.object({
  format: z.enum(['sealed', 'draft']),
  set: boosterSetSchema,
  startedAt: z.int().min(0).max(8.64e15),
  /** The first is always a person. */
  players: z.array(playerSchema).min(2),
  /** Only until the last pick. The rest of it is checked when it is opened. */
  draft: z
    .custom<GameRecord<Draft>>((record) => z.object({ entries: z.array(z.object()) }).safeParse(record).success)
    .optional(),
  /** The first player's games, in which they have seat 0. */
  games: z.array(gameSchema),
});
export type Run = z.infer<typeof runSchema>;

/** A bot builds at once, so that its deck stays the same whatever later releases think of its cards. */
export function playerWith(holder: SeatHolder, pool: CardId[], format: LimitedFormat): Player {
  return { ...holder, pool, unopened: [], ...(holder.bot !== undefined && { deck: autoBuild(pool, format) }) };
}

export function playerAt(run: Run, seat: Seat): Player {
  return present(run.players[seat], `player ${seat}`);
}

export function withPlayer(run: Run, seat: Seat, change: Partial<Player>): Run {
  return { ...run, players: run.players.with(seat, { ...playerAt(run, seat), ...change }) };
}

/** Whoever must build next. */
export function builderOf({ players }: Run): Seat | undefined {
  const seat = players.findIndex(({ deck }) => !deck);
  return seat < 0 ? undefined : seat;
}

/**
 * A stored game’s outcome is preferred, since its end can be taken back. The run's copy is for when it has been deleted.
 * A game that was deleted unfinished is left out.
 */
export function withOutcomes(run: Run, stored: ListedGame[]): Run {
  const games = run.games.flatMap((game) => {
    const found = stored.find(({ id }) => id === game.id);
    if (found?.summary) return [{ ...game, outcome: found.summary.outcome }];
    return found || game.outcome ? [game] : [];
  });
  return { ...run, games };
}

export function tallyOf(games: Run['games']): string {
  const outcomes = games.flatMap(({ outcome }) => outcome ?? []);
  const won = outcomes.filter((outcome) => verdictOf(outcome, 0) === 'won').length;
  return outcomes.length === 0
    ? t('No games finished yet')
    : t('{won} won, {lost} lost // games', { won, lost: outcomes.length - won });
}

export function progressOf(run: Run): string {
  if (run.draft) {
    const events = run.draft.entries.flatMap((entry) => (entry.kind === 'choice' ? entry.events : []));
    const picked = events.filter((event) => event.type === 'picked' && event.seat === 0).length;
    return t('{picked} of {total} cards picked', { picked, total: PICKS });
  }
  const builder = builderOf(run);
  if (builder === undefined) return tallyOf(run.games);
  const { unopened } = playerAt(run, builder);
  return unopened.length > 0
    ? t('{count, plural, one {# booster} other {# boosters}} to open', { count: unopened.length })
    : t('A deck to build');
}
