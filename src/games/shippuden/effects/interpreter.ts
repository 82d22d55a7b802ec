// Runs a card's steps in written order (S4.10).

import { cardOf, fits } from '../cards/box.ts';
import { ACCEPT, type Choice, MANUAL_CONTROLS, type ManualControl, type Prompt } from '../rules/choices.ts';
import { amountOf, holds, isActive } from '../rules/counts.ts';
import type { Emit } from '../rules/events.ts';
import { PLAY_LIMITS } from '../rules/limits.ts';
import { NONE, plus } from '../rules/lists.ts';
import { borrowOptions, playCard } from '../rules/playing.ts';
import { playerAt, type State } from '../rules/state.ts';
import { addChakra, addPower, draw, lift, POOL_LIMIT, readyDeck, turnOver } from '../rules/zones.ts';
import { launch } from './attacks.ts';
import { type EffectFrame, pushEffect, type Question } from './frames.ts';
import { advanceTransfer, askTransfer } from './transfers.ts';
import { uniform } from './uniform.ts';
import { isTransfer, type Step, type Transfer } from './vocabulary.ts';

type StepOf<Kind extends Step['do']> = Extract<Step, { do: Kind }>;

const MANUAL_STEPS = uniform<Record<ManualControl, Step>>({
  power: { do: 'power', amount: 1 },
  chakra: { do: 'chakra', amount: 1 },
  draw: { do: 'draw', amount: 1 },
  discard: { do: 'discard', optional: true },
  gainLineUp: { do: 'gain', from: 'lineUp', optional: true },
  gainMainDeck: { do: 'gain', from: 'mainDeck' },
  gainKick: { do: 'gain', from: 'kick' },
  gainHandSign: { do: 'gain', from: 'handSign' },
  gainWeakness: { do: 'gain', from: 'weakness' },
  destroy: { do: 'destroy', from: ['hand', 'discard', 'lineUp'], optional: true },
});

function currentStep({ steps, step }: EffectFrame): Step | undefined {
  return step < steps.length ? steps[step] : undefined;
}

/** A question whose options everyone can see. */
function openQuestion({ seat }: EffectFrame, prompt: Prompt, options: Choice[]): Question | undefined {
  return options.length > 0 ? { decider: seat, prompt, options, secret: false } : undefined;
}

function borrowable(state: State, frame: EffectFrame, step: StepOf<'borrow'>): Choice[] {
  return isActive(state, frame.seat) ? borrowOptions(state, step.of) : [];
}

function askChoose(state: State, frame: EffectFrame, step: StepOf<'choose'>): Question | undefined {
  const options: Choice[] = [];
  step.options.forEach((steps, option) => {
    const first = steps[0];
    // S14.6: with no legal pairing, borrowing is not on offer.
    if (first?.do !== 'borrow' || borrowable(state, frame, first).length > 0) options.push({ kind: 'option', option });
  });
  return openQuestion(frame, { kind: 'choose', cause: frame.card, options: step.options }, options);
}

function askManual(state: State, frame: EffectFrame, { text }: StepOf<'manual'>): Question | undefined {
  const controls = MANUAL_CONTROLS.filter(
    (control) => isActive(state, frame.seat) || (control !== 'power' && control !== 'chakra'),
  );
  const options = controls.map((control): Choice => ({ kind: 'manual', control }));
  return openQuestion(frame, { kind: 'manual', cause: frame.card, text }, [...options, ACCEPT]);
}

export function askEffect(state: State, frame: EffectFrame): Question | undefined {
  const step = currentStep(frame);
  if (!step) return undefined;
  if (isTransfer(step)) return askTransfer(state, frame, step);
  if (step.do === 'choose') return askChoose(state, frame, step);
  if (step.do === 'borrow')
    return openQuestion(frame, { kind: 'borrow', cause: frame.card }, borrowable(state, frame, step));
  return step.do === 'manual' ? askManual(state, frame, step) : undefined;
}

