// What the explanation says of triggered lines: who orders them, and why one that fits an event did not trigger.

import { because, type Grounds, playerName, type Remark } from '../../../core/notation.ts';
import { listed } from '../../../words/lists.ts';
import { cardOf } from '../cards/pinned.ts';
import { noteDefeats } from '../effects/fates.ts';
import { type FateFrame, isMissions, type TriggersFrame } from '../effects/frames.ts';
import { askTriggers, orderingSide } from '../effects/trigger-order.ts';
import type { EventOf } from '../rules/events.ts';
import { characterById, type State } from '../rules/state.ts';
import { fire, type Miss, type Missed } from '../rules/triggers.ts';
import { remarkOn } from './lines.ts';

const MISSES: Record<Miss, Grounds> = {
  arriving: because('A card does not see its own arrival.', 'M13.28'),
  leaving: because('Its own card is defeated or hidden by the same effect.', 'M13.28'),
  sameName: because('The name was already there, on the Character that was upgraded.', 'M19.11'),
};

function misses(state: State, gather: (missed: Missed) => void): Remark[] {
  // A card that falls with several others misses each of them, which is worth saying once.
  const found = new Map<string, Remark>();
  gather(({ card, line, source }, miss) =>
    found.set(`${source} ${card} ${line}`, remarkOn(state, { card, line }, 'did not trigger', MISSES[miss])),
  );
  return [...found.values()];
}

/** Of a face-up play that has just been made. */
export function missedPlay(state: State, { who, onto }: EventOf<'played'>): Remark[] {
  const occasion = { subject: characterById(state, who.id), upgraded: onto && cardOf(state, onto).name };
  return misses(state, (missed) => fire(state, 'played', occasion, [], missed));
}

/** Of defeats that are about to happen. */
export function missedDefeats(state: State, frame: FateFrame): Remark[] {
  return misses(state, (missed) => noteDefeats(state, frame, [], missed));
}

export function ordering(state: State, frame: TriggersFrame): Remark | undefined {
  const { pending } = frame;
  if (pending.length < 2) return undefined;
  const sources = pending.map(({ card, side }) => `${playerName(side)}’s ${cardOf(state, card).name}`);
  const names = [...new Set(sources)].map((name) => {
    const { length } = sources.filter((source) => source === name);
    return length > 1 ? `${name} (×${length})` : name;
  });
  const role = state.phase === 'action' ? 'The turn player' : 'It is nobody’s turn, so the Edge holder';
  const isMixed = pending.some(isMissions) && !pending.every(isMissions);
  const why = [
    `${role}, ${playerName(orderingSide(state))}, orders them, whoever controls them.`,
    isMixed && 'A Mission’s line comes last.',
    !askTriggers(state, frame) && 'No choice of order changes the result, so the player is not asked.',
  ];
  return {
    text: `The lines of ${listed(names)} triggered together.`,
    ...because(why.filter(Boolean).join(' '), 'M13.5', isMixed && 'M13.6'),
  };
}
