import { compiled } from '../cards/pinned.ts';
import { type Fired, firedFrom } from '../effects/frames.ts';
import { HAS, variantFor } from '../effects/program.ts';
import type { Tag, Trigger } from '../effects/vocabulary.ts';
import { holds, isSubject } from './queries.ts';
import type { Attachment, Character, State } from './state.ts';
import type { Rank, Side } from './terms.ts';
import { inPlay, isDuelOn, textsWith } from './texts.ts';
import { attachmentHas } from './traits.ts';

/** What happened. A line hears of it only if it fits each part that is given. */
export interface Occasion {
  subject?: Character;
  /** Who did it, or whom it befell. */
  side?: Side;
  mission?: Rank;
  attachment?: Attachment;
}

const USUAL: Tag[] = ['MAIN'];
const IN_DUEL: Tag[] = ['MAIN', 'DUEL'];

function isAbout(state: State, on: Trigger, attachment: Attachment): boolean {
  return on.kind !== 'attached' || attachmentHas(state, attachment, on.traits);
}

/** Adds the lines that this event triggers. One that opens with "if" fires only while that holds. */
export function fire(state: State, kind: Trigger['kind'], occasion: Occasion, fired: Fired[]): void {
  const bit = HAS[kind];
  if (!inPlay(state, bit)) return;
  const { subject, side, mission, attachment } = occasion;
  for (const scope of textsWith(state, bit, mission)) {
    if (side !== undefined && side !== scope.side) continue;
    for (const triggered of compiled(state, scope.card).triggered) {
      if (triggered.kind !== kind) continue;
      if (subject && !isSubject(state, scope, triggered.subject, subject)) continue;
      if (attachment && !isAbout(state, triggered.line.on, attachment)) continue;
      if (triggered.guard && !holds(state, scope, triggered.guard)) continue;
      const line = variantFor(triggered, isDuelOn(state, scope.card, scope.mission) ? IN_DUEL : USUAL);
      if (line !== undefined) fired.push(firedFrom(scope, line, subject?.id));
    }
  }
}

export function noteAffected(state: State, subject: Character, by: Side, fired: Fired[]): void {
  if (subject.controller !== by && subject.has & HAS.affectedByEnemy)
    fire(state, 'affectedByEnemy', { subject }, fired);
}

export function pushTriggers(state: State, fired: readonly Fired[]): void {
  if (fired.length > 0) state.frames.push({ kind: 'triggers', pending: fired });
}

/** For an event that changes nothing on the board. */
export function announce(state: State, kind: Trigger['kind'], occasion: Occasion): void {
  const fired: Fired[] = [];
  fire(state, kind, occasion, fired);
  pushTriggers(state, fired);
}
