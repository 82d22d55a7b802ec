import type { AdvisedMove } from '../../../analysis/advice.ts';
import type { Reason } from '../../../core/advising.ts';
import type { Decision, GameTypes } from '../../../core/rules.ts';
import { isSameChoice } from '../../../core/same-choice.ts';
import type { GameScreens } from '../client/game-screens.ts';

export interface Advised {
  screens: GameScreens;
  /** The advised seat's. */
  view: GameTypes['view'];
  decision: Decision<GameTypes>;
  /** Best first. */
  moves?: AdvisedMove<GameTypes>[];
  /** A short word, such as "Played", for one of `moves` or for a further move. */
  tagged?: { tag: string; move: AdvisedMove<GameTypes> }[];
}

/** A move as it is listed. */
export interface Row extends Pick<AdvisedMove<GameTypes>, 'choice' | 'chance' | 'line'> {
  /** Its number, or the initial of its tag. The board is marked with it. */
  sign: string;
  tag?: string;
  /** The move, as a sentence. */
  name: string;
  /** A small screen has room for only the first. */
  reasons: string[];
}

/** "Overall…" sums the others up. */
function inReadingOrder(reasons: Reason[]): Reason[] {
  return reasons.toSorted((one, other) => Number(one.code === 'close') - Number(other.code === 'close'));
}

export function rowsOf({ screens, view, decision, moves, tagged = [] }: Advised): Row[] {
  if (!moves) return [];
  const all = [...moves, ...tagged.map(({ move }) => move)];
  const rows = all
    .filter(({ choice }, place) => all.findIndex((other) => isSameChoice(other.choice, choice)) === place)
    .map(({ choice, chance, line, why, givesUp }, place) => {
      const tag = tagged.find(({ move }) => isSameChoice(move.choice, choice))?.tag;
      return {
        choice,
        chance,
        line,
        tag,
        sign: place < moves.length ? `${place + 1}` : (tag?.charAt(0) ?? ''),
        name: screens.describeChoice(view, decision, choice).replace(/[^”»]$/, '$&.'),
        reasons: inReadingOrder([...givesUp, ...why]).map((reason) => screens.describeReason(view, reason)),
      };
    });
  // A further move may have done better than the second or third.
  return [...rows.slice(0, 1), ...rows.slice(1).sort((one, other) => other.chance - one.chance)];
}
