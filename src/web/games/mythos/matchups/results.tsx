import { type ReactNode, useEffect, useRef, useState } from 'react';
import { botCaveat } from '../../../../analysis/figures.ts';
import type { DeckReport, MatchupReport, Rate } from '../../../../analysis/matchup.ts';
import { matchupCsv } from '../../../../analysis/matchup-csv.ts';
import { present } from '../../../../core/assert.ts';
import { cardLabel } from '../../../../games/mythos/study/field.ts';
import { t } from '../../../../words/messages.ts';
import { saveFile } from '../../../platform/device/save-file.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { CardName } from './card-name.tsx';
import { Chart, Matrix, PointBars, RateBars, type RateRow, shareOf } from './charts.tsx';
import styles from './matchups.module.css';

function row(label: string, rate: Rate): RateRow {
  return { key: label, label, rate };
}

/** Rows keep their places while their figures still move. */
function ranked(rows: RateRow[], running: boolean): RateRow[] {
  return running ? rows : rows.toSorted((one, other) => shareOf(other.rate) - shareOf(one.rate));
}

function DeckCharts({
  deck,
  firstPlayer,
  running,
}: {
  deck: DeckReport;
  firstPlayer: Rate;
  running: boolean;
}): ReactNode {
  const opponents = deck.opponents.map((rate) => row(t('Against {deck}', { deck: rate.name }), rate));
  const cards = deck.cards.map((rate) => ({ key: rate.id, label: <CardName id={rate.id} />, rate }));
  const order = [row(t('This deck going first'), deck.first), row(t('This deck going second'), deck.second)];
  return (
    <div className={styles.charts}>
      <Chart title={t('Win rate')}>
        <RateBars rows={[row(t('Against the whole field'), deck), ...ranked(opponents, running)]} />
      </Chart>
      <Stack gap={4}>
        <Chart title={t('First-player advantage')}>
          <RateBars rows={[row(t('Whoever goes first'), firstPlayer), ...order]} />
        </Chart>
        <Chart title={t('Points by round')} note={t('The mean gained in each round.')}>
          <PointBars deck={deck} />
        </Chart>
      </Stack>
      <Chart
        title={t('Win rate when drawn')}
        note={t('The line is the deck’s own win rate. A card that needs others can look worse than it is.')}
      >
        <RateBars rows={ranked(cards, running)} reference={shareOf(deck)} />
      </Chart>
    </div>
  );
}

export function Results({ report, running }: { report: MatchupReport; running: boolean }): ReactNode {
  const { bot, games, planned, decks, firstPlayer } = report;
  const [chosen, setChosen] = useState<string>();
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (running) section.current?.scrollIntoView();
  }, [running]);
  const deck = decks.find(({ name }) => name === chosen) ?? present(decks[0], 'deck');
  const roundRobin = decks.length > 1;
  const ending = t(
    games < planned ? 'Stopped after {games, number} of {planned, number} games.' : 'Played {planned, number} games.',
    { games, planned },
  );
  return (
    <Stack as="section" ref={section} className={styles.results} aria-label={t('Results')}>
      <Row as="header" grow="first">
        <h2>{roundRobin ? t('Round robin') : deck.name}</h2>
        <Button disabled={games === 0} onClick={() => saveFile('matchups.csv', matchupCsv(report, cardLabel))}>
          {t('Export CSV')}
        </Button>
      </Row>
      <Hint>
        <b role="status">{running ? t('Playing…') : ending}</b> {botCaveat(bot)}{' '}
        {t(
          'Bars run from 0 to 100%. Each band is a 95% interval, and is coloured once all of it lies to one side of the line.',
        )}
      </Hint>
      {roundRobin && (
        <>
          <div className={styles.charts}>
            <Chart title={t('Standings')}>
              <RateBars
                rows={ranked(
                  decks.map((each) => row(each.name, each)),
                  running,
                )}
              />
            </Chart>
            <Chart
              title={t('Head to head')}
              note={t('Each row’s win rate in percent. Choose a deck to see more of it below.')}
            >
              <Matrix decks={decks} chosen={deck.name} onChoose={setChosen} />
            </Chart>
          </div>
          <h2>{deck.name}</h2>
        </>
      )}
      <DeckCharts deck={deck} firstPlayer={firstPlayer} running={running} />
    </Stack>
  );
}
