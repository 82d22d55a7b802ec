import { compiled } from '../cards/pinned.ts';
import { type Fired, firedFrom, type Scope } from '../effects/frames.ts';
import { HAS, type Has } from '../effects/line-kinds.ts';
import { type Triggered, variantFor } from '../effects/program.ts';
import type { Tag, Trigger } from '../effects/vocabulary.ts';
import type { Rank, Side } from './basics.ts';
import { newList } from './lists.ts';
import type { NoteSink, TriggerMiss } from './notes.ts';
import { at, EVERYWHERE, onSide } from './places.ts';
import { type Active, activeRules, holds, isSubject } from './queries.ts';
import type { Attachment, Character, State } from './state.ts';
import { inPlay, tagsAt } from './texts.ts';
import { attachmentHas } from './traits.ts';

/** What happened. A line triggers only if it fits each part that is given. */
export interface Occasion {
  subject?: Character;
  /** Who did it, or to whom it happened. */
  side?: Side;
  mission?: Rank;
  attachment?: Attachment;
  /** The name of the Character that a play covered. */
  upgraded?: string;
  /** Those that the same effect defeats or hides. */
  leaving?: readonly Character[];
}

const USUAL: Tag[] = ['MAIN'];

function isAbout(state: State, on: Trigger, attachment: Attachment): boolean {
  return on.kind !== 'attached' || attachmentHas(state, attachment, on.traits);
}

/** M13.28, M19.11. A line about its own card's arrival or defeat would otherwise never trigger. */
function missOf(
  { source, attachment }: Scope,
  { line, subject }: Triggered,
  occasion: Occasion,
): TriggerMiss | undefined {
  if (subject === 'self') return undefined;
  if (line.on.kind === 'played' && attachment === null && source === occasion.subject?.id) return 'arriving';
  if (occasion.leaving?.some(({ id }) => id === source)) return 'leaving';
  return subject.also?.uniqueName && occasion.upgraded === occasion.subject?.name ? 'sameName' : undefined;
}

function fireLines(
  state: State,
  kind: Has<Trigger['kind']>,
  occasion: Occasion,
  fired: Fired[],
  note?: NoteSink,
): void {
  const { subject, side, mission, attachment } = occasion;
  const among = (mission ? at(mission) : EVERYWHERE) & (side === undefined ? EVERYWHERE : onSide(side));
  const waiting = activeRules(state, kind, among);
  for (let index = 0; index < waiting.length; index++) {
    const scope = waiting[index] as Active<Trigger['kind']>;
    const triggered = scope.rule;
    if (subject && !isSubject(state, scope, triggered.subject, subject)) continue;
    if (attachment && !isAbout(state, triggered.line.on, attachment)) continue;
    if (triggered.guard && !holds(state, scope, triggered.guard)) continue;
    const line = variantFor(triggered, tagsAt(state, compiled(state, scope.card), scope.mission, USUAL));
    if (line === undefined) continue;
    const miss = missOf(scope, triggered, occasion);
    if (miss) note?.({ kind: 'triggerMissed', fired: firedFrom(scope, line, subject?.id), miss });
    else fired.push(firedFrom(scope, line, subject?.id));
  }
}

/** Adds the lines that this event triggers. One that opens with "if" fires only while that holds. */
export function fire(
  state: State,
  kind: Has<Trigger['kind']>,
  occasion: Occasion,
  fired: Fired[],
  note?: NoteSink,
): void {
  if (inPlay(state, kind)) fireLines(state, kind, occasion, fired, note);
}

export function noteAffected(state: State, subject: Character, by: Side, fired: Fired[]): void {
  if (subject.controller !== by && subject.has & HAS.affectedByEnemy)
    fire(state, HAS.affectedByEnemy, { subject }, fired);
}

export function pushTriggers(state: State, fired: readonly Fired[]): void {
  if (fired.length > 0) state.frames.push({ kind: 'triggers', pending: fired });
}

/** For an event that changes nothing on the board. */
export function announce(state: State, kind: Has<Trigger['kind']>, occasion: Occasion): void {
  if (!inPlay(state, kind)) return;
  const fired = newList<Fired>();
  fire(state, kind, occasion, fired);
  pushTriggers(state, fired);
}
