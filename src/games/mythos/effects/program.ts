import type { Card, CardId } from '../cards/card.ts';
import { isAmong, mapped, NONE } from '../rules/lists.ts';
import { type Fork, firstDifference, onlyDiscounts, onlyWidens } from './fork.ts';
import { bitsOfLines, HAS, type Has, type LineKind } from './line-kinds.ts';
import type { StepHandler } from './step.ts';
import { uniform } from './uniform.ts';
import type {
  Condition,
  Faction,
  Filter,
  InstantLine,
  Keyword,
  Line,
  ModifierLine,
  StaticLine,
  StaticRule,
  Step,
  Subject,
  Tag,
  Trigger,
  TriggeredLine,
} from './vocabulary.ts';

/** A line made ready to run. */
export interface Program {
  steps: readonly Step[];
  /** Filled in when it first runs, so that loading the cards loads no rules. */
  handlers: StepHandler<Step>[] | undefined;
  /** The printed line that each step comes from. */
  lineOf: readonly number[];
  /** Whether each step can be declined by itself. */
  may: readonly boolean[];
  optional: boolean;
  boon: boolean;
  copyable: boolean;
  /** For an altered line, unless declining the alteration could gain nothing. */
  fork: Fork | undefined;
}

export interface Printed<L extends Line> {
  index: number;
  line: L;
}

/**
 * Lines come in many object shapes, which V8 reads slowly, so this and the next two repeat the fields that a scan of the board
 * needs.
 */
export interface Alterable<L extends Line> extends Printed<L> {
  tag: Tag;
  /** The tag of the line that it repeats, which must have triggered too (M13.27). */
  repeats: Tag | undefined;
  modifiers: readonly Printed<ModifierLine>[];
}

export interface Triggered extends Alterable<TriggeredLine> {
  subject: Subject;
  /** The "if" that it opens with. */
  guard: Condition | undefined;
}

/** What the engine reads of a line of this kind. */
export type RuleOf<K extends LineKind> = K extends StaticRule['kind']
  ? Extract<StaticRule, { kind: K }>
  : K extends Trigger['kind']
    ? Triggered
    : InstantLine;

/** A line that works, or waits to trigger, for as long as its card's text is in effect. */
export interface Standing {
  kind: Has;
  index: number;
  rule: RuleOf<LineKind>;
  /** These two are the conditions on a static line. */
  needs: 'DUEL' | 'FIRST STRIKE' | undefined;
  when: Condition | undefined;
}

/** A card with its lines sorted by when they matter. Built once, at load. */
export interface Compiled<C extends Card = Card> {
  card: C;
  /** Its number among all versions of all cards, which means nothing outside the running program. */
  version: number;
  /** These repeat the card, which comes in many shapes of object. A Mission has no figures or traits. */
  type: Card['type'];
  faction: Faction | undefined;
  keywords: readonly Keyword[];
  id: CardId;
  name: string;
  cost: number;
  power: number;
  isCharacter: boolean;
  needsHost: boolean;
  /** Two bits that it shares with every Character of its name, and with very few others. */
  nameBits: number;
  /** The most that its own lines can take off its price. */
  mostOff: number;
  /** Bits of `HAS`. */
  has: number;
  /** By line. A modifier's is the line that it alters, with the change folded in. */
  programs: (Program | undefined)[];
  /** An Attachment's condition line. */
  host: Filter | 'mission' | undefined;
  /** That line asks only whose the host is, and whether it is hidden. */
  asksOnlyPlace: boolean;
  /** The name that its DUEL line needs. */
  duel: Pick<Compiled, 'name' | 'nameBits'> | undefined;
  instants: readonly Alterable<InstantLine>[];
  standing: readonly Standing[];
  triggered: readonly Triggered[];
}

/** M13.18, M13.19. One that comes after an "if you do" binds only once the line is accepted (M13.22). */
function instructsOpponent(step: Step): boolean {
  switch (step.kind) {
    case 'gainChakra':
    case 'draw':
      return step.who !== 'you';
    case 'discard':
      return step.chooser === 'opponent';
    case 'opponentPays':
    case 'opponentRedraws':
    case 'opponentDiscardsAtRandom':
    case 'opponentShowsAtRandom':
    case 'cull':
      return true;
    default:
      return false;
  }
}

