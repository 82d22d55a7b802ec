import type { Card } from '../cards/card.ts';
import type { InstantLine, Line, StaticLine, StaticRule, Step, Tag, Trigger, TriggeredLine } from './vocabulary.ts';

/** A line made ready to run. */
export interface Program {
  steps: readonly Step[];
  /** The printed line that each step comes from. */
  lineOf: readonly number[];
  optional: boolean;
  boon: boolean;
  copyable: boolean;
}

export interface Printed<L extends Line> {
  index: number;
  line: L;
}

export interface Instant extends Printed<InstantLine> {
  modifiers: { index: number; tag: Tag }[];
}

export type RuleOf<K extends StaticRule['kind']> = Extract<StaticRule, { kind: K }>;

const KINDS = [
  'power',
  'chakra',
  'cost',
  'ownCost',
  'upgradeOver',
  'playOnly',
  'noEnemyReveals',
  'cannotBe',
  'hideInstead',
  'guard',
  'keepTokens',
  'defeatedToHand',
  'played',
  'defeated',
  'moved',
  'movedByYou',
  'affectedByEnemy',
  'missionLost',
  'endOfRound',
  'unfixed',
  'score',
  'must',
] as const;

/** A bit for each kind of line, so that a sweep of the board passes over most cards at a glance. */
export const HAS: Record<StaticRule['kind'] | Trigger['kind'] | 'score' | 'must', number> = Object.fromEntries(
  KINDS.map((kind, place) => [kind, 1 << place]),
) as Record<(typeof KINDS)[number], number>;

function bitOf(line: Line): number {
  if (line.mode === 'static') return HAS[line.rule.kind];
  if (line.mode === 'triggered') return HAS[line.on.kind];
  if (line.tag === 'SCORE') return HAS.score;
  return line.mode === 'instant' && line.must === 'inFull' ? HAS.must : 0;
}

/** A card with its lines sorted by when they matter. Built once, at load. */
export interface Compiled<C extends Card = Card> {
  card: C;
  /** Bits of `HAS`. */
  has: number;
  /** By line. A modifier's is the line that it alters, with the change folded in. */
  programs: (Program | undefined)[];
  instants: Instant[];
  statics: Printed<StaticLine>[];
  triggered: Printed<TriggeredLine>[];
}

/** M13.18, M13.19. */
function instructsOpponent(step: Step): boolean {
  switch (step.kind) {
    case 'gainChakra':
    case 'draw':
      return step.who !== 'you';
    case 'discard':
      return step.chooser === 'opponent';
    case 'opponentPays':
    case 'opponentRedraws':
    case 'revealOrDefeat':
    case 'cull':
      return true;
    default:
      return false;
  }
}

function isBoon(step: Step): boolean {
  switch (step.kind) {
    case 'powerup':
      return step.target.kind === 'all' ? step.target.of.side === 'friendly' : step.target.kind !== 'one';
    case 'provided':
    case 'gainChakra':
    case 'stealChakra':
    case 'gainPoints':
    case 'seizeEdge':
    case 'draw':
    case 'lookAtHand':
    case 'takeLooked':
    case 'lookAtDeck':
      return true;
    default:
      return false;
  }
}

function programOf(line: InstantLine | TriggeredLine, steps: Step[], lineOf: number[]): Program {
  const instant = line.mode === 'instant';
  return {
    steps,
    lineOf,
    optional: instant ? !line.must && !steps.some(instructsOpponent) : line.may,
    boon: steps.every(isBoon),
    // M18.2, M18.6.
    copyable: instant && line.tag !== 'SCORE' && !line.repeats && !steps.some((step) => step.kind === 'copy'),
  };
}

export function compile<C extends Card>(card: C): Compiled<C> {
  const has = card.lines.reduce((bits, line) => bits | bitOf(line), 0);
  const compiled: Compiled<C> = { card, has, programs: [], instants: [], statics: [], triggered: [] };
  card.lines.forEach((line, index) => {
    if (line.mode === 'static') compiled.statics.push({ index, line });
    if (line.mode === 'triggered') compiled.triggered.push({ index, line });
    if (line.mode === 'instant') compiled.instants.push({ index, line, modifiers: [] });
    if (line.mode === 'instant' || line.mode === 'triggered') {
      compiled.programs[index] = programOf(line, line.steps, Array(line.steps.length).fill(index));
    }
  });
  card.lines.forEach((line, index) => {
    if (line.mode !== 'modifier') return;
    const base = compiled.instants.find((instant) => instant.line.tag === line.alters);
    if (!base) throw new Error(`${card.id} alters a ${line.alters} line that it does not have`);
    const kept = line.how === 'inAddition' ? base.line.steps : [];
    const lineOf = [...kept.map(() => base.index), ...line.steps.map(() => index)];
    compiled.programs[index] = programOf(base.line, [...kept, ...line.steps], lineOf);
    base.modifiers.push({ index, tag: line.tag });
  });
  return compiled;
}

/** The program that a play with these tags runs for this line, if it triggers the line at all. */
export function variantFor(instant: Instant, tags: readonly Tag[]): number | undefined {
  if (!tags.includes(instant.line.tag)) return undefined;
  return instant.modifiers.find(({ tag }) => tags.includes(tag))?.index ?? instant.index;
}
