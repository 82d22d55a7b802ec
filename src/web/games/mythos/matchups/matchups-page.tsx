import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import { USUAL_PLAYER } from '../../../../analysis/duels.ts';
import { MATCHUP_GAMES, type MatchupReport, MOST_DECKS, planMatchup } from '../../../../analysis/matchup.ts';
import { winInterval } from '../../../../analysis/tally.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { SetupLayout } from '../../../ui/page/setup-frame.tsx';
import { DeckPages } from '../deck-picker/deck-pages.tsx';
import { LegalDeckPicker } from '../deck-picker/deck-picker.tsx';
import { shownDeckName } from '../shelf/exchange.ts';
import { AddList } from './add-list.tsx';
import { DeckLinks } from './deck-links.tsx';
import { Results } from './results.tsx';
import { Progress, RunFields, type RunOptions } from './run-controls.tsx';
import { TickList } from './tick-list.tsx';
import { useField } from './use-field.ts';
import { useSimulation } from './use-simulation.ts';

const LENGTHS = [100, MATCHUP_GAMES, 2000, 10_000];

function obstacleTo(deck: Deck | undefined, field: Deck[]): string | undefined {
  if (!deck) return t('Your deck is not ready.');
  if (field.length === 0) return t('Choose a deck for the field.');
  return field.length >= MOST_DECKS
    ? t('The field holds at most {count} decks.', { count: MOST_DECKS - 1 })
    : undefined;
}

/** The largest margin of error after this many games, in percentage points. */
function margin(games: number): string {
  return `±${Math.round((winInterval(games / 2, games)[1] - 0.5) * 100)}`;
}

export function MatchupsPage(): ReactNode {
  const [query] = useSearchParams();
  const [deck, setDeck] = useState<Deck>();
  const [roundRobin, setRoundRobin] = useState(false);
  const [options, setOptions] = useState<RunOptions>({ bot: USUAL_PLAYER, games: MATCHUP_GAMES });
  const field = useField(deck);
  const { running, figures, seconds, failure, start, cancel } = useSimulation<MatchupReport>();
  const opponents = Math.max(1, field.decks.length);
  const obstacle = obstacleTo(deck, field.decks);

  const begin = (): void => {
    if (!deck) return;
    const { play, report } = planMatchup({ ...options, decks: [deck, ...field.decks], roundRobin, seed: '1' });
    start(play, report);
  };
  const precision = (games: number): string => {
    const each = roundRobin ? (2 * games) / (opponents + 1) : games;
    return t('Good to about {deckMargin} percentage points for a deck, and {pairingMargin} for a pairing.', {
      deckMargin: margin(each),
      pairingMargin: margin(each / opponents),
    });
  };
  const modes = [
    { value: false, label: t('Against the field'), hint: t('Your deck plays each of the others.') },
    { value: true, label: t('Round robin'), hint: t('Every deck, yours included, plays every other.') },
  ];
  const summary = roundRobin
    ? t('A round robin of {count} decks', { count: opponents + 1 })
    : deck &&
      t('{deck} against {count, plural, one {# deck} other {# decks}}', {
        deck: shownDeckName(deck),
        count: opponents,
      });
  const idle = failure ? (
    <Note tone="bad">{t('The run failed. {reason}', { reason: failure })}</Note>
  ) : (
    <p>{obstacle ?? summary}</p>
  );
  const bar = (
    <>
      {running && figures ? <Progress games={figures.games} planned={figures.planned} seconds={seconds} /> : idle}
      <Button
        variant={running ? 'plain' : 'primary'}
        large
        disabled={!running && obstacle !== undefined}
        onClick={running ? cancel : begin}
      >
        {t(running ? 'Cancel' : 'Run // a verb: start the simulation')}
      </Button>
    </>
  );

  return (
    <SetupLayout
      title={t('Match-ups')}
      lead={t('Bots play Mythos decks against each other, here in your browser.')}
      bar={bar}
      below={figures && <Results report={figures} running={running} />}
    >
      <Panel title={t('Your deck')} side={0}>
        <LegalDeckPicker name="matchups" initialList={query.get('deck') ?? undefined} onDeck={setDeck} />
        {deck && <DeckLinks deck={deck} />}
      </Panel>
      <Panel title={t('The field')} side={1}>
        <DeckPages decks={field.candidates} nameOf={({ label }) => label}>
          {(shown) => (
            <TickList label={t('Decks in the field')} items={shown} ticked={field.ticked} onChange={field.tick} />
          )}
        </DeckPages>
        <Row>
          <AddList onAdd={field.add} />
          <Button
            variant="quiet"
            onClick={() => field.tick(field.decks.length > 0 ? [] : field.candidates.map(({ id }) => id))}
          >
            {t(field.decks.length > 0 ? 'Untick all' : 'Tick all')}
          </Button>
          {field.forgetUnticked && (
            <Confirm
              label={t('Remove')}
              title={t('Remove the unticked pasted lists?')}
              trigger={<Button variant="quiet">{t('Remove unticked pasted lists')}</Button>}
              onConfirm={field.forgetUnticked}
            >
              {t('They are kept nowhere else.')}
            </Confirm>
          )}
        </Row>
      </Panel>
      <Panel title={t('The run')}>
        <Segmented label={t('Who plays whom')} options={modes} value={roundRobin} onChange={setRoundRobin} />
        <RunFields options={options} lengths={LENGTHS} hint={precision} onChange={setOptions} />
      </Panel>
    </SetupLayout>
  );
}
