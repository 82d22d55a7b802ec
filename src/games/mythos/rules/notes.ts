// What the rules say beside their events: how a figure was reached, and why something did not happen.
// Notes are never stored or sent, and may hold secrets. Only a listener that sees the whole state asks for them.
import type { Sink } from '../../../core/rules.ts';
import type { EffectFrame, Fired, TriggersFrame } from '../effects/frames.ts';
import type { Filter, Line, Tag } from '../effects/vocabulary.ts';
import type { Side } from './basics.ts';
import type { Cause } from './choices.ts';
import type { Character } from './state.ts';

/** Why a line that fits an event still does not trigger. */
export type TriggerMiss = 'arriving' | 'leaving' | 'sameName';

/** Why a step cannot affect a Character of the right kind in the right place. */
export type TargetMiss = { character: Character } & (
  | { kind: 'protected' | 'cost' | 'power' }
  | { kind: 'extreme'; extreme: NonNullable<Filter['extreme']>; isHolderProtected: boolean }
);

/** Each is noted just before the event that it accounts for. */
export type Working =
  | { kind: 'price'; usual: number }
  | { kind: 'arrival'; tags: readonly Tag[] }
  | { kind: 'income'; characters: number; fromLines: number }
  | { kind: 'missionValue'; printed: number; forRank: number; fromEffects: number };

export type Note =
  | Working
  | { kind: 'priceChanged' | 'nothingToRepeat' | 'textBlank' | 'sourceGone'; cause: Cause }
  | { kind: 'notOffered' | 'conditionUnmet' | 'ambushAllowed'; cause: Cause }
  /** `altering` are the tags of lines that did trigger, but only alter this one. */
  | { kind: 'tagUnmet'; cause: Cause; line: Line; altering: Tag[] }
  | { kind: 'triggerMissed'; fired: Fired; miss: TriggerMiss }
  | { kind: 'noTarget' | 'passedOver'; cause: Cause; misses: TargetMiss[] }
  | { kind: 'ordered'; frame: TriggersFrame; by: Side; isTurnPlayer: boolean; isMissionLast: boolean; isAsked: boolean }
  | { kind: 'controlEnded'; taker: Character }
  | { kind: 'lineBegan' | 'stepDeclined'; frame: EffectFrame }
  | { kind: 'lineEnded'; frame: EffectFrame; cause: Cause; emptyDecks: Side[] };

export type NoteSink = Sink<Note>;
