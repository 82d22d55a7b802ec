import { present } from '../../../core/assert.ts';
import type { Seed } from '../../../core/random.ts';
import type { Pinned } from '../../../core/revisions.ts';
import type { Result } from '../../../core/rules.ts';
import type { CardId } from '../cards/card.ts';
import type { Frame } from '../effects/frames.ts';
import { type AttachmentId, type CharacterId, type Rank, ROUNDS, type Setup, SIDES, type Side } from './basics.ts';
import type { Choice, Prompt } from './choices.ts';
import type { AttachmentSeen, Who } from './events.ts';
import { appended, NONE } from './lists.ts';
import { atFirst, FACE_UP, type Places, ranksOf, slotOf } from './places.ts';

/** One physical card. Replaced, never changed, so clones may share it. */
export interface Copy {
  readonly card: CardId;
  readonly owner: Side;
  /** Which sides know it: see `knowledge.ts`. */
  readonly seen: number;
}

/** Control that lasts while the Character `by` stays face-up in play on that `side` (M17.4). */
export interface Hold {
  readonly side: Side;
  readonly by: CharacterId;
}

export interface Character {
  id: CharacterId;
  mission: Rank;
  controller: Side;
  hidden: boolean;
  tokens: number;
  /** Bottom card first. Replaced, never changed. */
  stack: readonly Copy[];
  /** Oldest first (M17.8). Replaced, never changed. */
  holds: readonly Hold[];
  /** The enemy whose Power this Character has set to 0 (M19.4). */
  suppressing: CharacterId | null;
  /** An Attachment has blanked its text. Kept by `setAttachments`. */
  blank: boolean;
  /** Follows from its Mission, its controller and whether it is hidden. Kept by `reface` and `relocate`. */
  place: Places;
  /** The rest follow from the top card. `reface` keeps them up to date, so that a scan of the board looks no card up. */
  version: number;
  owner: Side;
  name: string | null;
  nameBits: number;
  cost: number;
  printedPower: number;
  has: number;
}

export type Derived = 'place' | 'version' | 'owner' | 'name' | 'nameBits' | 'cost' | 'printedPower' | 'has';

/** A face-up Attachment. Replaced, never changed. */
export interface Attachment {
  readonly id: AttachmentId;
  readonly card: CardId;
  readonly owner: Side;
  readonly controller: Side;
  readonly host: CharacterId | Rank;
  readonly holds: readonly Hold[];
  /** For a Character card that an effect has attached: its Power as an Attachment. It has no text. */
  readonly graft: number | null;
}

export interface Player {
  chakra: number;
  points: number;
  passed: boolean;
  /** This round's pass was made for them, so it does not count as the first (E7.7). */
  passForced: boolean;
  /** Their chess clock has run out, and the rules answer for them (E7.7). */
  outOfTime: boolean;
  /** This round (M14.14). */
  hasPlayed: boolean;
  hand: Copy[];
  /** Top card last. */
  deck: Copy[];
  /** Top card last. */
  discard: CardId[];
  /** Cards that the opponent saw and has since lost track of. Replaced, never changed. */
  strayed: readonly CardId[];
  brought: readonly CardId[];
}

/** Replaced, never changed. */
export interface Turn {
  readonly side: Side;
  readonly played: readonly CharacterId[];
  /** Played for less because of an effect. */
  readonly discounted: readonly CharacterId[];
  readonly moved: readonly CharacterId[];
}

const NEW_TURNS = SIDES.map((side): Turn => ({ side, played: NONE, discounted: NONE, moved: NONE }));

export function newTurn(side: Side): Turn {
  return NEW_TURNS[side] as Turn;
}

export function noteInTurn(state: State, what: Exclude<keyof Turn, 'side'>, id: CharacterId): void {
  const { side, played, discounted, moved } = state.turn;
  state.turn = {
    side,
    played: what === 'played' ? appended(played, id) : played,
    discounted: what === 'discounted' ? appended(discounted, id) : discounted,
    moved: what === 'moved' ? appended(moved, id) : moved,
  };
}

export type Phase = 'mulligan' | 'action' | 'evaluation' | 'end' | 'over';

