// "Report a problem". It is built from what one viewer was shown, so it cannot hold anyone else's secret.

import { type Action, perform } from '../core/action.ts';
import { present } from '../core/assert.ts';
import type { Scenario } from '../core/notation.ts';
import type { GameTypes, Viewer } from '../core/rules.ts';
import { sameJson } from '../core/same-json.ts';
import { t } from '../words/messages.ts';
import { callsIn, type NotatedGame } from './moves.ts';

/** A view, with the events that led to it from the one before. */
export interface Moment<G extends GameTypes> {
  events: G['event'][];
  view: G['view'];
}

export interface Witness<G extends GameTypes> {
  viewer: Viewer;
  /** Oldest first, and never none. */
  moments: Moment<G>[];
}

const ACTIONS_BACK = 6;
const LINES_QUOTED = 12;
const MOST_TRIES = 5000;
/** Picking targets tells nothing until the last is picked. */
const MOST_SILENT = 16;

/** Looks for moves that give the viewer the same events, since a viewer is not told the others' choices. */
function retrace<G extends GameTypes>(
  { game, notation }: NotatedGame<G>,
  position: G['position'],
  events: G['event'][],
  viewer: Viewer,
): Action<G>[] | undefined {
  const { rules } = game;
  const seen = (all: G['event'][]): G['event'][] => all.flatMap((event) => rules.eventFor(event, viewer) ?? []);
  const wanted = seen(events);
  const calls = callsIn(game, game.seatsIn(notation.setupOf(position))).map(
    (call): Action<G> => ({ kind: 'call', call }),
  );
  let tries = 0;
  const search = (state: G['state'], told: number, silent: number): Action<G>[] | undefined => {
    if (told === wanted.length) return [];
    const [seat] = rules.waitingOn(state);
    if (seat === undefined || silent > MOST_SILENT) return undefined;
    const choices = rules.decision(state, seat).options.map((choice): Action<G> => ({ kind: 'choice', seat, choice }));
    for (const move of [...choices, ...calls]) {
      if (++tries > MOST_TRIES) return undefined;
      const next = rules.clone(state);
      const happened: G['event'][] = [];
      perform(rules, next, move, (event) => happened.push(event));
      const heard = seen(happened);
      const fits = heard.every((event, index) => sameJson(event, wanted[told + index]));
      if (!fits || (heard.length === 0 && move.kind === 'call')) continue;
      const rest = search(next, told + heard.length, heard.length > 0 ? 0 : silent + 1);
      if (rest) return [move, ...rest];
    }
    return undefined;
  };
  return search(rules.fromPosition(position), 0, 0);
}

function recentActions<G extends GameTypes>(
  notated: NotatedGame<G>,
  { viewer, moments }: Witness<G>,
): Pick<Scenario<G>, 'position' | 'moves'> | undefined {
  const { rules } = notated.game;
  const starts = moments.flatMap(({ view }, index) => {
    const later = moments.slice(index + 1).flatMap(({ events }) => events);
    const position = later.length > 0 && rules.toPosition(notated.notation.imagine(view, later));
    return position ? [{ position, later }] : [];
  });
  // After a shuffle the viewer draws other cards than they did, which an onlooker would not notice.
  for (const { position, later } of starts.slice(-ACTIONS_BACK)) {
    const moves = retrace(notated, position, later, viewer) ?? retrace(notated, position, later, 'spectator');
    if (moves) return { position, moves };
  }
  return undefined;
}

export function reportOf<G extends GameTypes>(
  notated: NotatedGame<G>,
  witness: Witness<G>,
  problem: string,
): Scenario<G> {
  const { game, notation } = notated;
  const { rules } = game;
  const report = (found: Pick<Scenario<G>, 'position' | 'moves'>, ...notes: string[]): Scenario<G> => ({
    game: game.id,
    title: t('A problem report'),
    notes: [problem, t('Cards that the reporter had not seen are invented.'), ...notes].filter(Boolean).join('\n'),
    ...found,
  });
  const recent = recentActions(notated, witness);
  if (recent) return report(recent);

  const state = notation.imagine(present(witness.moments.at(-1), 'view').view, []);
  const lines = witness.moments
    .flatMap(({ events }) => events)
    .slice(-LINES_QUOTED)
    .map((event) => notation.narrate(event, state));
  const isMidway = rules.toPosition(state) === undefined;
  while (rules.toPosition(state) === undefined) {
    const seat = present(rules.waitingOn(state)[0], 'decider');
    rules.apply(state, seat, rules.decision(state, seat).options.at(-1));
  }
  const heading = isMidway
    ? t('This is the position once the action under way was finished with invented answers:')
    : t('This is the position after these last events:');
  return report({ position: present(rules.toPosition(state), 'Position'), moves: [] }, heading, ...lines);
}
