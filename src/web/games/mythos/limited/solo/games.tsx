import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { present } from '../../../../../core/assert.ts';
import { verdictOf } from '../../../../../core/outcome.ts';
import type { Seat } from '../../../../../core/rules.ts';
import { voiceNaming } from '../../../../../core/voice.ts';
import { checkDeck } from '../../../../../games/mythos/decks/check.ts';
import { mythos } from '../../../../../games/mythos/game.ts';
import { SET_TITLES } from '../../../../../games/mythos/limited/booster.ts';
import type { Deck } from '../../../../../games/mythos/public/types.ts';
import { outcomeLine } from '../../../../../games/outcome-words.ts';
import { t } from '../../../../../words/messages.ts';
import { useAction } from '../../../../platform/api/use-action.ts';
import { richText } from '../../../../platform/language/rich-text.tsx';
import { useLive } from '../../../../platform/storage/database.ts';
import { startGame } from '../../../../play/saved/new-game.ts';
import { Button, LinkButton } from '../../../../ui/kit/button.tsx';
import { Grid } from '../../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../../ui/kit/list.tsx';
import { Note } from '../../../../ui/kit/note.tsx';
import { PageHeading, Section } from '../../../../ui/kit/panel.tsx';
import { Hint, Status } from '../../../../ui/kit/text.tsx';
import { Page } from '../../../../ui/page/page.tsx';
import { DeckCards } from '../../deck-picker/deck-cards.tsx';
import { shownDeckName } from '../../shelf/exchange.ts';
import { saveNewDeck } from '../../shelf/saved-decks.ts';
import { useLegality } from '../../shelf/use-legality.ts';
import { Picks } from '../draft/picks.tsx';
import { usePoolDecks } from '../pool-decks.ts';
import { FORMAT_TITLES, playerAt, type Run, tallyOf } from './run.ts';
import styles from './run-page.module.css';
import { changeRun, runsIn } from './stored-runs.ts';

interface GamesProps {
  id: string;
  run: Run;
}

function deckAt(run: Run, seat: Seat): Deck {
  return present(playerAt(run, seat).deck, 'deck');
}

async function deal({ id, run }: GamesProps, against: Seat): Promise<string> {
  const seats = [0, against].map((seat) => playerAt(run, seat)).map(({ name, bot }) => ({ name, ...(bot && { bot }) }));
  const address = await startGame(mythos, { decks: [deckAt(run, 0), deckAt(run, against)], layout: 'slots' }, seats);
  const game = present(address.split('/').at(-1), 'game id');
  await changeRun(id, (latest) => ({
    ...latest,
    players: run.players,
    games: [...latest.games, { id: game, against }],
  }));
  return address;
}

/** The run as it stands in any tab, with each person's deck as they last left it in the builder. */
function useLatestRun({ id, run: loaded }: GamesProps): Run {
  const run = useLive(runsIn, []).find((each) => each.id === id)?.run ?? loaded;
  const deckFrom = usePoolDecks();
  const players = run.players.map((player) =>
    player.bot === undefined ? { ...player, deck: deckFrom(player.pool) ?? player.deck } : player,
  );
  return { ...run, players };
}

