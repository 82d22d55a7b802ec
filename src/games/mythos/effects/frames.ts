// A frame is an effect or phase that is half resolved. Its fields hold only public facts, so a view can carry it whole.
// Nested values are replaced, never changed, so a shallow copy is a clone.
import type { CardId } from '../cards/card.ts';
import type { AttachmentId, CharacterId, Rank, Side } from '../rules/basics.ts';
import type { Ask, Cause, Choice } from '../rules/choices.ts';
import { NONE } from '../rules/lists.ts';
import type { Fate, Tag } from './vocabulary.ts';

/** What the latest step did, for later steps and later lines of the same play. */
export interface Memo {
  readonly count: number;
  readonly characters: readonly CharacterId[];
  /** These four describe the first card affected, as it stood just before. */
  readonly cost: number;
  readonly power: number;
  readonly card: CardId | null;
  readonly mission: Rank | null;
}

/** Every memo is made here, so that V8 gives them all one object shape. */
export function newMemo(
  count: number,
  characters: Memo['characters'] = NONE,
  card: Memo['card'] = null,
  cost = 0,
  power = 0,
  mission: Memo['mission'] = null,
): Memo {
  return { count, characters, cost, power, card, mission };
}

export const NOTHING = newMemo(0);

/** How a card came into play. */
export interface Arrival {
  /** The tags that this play triggers (M6.1). DUEL is not among them: see `tagsAt`. */
  readonly tags: readonly Tag[];
  /** The Power of the Character that it upgraded (M9.15). */
  readonly hostPower: number;
}

/** What "you", "this Character" and "this Mission" mean in a line. */
export interface Scope {
  /** Whose text this is. For a copy, not the source's card. */
  card: CardId;
  side: Side;
  /** For an Attachment's line, its host (M12.2). */
  source: CharacterId | null;
  attachment: AttachmentId | null;
  mission: Rank;
}

export function isMissions({ source, attachment }: Scope): boolean {
  return source === null && attachment === null;
}

export interface EffectFrame extends Scope {
  kind: 'effect';
  line: number;
  step: number;
  accepted: boolean;
  /** Its player has chosen to use the altering line (M13.23). */
  altered: boolean;
  /** The current step has had an answer. */
  begun: boolean;
  arrival: Arrival | null;
  memo: Memo;
  /** The cards that its `discardOneOfEach` has taken. */
  discarded: readonly CardId[];
  /** The current step's targets so far. */
  picks: readonly CharacterId[];
  donePicking: boolean;
  /** The cards that the current step has shown so far. */
  shown: readonly CardId[];
  /** For each target of a move, in order; null where it has nowhere to go. */
  destinations: readonly (Rank | null)[];
}

/** A played card's Instant lines, top to bottom (M13.7). */
export interface ArrivalFrame {
  kind: 'arrival';
  /** The Character or the Attachment that was played. */
  id: CharacterId | AttachmentId;
  card: CardId;
  /** Where it was played. */
  mission: Rank;
  height: number;
  arrival: Arrival;
  nextLine: number;
  memo: Memo;
}

export interface Fired extends Readonly<Scope> {
  readonly line: number;
  /** The Character that the trigger is about. */
  readonly subject: CharacterId | null;
}

/** With `card`, the line is that card's, but runs in this scope. */
export function firedFrom(scope: Scope, line: number, subject: CharacterId | null = null, card = scope.card): Fired {
  const { side, source, attachment, mission } = scope;
  return { card, side, source, attachment, mission, line, subject };
}

/** Lines that triggered together. */
export interface TriggersFrame {
  kind: 'triggers';
  pending: readonly Fired[];
}

export interface Threat {
  readonly character: CharacterId;
  readonly fate: Fate;
  readonly to: Rank | null;
  /** It comes from a replacement, so it is not the effect's own doing (M13.14). */
  readonly replacement: boolean;
}

/** Characters about to be hidden, defeated or moved together. */
export interface FateFrame {
  kind: 'fate';
  cause: Cause;
  /** Whose effect it is. */
  by: Side;
  decider: Side;
  threats: readonly Threat[];
  /** The first threat not yet checked for replacements. */
  next: number;
  shown: boolean;
}

/** Cards that reached a discard pile together and can still be put in order (M13.21). */
export interface PileFrame {
  kind: 'pile';
  decider: Side;
  pile: Side;
  /** Where they begin in the pile. */
  base: number;
  /** A stack stays together (M9.8). Lowest first. */
  heights: readonly number[];
}

export interface FlowFrame {
  kind: 'flow';
  next: 'endTurn' | 'beforeScoring' | 'score' | 'scoreAgain' | 'endEffects' | 'nextRound';
  scored: number;
  /** Of the Mission last scored. */
  winner: Side | null;
}

/** An Attachment whose control has ended, waiting for its owner to place it (M17.7). */
export interface RehomeFrame {
  kind: 'rehome';
  attachment: AttachmentId;
}

export type Frame = EffectFrame | ArrivalFrame | TriggersFrame | FateFrame | PileFrame | RehomeFrame | FlowFrame;

export interface Question {
  decider: Side;
  ask: Ask;
  options: Choice[];
  /** The options depend on cards that others cannot see, so it is asked even with one answer. */
  secret: boolean;
}

export function question(decider: Side, ask: Ask, options: Choice[], secret = false): Question {
  return { decider, ask, options, secret };
}

export function effectFrame(
  fired: Omit<Fired, 'subject'>,
  accepted: boolean,
  arrival: Arrival | null,
  memo: Memo,
): EffectFrame {
  const { card, line, side, source, attachment, mission } = fired;
  return {
    kind: 'effect',
    card,
    line,
    side,
    source,
    attachment,
    mission,
    step: 0,
    accepted,
    altered: false,
    begun: false,
    arrival,
    memo,
    discarded: NONE,
    picks: NONE,
    donePicking: false,
    shown: NONE,
    destinations: NONE,
  };
}

export function nextStep(frame: EffectFrame): void {
  frame.step++;
  frame.begun = frame.donePicking = false;
  frame.picks = frame.shown = frame.destinations = NONE;
}

/** Spelt out for the reason given in `rules/clone.ts`. */
export function cloneEffect(frame: EffectFrame): EffectFrame {
  const clone = effectFrame(frame, frame.accepted, frame.arrival, frame.memo);
  clone.step = frame.step;
  clone.altered = frame.altered;
  clone.begun = frame.begun;
  clone.discarded = frame.discarded;
  clone.picks = frame.picks;
  clone.donePicking = frame.donePicking;
  clone.shown = frame.shown;
  clone.destinations = frame.destinations;
  return clone;
}

/** The frame as it would be with one field changed. */
export function supposing<K extends keyof EffectFrame>(
  frame: EffectFrame,
  field: K,
  value: EffectFrame[K],
): EffectFrame {
  const clone = cloneEffect(frame);
  clone[field] = value;
  return clone;
}
