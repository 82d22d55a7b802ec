import { Fields } from '../../../core/fields.ts';
import { JUDGES_VOICE, type Notation } from '../../../core/notation.ts';
import { NEWEST_REVISION } from '../cards/built-in.ts';
import type { Position } from '../positions/position.ts';
import { decision } from '../rules/engine.ts';
import type { State } from '../rules/state.ts';
import type { Shippuden } from '../types.ts';
import { logLine, type Teller } from '../wording/log.ts';
import { plain } from '../wording/phrase.ts';
import { promptLine } from '../wording/prompts.ts';
import { stepsText } from '../wording/steps.ts';
import { grounds, objection } from './grounds.ts';
import { imagine } from './imagine.ts';
import { attempts, slips, spell } from './moves.ts';
import { problems } from './problems.ts';
import { readPosition } from './read.ts';
import { writePosition } from './write.ts';

function blank(): Position {
  const cards = { hand: 'Punch x4, Vulnerability', deck: 'Punch x3, Vulnerability x2' };
  const players = { P1: { character: 'Naruto', ...cards }, P2: { character: 'Jiraiya', ...cards } };
  return readPosition(new Fields(Object.entries(players), ''), NEWEST_REVISION);
}

function tellerOf({ revision, packs }: State): Teller {
  return { ...JUDGES_VOICE, revision, packs };
}

function question(state: State): string | undefined {
  const asked = decision(state, state.decider);
  const { prompt } = asked;
  if (prompt.kind === 'turn') return undefined;
  const options =
    prompt.kind === 'choose' ? prompt.options.map((steps, index) => `Option ${index + 1}: ${stepsText(steps)}`) : [];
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
  objection,
  narrate: (event, state) => plain(logLine([event], tellerOf(state))),
  grounds,
  imagine,
};
