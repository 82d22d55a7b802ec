// The library's whole public API. The build ships this file as the type declarations, so it imports nothing.

export type GameId = 'mythos' | 'shippuden';
export type BotName = 'random' | 'genin' | 'chunin' | 'jonin' | 'kage' | 'sage' | 'pilot';

/** Starts a game, and runs it to its first decision. Throws if the options are unusable. */
export declare function startGame<Id extends GameId>(game: Id, options?: StartOptions[Id]): Game<Id>;

/** Plays bots against each other on this thread, as `shinobi simulate` does. Throws if the options are unusable. */
export declare function simulate<Id extends GameId>(game: Id, options: SimulateOptions<Id>): Simulation;

/** Returns one of `turn.options`, at once: it cannot be async. */
export type Bot<Id extends GameId = GameId> = (turn: Turn<Id>) => Choice<Id>;

export interface Game<Id extends GameId = GameId> {
  /** The pending decision. Undefined once the game is over. */
  turn(): Turn<Id> | undefined;
  /** Answers it, and runs to the next. An illegal choice throws, and changes nothing. */
  choose(choice: Choice<Id>): void;
  /** Undefined until the game is over. */
  result(): Result | undefined;
  /** What this seat may see. */
  view(seat: number): View<Id>;
  clone(): Game<Id>;
}

/** All that the deciding seat knows. */
export interface Turn<Id extends GameId = GameId> {
  seat: number;
  prompt: Prompt;
  /** Never empty. */
  options: Choice<Id>[];
  view(): View<Id>;
  card(id: string): Card<Id>;
  /** Like `Math.random`, but following from the seed. */
  random(): number;
  /** What a built-in bot would choose. */
  ask(bot: BotName): Choice<Id>;
  /** A game to look ahead in. It fits the view, and its unseen cards are invented afresh on each call. */
  imagine(): Game<Id>;
}

export interface Prompt {
  /** `turn` for a player's own action. Later releases may add kinds. */
  kind: string;
  /** The card whose text asks. */
  card: string | null;
  /** What will be done to the thing chosen, such as `defeat` or `destroy`. */
  verb: string | null;
}

export interface Result {
  /** Seats. Shippuden can be shared. */
  winners: number[];
  /** By seat. */
  scores: number[];
}

export interface MythosDeal {
  /** For each player in order, a decklist's text or a ready-made deck's id. A player without one gets a random deck. */
  decks?: string[];
  /** The sets that random decks are dealt from. All of them by default. */
  sets?: number[];
}

export interface StartOptions {
  /** Without a seed, every game differs. */
  mythos: { seed?: string } & MythosDeal;
  shippuden: { seed?: string; players?: number };
}

export type SimulateOptions<Id extends GameId> = {
  /** One for each seat. */
  bots: (BotName | Bot<Id>)[];
  games: number;
  /** `'1'` by default. */
  seed?: string;
} & { mythos: MythosDeal; shippuden: unknown }[Id];

export interface Simulation {
  games: number;
  /** By bot, not by seat. */
  wins: number[];
  decisions: number;
  digest: string;
  /** Games in which a bot threw or chose illegally. Nobody wins those. */
  errors: number;
  /** The first five of them. */
  failures: { game: number; message: string }[];
}

export type Choice<Id extends GameId = GameId> = { mythos: MythosChoice; shippuden: ShippudenChoice }[Id];
export type View<Id extends GameId = GameId> = { mythos: MythosView; shippuden: ShippudenView }[Id];
export type Card<Id extends GameId = GameId> = { mythos: MythosCard; shippuden: ShippudenCard }[Id];

/** A Mission is named by its rank. */
export type Rank = 'D' | 'C' | 'B' | 'A';

export interface MythosChoice {
  /** In a turn: `play`, `playHidden`, `reveal` or `pass`. Later releases may add kinds. */
  kind: string;
  card?: string;
  mission?: Rank;
  /** This and the next two are ids from the view. */
  character?: number;
  onto?: number;
  attachment?: number;
  amount?: number;
  /** Which line of `card`, from 0. */
  line?: number;
  /** The Chakra that it really costs. */
  price?: number;
}

export interface MythosView {
  /** 0 during the mulligans. */
  round: number;
  /** The seat that holds the Edge. */
  edge: number;
  players: {
    chakra: number;
    points: number;
    passed: boolean;
    /** The cards known to be there: all of one's own. */
    hand: string[];
    handSize: number;
    deckSize: number;
    /** Top card last. */
    discard: string[];
  }[];
  /** `power` is by seat. `leader` would win it now. */
  missions: { rank: Rank; card: string; value: number; power: number[]; leader: number | null }[];
  /** `card` is the top card, and null if it is unknown. */
  characters: { id: number; card: string | null; controller: number; mission: Rank; hidden: boolean; power: number }[];
  /** `host` is a Character's id or a Mission. */
  attachments: { id: number; card: string; controller: number; host: number | Rank }[];
}

export interface MythosCard {
  id: string;
  name: string;
  version: string | null;
  type: string;
  cost: number | null;
  power: number | null;
  points: number | null;
  faction: string | null;
  keywords: string[];
  text: string;
}

export interface ShippudenChoice {
  /** In a turn: `play`, `playPlain`, `ability`, `buy` or `endTurn`. Later releases may add kinds. */
  kind: string;
  card?: string;
  /** The type of the Chakra Point to fill. */
  point?: string;
  /** In the Line-Up, from 0. */
  slot?: number;
  /** The zone that the card is in. */
  from?: string;
  /** Which of a card's abilities or alternatives, from 0. */
  ability?: number;
  option?: number;
  /** What it really costs. */
  price?: number;
}

export interface ShippudenView {
  /** `number` counts every player's turns, from 1. */
  turn: { seat: number; number: number; power: number; chakra: number; played: string[] };
  players: {
    character: string | null;
    vp: number;
    /** The cards known to be there: all of one's own. */
    hand: string[];
    handSize: number;
    deckSize: number;
    /** Top card last. */
    discard: string[];
    locations: string[];
    /** Every card of theirs, wherever it is. */
    owned: string[];
  }[];
  lineUp: (string | null)[];
  archenemy: string | null;
  /** Face down. */
  archenemiesLeft: number;
  mainDeckSize: number;
}

export interface ShippudenCard {
  id: string;
  name: string;
  kind: string;
  type: string | null;
  cost: number | null;
  vp: number | null;
  copies: number;
  level: number | null;
  points: string[] | null;
  /** Whether the card's figures are published or a stand-in of ours. */
  provenance: string | null;
  known: string | null;
  text: string;
}
