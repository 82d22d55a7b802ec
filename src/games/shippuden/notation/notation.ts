import { perform } from '../../../core/action.ts';
import { type Notation, SEAT_VOICE } from '../../../core/notation.ts';
import { t } from '../../../words/messages.ts';
import { NEWEST_REVISION } from '../cards/built-in.ts';
import type { Position } from '../positions/position.ts';
import { decision } from '../rules/engine.ts';
import { rules } from '../rules/rules.ts';
import type { State } from '../rules/state.ts';
import type { Shippuden } from '../types.ts';
import { logLine, type Teller } from '../wording/log.ts';
import { plain } from '../wording/phrase.ts';
import { promptLine } from '../wording/prompts.ts';
import { stepsText } from '../wording/steps.ts';
import { listen, objection } from './grounds.ts';
import { imagine } from './imagine.ts';
import { answerVerbs, attempts, slips, spell } from './moves.ts';
import { problems } from './problems.ts';
import { readPosition } from './read.ts';
import { writePosition } from './write.ts';

function blank(): Position {
  const cards = { hand: 'Punch x4, Vulnerability', deck: 'Punch x3, Vulnerability x2' };
  const players = { P1: { character: 'Naruto', ...cards }, P2: { character: 'Jiraiya', ...cards } };
  return readPosition(players, NEWEST_REVISION);
}

function tellerOf({ revision, packs }: State): Teller {
  return { ...SEAT_VOICE, revision, packs };
}

function question(state: State): string | undefined {
  const asked = decision(state, state.decider);
  const { prompt } = asked;
  if (prompt.kind === 'turn') return undefined;
  const options =
    prompt.kind === 'choose'
      ? prompt.options.map((steps, index) =>
          t('Option {number}: {effect}', { number: index + 1, effect: stepsText(steps) }),
        )
      : [];
  return [plain(promptLine(asked, tellerOf(state))), ...options].join(' ');
}

export const shippudenNotation: Notation<Shippuden> = {
  blank,
  setupOf: ({ revision, players, options, packs }) => ({ revision, players: players.length, options, packs }),
  problems,
  read: readPosition,
  write: writePosition,
  spell,
  attempts,
  slips,
  question,
  answerVerbs,
  objection,
  narrate: (event, state) => plain(logLine([event], tellerOf(state))),
  explainMove: (state, move, audience) => perform(rules, state, move, listen(state, audience)),
  imagine,
};
