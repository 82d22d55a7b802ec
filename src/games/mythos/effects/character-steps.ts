import { present } from '../../../core/assert.ts';
import { discardIfDuplicate, followHolds, settle } from '../rules/aftermath.ts';
import type { Cause, Choice } from '../rules/choices.ts';
import type { Emit } from '../rules/events.ts';
import { EVERYONE, only } from '../rules/knowledge.ts';
import { appended, mapped, NONE, newList } from '../rules/lists.ts';
import { ranksOf } from '../rules/places.ts';
import { activeRules, amountOf, isSubject, isUnder, powerOf } from '../rules/queries.ts';
import { type Character, type Copy, characterById, findCharacter, type State, topOf, whoIs } from '../rules/state.ts';
import { noteAffected } from '../rules/triggers.ts';
import { reface } from '../rules/upkeep.ts';
import { addChakra, discard, idsOf, leavePlay, liftCharacter, showStack } from '../rules/zones.ts';
import { putOn } from './attachment-steps.ts';
import { memoOf, threat, threaten } from './fates.ts';
import { type EffectFrame, type Fired, type Question, question } from './frames.ts';
import { HAS } from './line-kinds.ts';
import { amountOptions, causeOf, fits, type StepHandler } from './step.ts';
import { askForTarget, destinationsOf, missionOptions, takeTarget, targetsOf } from './targets.ts';
import type { CharacterStep } from './vocabulary.ts';

/** Not Infinity, which would make V8 box every Character's tokens. */
const ALL_TOKENS = 0x3fffffff;

function addTokens(character: Character, amount: number, emit: Emit, cause: Cause): void {
  character.tokens += amount | 0;
  if (amount !== 0) emit?.({ type: 'tokens', who: whoIs(character), amount, cause });
}

/** Where each target goes, or how many tokens it loses. */
function askForDetail(state: State, frame: EffectFrame, step: CharacterStep): Question | undefined {
  if (step.kind === 'move' && step.to !== 'here') {
    const party = targetsOf(state, frame, step);
    const next = party[frame.destinations.length];
    const open = next ? destinationsOf(state, frame, step, next, party) : 0;
    if (!next || open === 0) return undefined;
    return question(frame.side, { kind: 'destination', character: next.id }, missionOptions(ranksOf(open)));
  }
  if ((step.kind !== 'removeTokens' && step.kind !== 'takeTokens') || step.most === 'all') return undefined;
  const target = targetsOf(state, frame, step)[0];
  return (
    target && question(frame.side, { kind: 'amount', of: 'tokens' }, amountOptions(Math.min(step.most, target.tokens)))
  );
}

function powerupBonus(state: State, character: Character): number {
  let bonus = 0;
  for (const active of activeRules(state, HAS.powerupBonus))
    if (isSubject(state, active, active.rule.of, character)) bonus += active.rule.amount;
  return bonus;
}

/** M9.13. A duplicate name that this uncovers is discarded (M19.8). */
function takeFromStack(
  state: State,
  character: Character,
  taken: readonly Copy[],
  emit: Emit,
  report: () => void,
): void {
  if (taken.length === character.stack.length) leavePlay(state, character, 'discard', emit);
  else {
    if (taken.includes(topOf(character))) character.suppressing = null;
    character.stack = character.stack.filter((copy) => !taken.includes(copy));
    reface(state, character);
    discard(state, taken);
  }
  report();
  if (state.characters.includes(character)) discardIfDuplicate(state, character, emit);
}

/** Ours: only the top card becomes the Attachment. The cards under it are discarded, and its tokens lost. */
function graft(state: State, frame: EffectFrame, host: Character, power: number, fired: Fired[], emit: Emit): void {
  const source = characterById(state, frame.source ?? undefined);
  const { card, owner } = topOf(source);
  liftCharacter(state, source, emit);
  const under = source.stack.slice(0, -1);
  discard(state, under);
  if (under.length > 0)
    emit?.({ type: 'discardedFromStack', who: whoIs(source), cards: idsOf(under), cause: causeOf(state, frame) });
  const attachment = {
    id: state.nextId++,
    card,
    owner,
    controller: frame.side,
    host: host.id,
    holds: source.holds,
    graft: power,
  };
  putOn(state, [attachment], frame.side, fired, emit, causeOf(state, frame));
}

type DirectStep = Exclude<CharacterStep, { kind: 'hide' | 'defeat' | 'move' }>;