export function Games(props: GamesProps): ReactNode {
  const { id } = props;
  const run = useLatestRun(props);
  const legality = useLegality();
  const navigate = useNavigate();
  const play = useAction(async ({ seat, resumed }: { seat: Seat; resumed?: string }) =>
    navigate(resumed === undefined ? await deal({ id, run }, seat) : `/play/${resumed}`),
  );
  const save = useAction(async (deck: Deck) =>
    navigate(`/decks/${await saveNewDeck({ ...deck, format: run.format })}`),
  );
  const busy = play.isPending || save.isPending;
  const failure = play.failure ?? save.failure;
  const seats = [...run.players.keys()];
  const people = seats.filter((seat) => playerAt(run, seat).bot === undefined);
  const names = people.length > 1 ? run.players.map(({ name }) => name) : undefined;
  const illegal = people.filter(
    (seat) => !checkDeck(deckAt(run, seat), { format: run.format, pool: playerAt(run, seat).pool, legality }).legal,
  );
  const gamesAgainst = (seat: Seat): Run['games'] => run.games.filter(({ against }) => against === seat);
  const opponents = seats.slice(1);
  const toPlay = opponents.filter((seat) => !gamesAgainst(seat).some(({ outcome }) => outcome));
  const owed =
    toPlay.length > 0
      ? t('{count, plural, one {# opponent} other {# opponents}} still to play.', { count: toPlay.length })
      : t('You have played everyone.');
  return (
    <Page title={t(FORMAT_TITLES[run.format])}>
      <PageHeading
        title={t(FORMAT_TITLES[run.format])}
        lead={t('Set {set}, {title}', { set: run.set, title: SET_TITLES[run.set] })}
      >
        <LinkButton to={`/mythos/${run.format}`}>{t('Start another')}</LinkButton>
      </PageHeading>
      {failure && <Note tone="bad">{t('That did not work. {reason}', { reason: failure })}</Note>}
      {illegal.map((seat) => (
        <Note key={seat} tone="warning">
          {richText(
            names
              ? '{player}’s deck is not legal as it was left. <link>Finish it</link> before the next game.'
              : 'Your deck is not legal as it was left. <link>Finish it</link> before the next game.',
            { player: playerAt(run, seat).name, link: (words) => <Link to={`?deck=${seat}`}>{words}</Link> },
          )}
        </Note>
      ))}
      <Grid min={400} gap={5}>
        <Section aria-label={t('Games')} title={names ? t('Games') : tallyOf(run.games)} hint={!names && owed}>
          <List look="boxed">
            {opponents.map((seat) => {
              const games = gamesAgainst(seat);
              const unfinished = games.find(({ outcome }) => !outcome);
              const played = !toPlay.includes(seat);
              const { name } = playerAt(run, seat);
              const voice = voiceNaming([playerAt(run, 0).name, name], names ? undefined : 0);
              const variant = seat === toPlay[0] || names ? 'primary' : 'plain';
              return (
                <li key={seat}>
                  <ItemText>
                    <b>{names ? t('{one} against {other}', { one: playerAt(run, 0).name, other: name }) : name}</b>
                    {games.length === 0 && <Hint>{t('Not played yet')}</Hint>}
                    {games.map(({ id: game, outcome }) => (
                      <Hint key={game}>
                        <Status tone={!names && outcome && verdictOf(outcome, 0) === 'won' ? 'good' : undefined}>
                          {outcome ? outcomeLine(mythos.id, outcome, voice) : t('Under way')}
                        </Status>
                      </Hint>
                    ))}
                  </ItemText>
                  {played && !names && (
                    <DeckCards deck={{ ...deckAt(run, seat), name: t('{player}’s deck', { player: name }) }} />
                  )}
                  <Button
                    variant={variant}
                    disabled={busy || (illegal.length > 0 && !unfinished)}
                    onClick={() => play.run({ seat, resumed: unfinished?.id })}
                  >
                    {t(unfinished ? 'Continue' : played ? 'Play again' : 'Play // a game')}
                  </Button>
                </li>
              );
            })}
          </List>
        </Section>
        <Section
          aria-label={t('Decks')}
          title={t(names ? 'Decks' : 'Your deck')}
          hint={!names && t('You may change it between games.')}
        >
          <List look="boxed">
            {people.map((seat) => {
              const deck = deckAt(run, seat);
              return (
                <li key={seat}>
                  <ItemText>
                    <b>{names ? t('{player}’s deck', { player: playerAt(run, seat).name }) : shownDeckName(deck)}</b>
                    <Hint>
                      {t(
                        '{cards, plural, one {# card} other {# cards}}, {missions, plural, one {# Mission} other {# Missions}}',
                        { cards: deck.cards.length, missions: deck.missions.length },
                      )}
                    </Hint>
                  </ItemText>
                  {!names && (
                    <Button disabled={busy} onClick={() => save.run(deck)}>
                      {t('Save a copy')}
                    </Button>
                  )}
                  <LinkButton to={`?deck=${seat}`}>{t('Change // a verb')}</LinkButton>
                </li>
              );
            })}
          </List>
          {!names && (
            <div className={styles.cards}>
              <Picks cards={deckAt(run, 0).cards} missions={deckAt(run, 0).missions} />
            </div>
          )}
        </Section>
      </Grid>
    </Page>
  );
}
