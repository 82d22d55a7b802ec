// Which hosts an Attachment may have, and when it falls off (M12).
import { deckCard } from '../cards/catalogue.ts';
import { HAS } from '../effects/program.ts';
import type { Filter } from '../effects/vocabulary.ts';
import type { Cause } from './choices.ts';
import type { Emit } from './events.ts';
import { activeRules, isSubject, isUnder } from './queries.ts';
import { type Attachment, type Character, hostOf, type State, setAttachments, whatIs } from './state.ts';

/** Enough to judge a host by, for a card that may not be in play yet. */
export type Candidate = Pick<Attachment, 'card' | 'controller' | 'graft'> & { id?: Attachment['id'] };

/** Ours: a Character that became an Attachment needs the kind of host that it chose. */
const GRAFT_HOST: Filter = { side: 'enemy', hidden: false };

export function conditionOf({ card }: Pick<Candidate, 'card'>): Filter | 'mission' {
  const face = deckCard(card);
  return face.type === 'attachment' ? face.host : GRAFT_HOST;
}

function takesAny(state: State, { controller }: Candidate, host: Character): boolean {
  return (
    (host.has & HAS.anyAttachments) !== 0 && host.controller === controller && isUnder(state, host, 'anyAttachments')
  );
}

/** M12.11, M12.15. */
function suits(state: State, candidate: Candidate, host: Character): boolean {
  const condition = conditionOf(candidate);
  if (condition === 'mission') return false;
  // Half of all hosts are on the wrong side, and this spares building a scope for them.
  if (condition.side === 'yours' && host.controller !== candidate.controller) return false;
  const scope = {
    card: candidate.card,
    side: candidate.controller,
    source: null,
    attachment: null,
    mission: host.mission,
  };
  return isSubject(state, scope, condition, host) || takesAny(state, candidate, host);
}

export function canReceive(state: State, candidate: Candidate, host: Character): boolean {
  if (!suits(state, candidate, host)) return false;
  if ((state.attachmentsHave & HAS.noAttachments) === 0) return true;
  return !activeRules(state, 'noAttachments').some(
    ({ source, attachment }) => source === host.id && attachment !== candidate.id,
  );
}

/** Puts it on its host as the newest, from elsewhere in play or from outside. `settleAttachments` must follow. */
export function attach(state: State, attachment: Attachment): void {
  setAttachments(state, [...state.attachments.filter(({ id }) => id !== attachment.id), attachment]);
}

/** M12.13. */
export function detach(state: State, attachments: readonly Attachment[], emit: Emit, cause?: Cause): void {
  for (const attachment of attachments) {
    const seen = whatIs(state, attachment);
    setAttachments(
      state,
      state.attachments.filter(({ id }) => id !== attachment.id),
    );
    state.players[attachment.owner].discard.push(attachment.card);
    emit?.({ type: 'detached', attachment: seen, cause });
  }
}

export function attachmentsOn(state: State, { id }: Character): Attachment[] {
  return state.attachments.filter(({ host }) => host === id);
}

/** Those on a host that no longer suits them; failing any, those that a newer one has pushed off (M12.3, M12.4). */
export function falling(state: State): Attachment[] {
  const unsuited = state.attachments.filter((attachment) => {
    const host = hostOf(state, attachment);
    return host !== undefined && !suits(state, attachment, host);
  });
  if (unsuited.length > 0) return unsuited;
  return state.attachments.filter((attachment, index) => {
    const host = hostOf(state, attachment);
    const isReplaced = state.attachments.some(
      (other, place) => place > index && other.host === attachment.host && other.controller === attachment.controller,
    );
    return isReplaced && !(host && takesAny(state, attachment, host));
  });
}

export function settleAttachments(state: State, emit: Emit): void {
  if (state.attachments.length === 0) return;
  for (let fallen = falling(state); fallen.length > 0; fallen = falling(state)) detach(state, fallen, emit);
}