function isBoon(step: Step): boolean {
  switch (step.kind) {
    case 'powerup':
      return step.target.kind === 'all' ? step.target.of.side === 'friendly' : !('of' in step.target);
    case 'gainChakra':
      return step.who === 'you';
    case 'provided':
    case 'stealChakra':
    case 'gainPoints':
    case 'seizeEdge':
    case 'draw':
    case 'lookAtHand':
    case 'takeLooked':
    case 'pickLooked':
    case 'digFor':
    case 'topToBottom':
    case 'lookAtDeck':
      return true;
    default:
      return false;
  }
}

function isOptional(line: InstantLine | TriggeredLine, steps: Step[]): boolean {
  return line.mode === 'instant' ? !line.must && !steps.slice(0, 1).some(instructsOpponent) : line.may;
}

function programOf(line: InstantLine | TriggeredLine, steps: Step[], lineOf: number[], fork?: Fork): Program {
  const instant = line.mode === 'instant';
  return {
    steps,
    handlers: undefined,
    lineOf,
    may: mapped(steps, ({ may }) => may === true),
    optional: isOptional(line, steps),
    boon: steps.every(isBoon),
    // M18.2, M18.6.
    copyable: instant && line.tag !== 'SCORE' && !line.repeats && !steps.some((step) => step.kind === 'copy'),
    fork,
  };
}

function forkOf({ index, line }: Printed<InstantLine | TriggeredLine>, steps: Step[]): Fork | undefined {
  const step = firstDifference(line.steps, steps);
  const [altered, ...later] = step < 0 ? [] : steps.slice(step);
  const unaltered = line.steps[step];
  if (!altered) return undefined;
  const isAlone = later.length === 0 && line.steps.length <= step + 1;
  const declinable = step === 0 && isOptional(line, steps);
  if (isAlone && unaltered && onlyWidens(unaltered, altered, declinable)) return undefined;
  const boon = isAlone && (unaltered ? onlyDiscounts(unaltered, altered) : isBoon(altered));
  return { step, unaltered: index, boon };
}

function alteredProgram(base: Printed<InstantLine | TriggeredLine>, { index, line }: Printed<ModifierLine>): Program {
  const steps = line.how === 'instead' ? line.steps : [...base.line.steps, ...line.steps];
  const fork = forkOf(base, steps);
  const shared = fork?.step ?? (line.how === 'instead' ? 0 : base.line.steps.length);
  const lineOf = mapped([...steps.keys()], (step) => (step < shared ? base.index : index));
  return programOf(base.line, steps, lineOf, fork);
}

function triggeredOf(index: number, line: TriggeredLine): Triggered {
  const { tag, on, steps } = line;
  const subject = 'subject' in on ? on.subject : 'self';
  const guard = steps[0]?.kind === 'provided' ? steps[0].condition : undefined;
  return { index, line, tag, repeats: undefined, modifiers: NONE, subject, guard };
}

function nameBitsOf(name: string): number {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003, 0);
  return (1 << (hash % 15)) | (1 << (15 + (Math.floor(hash / 15) % 15)));
}

/** More than any card costs. */
const ANY_DISCOUNT = 1000;

function mostOffBy(line: Line): number {
  if (line.mode !== 'static' || line.rule.kind !== 'ownCost') return 0;
  return typeof line.rule.less === 'number' ? Math.max(0, line.rule.less) : ANY_DISCOUNT;
}

function asksOnlyPlace(host: Filter | 'mission'): boolean {
  if (host === 'mission') return false;
  const { side, hidden, ...others } = host;
  return Object.values(others).every((test) => test === undefined);
}

function standingOf(kind: Has, index: number, rule: Standing['rule'], line?: StaticLine): Standing {
  const needs = line?.tag === 'DUEL' || line?.tag === 'FIRST STRIKE' ? line.tag : undefined;
  return { kind, index, rule, needs, when: line?.when };
}

