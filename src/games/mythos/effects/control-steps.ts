// Steps that control a line's flow: stopping it, copying another line, or looping.

import type { CardId } from '../cards/card.ts';
import { characterCardOf, compiled } from '../cards/pinned.ts';
import { settle } from '../rules/aftermath.ts';
import { opponentOf, type Rank } from '../rules/basics.ts';
import type { Choice } from '../rules/choices.ts';
import { newList } from '../rules/lists.ts';
import { amountOf, holds, select } from '../rules/queries.ts';
import {
  type Character,
  type Copy,
  characterById,
  findCharacter,
  ranksInPlay,
  type State,
  topOf,
  whoIs,
} from '../rules/state.ts';
import { isDuelOn, scopeOf } from '../rules/texts.ts';
import { addCharacter } from '../rules/zones.ts';
import { noteMoved, threat, threaten } from './fates.ts';
import { type EffectFrame, effectFrame, type Fired, firedFrom, NOTHING, type Question, question } from './frames.ts';
import type { Alterable } from './program.ts';
import { always, answer, causeOf, never, programAt, type StepHandlers } from './step.ts';
import { characterOptions, isProtected, missionOptions } from './targets.ts';
import { uniform } from './uniform.ts';
import type { Condition, ControlStep, Filter, InstantLine } from './vocabulary.ts';

/** Conditions that need no note, since the events have already told what the player did. */
const RECALLS_A_CHOICE: Condition['kind'][] = ['did', 'didNot', 'discarded'];

const ENEMIES_HERE = uniform<Filter>({ side: 'enemy', where: 'here' });

type LineTest = (card: CardId, instant: Alterable<InstantLine>) => boolean;

function linesOfCard(state: State, card: CardId, test: LineTest): Extract<Choice, { kind: 'line' }>[] {
  return compiled(state, card)
    .instants.filter((instant) => test(card, instant))
    .map(({ index }) => ({ kind: 'line', card, line: index }));
}

/** M18.1: hidden and blanked Characters offer nothing. */
function linesOf(state: State, characters: readonly Character[], test: LineTest): Choice[] {
  return characters
    .filter(({ hidden, blank }) => !hidden && !blank)
    .flatMap((each) => linesOfCard(state, topOf(each).card, test).map((option) => ({ ...option, character: each.id })));
}

/** M18.2 to M18.5. */
function copyTest(state: State, frame: EffectFrame, upgradeLines: boolean): LineTest {
  return (card, { index, tag }) =>
    compiled(state, card).programs[index]?.copyable === true &&
    (upgradeLines || tag !== 'UPGRADE') &&
    (tag === 'DUEL'
      ? isDuelOn(state, compiled(state, card), frame.mission)
      : frame.arrival?.tags.includes(tag) === true);
}

function askLine(frame: EffectFrame, kind: 'copy' | 'activate', options: Choice[]): Question | undefined {
  return options.length > 0 ? question(frame.side, { kind }, options) : undefined;
}

/** Ours: the bottom card makes an ordinary move, so it needs a Mission without its name, and effects can stop it. */
function splitDestinations(state: State, frame: EffectFrame): Rank[] {
  const source = findCharacter(state, frame.source);
  if (!source || source.hidden || source.stack.length < 2 || isProtected(state, source, 'move', frame.side)) return [];
  const { card, owner } = source.stack[0] as Copy;
  const { name } = characterCardOf(state, card);
  const isTaken = (rank: Rank): boolean =>
    state.characters.some((other) => other.mission === rank && other.controller === owner && other.name === name);
  return ranksInPlay(state).filter((rank) => rank !== source.mission && !isTaken(rank));
}

export const controlSteps: StepHandlers<ControlStep> = {
  provided: {
    able: never,
    run(state, frame, step, _choice, emit) {
      if (holds(state, frame, step.condition)) return;
      if (emit?.note && !RECALLS_A_CHOICE.includes(step.condition.kind))
        emit.note({ kind: 'conditionUnmet', cause: causeOf(state, frame) });
      frame.step += step.covers ?? programAt(state, frame).steps.length;
    },
  },
  confirm: { able: always, run: () => undefined },
  copy: {
    ask(state, frame, { from, upgradeLines }) {
      const test = copyTest(state, frame, upgradeLines);
      const { card } = frame.memo;
      if (from !== 'discarded') return askLine(frame, 'copy', linesOf(state, select(state, frame, from), test));
      return card === null ? undefined : askLine(frame, 'copy', linesOfCard(state, card, test));
    },
    able: never,
    run(state, frame, _, choice, emit) {
      if (!choice) return;
      const { card, line, character } = answer(choice, 'line');
      emit?.({ type: 'copied', copied: { card, line, character }, cause: causeOf(state, frame) });
      // M18.5. Choosing the line accepts it.
      state.frames.push(effectFrame(firedFrom(frame, line, null, card), true, frame.arrival, NOTHING));
    },
  },
  activateDuel: {
    ask: (state, frame, { of }) =>
      askLine(
        frame,
        'activate',
        linesOf(state, select(state, frame, of), (_, { tag }) => tag === 'DUEL'),
      ),
    able: never,
    run(state, _frame, _, choice) {
      if (!choice) return;
      const { line, character } = answer(choice, 'line');
      state.frames.push(effectFrame(firedFrom(scopeOf(characterById(state, character)), line), true, null, NOTHING));
    },
  },
  cull: {
    ask(state, frame, step) {
      const enemies = select(state, frame, ENEMIES_HERE);
      const open = enemies.filter((character) => !isProtected(state, character, 'defeat', frame.side));
      if (enemies.length <= amountOf(state, frame, step.leave) || open.length === 0) return undefined;
      return question(opponentOf(frame.side), { kind: 'target', verb: 'defeat', picked: [] }, characterOptions(open));
    },
    able: never,
    run(state, frame, _, choice) {
      if (!choice) return undefined;
      const character = characterById(state, answer(choice, 'character').character);
      threaten(state, frame, [threat(character, 'defeat')], character.controller);
      return 'again';
    },
  },
  splitStack: {
    ask(state, frame) {
      const options = missionOptions(splitDestinations(state, frame));
      return options.length > 0 ? question(frame.side, { kind: 'mission', verb: 'splitStack' }, options) : undefined;
    },
    able: never,
    run(state, frame, _, choice, emit) {
      if (choice?.kind !== 'mission') return;
      const source = characterById(state, frame.source ?? undefined);
      const bottom = source.stack[0] as Copy;
      source.stack = source.stack.slice(1);
      const character = addCharacter(state, bottom, bottom.owner, choice.mission, false);
      emit?.({ type: 'split', who: whoIs(character), from: whoIs(source), cause: causeOf(state, frame) });
      const fired = newList<Fired>();
      noteMoved(state, [character], frame.side, fired);
      settle(state, fired, emit);
    },
  },
};
