import type { ReactNode } from 'react';
import type { Result } from '../../../../core/rules.ts';
import { listOf } from '../../../../games/shippuden/wording/nouns.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { SetupPanel } from '../../../ui/page/setup-frame.tsx';
import { NumberInput } from '../forms/controls.tsx';
import shared from '../forms/forms.module.css';
import styles from './companion.module.css';
import { type Companion, changeCompanion, nameAt, within } from './companion-state.ts';
import { resultOf, TALLY_LIMITS, type Tally } from './paper-game.ts';
import { NewGameButton, Players } from './parts.tsx';

const LABELS = [
  ['vp', 'VP on cards'],
  ['weaknesses', 'Weaknesses'],
  ['archenemies', 'Archenemies'],
] as const;

const QUICK_VP = [1, 2, 3, 4, 5, 6];

function verdict(form: Companion, { winners, scores, by }: Result): string {
  const names = listOf(
    winners.map((seat) => nameAt(form, seat)),
    'and',
  );
  const score = `${scores[winners[0] ?? 0]} VP`;
  if (winners.length > 1) return `${names} tie on ${score} and on Archenemies, and by our ruling share the win.`;
  return by === 'tiebreak' ? `${names} wins a tie on ${score}, with more Archenemies.` : `${names} wins with ${score}.`;
}

function Counter({ tally, onChange }: { tally: Tally; onChange(tally: Tally): void }): ReactNode {
  const set = (field: keyof Tally, count: number | undefined): void =>
    onChange({ ...tally, [field]: within(count, TALLY_LIMITS[field]) });
  return (
    <>
      <div className={styles.tally}>
        {LABELS.map(([field, label]) => (
          <NumberInput
            key={field}
            label={label}
            placeholder={field === 'vp' ? undefined : '0'}
            min={0}
            value={tally[field]}
            onChange={(count) => set(field, count)}
          />
        ))}
      </div>
      <div className={styles.quick}>
        {QUICK_VP.map((vp) => (
          <Button key={vp} aria-label={`+${vp} VP`} onClick={() => set('vp', (tally.vp ?? 0) + vp)}>
            +{vp}
          </Button>
        ))}
      </div>
    </>
  );
}

export function ScoreTab({ form }: { form: Companion }): ReactNode {
  const tallies = form.tallies.slice(0, form.players);
  const result = resultOf(tallies);
  const waiting = tallies.findIndex(({ vp }) => vp === undefined);
  return (
    <>
      <p>
        Gather your deck, hand, discard pile and Locations. Add up the VP of every card but the Weaknesses, Archenemies
        included: type the sum, or tap it in card by card. Each Weakness then takes off 1, and Archenemies break a tie.
      </p>
      {!form.deal && <Players form={form} />}
      {[...tallies.entries()].map(([seat, tally]) => (
        <div key={seat} className={styles.scored} data-won={waiting < 0 && result.winners.includes(seat)}>
          <SetupPanel title={nameAt(form, seat)}>
            <b className={styles.total}>{result.scores[seat]} VP</b>
            <Counter tally={tally} onChange={(next) => changeCompanion({ tallies: form.tallies.with(seat, next) })} />
          </SetupPanel>
        </div>
      ))}
      <div className={shared.bar}>
        <p role="status">
          {waiting < 0 ? <b>{verdict(form, result)}</b> : `Enter the VP of ${nameAt(form, waiting)}.`}
        </p>
        <NewGameButton />
      </div>
    </>
  );
}
