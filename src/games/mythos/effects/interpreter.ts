// Runs a card's lines, one step at a time.

import type { CardId } from '../cards/card.ts';
import { compiled } from '../cards/pinned.ts';
import { SIDES } from '../rules/basics.ts';
import { ACCEPT, type Choice, DECLINE } from '../rules/choices.ts';
import type { Emit } from '../rules/events.ts';
import type { Note, NoteSink } from '../rules/notes.ts';
import { findAttachment, findCharacter, missionAt, type State, topOf } from '../rules/state.ts';
import { scopeOf, scopeOfAttachment, tagsAt } from '../rules/texts.ts';
import { advanceAlter, askAlter, forkAt } from './altering.ts';
import {
  type ArrivalFrame,
  type EffectFrame,
  effectFrame,
  firedFrom,
  NOTHING,
  newMemo,
  nextStep,
  type Question,
  question,
  type Scope,
  supposing,
} from './frames.ts';
import { handlerAt } from './handlers.ts';
import { HAS } from './line-kinds.ts';
import { type Alterable, hasNothingToRepeat, variantFor } from './program.ts';
import { causeOf, hasDeck, isOfferedIn, programAt, sideOf } from './step.ts';
import { hasTarget, noteTargets } from './targets.ts';
import type { InstantLine, Tag } from './vocabulary.ts';

/** An optional line is accepted or declined with its first real step, so that it costs one question, not two. */
export function askEffect(state: State, frame: EffectFrame): Question | undefined {
  // M13.13: "this Mission" is where the source now is, or last was.
  frame.mission = findCharacter(state, frame.source)?.mission ?? frame.mission;
  const program = programAt(state, frame);
  const fork = forkAt(program, frame);
  if (fork) return askAlter(state, frame, fork);
  const { steps, boon } = program;
  const step = steps[frame.step];
  if (!step) return undefined;
  const handler = handlerAt(program, frame.step);
  const asked = handler.ask?.(state, frame, step);
  if (!isOfferedIn(program, frame)) return asked;
  if (asked) {
    asked.options.push(DECLINE);
    return asked;
  }
  return handler.able(state, frame, step) ? question(frame.side, { kind: 'use', boon }, [ACCEPT, DECLINE]) : undefined;
}

/** Stands for a discarded card that costs more than any real one. */
const ANY_COST = newMemo(0, [], null, 1000);

function paysForNothing(state: State, frame: EffectFrame): boolean {
  const { steps } = programAt(state, frame);
  const price = steps[frame.step];
  if (price?.kind !== 'discard') return false;
  const [guard, reward] = steps.slice(frame.step + 1);
  if (guard?.kind !== 'provided' || !reward) return false;
  if (reward.kind === 'discard') return state.players[sideOf(frame, reward.hand)].hand.length === 0;
  if (!('target' in reward) || reward.target.kind !== 'one') return false;
  // Where the limit is the discarded card's cost, the line is futile only if even the dearest card would find no
  // target.
  return !hasTarget(state, supposing(frame, 'memo', ANY_COST), reward);
}

/** Whether the line asks for a discard as a price, and what it pays for could hit nothing, altered or not. */
export function isFutile(state: State, frame: EffectFrame): boolean {
  if (!paysForNothing(state, frame)) return false;
  const { fork } = programAt(state, frame);
  return !fork || frame.step >= fork.step || paysForNothing(state, supposing(frame, 'line', fork.unaltered));
}

function finish(state: State, frame: EffectFrame): void {
  state.frames.pop();
  const parent = state.frames.at(-1);
  if (parent?.kind === 'arrival') parent.memo = frame.accepted ? frame.memo : NOTHING;
}

function noteStep(state: State, frame: EffectFrame, choice: Choice | undefined, note: NoteSink): void {
  const { steps } = programAt(state, frame);
  const step = steps[frame.step];
  if (frame.step === 0 && !frame.begun) note({ kind: 'lineBegan', frame });
  if (choice?.kind === 'decline') note({ kind: 'stepDeclined', frame });
  else if (step && 'target' in step && !frame.begun) noteTargets(state, frame, step, note);
}

function noteEnd(state: State, frame: EffectFrame, note: NoteSink): void {
  const { steps } = programAt(state, frame);
  const emptyDecks = steps.some(({ kind }) => kind === 'draw') ? SIDES.filter((side) => !hasDeck(state, side)) : [];
  note({ kind: 'lineEnded', frame, cause: causeOf(state, frame), emptyDecks });
}

