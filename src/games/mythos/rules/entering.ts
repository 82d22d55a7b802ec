// Every face-up play goes through here, whether made in a turn or by an effect (M6.6).
import { compiled, versionAt } from '../cards/pinned.ts';
import { type Arrival, type Fired, NOTHING, type Scope } from '../effects/frames.ts';
import { HAS } from '../effects/line-kinds.ts';
import { causeAt } from '../effects/step.ts';
import type { Tag } from '../effects/vocabulary.ts';
import { followUp, settle, settleBoard } from './aftermath.ts';
import { attach } from './attachments.ts';
import type { Rank, Side } from './basics.ts';
import type { Cause } from './choices.ts';
import type { Emit, EventOf } from './events.ts';
import { EVERYONE, showTo, takeSecretly } from './knowledge.ts';
import { appended, mapped, NONE, newList } from './lists.ts';
import { at } from './places.ts';
import { activeRules, isUnder, powerOf } from './queries.ts';
import {
  type Attachment,
  type Character,
  type Copy,
  missionAt,
  newAttachment,
  noteInTurn,
  type State,
  topOf,
  whatIs,
  whoIs,
} from './state.ts';
import { inPlay, scopeOf, scopeOfAttachment } from './texts.ts';
import { fire } from './triggers.ts';
import { reface, setAttachments } from './upkeep.ts';
import { addCharacter, liftCharacter, showStack } from './zones.ts';

export const HIDDEN_PRICE = 1;

const AS_PLAYED: readonly Tag[] = ['MAIN'];
const AS_REVEALED: readonly Tag[] = ['MAIN', 'AMBUSH'];

export interface Entrance {
  side: Side;
  mission: Rank;
  /** A card already taken from its zone, or the hidden Character being revealed. */
  entering: Copy | Character;
  from: EventOf<'played'>['from'];
  host: Character | undefined;
}

/** One of `character` and `attachment` is what the card became. */
export interface Placed {
  character?: Character;
  attachment?: Attachment;
  scope: Scope;
  arrival: Arrival;
}

function placeCharacter(state: State, { side, mission, entering, host }: Entrance, emit: Emit): Character {
  const revealed = 'stack' in entering;
  if (revealed) {
    entering.hidden = false;
    showStack(state, reface(state, entering), EVERYONE);
  }
  if (!host) return revealed ? entering : addCharacter(state, entering, side, mission, false);
  host.stack = [...host.stack, ...(revealed ? entering.stack : [showTo(state, entering, EVERYONE)])];
  host.suppressing = null;
  if (revealed) {
    // M9.7, M9.14.
    if (!isUnder(state, host, HAS.noTokens)) host.tokens += entering.tokens;
    host.holds = [...host.holds, ...entering.holds];
    if (!isUnder(state, host, HAS.noAttachments)) {
      setAttachments(
        state,
        mapped(state.attachments, (each) =>
          each.host === entering.id ? newAttachment({ ...each, host: host.id }) : each,
        ),
      );
    }
    liftCharacter(state, entering, emit);
  }
  return reface(state, host);
}

/** M12.10. */
function placeAttachment(state: State, { side, mission, entering, host }: Entrance, emit: Emit): Attachment {
  const revealed = 'stack' in entering;
  if (revealed) liftCharacter(state, entering, emit);
  const { card, owner } = showTo(state, revealed ? topOf(entering) : entering, EVERYONE);
  const holds = revealed ? entering.holds : NONE;
  const attachment = {
    id: state.nextId++,
    card,
    owner,
    controller: side,
    host: host?.id ?? mission,
    holds,
    graft: null,
  };
  attach(state, attachment);
  return attachment;
}

function ambushesFromHand(state: State, mission: Rank, emit?: Emit): boolean {
  const active = activeRules(state, HAS.ambushFromHand, at(mission))[0];
  if (active) emit?.note?.({ kind: 'ambushAllowed', cause: causeAt(active, active.line) });
  return active !== undefined;
}

/** Lays the card down, and says which of its lines the play triggers (M6.1, M14). */
export function place(state: State, entrance: Entrance, emit?: Emit): Placed {
  const { side, mission, entering, from, host } = entrance;
  const face = 'stack' in entering ? versionAt(entering.version) : compiled(state, entering.card);
  const player = state.players[side];
  let tags = from === 'hidden' ? AS_REVEALED : AS_PLAYED;
  if (!player.hasPlayed) tags = appended(tags, 'FIRST STRIKE');
  player.hasPlayed = true;
  if (!face.isCharacter) {
    const attachment = placeAttachment(state, entrance, emit);
    return { attachment, scope: scopeOfAttachment(state, attachment), arrival: { tags, hostPower: 0 } };
  }
  const hostPower = host ? powerOf(state, host) : 0;
  const character = placeCharacter(state, entrance, emit);
  if (host) tags = appended(tags, 'UPGRADE');
  if (from === 'hand' && inPlay(state, HAS.ambushFromHand) && ambushesFromHand(state, mission, emit))
    tags = appended(tags, 'AMBUSH');
  return { character, scope: scopeOf(character), arrival: { tags, hostPower } };
}

export function playFaceUp(state: State, entrance: Entrance, price: number, emit: Emit, cause?: Cause): Placed {
  const { side, mission, from, host } = entrance;
  const onto = host && topOf(host).card;
  const upgraded = host?.name ?? undefined;
  state.players[side].chakra -= price;
  const placed = place(state, entrance, emit);
  const { character, attachment, scope, arrival } = placed;
  const { card } = scope;
  const face = character ? versionAt(character.version) : compiled(state, card);
  emit?.note?.({ kind: 'arrival', tags: arrival.tags });
  if (character) {
    noteInTurn(state, 'played', character.id);
    emit?.({ type: 'played', who: whoIs(character), price, from, onto, cause });
  } else if (attachment)
    emit?.({ type: 'playedAttachment', attachment: whatIs(state, attachment), price, from, cause });
  if (
    face.instants.length > 0 ||
    (state.missionsHave & HAS.granted && compiled(state, missionAt(state, mission)).has & HAS.granted)
  ) {
    const id = scope.attachment ?? scope.source ?? 0;
    const height = character?.stack.length ?? 0;
    state.frames.push({ kind: 'arrival', id, card, mission, height, arrival, nextLine: 0, memo: NOTHING });
  }
  // M13.7: what its arrival triggers goes on top, so it resolves before the card's own lines.
  const fired = newList<Fired>();
  settleBoard(state, emit);
  if (character) fire(state, HAS.played, { subject: character, upgraded }, fired, emit?.note);
  else if (host) fire(state, HAS.attached, { subject: host, side, attachment }, fired);
  followUp(state, fired);
  return placed;
}

export function playHidden(state: State, side: Side, card: Copy['card'], mission: Rank, emit: Emit): void {
  const player = state.players[side];
  player.chakra -= HIDDEN_PRICE;
  player.hasPlayed = true;
  const character = addCharacter(state, takeSecretly(state, side, card), side, mission, true);
  noteInTurn(state, 'played', character.id);
  emit?.({ type: 'played', who: whoIs(character), price: HIDDEN_PRICE, from: 'hand', secret: { side, cards: [card] } });
  settle(state, newList(), emit);
}
