import { type ReactNode, useMemo } from 'react';
import { mythos } from '../../../../games/mythos/game.ts';
import { SIDES } from '../../../../games/mythos/public/terms.ts';
import type { Side } from '../../../../games/mythos/public/types.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { startGame } from '../../../play/saved/new-game.ts';
import { Panel } from '../../../ui/kit/panel.tsx';
import { SetupFrame } from '../../../ui/page/setup-frame.tsx';
import { DeckPicker } from '../deck-picker/deck-picker.tsx';
import { readingOf } from '../deck-picker/deck-picker-choice.ts';
import { GameOptions } from './game-options.tsx';
import { replaced, type SetupForm, seatsOf, setupForm } from './setup-form.ts';

function change(part: Partial<SetupForm>): void {
  setupForm.update((now) => ({ ...now, ...part }));
}

export function SetupPage(): ReactNode {
  const form = useObservable(setupForm);
  const readings = useMemo(() => [readingOf(form.decks[0]), readingOf(form.decks[1])] as const, [form.decks]);
  const seats = seatsOf(form);
  const titleOf = (side: Side): string =>
    side === 0 && form.opponent !== 'friend' ? 'Your deck' : `${seats[side].name}’s deck`;
  const obstacles = SIDES.filter((side) => !readings[side].legal).map((side) => `${titleOf(side)} is not ready.`);
  if (seats[0].name === seats[1].name) obstacles.push('The players need different names.');
  const start = (): Promise<string> => {
    const { first, layout } = form;
    const setup = { decks: readings.map(({ deck }) => deck), layout, ...(first !== 'random' && { first }) };
    return startGame(mythos, mythos.schemas.setup.parse(setup), seats, form.terms);
  };
  return (
    <SetupFrame
      title="Set up Mythos"
      obstacles={obstacles}
      summary={readings.map(({ deck }) => deck.name).join(' against ')}
      start={start}
    >
      {SIDES.map((side) => (
        <Panel key={side} side={side} title={titleOf(side)}>
          <DeckPicker
            choice={form.decks[side]}
            reading={readings[side]}
            onChange={(choice) => change({ decks: replaced(setupForm.get().decks, side, choice) })}
          />
        </Panel>
      ))}
      <Panel title="The game">
        <GameOptions form={form} onChange={change} />
      </Panel>
    </SetupFrame>
  );
}