export interface State extends Pinned {
  phase: Phase;
  round: number;
  layout: Setup['layout'];
  first: Side;
  edge: Side;
  edgeLocked: boolean;
  /** Null until time is called. Then the turns left before the last evaluation, the one under way included (E6). */
  lastTurns: number | null;
  turn: Turn;
  previousTurn: Turn | null;
  decider: Side;
  players: [Player, Player];
  /** All four, by rank. The first `round` of them are face-up. */
  missions: readonly CardId[];
  /** The `HAS` bits of the face-up Missions, so that a scan of the board looks no card up. */
  missionsHave: number;
  /** In order of arrival (M7.6). */
  characters: Character[];
  /** The `HAS` bits of all of them. This and the next four spare most scans of the board, and `recount` keeps them. */
  charactersHave: number;
  occupied: Places;
  /** The `nameBits` of each side's. */
  names0: number;
  names1: number;
  /** Some Character is held, is on its opponent's side, or suppresses without the line for it. */
  isTangled: boolean;
  /** Oldest first. Replaced through `setAttachments`, never changed. */
  attachments: readonly Attachment[];
  /** The `HAS` bits of all of them. */
  attachmentsHave: number;
  nextId: CharacterId;
  /** What is resolving, newest last (M13.10). */
  frames: Frame[];
  /** The newest frame's question, as built on stopping. Null in a sampled state. Replaced, never changed. */
  asked: { prompt: Prompt; options: Choice[] } | null;
  seed: Seed;
  result: Result | null;
}

export function ranksInPlay(state: State): readonly Rank[] {
  return ranksOf(atFirst(state.round));
}

/** Time being called makes the round under way the last (E6.7), or in setup the first (E6.8). */
export function lastRound({ round, lastTurns }: Pick<State, 'round' | 'lastTurns'>): number {
  return lastTurns === null ? ROUNDS : Math.max(1, round);
}

export function missionAt(state: State, rank: Rank): CardId {
  return present(state.missions[slotOf(rank)], 'Mission');
}

export function findCharacter(state: State, id: CharacterId | null | undefined): Character | undefined {
  if (id === null || id === undefined) return undefined;
  const { characters } = state;
  // The newest is the likeliest.
  for (let index = characters.length - 1; index >= 0; index--) {
    if ((characters[index] as Character).id === id) return characters[index];
  }
  return undefined;
}

export function characterById(state: State, id: CharacterId | undefined): Character {
  return present(findCharacter(state, id), 'Character');
}

export function topOf(character: Character): Copy {
  return character.stack[character.stack.length - 1] as Copy;
}

export type Named = Pick<Character, 'name' | 'nameBits'>;

/** Which of these places hold a Character of that name, besides `except`. */
export function placesNamed(state: State, { name, nameBits }: Named, among: Places, except?: Character): Places {
  const { characters } = state;
  let places = 0;
  if ((state.occupied & among & FACE_UP) === 0 || ((state.names0 | state.names1) & nameBits) !== nameBits) return 0;
  for (let index = 0; index < characters.length; index++) {
    const other = characters[index] as Character;
    if (other.nameBits === nameBits && other.name === name && other !== except) places |= other.place;
  }
  return places & among & FACE_UP;
}

/** Spelt out for the reason given in `clone.ts`. */
export function newAttachment({ id, card, owner, controller, host, holds, graft }: Attachment): Attachment {
  return { id, card, owner, controller, host, holds, graft };
}

export function isOn({ host }: Attachment, { id }: Character): boolean {
  // V8 compares two numbers in place, but calls out for a number and a string.
  return typeof host === 'number' && host === id;
}

export function hostOf(state: State, { host }: Attachment): Character | undefined {
  return typeof host === 'number' ? characterById(state, host) : undefined;
}

export function missionOf(state: State, { host }: Attachment): Rank {
  return typeof host === 'number' ? characterById(state, host).mission : host;
}

export function findAttachment(state: State, id: AttachmentId | null | undefined): Attachment | undefined {
  if (id === null || id === undefined) return undefined;
  for (const attachment of state.attachments) if (attachment.id === id) return attachment;
  return undefined;
}

export function whatIs(state: State, attachment: Attachment): AttachmentSeen {
  const { id, card, controller: side } = attachment;
  const host = hostOf(state, attachment);
  return { id, card, side, mission: missionOf(state, attachment), ...(host && { host: whoIs(host) }) };
}

export function whoIs(character: Character): Who {
  const { id, controller: side, mission } = character;
  return character.hidden ? { id, side, mission } : { id, side, mission, card: topOf(character).card };
}
