import { type ReactNode, useMemo } from 'react';
import { counted } from '../../../core/phrase.ts';
import { boxOf } from '../../../games/shippuden/cards/box.ts';
import { shippuden } from '../../../games/shippuden/game.ts';
import type { Setup } from '../../../games/shippuden/rules/setup-options.ts';
import { Note } from '../../design/note.tsx';
import { startGame } from '../../solo/new-game.ts';
import { SetupFrame, SetupPanel } from '../../solo/setup-frame.tsx';
import { useObservable } from '../../storage/observable.ts';
import { keptPacks } from '../kept-packs.ts';
import { BoxBrowser } from './box-browser.tsx';
import { boxObstacles, mainDeckText, mixAdvice, standInsText } from './findings.ts';
import { PackShelf } from './pack-shelf.tsx';
import { OptionSwitch, RulesPanel } from './rules-panel.tsx';
import { SeatsPanel } from './seats-panel.tsx';
import styles from './setup.module.css';
import { seatsOf, setupForm } from './setup-form.ts';

export function SetupPage(): ReactNode {
  const form = useObservable(setupForm);
  const kept = useObservable(keptPacks);
  const packs = useMemo(() => kept.filter(({ on }) => on).map(({ pack }) => pack), [kept]);
  const { players, options } = form;
  const setup: Setup = { players, options, packs };
  const box = boxOf(setup);
  const size = box.mainDeck.length;
  const advice = mixAdvice(size);
  const seats = seatsOf(form);
  const names = seats.map(({ name }) => name);
  const ofCards = boxObstacles(
    setup,
    seats.some(({ bot }) => bot),
  );
  const obstacles = [
    seats.every(({ bot }) => bot) && 'Seat at least one person.',
    new Set(names).size < names.length && 'The players need different names.',
    ofCards.length > 0 && 'See the problem under “The cards”.',
  ].filter((obstacle) => obstacle !== false);
  return (
    <SetupFrame
      title="Set up Shippuden"
      lead={standInsText(setup)}
      obstacles={obstacles}
      summary={`${players} players, ${options.archenemies} Archenemies`}
      start={() => startGame(shippuden, shippuden.schemas.setup.parse(setup), seats)}
    >
      <SeatsPanel form={form}>
        <OptionSwitch options={options} name="openHands" />
      </SeatsPanel>
      <RulesPanel options={options} />
      <SetupPanel title="The cards">
        {ofCards.length > 0 && (
          <Note tone="bad">
            {ofCards.map((obstacle) => (
              <p key={obstacle}>{obstacle}</p>
            ))}
          </Note>
        )}
        <div>
          <p className={styles.label}>Main deck: {counted(size, 'card')}</p>
          <p className={styles.hint}>{mainDeckText(size)}</p>
        </div>
        {advice && <Note tone="warning">{advice}</Note>}
        <BoxBrowser box={box} />
        <PackShelf packs={kept} />
      </SetupPanel>
    </SetupFrame>
  );
}
