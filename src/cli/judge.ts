import type { Command } from 'commander';
import { present } from '../core/assert.ts';
import { playerName, Refused } from '../core/notation.ts';
import type { GameTypes } from '../core/rules.ts';
import { findRule } from '../games/rulebooks.ts';
import { type Explanation, explain } from '../judge/explanation.ts';
import {
  loadNotatedGame,
  type Reading,
  readPositionFile,
  revisionNote,
  stopNote,
  writeScenario,
} from '../judge/position-file.ts';
import { POSITION_FILE_BYTES } from '../judge/position-yaml.ts';
import { FACADES } from '../library/facades.ts';
import { fileAt } from './file.ts';
import { jsonOption } from './options.ts';
import { EXIT, examples, print, printable } from './output.ts';

type Rule = NonNullable<Awaited<ReturnType<typeof findRule>>>;

async function rulesCited({ steps }: Explanation<GameTypes>): Promise<Map<string, Rule>> {
  const numbers = [...new Set(steps.flatMap(({ told }) => told.flatMap(({ rules }) => rules)))];
  const rules = await Promise.all(numbers.map(findRule));
  return new Map(rules.flatMap((rule) => (rule ? [[rule.number, rule]] : [])));
}

function explanationLines({ steps, pending }: Explanation<GameTypes>, cited: Map<string, Rule>): string[] {
  const cite = (number: string): string => {
    const standing = cited.get(number)?.standing;
    return standing === 'published' ? number : `${number} [${standing}]`;
  };
  return [
    ...steps.flatMap(({ move, question, told }, index) => [
      ...(question ? [`Asked: ${question}`] : []),
      `${index + 1}. ${move}`,
      ...told.flatMap(({ text, why, rules }) => [`   ${text}`, `     ${why} (${rules.map(cite).join(', ')})`]),
    ]),
    '',
    ...pending.flatMap(({ seat, question, moves }) => [
      `${question} ${playerName(seat)} has these moves:`,
      ...moves.map((move) => `   ${move}`),
    ]),
  ];
}

const STANDINGS = 'A rule marked [community], [engine] or [ours] is not official. Add --rules to read each one.';

async function show(reading: Reading, { json, rules: inFull }: Options): Promise<void> {
  const { scenario, rulesChanged } = reading;
  const { game, notation } = await loadNotatedGame(scenario.game);
  const explanation = explain(game, notation, scenario);
  const { steps, state, pending } = explanation;
  const cited = await rulesCited(explanation);
  const facade = present(
    Object.values(FACADES).find((each) => each.game === game),
    'game',
  );
  const seats = game.seatsIn(notation.setupOf(scenario.position));
  const verdict = {
    legal: true,
    game: game.id,
    views: Array.from({ length: seats }, (_, seat) => facade.view(game.rules.view(state, seat))),
    log: steps.flatMap(({ told }) => told.flatMap(({ event, text }) => (event ? text : []))),
    steps: steps.map(({ told, ...step }) => ({ ...step, told: told.map(({ event: _private, ...line }) => line) })),
    rules: [...cited.values()],
    pending,
    result: game.rules.result(state) ?? null,
    problems: [],
    revision: scenario.position.revision,
    stopped: (rulesChanged && stopNote(reading)) || null,
  };
  const reached = game.rules.toPosition(state);
  const layout =
    reached !== undefined && !verdict.result && (await writeScenario({ game: game.id, position: reached, moves: [] }));
  const figures = verdict.result ? [] : (notation.figures?.(state) ?? []);
  const isUnofficial = verdict.rules.some(({ standing }) => standing !== 'published');
  print(json, verdict, [
    ...[scenario.title, scenario.notes, revisionNote(game, scenario)].flatMap((text) => (text ? [text, ''] : [])),
    ...explanationLines(explanation, cited),
    ...(figures.length > 0 ? ['', ...figures] : []),
    ...(layout ? ['', 'The position now:', layout.trimEnd().replace(/^/gm, '   ')] : []),
    ...(inFull ? ['', ...verdict.rules.map(({ number, standing, text }) => `${number} [${standing}] ${text}`)] : []),
    ...(verdict.stopped ? ['', ...verdict.stopped.split('\n')] : []),
    ...(isUnofficial && !inFull ? ['', STANDINGS] : []),
  ]);
}

interface Options {
  json?: boolean;
  rules?: boolean;
}

async function judge(path: string, options: Options): Promise<void> {
  try {
    const reading = await readPositionFile(await fileAt(path, POSITION_FILE_BYTES));
    const { scenario, problems, stop, rulesChanged } = reading;
    if (problems.length > 0) throw new Refused(problems, true);
    const refused = !rulesChanged && stop?.refused;
    // A person is shown how far the moves got. With `--json`, only the refusal is printed.
    if (!refused || (!options.json && refused.impossible && scenario.moves.length > 0)) await show(reading, options);
    if (refused) throw refused;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (options.json && error.impossible) print(true, { legal: false, problems: error.causes }, []);
    for (const cause of error.causes) console.error(printable(`${path}: ${cause}`));
    process.exitCode = error.impossible ? EXIT.negativeVerdict : EXIT.unusableInput;
  }
}

export function defineJudge(command: Command): void {
  command
    .argument('<file>', 'a position with its moves, in YAML')
    .option('--rules', 'also print every rule that is cited')
    .addOption(jsonOption())
    .addHelpText('after', examples('judge examples/positions/mythos-x8-snapshot.yaml'))
    .action(judge);
}
