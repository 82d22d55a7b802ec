import type { Dealer } from '../analysis/simulate.ts';
import type { Game } from '../core/game.ts';
import type { Learned } from '../core/learned.ts';
import type { GameTypes } from '../core/rules.ts';
import type { Card, Choice, GameId, Prompt, View } from './api.ts';

/** Translates one engine into the library's terms. All that it returns is a copy, which a program may change. */
export interface Facade<G extends GameTypes, Id extends GameId> {
  game: Game<G>;
  /** What the game's `loadLearned` gives, less the weights. */
  learned: Omit<Learned<G>, 'networks'>;
  /** Throws if a game cannot be set up so. */
  dealer(players: number, deal: { decks?: string[]; sets?: number[] }): Dealer<G>;
  guess: G['guess'];
  view(view: G['view']): View<Id>;
  prompt(prompt: G['prompt']): Prompt;
  option(choice: G['choice']): Choice<Id>;
  sameChoice(listed: G['choice'], given: object): boolean;
  card(id: string): Card<Id>;
}
