import { fastRandom, seedFrom } from '../../../core/random.ts';
import { NEWEST_REVISION } from '../cards/built-in.ts';
import type { CardId } from '../cards/card.ts';
import { restocked } from '../notation/stock.ts';
import type { Position } from '../positions/position.ts';
import { STANDARD_OPTIONS } from '../rules/setup-options.ts';

export const NARUTO = 'character-naruto';
const JIRAIYA = 'character-jiraiya';

const punches = (count: number): CardId[] => Array(count).fill('punch');
const vulnerabilities = (count: number): CardId[] => Array(count).fill('vulnerability');

function player(
  character: CardId,
  hand: CardId[],
  deck: CardId[],
  discard: CardId[] = [],
): Position['players'][number] {
  return { character, partner: null, faceDown: null, hand, deck, discard, locations: [], shown: [], knownTop: 0 };
}

type Layout = Pick<Position, 'players' | 'lineUp' | 'archenemy' | 'level' | 'faceDownArchenemies'>;

/** The start of the learner's turn. `top` are the next cards of the main deck. */
function laidOut(number: number, layout: Layout, top: CardId[]): Position {
  const position: Position = {
    format: 1,
    revision: NEWEST_REVISION,
    options: STANDARD_OPTIONS,
    packs: [],
    phase: 'turn',
    first: 0,
    turn: { seat: 0, number, power: 0, chakra: 0, chakraFactor: 1, played: [], discounts: [], used: [] },
    offered: [],
    mainDeck: top,
    stacks: { kick: 0, handSign: 0, weakness: 0 },
    destroyed: [],
    lastProgress: number - 1,
    // Chosen so that the learner's first shuffle deals both purchases and three Punches.
    seed: seedFrom(fastRandom('lesson 69')),
    result: null,
    ending: null,
    ...layout,
  };
  return { ...restocked(position, top), faceDownArchenemies: layout.faceDownArchenemies };
}

const starting = (character: CardId): Position['players'][number] =>
  player(character, [...punches(3), ...vulnerabilities(2)], [...punches(4), ...vulnerabilities(1)]);

export const OPENING = laidOut(
  1,
  {
    players: [starting(NARUTO), starting(JIRAIYA)],
    lineUp: ['kiba', 'haku', 'kakashi', 'danzo', 'chidori'],
    archenemy: 'orochimaru',
    level: 1,
    faceDownArchenemies: ['sasori', 'deidara', 'hidan', 'itachi', 'konan', 'nagato', 'tobi'],
  },
  ['raikage', 'dark-naruto'],
);

/** The learner holds the hand of Z1. */
export const ENDGAME = laidOut(
  25,
  {
    players: [
      player(
        NARUTO,
        [...punches(2), 'danzo', 'kakashi', 'vulnerability'],
        ['substitution', 'raikage', ...punches(2), 'vulnerability', 'orochimaru', 'kiba', 'punch'],
        ['sasori', 'hidan', 'haku', 'kick', ...punches(2), 'vulnerability'],
      ),
      player(
        JIRAIYA,
        [...punches(4), 'vulnerability'],
        ['chidori', 'itachi', 'kick', 'kunai', 'punch', 'deidara', 'vulnerability'],
        [
          'konan',
          'rasengan',
          'giant-fan',
          'zabuza',
          'shadow-clone',
          'kunai',
          'kick',
          'kick',
          ...punches(2),
          'vulnerability',
        ],
      ),
    ],
    lineUp: ['tenten', 'dark-naruto', 'white-zetsu', 'tsunade', 'chakra-blades'],
    archenemy: 'nagato',
    level: 3,
    faceDownArchenemies: ['tobi'],
  },
  [],
);
