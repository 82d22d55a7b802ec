import type { ReactNode } from 'react';
import type { Result } from '../../../../core/rules.ts';
import { listed } from '../../../../words/lists.ts';
import { msg, t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { ActionBar, Grid } from '../../../ui/kit/layout.tsx';
import { NumberField } from '../../../ui/kit/number-field.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { REPEATABLE } from '../../../ui/kit/stray-presses.ts';
import { Status } from '../../../ui/kit/text.tsx';
import { type Companion, changeCompanion, nameAt, within } from './companion-state.ts';
import { resultOf, TALLY_LIMITS, type Tally } from './paper-game.ts';
import { NewGameButton, Players } from './parts.tsx';

const LABELS = [
  ['vp', msg('VP on cards')],
  ['weaknesses', msg('Weaknesses')],
  ['archenemies', msg('Archenemies')],
] as const;

const QUICK_VP = [1, 2, 3, 4, 5, 6];

function verdict(form: Companion, { winners, scores, by }: Result): string {
  const names = listed(winners.map((seat) => nameAt(form, seat)));
  const vp = scores[winners[0] ?? 0] ?? 0;
  if (winners.length > 1)
    return t('{players} tie on {vp} VP and on Archenemies, and by our ruling share the win.', { players: names, vp });
  return t(
    by === 'tiebreak' ? '{player} wins a tie on {vp} VP, with more Archenemies.' : '{player} wins with {vp} VP.',
    { player: names, vp },
  );
}

function Counter({ tally, onChange }: { tally: Tally; onChange(tally: Tally): void }): ReactNode {
  const set = (field: keyof Tally, count: number | undefined): void =>
    onChange({ ...tally, [field]: within(count, TALLY_LIMITS[field]) });
  return (
    <>
      <Grid columns={3} gap={1} align="end">
        {LABELS.map(([field, label]) => (
          <NumberField
            key={field}
            label={t(label)}
            placeholder={field === 'vp' ? undefined : '0'}
            min={0}
            value={tally[field]}
            onChange={(count) => set(field, count)}
          />
        ))}
      </Grid>
      <Grid columns={6} gap={1} {...REPEATABLE}>
        {QUICK_VP.map((vp) => (
          <Button key={vp} aria-label={t('+{vp} VP', { vp })} onClick={() => set('vp', (tally.vp ?? 0) + vp)}>
            +{vp}
          </Button>
        ))}
      </Grid>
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
        {t(
          'Gather your deck, hand, discard pile and Locations. Add up the VP of every card but the Weaknesses, Archenemies included: type the sum, or tap it in card by card. Each Weakness then takes off 1, and Archenemies break a tie.',
        )}
      </p>
      {!form.deal && <Players form={form} />}
      {[...tallies.entries()].map(([seat, tally]) => (
        <Panel
          key={seat}
          title={nameAt(form, seat)}
          tool={
            <Status tone={waiting < 0 && result.winners.includes(seat) ? 'good' : undefined}>
              {t('{vp} VP', { vp: result.scores[seat] ?? 0 })}
            </Status>
          }
        >
          <Counter tally={tally} onChange={(next) => changeCompanion({ tallies: form.tallies.with(seat, next) })} />
        </Panel>
      ))}
      <ActionBar
        start={
          <p role="status">
            {waiting < 0 ? (
              <b>{verdict(form, result)}</b>
            ) : (
              t('Enter the VP of {player}.', { player: nameAt(form, waiting) })
            )}
          </p>
        }
      >
        <NewGameButton />
      </ActionBar>
    </>
  );
}
