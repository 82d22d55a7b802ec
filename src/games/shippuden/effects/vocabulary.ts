// The types of card data. `wording/` turns it into text and `effects/` carries it out. A step applies to one player:
// whoever played the card or, inside an Attack, each player that it hits.

/** S2.1. */
export const CARD_TYPES = ['Starter', 'Ally', 'Enemy', 'Equipment', 'Technique', 'Location'] as const;
export type CardType = (typeof CARD_TYPES)[number];

/** The words by which an effect can name cards. */
export const TERMS = [
  ...CARD_TYPES,
  'Archenemy',
  'Punch',
  'Vulnerability',
  'Kick',
  'Hand Sign',
  'Weakness',
  'Attack',
  'Positive Attack',
  'Defense',
] as const;
export type Term = (typeof TERMS)[number];

export interface Filter {
  /** Any one of them. */
  is?: Term[];
  minCost?: number;
  maxCost?: number;
}

/** `played` leaves out the card itself. `types…` count different card types. */
export const COUNTED = [
  'filledPoints',
  'level',
  'played',
  'typesPlayed',
  'hand',
  'discard',
  'handAndDiscard',
  'locations',
  'owned',
  'typesOwned',
] as const;

/** `plus + times × floor(count ÷ every)`, and at most `max`. */
export interface Count {
  per: (typeof COUNTED)[number];
  of?: Filter;
  every?: number;
  times?: number;
  plus?: number;
  max?: number;
}

export type Amount = number | Count;

export interface Condition {
  count: Count['per'];
  of?: Filter;
  atLeast: number;
}

/** `deck` and `mainDeck` mean their top card. */
export const OWN_ZONES = ['hand', 'discard', 'deck', 'locations'] as const;
export const SUPPLIES = ['lineUp', 'mainDeck', 'kick', 'handSign', 'weakness', 'archenemy'] as const;
export type Supply = (typeof SUPPLIES)[number];
export type Zone = (typeof OWN_ZONES)[number] | Supply;
export type Destination = 'discard' | 'hand' | 'deck';

/** Takes cards one at a time. `ifDone` follows only if all of them were taken (S4.10). */
export type Transfer = { amount?: Amount; of?: Filter; optional?: boolean; ifDone?: Step[] } & (
  | { do: 'discard'; from?: 'hand' | 'deck' | 'locations'; random?: boolean }
  | { do: 'destroy'; from: ((typeof OWN_ZONES)[number] | 'lineUp')[] }
  | { do: 'gain'; from: Supply; to?: Destination }
  | { do: 'recover'; to?: 'hand' | 'deck' }
);

export type Step =
  | Transfer
  | { do: 'power'; amount: Amount }
  | { do: 'chakra'; amount: Amount }
  | { do: 'draw'; amount: Amount }
  | { do: 'discount'; amount: number; of?: Filter }
  | { do: 'doubleChakra' }
  | { do: 'discardDeck' }
  /** Plays a Line-Up card into an empty Chakra Point until the end of the turn (S14.5). */
  | { do: 'borrow'; of?: Filter }
  /** Until that player's turn next starts (S8.16) or next ends. */
  | { do: 'faceDown'; until?: 'turnStart' | 'turnEnd' }
  /** Shows the top card of the deck, and tests it. */
  | { do: 'reveal'; of?: Filter; steps: Step[]; otherwise?: Step[] }
  | ({ do: 'if'; steps: Step[]; otherwise?: Step[] } & Condition)
  | { do: 'choose'; options: Step[][] }
  | { do: 'attack'; steps: Step[] }
  /** Free text, which its player carries out by hand. */
  | { do: 'manual'; text: string };

export interface Ability {
  /** In Chakra. */
  cost: number;
  steps: Step[];
  /** Lifts the limit of one payment a turn (S8.11). */
  repeatable?: boolean;
}

/** Once in each of its owner's turns (S7.3). */
export interface Ongoing {
  cost?: number;
  requires?: Condition;
  steps: Step[];
}

export interface Defense {
  /** It is only revealed, and stays in hand (S10.3). */
  keep?: boolean;
  steps: Step[];
}

export function isTransfer(step: Step): step is Transfer {
  return step.do === 'discard' || step.do === 'destroy' || step.do === 'gain' || step.do === 'recover';
}

/** The lists of steps directly inside this one. */
function branchesOf(step: Step): Step[][] {
  if (step.do === 'choose') return step.options;
  if (isTransfer(step)) return step.ifDone ? [step.ifDone] : [];
  if (step.do === 'attack') return [step.steps];
  return step.do === 'if' || step.do === 'reveal' ? [step.steps, step.otherwise ?? []] : [];
}

/** These steps and all inside them. */
export function flatten(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => [step, ...flatten(branchesOf(step).flat())]);
}
