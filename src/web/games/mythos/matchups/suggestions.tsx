import { type ReactNode, useState } from 'react';
import { USUAL_PLAYER } from '../../../../analysis/duels.ts';
import { botCaveat, trialSummary } from '../../../../analysis/figures.ts';
import { type Trial, TUNE_GAMES, type TuneProgress, tune } from '../../../../analysis/tune.ts';
import type { CardId } from '../../../../games/mythos/cards/card.ts';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';
import { BUILT_IN_LEGALITY } from '../../../../games/mythos/decks/legality.ts';
import { countCopies, titleOf } from '../../../../games/mythos/decks/notation.ts';
import { MISSION_COUNT } from '../../../../games/mythos/public/constants.ts';
import type { Deck } from '../../../../games/mythos/public/types.ts';
import { candidatesFor } from '../../../../games/mythos/study/candidates.ts';
import { readyMadeField, sameContents } from '../../../../games/mythos/study/field.ts';
import { messages, t } from '../../../../words/messages.ts';
import { bringIntoView } from '../../../ui/kit/bring-into-view.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { useHeldWork } from '../../../ui/kit/dialog.tsx';
import { Grid, Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Disclosure } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { CardName } from './card-name.tsx';
import { Progress, RunFields, type RunOptions } from './run-controls.tsx';
import { TickList } from './tick-list.tsx';
import { useSimulation } from './use-simulation.ts';

const LENGTHS = [TUNE_GAMES / 2, TUNE_GAMES, TUNE_GAMES * 5];
const FEWEST_CARDS = BUILT_IN_LEGALITY.formats.draft.cards;
const STAGES = messages({ search: 'Trying swaps…', test: 'Testing the best swaps on fresh games…' });

interface Search {
  deck: Deck;
  options: RunOptions;
  progress: TuneProgress;
  finished?: { trial: Trial<Deck> | undefined };
}

function Cards({ title, ids }: { title: string; ids: CardId[] }): ReactNode {
  return (
    <div>
      <b>{title}</b>
      <ul aria-label={title}>
        {countCopies(ids).map(({ id, count }) => (
          <li key={id}>
            {count}× <CardName id={id} />
          </li>
        ))}
      </ul>
    </div>
  );
}

function Finding({ search, deck, onApply }: { search: Search } & Omit<SuggestionsProps, 'allowed'>): ReactNode {
  const trial = search.finished?.trial;
  if (!trial?.confirmed) {
    return (
      <Note tone="warning">
        {trialSummary(trial)} {t('More games can find smaller gains.')}
      </Note>
    );
  }
  const applied = sameContents(deck, trial.deck);
  const current = sameContents(deck, search.deck);
  return (
    <>
      <Note tone="good">{trialSummary(trial)}</Note>
      <Grid min={224}>
        <Cards title={t('Take out')} ids={trial.removed} />
        <Cards title={t('Put in')} ids={trial.added} />
      </Grid>
      <Hint>{botCaveat(search.options.bot)}</Hint>
      {!applied && !current && <Note tone="warning">{t('The deck has changed since this search.')}</Note>}
      <Button variant="primary" disabled={!current} onClick={() => onApply({ ...deck, cards: trial.deck.cards })}>
        {t(applied ? 'Swaps made' : 'Make these swaps')}
      </Button>
    </>
  );
}

function lossOf(isRunning: boolean, hasSwaps: boolean, locked: number): string | undefined {
  if (isRunning) return t('The search is still running.');
  if (hasSwaps) return t('The swaps that were found have not been made.');
  return locked > 0 ? t('The locks on cards will be forgotten.') : undefined;
}

interface SuggestionsProps {
  deck: Deck;
  /** How many copies of a card the deck may hold. */
  allowed?(id: CardId): number;
  onApply(deck: Deck): void;
}

/** "Improve this deck". It has no heading, and taking it off the screen cancels its search. */
export function Suggestions({ deck, allowed, onApply }: SuggestionsProps): ReactNode {
  const [options, setOptions] = useState<RunOptions>({ bot: USUAL_PLAYER, games: TUNE_GAMES });
  const [locked, setLocked] = useState<CardId[]>([]);
  const { running, figures, seconds, failure, start, cancel } = useSimulation<Search>();
  const cards = countCopies(deck.cards).map(({ id, count }) => ({ id, label: `${count}× ${titleOf(cardById(id))}` }));
  const lockedCount = cards.filter(({ id }) => locked.includes(id)).length;
  const unfinished = deck.cards.length < FEWEST_CARDS || deck.missions.length < MISSION_COUNT;
  const obstacle = unfinished
    ? t('Finish the deck and its Missions first.')
    : lockedCount === cards.length && t('Every card is locked.');

  const begin = (): void => {
    const search: Search = { deck, options, progress: { stage: 'search', games: 0 } };
    const plan = {
      ...options,
      deck,
      locked,
      seed: '1',
      field: readyMadeField(deck),
      candidates: candidatesFor(deck, allowed),
    };
    start(
      async (crew) => {
        search.finished = { trial: await tune(crew, plan, (progress) => Object.assign(search, { progress })) };
      },
      () => ({ ...search }),
    );
  };
  const found = figures?.finished?.trial?.confirmed && sameContents(deck, figures.deck);
  useHeldWork(lossOf(running, Boolean(found), lockedCount));

  return (
    <Stack>
      <p>
        {t(
          'Bots play this deck against the ready-made ones with other cards swapped in, and then test the best swaps.',
        )}
      </p>
      <Stack as="fieldset" disabled={running}>
        <Disclosure
          label={t(
            '{count, plural, =0 {Lock cards} one {Lock cards (# card locked)} other {Lock cards (# cards locked)}}',
            { count: lockedCount },
          )}
        >
          <TickList label={t('Cards that must stay')} items={cards} ticked={locked} onChange={setLocked} />
        </Disclosure>
        <RunFields
          options={options}
          lengths={LENGTHS}
          hint={(games) => t(games > TUNE_GAMES ? 'Can confirm small gains.' : 'Can confirm only large gains.')}
          onChange={setOptions}
        />
      </Stack>
      {obstacle && !running && <Hint>{obstacle}</Hint>}
      <Button
        variant={running || found ? 'plain' : 'primary'}
        disabled={!running && Boolean(obstacle)}
        onClick={running ? cancel : begin}
      >
        {t(running ? 'Cancel' : 'Look for swaps')}
      </Button>
      {running && figures && (
        <Stack ref={bringIntoView}>
          <p role="status">{t(STAGES[figures.progress.stage])}</p>
          <Progress games={figures.progress.games} planned={figures.options.games} seconds={seconds} />
        </Stack>
      )}
      {failure && <Note tone="bad">{t('The search failed. {reason}', { reason: failure })}</Note>}
      {figures?.finished && (
        <Stack ref={bringIntoView}>
          <Finding search={figures} deck={deck} onApply={onApply} />
        </Stack>
      )}
    </Stack>
  );
}
