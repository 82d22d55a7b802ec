// The rulings that stand, as the desk and the player concerned are told them.
import type { ExtensionView, RulingView } from '../../protocol/events.ts';
import { isServedIn } from '../../tournaments/derived.ts';
import { isCancelledIn } from '../../tournaments/match-result.ts';
import { bearsOn, type Given, keepsOut, type PlayerRuling, rulingsOn } from '../../tournaments/rulings.ts';
import type { EntrantId, Tournament } from '../../tournaments/tournament.ts';
import type { Ledger } from './ledgers.ts';
import { seatingIn } from './public-views.ts';

function rulingView(ledger: Ledger, ruling: Given<PlayerRuling>): RulingView {
  const { rounds } = ledger.tournament;
  const { id, kind, round, from, isFixed, isWithdrawn } = ruling;
  if (isWithdrawn) return { id, kind, round, note: '', isWithdrawn };
  const felt = rounds.findLast((each) => {
    const match = bearsOn(ruling, each.number) ? seatingIn(ledger, each).get(ruling.entrant) : undefined;
    return match && (kind === 'gameLoss' ? isServedIn(match, ruling) : match.byRuling);
  });
  const feltAt = felt && seatingIn(ledger, felt).get(ruling.entrant);
  const isOwed = kind === 'gameLoss' && !isFixed && !felt && from >= rounds.length;
  return {
    id,
    kind,
    round,
    note: 'note' in ruling ? ruling.note : '',
    countsIn: felt?.number,
    ...(keepsOut(ruling) && { keepsOut: true }),
    ...(isOwed && { isOwed }),
    ...(feltAt && isCancelledIn(feltAt, ruling) && { isCancelled: true }),
    ...(isFixed && { isFixed }),
  };
}

export function rulingViews(ledger: Ledger, id: EntrantId): RulingView[] {
  return rulingsOn(ledger.tournament, id).map((ruling) => rulingView(ledger, ruling));
}

/** With the recent ones that were withdrawn, so that the player hears of that. */
export function ownRulingViews(ledger: Ledger, id: EntrantId): RulingView[] {
  const { rulingsByEntrant, rounds } = ledger.tournament;
  const told = rulingsByEntrant[id]?.filter(({ isWithdrawn, from }) => !isWithdrawn || from >= rounds.length) ?? [];
  return told.map((ruling) => rulingView(ledger, ruling));
}

export function extensionViews({ extensions }: Tournament): ExtensionView[] {
  return extensions.flatMap((ruling) => {
    const { id, round, minutes, isWithdrawn } = ruling;
    return isWithdrawn ? [] : { id, round, minutes, table: ruling.kind === 'tableTime' ? ruling.table : undefined };
  });
}
