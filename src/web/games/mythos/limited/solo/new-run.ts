import { z } from 'zod';
import { LEVELS } from '../../../../../bots/bots.ts';
import { secretSeed, withRandom } from '../../../../../core/random.ts';
import type { SeatHolder } from '../../../../../core/record.ts';
import { CASUAL_TERMS } from '../../../../../core/terms.ts';
import type { LimitedFormat } from '../../../../../games/mythos/limited/auto-build.ts';
import { boosterSetSchema, idsOf, openBoosters } from '../../../../../games/mythos/limited/booster.ts';
import { draft } from '../../../../../games/mythos/limited/draft-game.ts';
import { draftSetupSchema } from '../../../../../games/mythos/limited/draft-state.ts';
import { openRecord } from '../../../../../host/live-game.ts';
import { msg, t } from '../../../../../words/messages.ts';
import { storedValue } from '../../../../platform/storage/stored-value.ts';
import { botTitle, lonePlayer } from '../../../../play/setup/seats.ts';
import { playerWith, type Run } from './run.ts';

/** Tells bots of one level apart. */
const BOT_NICKNAMES = [
  msg('Fire {level} // a bot’s name'),
  msg('Wind {level} // a bot’s name'),
  msg('Earth {level} // a bot’s name'),
  msg('Water {level} // a bot’s name'),
  msg('Storm {level} // a bot’s name'),
  msg('Wood {level} // a bot’s name'),
  msg('Ice {level} // a bot’s name'),
];

/** The smallest event (E1.2). */
export const SEALED_PLAYERS = 4;

const formSchema = z.object({
  set: boosterSetSchema,
  boosters: z.int().min(4).max(6), // E10.3
  players: draftSetupSchema.shape.players,
  /** Zero for no timer. */
  seconds: z.int().min(0).max(600),
  bot: z.enum(LEVELS),
  friend: z.boolean(),
  names: z.tuple([z.string(), z.string()]),
});
export type RunForm = z.infer<typeof formSchema>;

export const runForm = storedValue<RunForm>('limited-setup', formSchema, {
  set: 1,
  boosters: 6,
  players: 8,
  seconds: 0,
  bot: 'genin',
  friend: false,
  names: ['', ''],
});

export function peopleOf({ friend }: RunForm, format: LimitedFormat): string[] {
  return friend && format === 'sealed' ? [1, 2].map((number) => t('Player {number}', { number })) : [lonePlayer()];
}

export function holdersOf(form: RunForm, format: LimitedFormat): SeatHolder[] {
  const people = peopleOf(form, format).map((unnamed, seat) => ({ name: form.names[seat]?.trim() || unnamed }));
  if (people.length > 1) return people;
  const { bot } = form;
  const nicknames = BOT_NICKNAMES.slice(0, (format === 'sealed' ? SEALED_PLAYERS : form.players) - 1);
  return [...people, ...nicknames.map((nickname) => ({ name: t(nickname, { level: botTitle(bot) }), bot }))];
}

/** Every booster is settled now, so that a reload cannot open another. */
export function newRun(form: RunForm, format: LimitedFormat): Run {
  const { set, seconds } = form;
  const holders = holdersOf(form, format);
  const run = { format, set, startedAt: Date.now(), games: [] };
  if (format === 'sealed') {
    const players = holders.map((holder) => {
      const boosters = withRandom({ seed: secretSeed() }, (random) => openBoosters(set, form.boosters, random));
      return { ...playerWith(holder, idsOf(boosters.flat()), format), unopened: holder.bot ? [] : boosters };
    });
    return { ...run, players };
  }
  const clock = seconds > 0 ? ({ kind: 'turn', seconds } as const) : undefined;
  const terms = { ...CASUAL_TERMS, takeBacks: 'never', clock } as const;
  return {
    ...run,
    players: holders.map((holder) => ({ ...holder, pool: [], unopened: [] })),
    draft: openRecord(draft, { set, players: holders.length }, holders, secretSeed(), { terms }),
  };
}
