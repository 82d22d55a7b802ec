import { isSameChoice } from '../../../../core/same-choice.ts';
import { sideSchema } from '../../../../games/mythos/public/constants.ts';
import type { MythosEvent } from '../../../../games/mythos/public/types.ts';
import type { Mythos } from '../../../../games/mythos/types.ts';
import { logLine } from '../../../../games/mythos/wording/log.ts';
import { type Phrase, plain, say } from '../../../../games/mythos/wording/phrase.ts';
import {
  lossLine,
  promptLine,
  skippedLine,
  stagedLine,
  waitingLine,
} from '../../../../games/mythos/wording/prompts.ts';
import { reasonLine } from '../../../../games/mythos/wording/reasons.ts';
import { outcomeLine } from '../../../../games/outcome-words.ts';
import { t } from '../../../../words/messages.ts';
import { paragraph } from '../../../../words/phrase.ts';
import type { Guide } from '../../../play/table/guide.ts';
import type { TableDefinition } from '../../../play/table/table-definition.ts';
import { attachmentsLost } from './foresight.ts';
import { optionsFor } from './offers.ts';
import { mythosPace } from './pace.ts';
import { Answers } from './questions.tsx';
import type { Question, Scene } from './scene.ts';
import { ScoreSheet } from './score-sheet.tsx';
import { Screen } from './screen.tsx';
import { spotsOf } from './spots.ts';
import { timeNotes } from './time-notes.ts';
import { useAnswering } from './use-answering.tsx';
import { Words } from './words.tsx';

/** In a lesson, the card that the player picked up is not the one being taught. */
function isOffLesson(question: Question, guide: Guide | undefined): boolean {
  if (!guide?.strict || guide.move === undefined || !question.staged || !question.cancel) return false;
  return !optionsFor(question, question.staged).some((choice) => isSameChoice(choice, guide.move));
}

function questionLine(question: Question, guide: Guide | undefined): Phrase {
  const { view, prompt, options, staged, unconfirmed } = question;
  if (isOffLesson(question, guide)) return say('The coach has something else in mind. Press Cancel.');
  if (staged && unconfirmed) return lossLine(staged.card, attachmentsLost(question, unconfirmed));
  if (options.every(({ kind }) => kind === 'decline') && prompt.kind === 'card') return skippedLine(prompt);
  if (!staged || prompt.kind === 'revealOrDefeat') return promptLine(prompt, view);
  return stagedLine(view, prompt, staged.card, staged.from === 'board', optionsFor(question, staged).length > 0);
}

/** The action, and the end of the round or game if it led to one. */
function replayStep(events: MythosEvent[], { voice }: Scene): Phrase {
  const [action] = events;
  const ending = events.findLast(({ type }) => type === 'roundEnded' || type === 'ended');
  return paragraph([...new Set([action, ending])].map((event) => (event ? logLine(event, voice) : [])));
}

export const mythosTable: TableDefinition<Mythos, Scene, Phrase> = {
  id: 'mythos',
  pace: () => mythosPace,
  useAnswering,
  useScene: (common, live) => ({
    ...common,
    near: sideSchema.parse(common.near),
    hurry: common.event && !live?.shown.held && live?.shown.status.decision ? live.shown.skip : undefined,
  }),
  spotsOf,
  Screen,
  Answers,
  ScoreSheet,
  Words,
  lines: {
    question: (question, { names, near }, { table }) => {
      const line = questionLine(question, table.guide);
      return table.judging ? [`${names[near]} – `, ...line] : line;
    },
    latest: ({ log, voice }) => {
      const latest = log.at(-1);
      return latest && logLine(latest, voice);
    },
    waiting: ({ view, voice, outcome }) =>
      outcome ? [`${outcomeLine('mythos', outcome, voice)}.`] : waitingLine(view.decider, view, voice),
    replayStep,
    refusal: (reason, { view, question }) =>
      plain(reasonLine(view, reason, question?.prompt.cause, question?.staged?.card)),
    notices: ({ view, voice }) => timeNotes(view, voice),
    // The near bar has no Hand pile to count.
    cover: ({ view, names, near }) =>
      t('{player} holds {count, plural, one {# card} other {# cards}}.', {
        player: names[near] ?? '',
        count: view.players[near].hand.length,
      }),
  },
};
