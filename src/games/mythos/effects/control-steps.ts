// Steps that steer a line: stopping it, borrowing another, or looping.
import type { CardId } from '../cards/card.ts';
import { compiled } from '../cards/catalogue.ts';
import type { Choice } from '../rules/choices.ts';
import { holds, select } from '../rules/queries.ts';
import { characterById, topOf } from '../rules/state.ts';
import { type CharacterId, opponentOf } from '../rules/terms.ts';
import { threat, threaten } from './fates.ts';
import { type EffectFrame, effectFrame, NOTHING, question } from './frames.ts';
import { answer, causeOf, never, programAt, type StepHandlers } from './step.ts';
import { characterOptions, isProtected } from './targets.ts';
import type { ControlStep } from './vocabulary.ts';

/** M18.2 to M18.4. */
function copyOptions(frame: EffectFrame, upgradeLines: boolean, card: CardId, character?: CharacterId): Choice[] {
  const { instants, programs } = compiled(card);
  const tags = frame.arrival?.tags ?? [];
  return instants
    .filter(
      ({ index, line: { tag } }) =>
        programs[index]?.copyable && tags.includes(tag) && (upgradeLines || tag !== 'UPGRADE'),
    )
    .map(({ index }) =>
      character ? { kind: 'line', card, line: index, character } : { kind: 'line', card, line: index },
    );
}

export const controlSteps: StepHandlers<ControlStep> = {
  provided: {
    able: never,
    run(state, frame, step) {
      if (!holds(state, frame, step.condition)) frame.step = programAt(frame).steps.length;
    },
  },
  copy: {
    ask(state, frame, { from, upgradeLines }) {
      const { card } = frame.memo;
      const options =
        from === 'discarded'
          ? card && copyOptions(frame, upgradeLines, card)
          : select(state, frame, from)
              .filter(({ hidden }) => !hidden)
              .flatMap((character) => copyOptions(frame, upgradeLines, topOf(character).card, character.id));
      return options && options.length > 0 ? question(frame.side, { kind: 'copy' }, options) : undefined;
    },
    able: never,
    run(state, frame, _, choice, emit) {
      if (!choice) return;
      const { card, line, character } = answer(choice, 'line');
      const { side, source, mission } = frame;
      emit?.({ type: 'copied', copied: { card, line, character }, cause: causeOf(frame) });
      // M18.5. Choosing the line accepts it.
      state.frames.push(effectFrame({ card, line, side, source, mission }, true, frame.arrival, NOTHING));
    },
  },
  cull: {
    ask(state, frame, step) {
      const enemies = select(state, frame, { side: 'enemy', where: 'here' });
      const open = enemies.filter((character) => !isProtected(state, character, 'defeat', frame.side));
      if (enemies.length <= step.leave || open.length === 0) return undefined;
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
};
