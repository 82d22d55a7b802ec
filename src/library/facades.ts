import type { GameTypes } from '../core/rules.ts';
import type { GameId } from './api.ts';
import type { Facade } from './facade.ts';
import { mythosFacade } from './mythos.ts';
import { shippudenFacade } from './shippuden.ts';

export const FACADES: { [Id in GameId]: Facade<GameTypes, Id> } = { mythos: mythosFacade, shippuden: shippudenFacade };
