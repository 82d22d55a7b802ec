import { z } from 'zod';
import type { CardId } from '../cards/card.ts';
import type { Traits } from '../effects/vocabulary.ts';
import {
  type AttachmentId,
  type CharacterId,
  cardIdSchema,
  characterIdSchema,
  type Rank,
  rankSchema,
  type Side,
} from './basics.ts';

const character = characterIdSchema;
const attachment = characterIdSchema;
const card = cardIdSchema;
const mission = rankSchema;
const line = z.int().min(0);

export const choiceSchema = z.discriminatedUnion('kind', [
  /** Face-up, from hand or from the zone that an effect names. `onto` is the host of an Upgrade or an Attachment. */
  z.object({ kind: z.literal('play'), card, mission, onto: character.optional() }),
  z.object({ kind: z.literal('playHidden'), card, mission }),
  z.object({ kind: z.literal('reveal'), character, onto: character.optional() }),
  z.object({ kind: z.literal('pass') }),
  z.object({ kind: z.literal('accept') }),
  z.object({ kind: z.literal('decline') }),
  z.object({ kind: z.literal('character'), character }),
  z.object({ kind: z.literal('attachment'), attachment }),
  z.object({ kind: z.literal('mission'), mission }),
  z.object({ kind: z.literal('card'), card }),
  z.object({ kind: z.literal('amount'), amount: z.int().min(0) }),
  /** A line of a card: one to copy, or the trigger to resolve next. */
  z.object({ kind: z.literal('line'), card, line, character: character.optional(), attachment: attachment.optional() }),
]);

/** A listed play carries its real price. The rules never read it back. */
export type Choice = z.infer<typeof choiceSchema> & { price?: number };
export type ChoiceOf<K extends Choice['kind']> = Extract<Choice, { kind: K }>;
export type FaceUpPlay = ChoiceOf<'play' | 'reveal'>;

/** The card line behind a question or an event. An Attachment's `character` is its host; a Mission's has none. */
export const causeSchema = z.object({ card, line, character: character.optional(), attachment: attachment.optional() });
export type Cause = z.infer<typeof causeSchema>;

export type CardZone = 'hand' | 'opponentHand' | 'discard' | 'deckTop' | 'deck';

export type CharacterVerb =
  | 'powerup'
  | 'removeTokens'
  | 'takeTokens'
  | 'hide'
  | 'defeat'
  | 'move'
  | 'takeControl'
  | 'returnToHand'
  | 'lookAt'
  | 'discardTop'
  | 'discardFromStack'
  | 'reclaim'
  | 'graft'
  | 'forceReveal'
  | 'suppress';

/** What is being asked. Each kind lists the options that it can have. */
export type Ask =
  /** `accept` takes the mulligan, `decline` keeps the hand. */
  | { kind: 'mulligan' }
  /** `play`, `playHidden`, `reveal`, `pass`. */
  | { kind: 'turn' }
  /** `accept`, `decline`. A `boon` only adds cards, Chakra, points or Power: a table may offer to accept these unasked. */
  | { kind: 'use'; boon: boolean }
  /** `accept` uses the altering line that is the prompt's cause; `decline` goes on with the line as printed (M13.23). */
  | { kind: 'alter'; boon: boolean }
  /** `character`; `decline` refuses the line, or stops picking once it has begun. */
  | { kind: 'target'; verb: CharacterVerb; picked: CharacterId[] }
  /** `mission`, `decline`. */
  | { kind: 'destination'; character: CharacterId }
  /** `mission`, `decline`. */
  | { kind: 'mission'; verb: CharacterVerb | 'putHidden' | 'splitStack' }
  /** `card`, `decline`. `wanted` is the kind of card that the line needs, and `another` says that it has had one. */
  | {
      kind: 'card';
      zone: CardZone;
      verb: 'discard' | 'putOnDeck' | 'takeIntoHand' | 'show';
      wanted?: Traits;
      another?: boolean;
    }
  /** `play`, `reveal`, `decline`. With `hand`, the options may include reveals. */
  | { kind: 'play'; zone: CardZone | 'hidden'; wanted: Traits }
  /** `playHidden` (free, and not a play: M6.7), `decline`. */
  | { kind: 'putHidden' }
  /** `reveal`; `decline` lets it be defeated. */
  | { kind: 'revealOrDefeat'; character: CharacterId }
  /** `amount`, `decline`. */
  | { kind: 'amount'; of: 'chakra' | 'tokens' | 'declared' | 'cardsShuffled' }
  /** `accept`, `decline`. */
  | { kind: 'pay'; amount: number }
  /** `accept` puts the top card of that deck on the bottom; `decline`. */
  | { kind: 'topToBottom'; deck: Side }
  /** `attachment`, `decline`. */
  | { kind: 'attachment'; verb: 'discard' | 'move' | 'gather' }
  /** `character` or `mission`: where this Attachment goes; `decline`. */
  | { kind: 'host'; attachment: AttachmentId }
  /** `line`: a DUEL line for its own Character to use; `decline`. */
  | { kind: 'activate' }
  /** `line`, `decline`. */
  | { kind: 'copy' }
  /** `line`: the trigger to resolve next. */
  | { kind: 'order' }
  /** `character`: whose replacement to use; `decline` uses none. */
  | { kind: 'replace'; character: CharacterId; fate: 'defeat' | 'hide' | 'move' }
  /** `card`: the one to lie uppermost of `cards`, which are listed top first; `accept` leaves them so. */
  | { kind: 'pileOrder'; pile: Side; cards: CardId[] };

export type Prompt = Ask & {
  cause?: Cause;
  /** The line asks for a price first, and nothing could be hit by what follows. */
  futile?: boolean;
  /** No card is of the kind wanted. The player is asked only so that the opponent cannot tell. */
  nothingFits?: boolean;
};

/** Whether accepting can hardly be wrong, so that a table may do it unasked. */
export function isBoon(prompt: Prompt): boolean {
  return (prompt.kind === 'use' || prompt.kind === 'alter') && prompt.boon;
}

/** Why a choice was refused. */
export type Reason =
  | { code: 'gameOver' | 'notYourDecision' | 'notAnOption' | 'notInHand' | 'notYourHidden' | 'noSuchMission' }
  | { code: 'tooDear'; price: number; chakra: number }
  | { code: 'oneName'; name: string; mission: Rank }
  | { code: 'upgradeHost' | 'upgradeName' | 'upgradeNotOwned' | 'upgradeWithNotOwned' }
  /** M12.1, M12.8. */
  | { code: 'noHost' }
  | { code: 'upgradeCost'; cost: number; hostCost: number }
  /** A card's line forbids the play, or leaves out the host of an Upgrade (M9.12). */
  | { code: 'forbidden' | 'upgradeExcepted'; cause: Cause };

export const PASS: Choice = { kind: 'pass' };
export const ACCEPT: Choice = { kind: 'accept' };
export const DECLINE: Choice = { kind: 'decline' };

const FIELDS = ['kind', 'card', 'mission', 'character', 'attachment', 'onto', 'amount', 'line'] as const;
type Fields = Partial<Record<(typeof FIELDS)[number], unknown>>;

export function sameChoice(one: Fields, other: Fields): boolean {
  return FIELDS.every((field) => one[field] === other[field]);
}
