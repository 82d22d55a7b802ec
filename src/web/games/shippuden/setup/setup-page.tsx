import type { ReactNode } from 'react';
import { shippuden } from '../../../../games/shippuden/game.ts';
import { boxObstacles } from '../../../../games/shippuden/obstacles.ts';
import type { Setup } from '../../../../games/shippuden/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { startGame } from '../../../play/saved/new-game.ts';
import { SetupFrame } from '../../../ui/page/setup-frame.tsx';
import { useChosenPacks } from '../shelf/kept-packs.ts';
import { CardsPanel } from './cards-panel.tsx';
import { standInsText } from './findings.ts';
import { OptionSwitch, RulesPanel } from './rules-panel.tsx';
import { SeatsPanel } from './seats-panel.tsx';
import { changeForm, seatsOf, setupForm } from './setup-form.ts';
import { TurnTimerField } from './turn-timer-field.tsx';

export function SetupPage(): ReactNode {
  const form = useObservable(setupForm);
  const packs = useChosenPacks();
  const { players, options } = form;
  const setup: Setup = { players, options, packs };
  const seats = seatsOf(form);
  const names = seats.map(({ name }) => name);
  const ofCards = boxObstacles(
    setup,
    seats.some(({ bot }) => bot),
  );
  const obstacles = [
    seats.every(({ bot }) => bot) && t('Seat at least one person.'),
    new Set(names).size < names.length && t('The players need different names.'),
    ofCards.length > 0 && t('See the problem under “The cards”.'),
  ].filter((obstacle) => obstacle !== false);
  return (
    <SetupFrame
      title={t('Set up Shippuden')}
      lead={standInsText(setup)}
      obstacles={obstacles}
      summary={t('{players} players, {archenemies} Archenemies', { players, archenemies: options.archenemies })}
      start={() => startGame(shippuden, shippuden.schemas.setup.parse(setup), seats, form.terms)}
    >
      <SeatsPanel form={form}>
        <OptionSwitch options={options} name="openHands" />
        <TurnTimerField terms={form.terms} onChange={(terms) => changeForm({ terms })} />
      </SeatsPanel>
      <RulesPanel options={options} hasPacks={packs.length > 0} />
      <CardsPanel setup={setup} obstacles={ofCards} />
    </SetupFrame>
  );
}
