// Which hosts an Attachment may have, and when it falls off (M12).
import type { Pinned } from '../../../core/revisions.ts';
import { compiled } from '../cards/pinned.ts';
import { HAS } from '../effects/line-kinds.ts';
import type { Compiled } from '../effects/program.ts';
import { uniform } from '../effects/uniform.ts';
import type { Filter } from '../effects/vocabulary.ts';
import type { Side } from './basics.ts';
import type { Cause } from './choices.ts';
import type { Emit } from './events.ts';
import { appended, grown, NONE, withoutOne } from './lists.ts';
import { at, EVERYWHERE, type Places, placesOf } from './places.ts';
import { activeRules, isSubject, isUnder, placesFitting } from './queries.ts';
import { type Attachment, type Character, findAttachment, hostOf, type State, whatIs } from './state.ts';
import { inPlay } from './texts.ts';
import { setAttachments } from './upkeep.ts';

/** Enough of an Attachment to test a host against, for a card that may not be in play yet. */
export type Candidate = Pick<Attachment, 'card' | 'controller' | 'graft'> & { id?: Attachment['id'] };

/** Ours: a Character that became an Attachment needs the kind of host that it chose. */
const GRAFT_HOST = uniform<Filter>({ side: 'enemy', hidden: false });

export function conditionOf(pinned: Pinned, { card }: Pick<Candidate, 'card'>): Filter | 'mission' {
  return compiled(pinned, card).host ?? GRAFT_HOST;
}

function takesAny(state: State, { controller }: Candidate, host: Character): boolean {
  return (
    (host.has & HAS.anyAttachments) !== 0 && host.controller === controller && isUnder(state, host, HAS.anyAttachments)
  );
}

/** Where a Character must be to meet the card's condition. */
function placesAsked({ host = GRAFT_HOST }: Compiled, side: Side): Places {
  return typeof host === 'string' ? 0 : placesFitting(host, side);
}

function meetsCondition(state: State, { controller: side }: Candidate, host: Character, face: Compiled): boolean {
  if (face.asksOnlyPlace) return (host.place & placesAsked(face, side)) !== 0;
  const { id: card, host: condition = GRAFT_HOST } = face;
  const scope = { card, side, source: null, attachment: null, mission: host.mission };
  return typeof condition !== 'string' && isSubject(state, scope, condition, host);
}

/** M12.11, M12.15. */
function suits(state: State, candidate: Candidate, host: Character, face: Compiled): boolean {
  return meetsCondition(state, candidate, host, face) || takesAny(state, candidate, host);
}

export function canReceive(
  state: State,
  candidate: Candidate,
  host: Character,
  face = compiled(state, candidate.card),
): boolean {
  if (!suits(state, candidate, host, face)) return false;
  return (state.attachmentsHave & HAS.noAttachments) === 0 || !isBarred(state, candidate, host);
}

function isBarred(state: State, candidate: Candidate, host: Character): boolean {
  for (const { source, attachment } of activeRules(state, HAS.noAttachments, at(host.mission))) {
    if (source === host.id && attachment !== candidate.id) return true;
  }
  return false;
}

function isPlaceEnough(state: State, face: Compiled): boolean {
  return face.asksOnlyPlace && !inPlay(state, HAS.anyAttachments | HAS.noAttachments);
}

/** The Characters in these places that could take it. */
export function hostsFor(
  state: State,
  candidate: Candidate,
  among: Places = EVERYWHERE,
  face = compiled(state, candidate.card),
): readonly Character[] {
  const likely = placesAsked(face, candidate.controller);
  const isSure = isPlaceEnough(state, face);
  let hosts: readonly Character[] = NONE;
  for (let index = 0; index < state.characters.length; index++) {
    const host = state.characters[index] as Character;
    const isLikely = host.place & among && (host.place & likely || host.has & HAS.anyAttachments);
    if (isLikely && (isSure || canReceive(state, candidate, host, face))) hosts = grown(hosts, host);
  }
  return hosts;
}

export function placesOfHosts(state: State, candidate: Candidate, face: Compiled): Places {
  if (isPlaceEnough(state, face)) return placesAsked(face, candidate.controller) & state.occupied;
  return placesOf(hostsFor(state, candidate, EVERYWHERE, face));
}

function without(state: State, { id }: Attachment): readonly Attachment[] {
  const found = findAttachment(state, id);
  return found ? withoutOne(state.attachments, found) : state.attachments;
}

/** Puts it on its host as the newest, from elsewhere in play or from outside. `settleAttachments` must follow. */
export function attach(state: State, attachment: Attachment): void {
  setAttachments(state, appended(without(state, attachment), attachment));
}

/** M12.13. */
export function detach(state: State, attachments: readonly Attachment[], emit: Emit, cause?: Cause): void {
  for (const attachment of attachments) {
    const seen = whatIs(state, attachment);
    setAttachments(state, without(state, attachment));
    state.players[attachment.owner].discard.push(attachment.card);
    emit?.({ type: 'detached', attachment: seen, cause });
  }
}

export function attachmentsOn(state: State, { id }: Character): Attachment[] {
  return state.attachments.filter(({ host }) => host === id);
}

function hasSuccessor(attachments: readonly Attachment[], index: number): boolean {
  const { host, controller } = attachments[index] as Attachment;
  for (let later = index + 1; later < attachments.length; later++) {
    const other = attachments[later] as Attachment;
    if (other.controller === controller && other.host === host) return true;
  }
  return false;
}

/**
 * The Attachments whose host no longer suits them or, if there are none, those displaced by a newer one (M12.3, M12.4).
 */
export function falling(state: State): readonly Attachment[] {
  const { attachments } = state;
  let unsuited: readonly Attachment[] = NONE;
  let replaced: readonly Attachment[] = NONE;
  for (let index = 0; index < attachments.length; index++) {
    const attachment = attachments[index] as Attachment;
    const host = hostOf(state, attachment);
    if (host && !suits(state, attachment, host, compiled(state, attachment.card)))
      unsuited = appended(unsuited, attachment);
    else if (hasSuccessor(attachments, index) && !(host && takesAny(state, attachment, host)))
      replaced = appended(replaced, attachment);
  }
  return unsuited.length > 0 ? unsuited : replaced;
}

export function settleAttachments(state: State, emit: Emit): void {
  if (state.attachments.length === 0) return;
  for (let fallen = falling(state); fallen.length > 0; fallen = falling(state)) detach(state, fallen, emit);
}
