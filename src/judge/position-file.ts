// A Position with its moves, as YAML. See docs/position-files.md.

import { type Action, perform } from '../core/action.ts';
import {
  listField,
  numberField,
  parsed,
  quoted,
  refuse,
  someFields,
  textField,
  unread,
  wordField,
  written,
} from '../core/fields.ts';
import type { Game } from '../core/game.ts';
import { Refused, type Scenario, sentences } from '../core/notation.ts';
import { FIRST_REVISION } from '../core/revisions.ts';
import type { GameTypes } from '../core/rules.ts';
import { sameJson } from '../core/same-json.ts';
import { findNotation, GAME_IDS, isGameId, loadGame } from '../games/registry.ts';
import { textIn } from '../text/text-file.ts';
import { t } from '../words/messages.ts';
import { type NotatedGame, readMove, writeMove } from './moves.ts';
import { dataIn, POSITION_FILE_BYTES, tooLarge, yamlOf } from './position-yaml.ts';

const FORMAT = 1;
const FIRST_RULES = 1;

/** A file, as far as today's rules can follow it. */
export interface Reading {
  /** With the moves before any `stop`. */
  scenario: Scenario;
  /** Why no game could stand like this. Such a layout can still be mended, but none of its moves is played. */
  problems: string[];
  stop?: Stop;
  /** The app saved it under other rules, so its moves were legal when they were made. */
  rulesChanged: boolean;
}

/** The first move that does not fit. */
interface Stop {
  refused: Refused;
  /** That move and the ones after it. */
  unplayed: string[];
}

export async function loadNotatedGame(id: string): Promise<NotatedGame<GameTypes>> {
  if (!isGameId(id)) throw new Refused([t('There is no sandbox for {game}.', { game: id })]);
  const [game, notation] = await Promise.all([loadGame(id), findNotation(id)]);
  return { game, notation };
}

/** YAML takes "P1: passes" for a mapping. */
const moveLine = unread.transform((data) =>
  typeof data === 'string'
    ? data
    : Object.entries(data ?? {})
        .flat()
        .join(' '),
);

const kindSchema = someFields({ game: unread, format: numberField(1).default(FORMAT) });

const headSchema = someFields({
  game: wordField(GAME_IDS),
  revision: numberField(1).optional(),
  rulesVersion: numberField(1).optional(),
  title: textField.optional(),
  notes: textField.optional(),
  moves: listField(moveLine, /[;\n]/),
});

function readMoves<G extends GameTypes>(
  notated: NotatedGame<G>,
  position: G['position'],
  lines: string[],
): { moves: Action<G>[]; stop?: Stop } {
  const { game, notation } = notated;
  const state = game.rules.fromPosition(position);
  const seats = game.seatsIn(notation.setupOf(position));
  const moves: Action<G>[] = [];
  for (const [index, line] of lines.entries()) {
    try {
      const move = readMove(notated, state, seats, line);
      perform(game.rules, state, move);
      moves.push(move);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const refused = new Refused(
        [t('Move {number}, {move}: {cause}', { number: index + 1, move: quoted(line), cause: error.message })],
        error.impossible,
      );
      return { moves, stop: { refused, unplayed: lines.slice(index) } };
    }
  }
  return { moves };
}

/**
 * The first release named neither its rules nor its cards, and nor does a file written by hand. So its files are
 * told by their layout being spelt, field for field, as the app spells it.
 */
