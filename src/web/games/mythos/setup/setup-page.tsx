import { type ReactNode, useMemo } from 'react';
import { mythos } from '../../../../games/mythos/game.ts';
import { SIDES } from '../../../../games/mythos/public/constants.ts';
import type { Side } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { startGame } from '../../../play/saved/new-game.ts';
import { Panel } from '../../../ui/kit/panel.tsx';
import { SetupFrame } from '../../../ui/page/setup-frame.tsx';
import { DeckPicker } from '../deck-picker/deck-picker.tsx';
import { readingOf } from '../deck-picker/deck-picker-choice.ts';
import { shownDeckName } from '../shelf/exchange.ts';
import { GameOptions } from './game-options.tsx';
import { replaced, seatsOf, setupForm } from './setup-form.ts';

const { change } = setupForm;

export function SetupPage(): ReactNode {
  const form = useObservable(setupForm);
  const readings = useMemo(() => [readingOf(form.decks[0]), readingOf(form.decks[1])] as const, [form.decks]);
  const seats = seatsOf(form);
  const isYours = (side: Side): boolean => side === 0 && form.opponent !== 'friend';
  const titleOf = (side: Side): string =>
    t(isYours(side) ? 'Your deck' : '{player}’s deck', { player: seats[side].name });
  const obstacles = SIDES.filter((side) => !readings[side].legal).map((side) =>
    t(isYours(side) ? 'Your deck is not ready.' : '{player}’s deck is not ready.', { player: seats[side].name }),
  );
  if (seats[0].name === seats[1].name) obstacles.push(t('The players need different names.'));
  const start = (): Promise<string> => {
    const { first, layout } = form;
    const setup = { decks: readings.map(({ deck }) => deck), layout, ...(first !== 'random' && { first }) };
    return startGame(mythos, mythos.schemas.setup.parse(setup), seats, form.terms);
  };
  return (
    <SetupFrame
      title={t('Set up Mythos')}
      obstacles={obstacles}
      summary={t('{one} against {other}', {
        one: shownDeckName(readings[0].deck),
        other: shownDeckName(readings[1].deck),
      })}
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
      <Panel title={t('The game')}>
        <GameOptions form={form} onChange={change} />
      </Panel>
    </SetupFrame>
  );
}
