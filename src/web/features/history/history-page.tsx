import { memo, type ReactNode } from 'react';
import { Link } from 'react-router';
import { voiceNaming } from '../../../core/voice.ts';
import { outcomeLine, placeWord } from '../../../games/outcome-words.ts';
import type { GameId } from '../../../games/registry.ts';
import type { PastGame } from '../../../protocol/history.ts';
import { sayLabel, sayName } from '../../../text/placeholder-names.ts';
import { t } from '../../../words/messages.ts';
import { useApiPages, useApiQuery } from '../../platform/api/reads.ts';
import { DATE_AND_TIME } from '../../platform/device/date-and-time.ts';
import { richText } from '../../platform/language/rich-text.tsx';
import { clientOf } from '../../play/client/registry.ts';
import { hintTally } from '../../play/setup/hint-tally.ts';
import { Awaited } from '../../ui/kit/awaited.tsx';
import { Button, LinkButton } from '../../ui/kit/button.tsx';
import { Grid } from '../../ui/kit/layout.tsx';
import { ItemText, List } from '../../ui/kit/list.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { Section } from '../../ui/kit/panel.tsx';
import { Empty, Hint, Status } from '../../ui/kit/text.tsx';
import { OnlineFrame } from '../../ui/page/online-frame.tsx';
import { NeedsName } from '../../ui/sign-in/needs-name.tsx';
import { DeckResults } from './deck-results.tsx';
import styles from './history.module.css';
import { useGameChoice } from './use-game-choice.tsx';

const VERDICT_TONES = { won: 'good', drew: undefined, lost: 'bad' } as const;
const SIGNED = new Intl.NumberFormat(undefined, { signDisplay: 'exceptZero' });

function GameLink({ id, game, finishedAt, ratingChange, outcome, you, others }: PastGame): ReactNode {
  const seats = [you, ...others].sort((one, other) => one.seat - other.seat);
  const names = seats.map(({ name }) => sayName(name));
  const hints = seats.map((seat) => seat.hints ?? 0);
  const details = [
    t('{deck} against {others}', {
      deck: sayLabel(you.label),
      others: others.map(({ label }) => sayLabel(label)).join(', '),
    }),
    DATE_AND_TIME.format(finishedAt),
    ...(you.hints === undefined ? [] : [hintTally(hints, names)]),
  ];
  return (
    <Link to={`/games/${id}`} className={styles.game}>
      <Status tone={VERDICT_TONES[you.verdict]}>{placeWord(outcome, you.seat)}</Status>
      <ItemText>
        <b>{others.map(({ name, bot }) => (bot ? t('{name} (bot)', { name }) : sayName(name))).join(', ')}</b>
      </ItemText>
      {ratingChange === undefined ? (
        <Hint as="small">{t('unrated')}</Hint>
      ) : (
        <b title={t('Change in rating')}>{SIGNED.format(ratingChange)}</b>
      )}
      <div className={styles.story}>
        <ItemText detail={details.join(' · ')}>
          <Hint>{outcomeLine(game, outcome, voiceNaming(names, you.seat))}.</Hint>
        </ItemText>
      </div>
    </Link>
  );
}

const GameRow = memo(
  ({ past }: { past: PastGame }): ReactNode => (
    <li>
      <GameLink {...past} />
      <LinkButton to={`/games/${past.id}/review`}>{t('Review')}</LinkButton>
    </li>
  ),
);

function History({ game }: { game: GameId }): ReactNode {
  const results = useApiQuery('deckResults', { params: { game } });
  const pages = useApiPages('history', { game }, ({ next }) => (next === undefined ? undefined : { game, from: next }));
  if (!pages.data) return <Awaited query={pages} />;
  // A game that ends between two pages pushes one row onto both.
  const games = [...new Map(pages.data.pages.flatMap((page) => page.games).map((past) => [past.id, past])).values()];
  if (games.length === 0) {
    return (
      <Empty>
        {richText(
          'You have finished no online game of {game} yet. <lobby>Find a table</lobby>, or see your solo games on <front>the front page</front>.',
          {
            game: clientOf(game).title,
            lobby: (words) => <Link to="/online">{words}</Link>,
            front: (words) => <Link to="/">{words}</Link>,
          },
        )}
      </Empty>
    );
  }
  return (
    <Grid min={420}>
      <Section title={t(clientOf(game).online.playedAs.heading)}>
        {results.data ? (
          <DeckResults noun={t(clientOf(game).online.playedAs.noun)} {...results.data} />
        ) : (
          <Awaited query={results} />
        )}
      </Section>
      <Section title={t('Games and replays')}>
        <List look="boxed">
          {games.map((past) => (
            <GameRow key={past.id} past={past} />
          ))}
        </List>
        {pages.error && <Note tone="bad">{pages.error.message}</Note>}
        {pages.hasNextPage && <Button onClick={() => pages.fetchNextPage()}>{t('Show older games')}</Button>}
      </Section>
    </Grid>
  );
}

export function HistoryPage(): ReactNode {
  const { game, chooser } = useGameChoice();
  return (
    <OnlineFrame title={t('Your history')} tool={chooser}>
      <NeedsName>
        <History key={game} game={game} />
      </NeedsName>
    </OnlineFrame>
  );
}