function isFirstReleaseFile({ notation }: NotatedGame<GameTypes>, data: object): boolean {
  const { format, game, title, notes, moves, ...layout } = data as Record<string, unknown>;
  if (format === undefined) return false;
  try {
    const position = notation.read(layout, FIRST_REVISION);
    return sameJson(dataIn(yamlOf(notation.write(position))), layout);
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}

/** Throws `Refused` if the layout cannot be read. */
export async function readPositionText(text: string): Promise<Reading> {
  const file = dataIn(text);
  const data = (typeof file === 'object' && !Array.isArray(file) && file) || {};
  const { game: id, format } = parsed(kindSchema, data);
  if (id === undefined) refuse(t('This is not a position file. One starts with “game: mythos” or “game: shippuden”.'));
  if (format > FORMAT) refuse(t('This file has format {format}, from a newer release. Update to open it.', { format }));
  const head = parsed(headSchema, data);
  const { title, notes, moves: lines } = head;
  const notated = await loadNotatedGame(head.game);
  const { game, notation } = notated;
  const named = { revision: head.revision, rules: head.rulesVersion };
  const isFirst = named.revision === undefined && named.rules === undefined && isFirstReleaseFile(notated, data);
  const { revision = game.revision, rules = game.rulesVersion } = isFirst
    ? { revision: FIRST_REVISION, rules: FIRST_RULES }
    : named;
  if (revision > game.revision) {
    refuse(t('This file has the cards of revision {revision}, from a newer release. Update to open it.', { revision }));
  }
  const position = notation.read(data, revision);
  const problems = notation.problems(position);
  const { moves, stop } =
    problems.length > 0 && lines.length > 0
      ? { moves: [], stop: { refused: new Refused(problems, true), unplayed: lines } }
      : readMoves(notated, position, lines);
  const scenario = { game: game.id, title, notes, position, moves };
  return { scenario, problems, stop, rulesChanged: rules !== game.rulesVersion };
}

export async function readPositionFile(file: Blob): Promise<Reading> {
  const text = await textIn(file, POSITION_FILE_BYTES);
  if (typeof text === 'string') return readPositionText(text);
  throw new Refused([text.code === 'tooLarge' ? tooLarge() : t('This is not a text file.')]);
}

/** Throws `Refused` unless the layout is possible and every move is legal. */
export async function readScenario(text: string): Promise<Scenario> {
  const { scenario, problems, stop } = await readPositionText(text);
  if (problems.length > 0) throw new Refused(problems, true);
  if (stop) throw stop.refused;
  return scenario;
}

/** Why the moves stop short, if they do. */
export function stopNote({ stop, rulesChanged }: Reading): string | undefined {
  if (!stop) return undefined;
  const lead = rulesChanged
    ? t('The rules have changed since this was saved, so its moves stop short.')
    : t('The moves stop short.');
  const unplayed = t('Not played: {moves}.', { moves: stop.unplayed.join('; ') });
  return `${sentences(lead, ...stop.refused.causes)}\n${unplayed}`;
}

/** A ruling made with cards that have since been corrected must not pass for today's. */
export function revisionNote(game: Game, { position: { revision } }: Scenario): string | undefined {
  if (revision === game.revision) return undefined;
  return t('This position has the cards of revision {revision}. Today’s are revision {newest}.', {
    revision,
    newest: game.revision,
  });
}

/** What the sandbox opens: the moves that fit, with the others and the reason kept in its notes. */
export function playablePart(reading: Reading): Scenario {
  const { scenario, stop, rulesChanged } = reading;
  if (!stop) return scenario;
  // A misspelt move is better mended than cut off.
  if (!stop.refused.impossible && !rulesChanged) throw stop.refused;
  return { ...scenario, notes: [stopNote(reading), scenario.notes].filter(Boolean).join('\n') };
}

export async function writeScenario({ game: id, title, notes, position, moves }: Scenario): Promise<string> {
  const notated = await loadNotatedGame(id);
  const { game, notation } = notated;
  const state = game.rules.fromPosition(position);
  const lines = moves.map((move) => {
    const line = writeMove(notated, state, move);
    perform(game.rules, state, move);
    return line;
  });
  const pins = { revision: position.revision, rulesVersion: game.rulesVersion };
  const head = { format: FORMAT, game: id, ...pins, title: title || undefined, notes: notes || undefined };
  return yamlOf(written({ ...head, ...notation.write(position), moves: lines }));
}