/** Not `appended`: V8 would learn here that its lists live long, and recompile much of the engine on finding otherwise. */
function keptWith<T>(items: readonly T[], item: T): T[] {
  return [...items, item];
}

export function compile<C extends Card>(card: C, version: number): Compiled<C> {
  const lines = uniform(card.lines);
  const duel = lines.find((line) => line.duel)?.duel;
  const compiled: Compiled<C> = {
    card,
    version,
    type: card.type,
    faction: card.type === 'mission' ? undefined : card.faction,
    keywords: card.type === 'mission' || card.keywords.length === 0 ? NONE : card.keywords.slice(),
    id: card.id,
    name: card.name,
    cost: card.type === 'mission' ? 0 : card.cost,
    power: card.type === 'mission' ? 0 : card.power,
    isCharacter: card.type === 'character',
    needsHost: card.type === 'attachment' && card.host !== 'mission',
    nameBits: nameBitsOf(card.name),
    mostOff: lines.reduce((sum, line) => sum + mostOffBy(line), 0),
    has: bitsOfLines(lines),
    host: card.type === 'attachment' ? uniform(card.host) : undefined,
    asksOnlyPlace: card.type === 'attachment' && asksOnlyPlace(card.host),
    duel: duel === undefined ? undefined : { name: duel, nameBits: nameBitsOf(duel) },
    programs: mapped(lines, () => undefined),
    instants: NONE,
    standing: NONE,
    triggered: NONE,
  };
  lines.forEach((line, index) => {
    if (
      line.mode === 'static' &&
      line.rule.kind === 'power' &&
      line.rule.of !== 'self' &&
      line.rule.of.where !== 'here'
    ) {
      throw new Error(`${card.id} changes Power outside its Mission, which the engine does not look for`);
    }
    if (line.mode === 'static')
      compiled.standing = keptWith(compiled.standing, standingOf(HAS[line.rule.kind], index, line.rule, line));
    if (line.mode === 'triggered') {
      const triggered = triggeredOf(index, line);
      compiled.triggered = keptWith(compiled.triggered, triggered);
      compiled.standing = keptWith(compiled.standing, standingOf(HAS[line.on.kind], index, triggered));
    }
    if (line.mode === 'instant' && line.tag === 'SCORE')
      compiled.standing = keptWith(compiled.standing, standingOf(HAS.score, index, line));
    if (line.mode === 'instant') {
      const repeats = line.repeats === 'elsewhere' ? undefined : line.repeats;
      compiled.instants = keptWith(compiled.instants, { index, line, tag: line.tag, repeats, modifiers: NONE });
    }
    if (line.mode === 'instant' || line.mode === 'triggered') {
      compiled.programs[index] = programOf(
        line,
        line.steps,
        mapped(line.steps, () => index),
      );
    }
  });
  lines.forEach((line, index) => {
    if (line.mode !== 'modifier') return;
    const base = [...compiled.instants, ...compiled.triggered].find((other) => other.tag === line.alters);
    if (!base) throw new Error(`${card.id} alters a ${line.alters} line that it does not have`);
    compiled.programs[index] = alteredProgram(base, { index, line });
    base.modifiers = keptWith(base.modifiers, { index, line });
  });
  return compiled;
}

/** M13.27: whether this line repeats one that a play with these tags does not trigger. */
export function hasNothingToRepeat({ repeats }: Alterable<Line>, tags: readonly Tag[]): boolean {
  return repeats !== undefined && !isAmong(repeats, tags);
}

/** The program that a play with these tags runs for this line, if it triggers the line at all. */
export function variantFor(base: Alterable<InstantLine | TriggeredLine>, tags: readonly Tag[]): number | undefined {
  if (hasNothingToRepeat(base, tags)) return undefined;
  for (let place = 0; place < base.modifiers.length; place++) {
    const { index, line } = base.modifiers[place] as Printed<ModifierLine>;
    if (isAmong(line.tag, tags)) return isAmong(line.how === 'asMain' ? 'MAIN' : base.tag, tags) ? index : undefined;
  }
  return isAmong(base.tag, tags) ? base.index : undefined;
}
