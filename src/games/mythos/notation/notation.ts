import { perform } from '../../../core/action.ts';
import { type Notation, playerName, SEAT_VOICE } from '../../../core/notation.ts';
import { NEWEST } from '../cards/pinned.ts';
import { fromPosition, type Position } from '../positions/position.ts';
import type { Deck, Setup, Side } from '../rules/basics.ts';
import { decision } from '../rules/engine.ts';
import { rules } from '../rules/rules.ts';
import type { State } from '../rules/state.ts';
import { view } from '../rules/view.ts';
import type { Mythos } from '../types.ts';
import { logLine } from '../wording/log.ts';
import { plain } from '../wording/phrase.ts';
import { promptLine } from '../wording/prompts.ts';
import { figures, objection } from './grounds.ts';
import { imagine } from './imagine.ts';
import { listen } from './listen.ts';
import { answerVerbs, attempts, slips, spell } from './moves.ts';
import { problems } from './problems.ts';
import { readPosition, USUAL_MISSION } from './read.ts';
import { writePosition } from './write.ts';

function blank(): Position {
  const player = { chakra: '5' };
  return readPosition({ missions: USUAL_MISSION, P1: player, P2: player }, NEWEST.revision);
}

function setupOf(position: Position): Setup {
  const { revision, players, characters, attachments, missions } = fromPosition(position);
  const inPlay = [...characters.flatMap(({ stack }) => stack), ...attachments];
  const deckOf = (side: Side): Deck => {
    const { hand, deck, discard } = players[side];
    const owned = [...hand, ...deck, ...inPlay].filter(({ owner }) => owner === side).map(({ card }) => card);
    return { name: playerName(side), cards: [...owned, ...discard], missions: [...missions] };
  };
  return { revision, decks: [deckOf(0), deckOf(1)], layout: position.layout };
}

function question(state: State): string | undefined {
  const { prompt } = decision(state, state.decider);
  return prompt.kind === 'turn' ? undefined : plain(promptLine(prompt, view(state, 'referee')));
}

export const mythosNotation: Notation<Mythos> = {
  blank,
  setupOf,
  problems,
  read: readPosition,
  write: writePosition,
  spell,
  attempts,
  slips,
  question,
  answerVerbs,
  objection,
  narrate: (event) => plain(logLine(event, SEAT_VOICE)),
  explainMove: (state, move, audience) => perform(rules, state, move, listen(state, audience)),
  figures,
  imagine,
};