/** For a line that has run out of steps. */
function end(state: State, frame: EffectFrame, emit: Emit): void {
  if (emit?.note) noteEnd(state, frame, emit.note);
  finish(state, frame);
}

export function advanceEffect(state: State, frame: EffectFrame, choice: Choice | undefined, emit: Emit): void {
  const program = programAt(state, frame);
  const fork = forkAt(program, frame);
  if (fork) {
    advanceAlter(state, frame, fork, choice, emit);
    return;
  }
  if (emit?.note) noteStep(state, frame, choice, emit.note);
  const step = program.steps[frame.step];
  const offered = isOfferedIn(program, frame);
  const answered = choice?.kind;
  const declined = offered && answered === 'decline';
  if (!step) {
    end(state, frame, emit);
    return;
  }
  if (declined && !step.may) {
    emit?.({ type: 'declined', side: frame.side, cause: causeOf(state, frame) });
    finish(state, frame);
    return;
  }
  if (declined || (offered && !choice && step.kind !== 'provided')) frame.memo = NOTHING;
  else {
    if (choice) frame.accepted = frame.begun = true;
    if (
      handlerAt(program, frame.step).run(state, frame, step, answered === 'accept' ? undefined : choice, emit) ===
      'again'
    )
      return;
  }
  nextStep(frame);
  if (frame.step >= program.steps.length && state.frames[state.frames.length - 1] === frame) end(state, frame, emit);
}

/** M13.13: the scope of the played card's lines. Undefined if it is hidden, covered or gone. */
function arrivalScope(state: State, { id, card, height }: ArrivalFrame): { scope: Scope; blank: boolean } | undefined {
  const attachment = findAttachment(state, id);
  if (attachment) return { scope: scopeOfAttachment(state, attachment), blank: false };
  const character = findCharacter(state, id);
  if (!character || character.hidden || character.stack.length > height || topOf(character).card !== card)
    return undefined;
  return { scope: scopeOf(character), blank: character.blank };
}

function untriggered(card: CardId, instant: Alterable<InstantLine>, tags: readonly Tag[]): Note {
  const { index, tag, line, modifiers } = instant;
  const cause = { card, line: index };
  if (tags.includes(tag) && hasNothingToRepeat(instant, tags)) return { kind: 'nothingToRepeat', cause };
  const altering = modifiers.flatMap(({ line: { how, tag } }) => (how !== 'asMain' && tags.includes(tag) ? [tag] : []));
  return { kind: 'tagUnmet', cause, line, altering };
}

/** The card's own lines come first, then those that its Mission grants to Characters. */
export function advanceArrival(state: State, frame: ArrivalFrame, _choice: unknown, emit: Emit): void {
  const { arrival } = frame;
  const face = compiled(state, frame.card);
  const own = face.instants;
  const isOwn = frame.nextLine < own.length;
  if (!isOwn && (state.missionsHave & HAS.granted) === 0) {
    state.frames.pop();
    return;
  }
  const card = isOwn ? frame.card : missionAt(state, frame.mission);
  const instant = isOwn ? own[frame.nextLine] : compiled(state, card).instants[frame.nextLine - own.length];
  frame.nextLine++;
  if (!instant) {
    state.frames.pop();
    return;
  }
  if (!isOwn && !instant.line.granted) return;
  const note = isOwn ? emit?.note : undefined;
  // M14.17: a DUEL is looked for where the card now is.
  const tags = tagsAt(state, face, findCharacter(state, frame.id)?.mission ?? frame.mission, arrival.tags);
  const line = variantFor(instant, tags);
  if (line === undefined) {
    note?.(untriggered(card, instant, tags));
    return;
  }
  const played = arrivalScope(state, frame);
  if (!played) {
    note?.({ kind: 'sourceGone', cause: { card, line: instant.index } });
    state.frames.pop();
    return;
  }
  if (isOwn ? played.blank : played.scope.attachment !== null) {
    note?.({ kind: 'textBlank', cause: { card, line: instant.index } });
    return;
  }
  const unused = note && line === instant.index ? instant.modifiers[0] : undefined;
  if (unused) note?.({ kind: 'tagUnmet', cause: { card, line: unused.index }, line: unused.line, altering: [] });
  const fired = firedFrom(played.scope, line, null, card);
  state.frames.push(effectFrame(fired, !programAt(state, fired).optional, arrival, frame.memo));
}
