// Features that both networks use.
import { lookupOf } from '../../../core/lookup.ts';
import type { Sheet } from '../../../core/sheet.ts';
import type { CardId } from '../cards/card.ts';
import { CARDS } from '../cards/catalogue.ts';
import type { Board } from '../heuristics/board.ts';
import { winnerSign } from '../heuristics/play-model.ts';
import { opponentOf } from '../rules/basics.ts';

/** Returns what notes a card in one of these roles. It holds whatever the card's figures and lines do not say. */
export function cardRows(sheet: Sheet, roles: readonly string[]): (card: CardId, role: number) => void {
  const ids = CARDS.map(({ id }) => id);
  const starts = lookupOf(Object.entries(sheet.rows(ids, roles.length, 'card ')));
  return (card, role) => {
    const start = starts[card];
    if (start !== undefined) sheet.add(start + role, 1);
  };
}

export function kindRows(sheet: Sheet, prefix: string, kinds: string[]): (kind: string) => void {
  const slots = new Map(Object.entries(sheet.rows(kinds, 1, `${prefix} `)));
  return (kind) => {
    const slot = slots.get(kind);
    if (slot !== undefined) sheet.add(slot, 1);
  };
}

/** The lead in points if the Missions were scored this many times as they stand, with half a point for the Edge. */
export function projectedLead({ state, side, fronts }: Board, scorings: number): number {
  let lead = state.players[side].points - state.players[opponentOf(side)].points + (state.edge === side ? 0.5 : -0.5);
  for (const front of fronts) lead += scorings * front.value * winnerSign(front.ours, front.theirs, front.lead);
  return lead;
}
