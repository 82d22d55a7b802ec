import { type ReactNode, useMemo } from 'react';
import { useNavigate } from 'react-router';
import { mythos } from '../../../games/mythos/game.ts';
import { SIDES, type Side } from '../../../games/mythos/rules/terms.ts';
import { Page } from '../../app/page.tsx';
import { useAttempt } from '../../app/use-attempt.ts';
import { Button } from '../../design/button.tsx';
import { Note } from '../../design/note.tsx';
import { startGame } from '../../solo/new-game.ts';
import { useObservable } from '../../storage/observable.ts';
import { DeckPicker } from './deck-picker.tsx';
import { GameOptions } from './game-options.tsx';
import { readingOf, replaced, type SetupForm, seatsOf, setupForm } from './setup-form.ts';
import styles from './setup-page.module.css';

function change(part: Partial<SetupForm>): void {
  setupForm.set({ ...setupForm.get(), ...part });
}

export function SetupPage(): ReactNode {
  const form = useObservable(setupForm);
  const navigate = useNavigate();
  const { busy, failure, attempt } = useAttempt();
  const readings = useMemo(() => [readingOf(form.decks[0]), readingOf(form.decks[1])] as const, [form.decks]);
  const seats = seatsOf(form);
  const titleOf = (side: Side): string =>
    side === 0 && form.opponent !== 'friend' ? 'Your deck' : `${seats[side].name}’s deck`;
  const obstacles = SIDES.filter((side) => !readings[side].legal).map((side) => `${titleOf(side)} is not ready.`);
  if (seats[0].name === seats[1].name) obstacles.push('The players need different names.');
  const start = async (): Promise<void> => {
    const { first, layout } = form;
    const setup = { decks: readings.map(({ deck }) => deck), layout, ...(first !== 'random' && { first }) };
    await navigate(await startGame(mythos, mythos.schemas.setup.parse(setup), seats));
  };
  return (
    <Page title="Set up a game">
      <h1 className={styles.title}>Set up a game</h1>
      <div className={styles.columns}>
        {SIDES.map((side) => (
          <section key={side} className={styles.panel} data-side={side} aria-label={titleOf(side)}>
            <h2>{titleOf(side)}</h2>
            <DeckPicker
              choice={form.decks[side]}
              reading={readings[side]}
              onChange={(choice) => change({ decks: replaced(setupForm.get().decks, side, choice) })}
            />
          </section>
        ))}
        <section className={styles.panel} aria-label="The game">
          <h2>The game</h2>
          <GameOptions form={form} onChange={change} />
        </section>
      </div>
      <div className={styles.start}>
        {failure ? (
          <Note tone="bad">The game could not start. {failure}</Note>
        ) : (
          <p>{obstacles.join(' ') || readings.map(({ deck }) => deck.name).join(' against ')}</p>
        )}
        <Button variant="primary" large disabled={busy || obstacles.length > 0} onClick={() => attempt(start)}>
          Start game
        </Button>
      </div>
    </Page>
  );
}
