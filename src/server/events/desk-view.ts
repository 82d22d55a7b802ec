// What the organiser and the judges are told. It holds keys beside names and notes, so it is never compressed.
import type { DeskEntrant, DeskView } from '../../protocol/events.ts';
import { titleOf } from '../../tournaments/champion.ts';
import { mayHoldLink } from '../../tournaments/entry-links.ts';
import { withoutDeck } from '../../tournaments/progress.ts';
import { isUnnamed } from '../../tournaments/publicity.ts';
import { isCompeting, listsOpenedBy } from '../../tournaments/scouting.ts';
import { type Decklist, type Entrant, isComplete, judgeKeyOf, roleOf } from '../../tournaments/tournament.ts';
import { warningsOf } from '../../tournaments/warnings.ts';
import type { Ledger } from './ledgers.ts';
import { markAt, seenUpTo } from './marks.ts';
import { remembered } from './remembered.ts';
import { extensionViews, rulingViews } from './ruling-views.ts';

function decklistStatus(decklist: Decklist | undefined): DeskEntrant['decklist'] {
  if (!decklist) return 'none';
  if (decklist.problems.length > 0) return decklist.override === undefined ? 'problems' : 'overridden';
  return decklist.warnings.length > 0 ? 'warnings' : 'legal';
}

function deskEntrant(ledger: Ledger, entrant: Entrant): DeskEntrant {
  const { id, name, status, bot, key, playerId, decklist, hasPaid } = entrant;
  return {
    id,
    name,
    status,
    bot,
    key,
    rulings: rulingViews(ledger, id),
    hasPhone: playerId !== undefined,
    hasPaid,
    isUnnamed: isUnnamed(ledger.tournament, entrant) || undefined,
    decklist: decklistStatus(decklist),
  };
}

const outlook = remembered(
  ({ log }) => log.length,
  ({ tournament }): Pick<DeskView, 'title' | 'warnings'> => {
    const round = tournament.rounds.at(-1);
    return { warnings: warningsOf(tournament), title: round && isComplete(round) ? titleOf(tournament) : undefined };
  },
);

export function deskSince(
  ledger: Ledger,
  playerId: string,
  noShows: DeskView['noShows'],
  since: string | undefined,
): DeskView {
  const { tournament, changes } = ledger;
  const { seed, checklist, calls, proxies, judges, rounds } = tournament;
  // Which links they are shown depends on it.
  const audience = isCompeting(tournament, playerId) ? 'playing' : '';
  const seen = seenUpTo(ledger, since, audience);
  const entrants = tournament.entrants.filter(({ id, status }) =>
    seen < 0 ? status !== 'removed' : changes.entrants.hasChanged(id, seen),
  );
  const mayHold = mayHoldLink(tournament, playerId);
  return {
    mark: markAt(ledger, changes.entrants.latest, audience),
    ...(seen >= 0 && { isPartial: true }),
    seed,
    checklist,
    entrants: entrants.map((each) => deskEntrant(ledger, mayHold(each) ? each : { ...each, key: undefined })),
    withoutDeck: rounds.length > 0 ? [] : withoutDeck(tournament).map(({ id }) => id),
    openedLists: listsOpenedBy(tournament, playerId),
    ...outlook(ledger),
    noShows,
    calls,
    extensions: extensionViews(tournament),
    proxies,
    judges,
    judgeKey: roleOf(tournament, playerId) === 'organiser' ? judgeKeyOf(tournament) : undefined,
  };
}
