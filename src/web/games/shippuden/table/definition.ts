import { useMemo, useState } from 'react';
import type { Seat } from '../../../../core/rules.ts';
import { clockwise } from '../../../../games/shippuden/public/queries.ts';
import type { Shippuden } from '../../../../games/shippuden/types.ts';
import { logLine } from '../../../../games/shippuden/wording/log.ts';
import { linesOf } from '../../../../games/shippuden/wording/log-lines.ts';
import type { Phrase } from '../../../../games/shippuden/wording/phrase.ts';
import { waitingLine } from '../../../../games/shippuden/wording/prompts.ts';
import { reasonText } from '../../../../games/shippuden/wording/reasons.ts';
import type { Scene as TableScene } from '../../../play/table/scene.ts';
import type { TableDefinition } from '../../../play/table/table-definition.ts';
import type { LiveTable } from '../../../play/table/use-connected-table.ts';
import { paceFor } from './pace.ts';
import { Answers, questionLine } from './questions.tsx';
import type { Question, Scene } from './scene.ts';
import { ScoreSheet } from './score-sheet.tsx';
import { Screen } from './screen.tsx';
import { spotsOf } from './spots.ts';
import { useAnswering } from './use-answering.ts';
import { Words } from './words.tsx';

type CommonScene = TableScene<Shippuden, Question>;

/** Someone who may see every hand, or none, follows the turn round the table. */
function nearSeat({ view, near, question }: CommonScene, live: LiveTable<Shippuden> | undefined): Seat {
  if (!live) return typeof view.viewer === 'number' ? near : view.turn.seat;
  const { localSeats } = live.table;
  if (!view.options.openHands && localSeats.length > 0) return live.awaited ?? near;
  if (question && !question.anyone) return question.view.decider;
  return clockwise(view, view.turn.seat).find((seat) => live.people.includes(seat)) ?? localSeats[0] ?? view.turn.seat;
}

function useScene(common: CommonScene, live?: LiveTable<Shippuden>): Scene {
  const { view, voice, log } = common;
  // A view may bring its own copy of the packs, from which the box would be built again.
  const [{ revision, packs }] = useState(view);
  const teller = useMemo(() => ({ ...voice, revision, packs }), [voice, revision, packs]);
  return { ...common, view: { ...view, packs }, near: nearSeat(common, live), teller, lines: linesOf(log, teller) };
}

export const shippudenTable: TableDefinition<Shippuden, Scene, Phrase> = {
  id: 'shippuden',
  pace: paceFor,
  hasOpenHands: ({ options }) => options.openHands,
  hasInstantBots: true,
  useAnswering,
  useScene,
  spotsOf,
  Screen,
  Answers,
  ScoreSheet,
  Words,
  lines: {
    question: questionLine,
    latest: ({ lines, teller }) => {
      const latest = lines.at(-1);
      return latest && logLine(latest, teller);
    },
    waiting: ({ view, teller }) => waitingLine(view, teller),
    replayStep: (events, { teller }) => {
      const lines = linesOf(events, teller);
      const headline = lines.findLast(([{ type }]) => type === 'ended' || type === 'turnBegan') ?? lines[0];
      return headline ? logLine(headline, teller) : [];
    },
    refusal: (reason) => reasonText(reason),
  },
};
