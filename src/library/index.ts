import { z } from 'zod';
import { digestOf, simulate as simulateBatch } from '../analysis/simulate.ts';
import { BOT_NAMES } from '../bots/bots.ts';
import { fastRandom, seedFrom } from '../core/random.ts';
import type { GameTypes } from '../core/rules.ts';
import type * as Api from './api.ts';
import type { Facade } from './facade.ts';
import { FACADES } from './facades.ts';
import { sageFor } from './sage.ts';
import { guest, stepper } from './stepping.ts';

const dealShape = {
  seed: z.string().optional(),
  decks: z.array(z.string()).optional(),
  sets: z.array(z.int()).min(1).optional(),
};
const startSchema = z.strictObject({ ...dealShape, players: z.int().default(2) });
const botSchema = z.union([z.enum(BOT_NAMES), z.instanceof(Function)], {
  error: `Give a function, or one of: ${BOT_NAMES.join(', ')}`,
});
const simulateSchema = z.strictObject({ ...dealShape, games: z.int().min(1), bots: z.array(botSchema) });

function checked<T>(schema: z.ZodType<T>, options: unknown): T {
  const { success, data, error } = schema.safeParse(options);
  if (!success) throw new Error(`These options are unusable.\n${z.prettifyError(error)}`);
  return data;
}

function facadeOf<Id extends Api.GameId>(id: Id): Facade<GameTypes, Id> {
  if (Object.hasOwn(FACADES, id)) return FACADES[id];
  throw new Error(`No game is called ${id}. This release has: ${Object.keys(FACADES).join(', ')}.`);
}

export const startGame: typeof Api.startGame = (id, options) => {
  const facade = facadeOf(id);
  const { players, seed = String(Math.random()), ...deal } = checked(startSchema, options ?? {});
  const dealer = facade.dealer(players, deal);
  const random = fastRandom(seed);
  const setup = dealer([...Array(players).keys()], random);
  return stepper(facade, facade.game.rules.start(setup, seedFrom(random)), random);
};

export const simulate: typeof Api.simulate = (id, options) => {
  const facade = facadeOf(id);
  const { games, seed = '1', ...deal } = checked(simulateSchema, options);
  const bots = options.bots.map((bot, index) => (typeof bot === 'string' ? bot : guest(facade, bot, `bots[${index}]`)));
  const dealer = facade.dealer(bots.length, deal);
  const tally = simulateBatch(facade.game, dealer, { seed, bots, games, from: 1, check: false }, sageFor(facade, bots));
  const { wins, decisions, errors, failures } = tally;
  return { games, wins, decisions, digest: digestOf(tally), errors, failures };
};
