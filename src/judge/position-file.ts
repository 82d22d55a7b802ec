// A Position with its moves, as YAML. See docs/position-files.md.
import { Document, type ErrorCode, isCollection, isScalar, visit } from 'yaml';
import { type Action, perform } from '../core/action.ts';
import { Fields, fieldKey, quoted, Value, written } from '../core/fields.ts';
import { Refused, type Scenario } from '../core/notation.ts';
import type { GameTypes } from '../core/rules.ts';
import { textIn } from '../core/text-file.ts';
import { parseYaml } from '../core/yaml.ts';
import { findNotation, GAME_IDS, isGameId, loadGame } from '../games/registry.ts';
import { type Judging, readMove, writeMove } from './moves.ts';

const FORMAT = 1;

/** Room for a game's card packs. */
export const POSITION_FILE_BYTES = 256 * 1024;
export const TOO_LARGE = `A position file is at most ${POSITION_FILE_BYTES / 1024} KB.`;

export async function judgingOf(id: string): Promise<Judging<GameTypes>> {
  if (!isGameId(id)) throw new Refused([`There is no sandbox for ${id}.`]);
  const [game, notation] = await Promise.all([loadGame(id), findNotation(id)]);
  return { game, notation };
}

/** Where the library's own words are for programmers. */
const YAML_SLIPS: Partial<Record<ErrorCode, string>> = {
  MULTIPLE_DOCS: 'A file holds one position, and “---” starts another',
  RESOURCE_EXHAUSTION: 'It is nested too deeply',
};

function dataIn(text: string): unknown {
  if (text.length > POSITION_FILE_BYTES) throw new Refused([TOO_LARGE]);
  const { document, lineAt } = parseYaml(text);
  const refuse = (offset: number, cause: string): never => {
    throw new Refused([`Line ${lineAt(offset)}: ${cause}`]);
  };
  const [slip] = document.errors;
  if (slip) refuse(slip.pos[0], `this is not valid YAML. ${YAML_SLIPS[slip.code] ?? slip.message}.`);
  visit(document, {
    Alias: (_, { range }) => refuse(range?.[0] ?? 0, 'write the value out, in place of the alias.'),
    Map(_, { items }) {
      const met = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        const name = String(key.value);
        if (met.has(fieldKey(name))) refuse(key.range?.[0] ?? 0, `${quoted(name)} is given twice.`);
        met.add(fieldKey(name));
      }
    },
  });
  return document.toJS();
}

function readMoves<G extends GameTypes>(judging: Judging<G>, position: G['position'], lines: Value[]): Action<G>[] {
  const { game, notation } = judging;
  const state = game.rules.fromPosition(position);
  const seats = game.seatsIn(notation.setupOf(position));
  return lines.map((value, index) => {
    // YAML takes "P1: passes" for a mapping.
    const line =
      typeof value.data === 'string'
        ? value.text()
        : Object.entries(value.data ?? {})
            .flat()
            .join(' ');
    try {
      const move = readMove(judging, state, seats, line);
      perform(game.rules, state, move);
      return move;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      throw new Refused([`Move ${index + 1}, ${quoted(line)}: ${error.message}`], error.impossible);
    }
  });
}

/** A layout that is still impossible can be read, to be mended, but can have no moves. */
export async function readLayout(text: string): Promise<{ scenario: Scenario; problems: string[] }> {
  const file = new Value(dataIn(text), '');
  const head = new Fields(typeof file.data === 'object' ? Object.entries(file.data ?? {}) : [], '');
  if (!head.get('game').given) {
    file.refuse('This is not a position file. One starts with “game: mythos” or “game: shippuden”.');
  }
  const format = head.get('format').given?.number(1) ?? FORMAT;
  if (format > FORMAT) file.refuse(`This file has format ${format}, from a newer release. Update to open it.`);
  const game = head.get('game').oneOf(GAME_IDS);
  const judging = await judgingOf(game);
  const title = head.get('title').given?.text();
  const notes = head.get('notes').given?.text();
  const position = judging.notation.read(head, judging.game.revision);
  const lines = head.get('moves').list(/[;\n]/);
  head.refuseUnread();
  const problems = judging.notation.problems(position);
  if (problems.length > 0 && lines.length > 0) throw new Refused(problems, true);
  const moves = problems.length > 0 ? [] : readMoves(judging, position, lines);
  return { scenario: { game, title, notes, position, moves }, problems };
}

export async function readScenario(text: string): Promise<Scenario> {
  const { scenario, problems } = await readLayout(text);
  if (problems.length > 0) throw new Refused(problems, true);
  return scenario;
}

export async function readScenarioFile(file: Blob): Promise<Scenario> {
  const text = await textIn(file, POSITION_FILE_BYTES);
  if (typeof text === 'string') return readScenario(text);
  throw new Refused([text.code === 'tooLarge' ? TOO_LARGE : 'This is not a text file.']);
}

export async function writeScenario({ game, title, notes, position, moves }: Scenario): Promise<string> {
  const judging = await judgingOf(game);
  const state = judging.game.rules.fromPosition(position);
  const lines = moves.map((move) => {
    const line = writeMove(judging, state, move);
    perform(judging.game.rules, state, move);
    return line;
  });
  const head = { format: FORMAT, game, title: title || undefined, notes: notes || undefined };
  const document = new Document(written({ ...head, ...judging.notation.write(position), moves: lines }), {
    aliasDuplicateObjects: false,
  });
  const moveList = document.get('moves');
  visit(document, {
    Seq(_, list) {
      list.flow = list !== moveList && !list.items.some(isCollection);
    },
  });
  // The library would give a long list a line for each card.
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
