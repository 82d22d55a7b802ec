import { type ReactNode, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Link, useNavigate, useSearchParams } from 'react-router';
import type { Flagged } from '../../../analysis/review.ts';
import { storyOf } from '../../../analysis/review-moments.ts';
import type { BotName } from '../../../bots/bots.ts';
import { present } from '../../../core/assert.ts';
import type { Seat } from '../../../core/rules.ts';
import { playerNoun, voiceOf } from '../../../core/voice.ts';
import { outcomeLine } from '../../../games/outcome-words.ts';
import { t } from '../../../words/messages.ts';
import { sayText } from '../../../words/phrase.ts';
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
import { PlayOn } from './play-on.tsx';
import type { Recorded } from './recorded.ts';
import styles from './review.module.css';
import { numberIn, putPlaceInAddress, usePlaceInAddress } from './use-place.ts';
import { useReview } from './use-review.ts';
import { Verdict } from './verdict.tsx';
import { caveatsOf, points, timeOf } from './wording.ts';

/** The review of a finished game. `own` is the reader's seat, if the record cannot tell. */
export function Review({ record, game, screens, links, own }: Recorded & { own?: Seat }): ReactNode {
  const { seats, entries } = record;
  const unit = present(game.reviewing, 'review of this game').period;
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const [seat, setSeat] = useState(numberIn(search, 'seat', seats.length) ?? own ?? firstPerson(seats));
  // A move's number, unlike a moment's, means the same for every player.
  const [move, setMove] = useState(numberIn(search, 'move', entries.length + 1));
  usePlaceInAddress({ seat, move });
  // A small screen has room for only one of the two.
  const [front, setFront] = useState<'panel' | 'table'>('panel');
  const switches = { panel: useRef<HTMLButtonElement>(null), table: useRef<HTMLButtonElement>(null) };

  const story = useMemo(
    () => ({ game, seat, seats: record.seats.length, ...storyOf(game, record, seat) }),
    [game, record, seat],
  );
  const { moments, unjudged } = story;
  const progress = useReview(`${links.review} ${entries.length} ${seat}`, story);
  const { chances, mistakes, done } = progress;
  const [costliest] = mistakes;
  const unasked = done && costliest ? costliest.at : 0;
  const at = move === undefined ? unasked : moments.findLastIndex((each) => each.move <= move);
  const moment = present(moments[at], 'moment');
  const mistake = mistakes.find((each) => each.at === at);
  const chance = chances[at];
  const outcome = moments.at(-1)?.outcome;
  const voice = voiceOf(seats);
  const player = playerNoun(voice, seat);
  const title = sayText('{player_person, select, you {Your} other {{player}’s}} winning chances', { player });
  const figure = chance === undefined ? '…' : `${points(chance)}%`;

  const pick = (to: number): void => setMove(moments[to]?.move);
  const show = (part: typeof front): void => {
    flushSync(() => setFront(part));
    switches[part].current?.focus();
  };
  const playOn = async (bot: BotName): Promise<void> => {
    const address = await keep(cutRecord(record, moment.move, seat, bot));
    // So that Back returns to this moment.
    putPlaceInAddress({ seat, move: moment.move });
    await navigate(address);
  };
  const verdictOf = (flagged: Flagged): ReactNode => {
    const then = present(moments[flagged.at], 'moment');
    const number = mistakes.indexOf(flagged) + 1;
    return <Verdict mistake={flagged} moment={then} number={number} time={timeOf(unit, then)} screens={screens} />;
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
          onChange={setSeat}
        />

        <section aria-label={title}>
          <div className={styles.reading}>
            <h2>{title}</h2>
            <p>
              {timeOf(unit, moment)} <b>{figure}</b>
            </p>
          </div>
          <Hint>{sayText('Going only by what {player} could know at the time.', { player })}</Hint>
          <Chart
            label={title}
            noun={t(unit === 'Round' ? 'Round // of a game' : 'Turn // of a game')}
            periods={moments.map(({ period }) => period)}
            even={1 / seats.length}
            chances={chances}
            mistakes={mistakes}
            at={at}
            reading={`${timeOf(unit, moment)}: ${figure}`}
            onPick={pick}
          />
        </section>
        <Stack gap={2} className={styles.lower}>
          <Findings
            progress={progress}
            moments={moments}
            at={at}
            verdictOf={verdictOf}
            onPick={(to) => {
              pick(to);
              show('table');
            }}
          />
          {caveatsOf(unjudged, record.rulesVersion !== game.rulesVersion).map((caveat) => (
            <Hint key={caveat}>{caveat}</Hint>
          ))}
          <Method />
        </Stack>
      </aside>
      <screens.ReplayTable
        viewer={seat}
        record={record}
        view={moment.view}
        log={moments.slice(0, at + 1).flatMap(({ events }) => events)}
        latest={moment.events}
        outcome={moment.outcome}
        menu={menu}
        caption={
          mistake && (
            <section className={styles.caption} aria-label={t('This decision')}>
              {verdictOf(mistake)}
            </section>
          )
        }
        controls={controls}
      />
    </div>
  );
}