function reveal(state: State, { seat, card: cause }: EffectFrame, step: StepOf<'reveal'>, emit: Emit): void {
  const player = playerAt(state, seat);
  const card = readyDeck(state, seat, emit) ? player.deck.at(-1) : undefined;
  if (card === undefined) return;
  if (player.knownTop.length === 0) player.knownTop = [card];
  emit?.({ type: 'revealed', seat, card, cause });
  pushEffect(state, cause, seat, fits(cardOf(state, card), step.of) ? step.steps : step.otherwise);
}

function discardDeck(state: State, { seat, card: cause }: EffectFrame, emit: Emit): void {
  const player = playerAt(state, seat);
  // Sorted, since the order that the deck was in stays a secret.
  const cards = player.deck.splice(0).sort();
  player.discard = [...player.discard, ...cards];
  player.knownTop = NONE;
  if (cards.length > 0) emit?.({ type: 'discarded', seat, cards, from: 'deck', cause });
}

function runStep(
  state: State,
  frame: EffectFrame,
  step: Exclude<Step, Transfer>,
  choice: Choice | undefined,
  emit: Emit,
): void {
  const { seat, card: cause } = frame;
  const { turn } = state;
  switch (step.do) {
    case 'power':
      addPower(state, seat, amountOf(state, seat, cause, step.amount), emit, cause);
      break;
    case 'chakra':
      addChakra(state, seat, amountOf(state, seat, cause, step.amount), emit, cause);
      break;
    case 'draw':
      draw(state, seat, amountOf(state, seat, cause, step.amount), emit, cause);
      break;
    case 'discount':
      if (!isActive(state, seat)) break;
      if (turn.discounts.length >= PLAY_LIMITS.discounts) {
        emit?.({ type: 'limitReached', seat, limit: 'discounts', cause });
        break;
      }
      turn.discounts = plus(turn.discounts, { amount: step.amount, of: step.of });
      emit?.({ type: 'discount', seat, amount: step.amount, cause });
      break;
    case 'doubleChakra':
      if (!isActive(state, seat)) break;
      turn.chakra = Math.min(POOL_LIMIT, turn.chakra * 2);
      turn.chakraFactor = Math.min(POOL_LIMIT, turn.chakraFactor * 2);
      emit?.({ type: 'doubled', seat, cause });
      break;
    case 'discardDeck':
      discardDeck(state, frame, emit);
      break;
    case 'borrow':
      if (choice?.kind !== 'borrow') break;
      playCard(
        state,
        cardOf(state, lift(state, seat, 'lineUp', choice.card, choice.slot)),
        choice.point,
        choice.slot,
        emit,
      );
      break;
    case 'faceDown': {
      const player = playerAt(state, seat);
      // Of two effects, the longer lasts. In one's own turn, its end comes before the next start.
      const longer = isActive(state, seat) ? 'turnStart' : 'turnEnd';
      turnOver(player, seat, player.faceDown === longer ? longer : (step.until ?? 'turnStart'), emit, cause);
      break;
    }
    case 'reveal':
      reveal(state, frame, step, emit);
      break;
    case 'if':
      pushEffect(state, cause, seat, holds(state, seat, cause, step) ? step.steps : step.otherwise);
      break;
    case 'choose':
      if (choice?.kind === 'option') pushEffect(state, cause, seat, step.options[choice.option]);
      break;
    case 'attack':
      if (isActive(state, seat)) launch(state, cause, 'attack', step.steps, emit);
      break;
    case 'manual':
      if (choice?.kind === 'manual') pushEffect(state, cause, seat, [MANUAL_STEPS[choice.control]]);
      break;
    default:
      step satisfies never;
  }
}

export function advanceEffect(state: State, frame: EffectFrame, choice: Choice | undefined, emit: Emit): void {
  const step = currentStep(frame);
  if (!step) {
    state.frames.pop();
    return;
  }
  if (!isTransfer(step)) runStep(state, frame, step, choice, emit);
  else if (!advanceTransfer(state, frame, step, choice, emit)) return;
  if (choice?.kind === 'manual') return;
  frame.step++;
  frame.left = null;
}
