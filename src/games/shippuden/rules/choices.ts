import { z } from 'zod';
import type { Seat } from '../../../core/rules.ts';
import type { CardId } from '../cards/card.ts';
import { CARD_TYPES, OWN_ZONES, type Step, SUPPLIES, type Transfer } from '../effects/vocabulary.ts';
import { LINE_UP_SIZE } from './setup-options.ts';

export const cardIdSchema = z.string().max(60);
export const zoneSchema = z.enum([...OWN_ZONES, ...SUPPLIES]);
export const slotSchema = z
  .int()
  .min(0)
  .max(LINE_UP_SIZE - 1);

export const MANUAL_CONTROLS = [
  'power',
  'chakra',
  'draw',
  'discard',
  'gainLineUp',
  'gainMainDeck',
  'gainKick',
  'gainHandSign',
  'gainWeakness',
  'destroy',
] as const;
export type ManualControl = (typeof MANUAL_CONTROLS)[number];

const card = cardIdSchema;
const point = z.enum(CARD_TYPES);

export const choiceSchema = z.discriminatedUnion('kind', [
  /** With `point`, into an empty Chakra Point of that type. */
  z.object({ kind: z.literal('play'), card, point: point.optional() }),
  /** Plays every plain Power card, and any blank one that can fill a point, filling points where it can. */
  z.object({ kind: z.literal('playPlain') }),
  /** `ability` counts through the card's `usables`. */
  z.object({ kind: z.literal('ability'), card, ability: z.int().min(0) }),
  /** With `slot`, from the Line-Up; otherwise from a stack. */
  z.object({ kind: z.literal('buy'), card, slot: slotSchema.optional() }),
  z.object({ kind: z.literal('endTurn') }),
  z.object({ kind: z.literal('card'), card, from: zoneSchema.optional(), slot: slotSchema.optional() }),
  z.object({ kind: z.literal('borrow'), card, slot: slotSchema, point }),
  z.object({ kind: z.literal('option'), option: z.int().min(0) }),
  z.object({ kind: z.literal('manual'), control: z.enum(MANUAL_CONTROLS) }),
  z.object({ kind: z.literal('accept') }),
  z.object({ kind: z.literal('decline') }),
]);

/** A listed purchase or ability carries its real price. The rules never read it back. */
export type Choice = z.infer<typeof choiceSchema> & { price?: number };
export type ChoiceOf<K extends Choice['kind']> = Extract<Choice, { kind: K }>;

export type AttackKind = 'attack' | 'positive' | 'group';

/** What is being asked. Each kind lists the options that it can have. `cause` is the card that asks. */
export type Prompt =
  /** `card`. */
  | { kind: 'character'; partner: boolean }
  /** `play`, `playPlain`, `ability`, `buy`, `endTurn`. */
  | { kind: 'turn' }
  /** `card`, or `accept` where there is nothing to pick among; `decline` stops. */
  | { kind: 'transfer'; cause: CardId; step: Transfer; left: number }
  /** `option`. */
  | { kind: 'choose'; cause: CardId; options: Step[][] }
  /** `borrow`. */
  | { kind: 'borrow'; cause: CardId }
  /** `card`, `decline`. `later` are those who come after the decider. */
  | {
      kind: 'defend';
      cause: CardId;
      attack: AttackKind;
      attacker: Seat | null;
      steps: readonly Step[];
      later: readonly Seat[];
    }
  /** `card`: whose end-of-turn effect comes next. */
  | { kind: 'order' }
  /** `manual`; `accept` when done. */
  | { kind: 'manual'; cause: CardId; text: string };

/** Why a choice was refused. */
export type Reason =
  | { code: 'gameOver' | 'notYourDecision' | 'notAnOption' | 'notInHand' | 'notForSale' | 'noPlainCards' }
  | { code: 'noPoint' | 'faceDown' | 'noSuchAbility' | 'alreadyUsed' | 'requirementUnmet' }
  | { code: 'tooDear'; price: number; power: number }
  | { code: 'lacksChakra'; price: number; chakra: number };

export const PLAY_PLAIN: Choice = { kind: 'playPlain' };
export const END_TURN: Choice = { kind: 'endTurn' };
export const ACCEPT: Choice = { kind: 'accept' };
export const DECLINE: Choice = { kind: 'decline' };

type Fields = Partial<Record<'kind' | 'card' | 'point' | 'ability' | 'slot' | 'from' | 'option' | 'control', unknown>>;

/** The same but for the slot: two copies of a card in the Line-Up are alike. */
export function isAlike(one: Fields, other: Fields): boolean {
  return (
    one.kind === other.kind &&
    one.card === other.card &&
    one.point === other.point &&
    one.ability === other.ability &&
    one.from === other.from &&
    one.option === other.option &&
    one.control === other.control
  );
}

export function sameChoice(one: Fields, other: Fields): boolean {
  return isAlike(one, other) && one.slot === other.slot;
}
