// An event's stored facts without a deleted player. The account's id stays: it leads to nobody, and facts refer to it.

import { sameJson } from '../../core/same-json.ts';
import { writeDecklist } from '../../games/mythos/decks/write.ts';
import { DELETED_PLAYER } from '../../text/placeholder-names.ts';
import type { Fact, Founding } from '../../tournaments/facts.ts';
import { withTexts } from '../../tournaments/setting-texts.ts';
import type { Decklist, EntrantId } from '../../tournaments/tournament.ts';
import { redactor } from '../base/redact.ts';
import type { Player } from '../base/services.ts';
import { unnamedDeck } from '../games/mythos/unnamed-deck.ts';
import type { Database } from '../storage/database.ts';

export type FactRow = Pick<Database['event_facts'], 'seq' | 'by_id' | 'by_name'> & { fact: Fact | Founding };

/** Only the cards are kept. Its problems quote its lines. */
function bareList({ deck, problems, override }: Decklist): Decklist {
  const bare = unnamedDeck(deck);
  return {
    text: writeDecklist(bare),
    deck: bare,
    problems: problems.map(() => ({ code: 'erased' })),
    warnings: [],
    ...(override !== undefined && { override: '' }),
  };
}

interface Traces {
  entries: Set<EntrantId>;
  /** Every name that they have gone by here. */
  names: string[];
  hasOrganised: boolean;
}

function tracesOf({ id, name }: Player, rows: FactRow[]): Traces {
  const entries = new Set<EntrantId>();
  let hasOrganised = false;
  for (const { fact, by_id } of rows) {
    if (fact.kind === 'entered' && fact.entrant.playerId === id) entries.add(fact.entrant.id);
    // An entry that has moved on belongs to its new account.
    if (fact.kind === 'entryTakenUp') entries[fact.playerId === id ? 'add' : 'delete'](fact.entrant);
    if (fact.kind === 'entryGivenBack') entries.delete(fact.entrant);
    if ('organiser' in fact && fact.organiser.playerId === id) hasOrganised = true;
    // In a club, others than its founder write an event's texts.
    if ('settings' in fact && by_id === id) hasOrganised = true;
  }
  const names = rows.flatMap(({ fact, by_id, by_name }) => [
    ...(by_id === id && by_name !== null ? [by_name] : []),
    ...(fact.kind === 'entered' && entries.has(fact.entrant.id) ? [fact.entrant.name] : []),
    ...(fact.kind === 'renamed' && entries.has(fact.entrant) ? [fact.name] : []),
  ]);
  return { entries, names: [name, ...names], hasOrganised };
}

/**
 * Given all of an event's rows, it returns each as it must be rewritten, or undefined if it can stay. `isQuoted` says
 * that the event took its texts from something that they wrote.
 */
export function factRedactor(
  player: Player,
  rows: FactRow[],
  isQuoted: boolean,
): (row: FactRow) => FactRow | undefined {
  const { entries, names, hasOrganised } = tracesOf(player, rows);
  const redact = redactor(names);
  const nobody = { playerId: player.id, name: DELETED_PLAYER };
  /** A note about the deleted player is removed entirely. */
  const noteOn = (entrant: EntrantId, note: string): string => (entries.has(entrant) ? '' : redact(note));

  const withoutWords = (fact: FactRow['fact']): FactRow['fact'] => {
    switch (fact.kind) {
      case 'founded':
      case 'settings':
        // Only if they organised it, or anyone could spoil an event's name by entering under one of its words.
        return hasOrganised || isQuoted ? { ...fact, settings: withTexts(fact.settings, redact) } : fact;
      case 'entered':
        return entries.has(fact.entrant.id) ? { ...fact, entrant: { ...fact.entrant, name: DELETED_PLAYER } } : fact;
      case 'renamed':
        return entries.has(fact.entrant) ? { ...fact, name: DELETED_PLAYER } : fact;
      case 'decklist': {
        const { decklist } = fact;
        if (entries.has(fact.entrant)) return { ...fact, decklist: bareList(decklist) };
        return decklist.override ? { ...fact, decklist: { ...decklist, override: redact(decklist.override) } } : fact;
      }
      case 'judgeCalled':
      case 'callAnswered':
        return { ...fact, call: { ...fact.call, note: noteOn(fact.call.by, fact.call.note) } };
      case 'ruled': {
        const { ruling } = fact;
        return 'note' in ruling ? { ...fact, ruling: { ...ruling, note: noteOn(ruling.entrant, ruling.note) } } : fact;
      }
      case 'penalty':
      case 'proxy':
        return { ...fact, note: noteOn(fact.entrant, fact.note) };
      default:
        return fact;
    }
  };

  return (row) => {
    let fact = withoutWords(row.fact);
    if ('organiser' in fact && fact.organiser.playerId === player.id) fact = { ...fact, organiser: nobody };
    if ('judge' in fact && fact.judge.playerId === player.id) fact = { ...fact, judge: nobody };
    if (row.by_id === player.id) return { ...row, fact, by_id: null, by_name: DELETED_PLAYER };
    return fact === row.fact || sameJson(fact, row.fact) ? undefined : { ...row, fact };
  };
}
