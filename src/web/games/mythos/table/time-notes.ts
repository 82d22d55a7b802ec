import { playerNoun, type Voice } from '../../../../core/voice.ts';
import { SIDES } from '../../../../games/mythos/public/constants.ts';
import type { View } from '../../../../games/mythos/public/types.ts';
import { msg, t } from '../../../../words/messages.ts';
import { capitalised, sayText } from '../../../../words/phrase.ts';

/** E6, by the turns left. */
const TIME_CALLED = [
  msg('Time is called. The game ends with this scoring. The Edge stays where it is.'),
  msg(
    'Time is called. This is the last action. Then the Missions score and the game ends. The Edge stays where it is.',
  ),
  msg('Time is called. One last action each, then the Missions score and the game ends. The Edge stays where it is.'),
];

/** What a clock that has run out means for the rest of the game. */
export function timeNotes({ phase, lastTurns, players }: View, voice: Voice): string[] {
  if (phase === 'over') return [];
  const called = lastTurns !== null && TIME_CALLED[lastTurns];
  if (called) return [t(called)];
  return SIDES.filter((side) => players[side].outOfTime).map((side) =>
    capitalised(
      sayText(
        '{player} ran out of time, and must pass without taking the Edge. Points still decide the game (our ruling).',
        { player: playerNoun(voice, side) },
      ),
    ),
  );
}