function affect(
  state: State,
  frame: EffectFrame,
  step: Exclude<DirectStep, { kind: 'graft' }>,
  character: Character,
  amount: number,
  emit: Emit,
): void {
  const cause = causeOf(state, frame);
  const who = whoIs(character);
  switch (step.kind) {
    case 'powerup':
      addTokens(character, amount + powerupBonus(state, character), emit, cause);
      break;
    case 'removeTokens':
    case 'takeTokens': {
      const taken = Math.min(amount, character.tokens);
      const source = findCharacter(state, frame.source);
      addTokens(character, 0 - taken, emit, cause);
      if (step.kind === 'takeTokens' && source && !isUnder(state, source, HAS.noTokens))
        addTokens(source, taken, emit, cause);
      break;
    }
    case 'suppress':
      addTokens(character, 0 - character.tokens, emit, cause);
      characterById(state, cause.character).suppressing = character.id;
      emit?.({ type: 'suppressed', who, cause });
      break;
    case 'reclaim':
      character.holds = NONE;
      followHolds(state, character, emit, cause);
      break;
    case 'takeControl':
      if (step.paying) addChakra(state, frame.side, 0 - Math.max(0, powerOf(state, character)), emit, cause);
      character.holds = [...character.holds, { side: frame.side, by: present(frame.source, 'controlling Character') }];
      followHolds(state, character, emit, cause);
      break;
    case 'returnToHand':
      leavePlay(state, character, 'hand', emit);
      emit?.({ type: 'returned', who, cause });
      break;
    case 'lookAt': {
      const { side } = frame;
      showStack(state, character, step.shown ? EVERYONE : only(side));
      if (step.shown) emit?.({ type: 'shown', who, card: topOf(character).card, cause });
      else emit?.({ type: 'lookedAt', side, who, cause, secret: { side, cards: idsOf(character.stack.slice(-1)) } });
      break;
    }
    case 'discardTop': {
      const top = topOf(character);
      takeFromStack(state, character, [top], emit, () => emit?.({ type: 'topDiscarded', who, card: top.card, cause }));
      break;
    }
    case 'discardFromStack': {
      const taken = character.stack.filter(({ card }) => fits(state, card, step.traits));
      takeFromStack(state, character, taken, emit, () =>
        emit?.({ type: 'discardedFromStack', who, cards: idsOf(taken), cause }),
      );
      break;
    }
  }
}

function affectAll(state: State, frame: EffectFrame, step: DirectStep, choice: Choice | undefined, emit: Emit): void {
  const targets = targetsOf(state, frame, step);
  const chosen = choice?.kind === 'amount' ? choice.amount : ALL_TOKENS;
  const amount = step.kind === 'powerup' ? amountOf(state, frame, step.amount) : chosen;
  // A POWERUP leaves the memo alone: a later line may still need the X that it used.
  if (step.kind !== 'powerup') {
    frame.memo = memoOf(state, targets, step.kind === 'discardTop' || (step.kind === 'lookAt' && step.shown));
  }
  const fired = newList<Fired>();
  for (const character of targets) noteAffected(state, character, frame.side, fired);
  if (step.kind === 'graft') {
    for (const host of targets) graft(state, frame, host, step.power, fired, emit);
    return;
  }
  for (const character of targets) affect(state, frame, step, character, amount, emit);
  if (targets.length > 0) settle(state, fired, emit);
}

export const characterStep: StepHandler<CharacterStep> = {
  ask: (state, frame, step) => askForTarget(state, frame, step) ?? askForDetail(state, frame, step),
  able: (state, frame, step) => targetsOf(state, frame, step).length > 0,
  run(state, frame, step, choice, emit) {
    if (choice && takeTarget(state, frame, step, choice)) return 'again';
    if (step.kind === 'move') {
      const party = targetsOf(state, frame, step);
      if (step.to !== 'here' && frame.destinations.length < party.length) {
        frame.destinations = appended(frame.destinations, choice?.kind === 'mission' ? choice.mission : null);
        return 'again';
      }
      const moves = mapped(party, (character) =>
        threat(character, 'move', step.to === 'here' ? frame.mission : frame.destinations[party.indexOf(character)]),
      );
      const possible = moves.filter(({ to }) => to !== null);
      threaten(state, frame, possible, frame.side);
    } else if (step.kind === 'hide' || step.kind === 'defeat') {
      const threats = mapped(targetsOf(state, frame, step), (character) => threat(character, step.kind));
      threaten(state, frame, threats, frame.side, step.kind === 'defeat' && step.shown);
    } else affectAll(state, frame, step, choice, emit);
    return undefined;
  },
};
