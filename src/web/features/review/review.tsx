import { type ReactNode, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { reviewedOf } from '../../../analysis/review.ts';
import type { BotName } from '../../../bots/bots.ts';
import { present } from '../../../core/assert.ts';
import type { Seat } from '../../../core/rules.ts';
import { playerNoun, voiceOf } from '../../../core/voice.ts';
import { outcomeLine } from '../../../games/outcome-words.ts';
import { t } from '../../../words/messages.ts';
import { sayText } from '../../../words/phrase.ts';
import { percent } from '../../play/hint/percent.ts';
import { keep } from '../../play/saved/new-game.ts';
import { ReplayControls } from '../../play/table/replay-controls.tsx';
import { firstPerson } from '../../play/table/replay-table.tsx';
import { TableMenu } from '../../play/table/table-menu.tsx';
import { Button, IconButton, LinkButton } from '../../ui/kit/button.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import { Stack } from '../../ui/kit/layout.tsx';
import { Segmented } from '../../ui/kit/segmented.tsx';
import { Hint } from '../../ui/kit/text.tsx';
import { TabTitle } from '../../ui/page/page.tsx';
import { Chart } from './chart.tsx';
import { cutRecord, movesBeforeTimeRanOut } from './cut-record.ts';
import { Findings, Method } from './findings.tsx';
import { MomentTable } from './moment-table.tsx';
import { PlayOn } from './play-on.tsx';
import { type Recorded, reviewKeyOf } from './recorded.ts';
import { RetryButton } from './retry-button.tsx';
import styles from './review.module.css';
import { Head, type Listed, PointHead, Summary, VerdictHead } from './turning-point.tsx';
import { useExplanation } from './use-explanation.ts';
import { numberIn, putPlaceInAddress, usePlaceInAddress } from './use-place.ts';
import { useReview } from './use-review.ts';
import { caveatsOf, kindOf, timeOf, titleOf } from './wording.ts';

/** The review of a finished game. `own` is the reader's seat, if the record cannot tell. */
export function Review({ record, game, screens, links, own }: Recorded & { own?: Seat }): ReactNode {
  const { seats, entries } = record;
  const unit = present(game.reviewing, 'review of this game').period;
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const [seat, setSeat] = useState(numberIn(search, 'seat', seats.length) ?? own ?? firstPerson(seats));
  // A move's number, unlike a moment's, means the same for every player. `by` is another player whose view is shown.
  const [{ move, by }, setPlace] = useState<{ move?: number; by?: Seat }>({
    move: numberIn(search, 'move', entries.length + 1),
    by: numberIn(search, 'by', seats.length),
  });
  // Only once they are asked for, so that the review spoils nothing for a player who would rather retry.
  const [showsMoves, setShowsMoves] = useState(search.has('moves'));
  const place = { seat, move, by, moves: showsMoves ? 1 : undefined };
  usePlaceInAddress(place);
  // A small screen has room for only one of the two.
  const [front, setFront] = useState<'panel' | 'table'>('panel');
  const switches = { panel: useRef<HTMLButtonElement>(null), table: useRef<HTMLButtonElement>(null) };

  const reviewed = useMemo(() => reviewedOf(game, record, seat), [game, record, seat]);
  const { moments, unjudged } = reviewed.storyOf(seat);
  const reviewKey = reviewKeyOf({ record, links }, seat);
  const progress = useReview(reviewKey, reviewed);
  const { chances, verdicts, turningPoints, stage } = progress;
  const voice = voiceOf(seats);
  const points = turningPoints.map(
    (point, index): Listed => ({
      ...point,
      number: index + 1,
      kind: kindOf(point, seat),
      title: titleOf(point, seat, voice),
      time: timeOf(unit, present(moments[point.at], 'moment')),
    }),
  );
  const mistakes = stage === 'own' ? [] : points.filter(({ kind }) => kind === 'own');
  const made = move ?? mistakes[0]?.move ?? 0;
  const indexFor = (of: Seat): number => reviewed.storyOf(of).moments.findLastIndex((each) => each.move <= made);
  const viewer = by ?? seat;
  const at = indexFor(seat);
  const moment = present(moments[at], 'moment');
  const seenAt = indexFor(viewer);
  const isDecision = reviewed.storyOf(viewer).moments[seenAt]?.decided !== undefined;
  const explanation = useExplanation(reviewed, viewer, isDecision && showsMoves ? seenAt : undefined);
  const shown = points.filter((point) =>
    point.kind === 'other' ? point.seat === viewer && point.move === made : viewer === seat && point.at === at,
  );
  const chance = chances[at];
  const outcome = moments.at(-1)?.outcome;
  const player = playerNoun(voice, seat);
  const title = sayText('{player_person, select, you {Your} other {{player}’s}} winning chances', { player });
  const time = timeOf(unit, moment);
  const figure = chance === undefined ? '…' : percent(chance);

  const pick = (to: number): void => setPlace({ move: moments[to]?.move });
  const open = (point: Listed): void => {
    setPlace({ move: point.move, by: point.kind === 'other' ? point.seat : undefined });
    setShowsMoves(point.mistake !== undefined);
  };
  const showMoves = (): void => {
    setPlace({ move: made, by });
    setShowsMoves(true);
  };
  const show = (part: typeof front): void => {
    flushSync(() => setFront(part));
    switches[part].current?.focus();
  };
  const leaveFor = async (address: string): Promise<void> => {
    // So that Back returns to this moment.
    putPlaceInAddress({ ...place, move: made });
    await navigate(address);
  };
  const playOn = async (bot: BotName): Promise<void> => leaveFor(await keep(cutRecord(record, moment.move, seat, bot)));
  const heads = (): ReactNode => {
    const verdict = verdicts[at];
    if (shown.length > 0) return shown.map((point) => <PointHead key={point.number} point={point} />);
    if (viewer !== seat) return <Head title={time} />;
    return verdict ? <VerdictHead verdict={verdict} time={time} /> : <Head title={time} figure={figure} />;
  };

  const menu = (
    <TableMenu game={game.id}>
      <LinkButton to={links.replay}>{t('Watch the replay')}</LinkButton>
    </TableMenu>
  );
  const controls = (
    <ReplayControls step={at} last={moments.length - 1} onStep={pick}>
      <IconButton
        ref={switches.table}
        label={t('Back to the chart')}
        variant="plain"
        className={styles.switch}
        onClick={() => show('panel')}
      >
        <Glyph name="chart" />
      </IconButton>
      <PlayOn
        player={player}
        severalBots={seats.length > 2}
        rewinds={movesBeforeTimeRanOut(record) < moment.move}
        disabled={!!moment.outcome}
        start={playOn}
      />
    </ReplayControls>
  );
  return (
    <div className={styles.review} data-front={front}>
      <TabTitle page={t('Game review')} />
      <aside className={styles.panel} aria-label={t('Game review')}>
        <header>
          <h1>{t('Game review')}</h1>
          <Button ref={switches.panel} className={styles.switch} onClick={() => show('table')}>
            {t('See the table')}
          </Button>
          <IconButton label={t('Leave the review')} asChild>
            <Link to="/">
              <Glyph name="close" />
            </Link>
          </IconButton>
        </header>

        {outcome && <Hint>{outcomeLine(game.id, outcome, voice)}.</Hint>}

        <Segmented
          label={t('Whose game to review')}
          hideLabel
          options={seats.map(({ name }, value) => ({ value, label: name }))}
          value={seat}
          onChange={(other) => {
            setSeat(other);
            setPlace({ move });
          }}
        />

        <section aria-label={title}>
          <div className={styles.reading}>
            <h2>{title}</h2>
            <p>
              {time} <b>{figure}</b>
            </p>
          </div>
          <Hint>{sayText('Going only by what {player} could know at the time.', { player })}</Hint>
          <Chart
            label={title}
            noun={t(unit === 'Round' ? 'Round // of a game' : 'Turn // of a game')}
            periods={moments.map(({ period }) => period)}
            even={1 / seats.length}
            chances={chances}
            points={points}
            shown={shown}
            at={at}
            reading={`${time}: ${figure}`}
            onPick={pick}
            onOpen={open}
          />
        </section>
        <Stack gap={2} className={styles.lower}>
          <Findings
            progress={progress}
            decisions={moments.filter(({ decided }) => decided).length}
            points={points}
            shown={move === undefined ? [] : shown}
            retry={
              <RetryButton
                reviewKey={reviewKey}
                mistakes={mistakes}
                isReaders={seat === (own ?? voice.you ?? seat)}
                onRetry={() => leaveFor(`${links.review}/retry?seat=${seat}`)}
              />
            }
            summaryOf={(point) => <Summary point={point} moments={moments} voice={voice} screens={screens} />}
            onOpen={(point) => {
              open(point);
              show('table');
            }}
          />
          {caveatsOf(unjudged, record.rulesVersion !== game.rulesVersion).map((caveat) => (
            <Hint key={caveat}>{caveat}</Hint>
          ))}
          <Method />
        </Stack>
      </aside>
      <MomentTable
        reviewed={reviewed}
        record={record}
        screens={screens}
        viewer={viewer}
        at={seenAt}
        lead={<div className={styles.heads}>{heads()}</div>}
        explanation={showsMoves ? explanation : undefined}
        onClose={() => setShowsMoves(false)}
        menu={menu}
        controls={controls}
      >
        {isDecision && <Button onClick={showMoves}>{t('Best moves')}</Button>}
      </MomentTable>
    </div>
  );
}
