import { capitalised, type Voice } from '../../../../core/phrase.ts';
import { SIDES } from '../../../../games/mythos/public/terms.ts';
import type { View } from '../../../../games/mythos/public/types.ts';

/** E6, by the turns left. */
const TIME_CALLED = [
  'The game ends with this scoring.',
  'This is the last action. Then the Missions score and the game ends.',
  'One last action each, then the Missions score and the game ends.',
];

/** What a clock that has run out means for the rest of the game. */
export function timeNotes({ phase, lastTurns, players }: View, voice: Voice): string[] {
  if (phase === 'over') return [];
  if (lastTurns !== null) return [`Time is called. ${TIME_CALLED[lastTurns]} The Edge stays where it is.`];
  return SIDES.filter((side) => players[side].outOfTime).map(
    (side) =>
      `${capitalised(voice.name(side))} ran out of time, and must pass without taking the Edge. Points still decide the game (our ruling).`,
  );
}
