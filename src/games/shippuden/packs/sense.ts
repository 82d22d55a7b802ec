// Refuses what the engine would ignore where it stands, and what could go on for ever.
import { BASICS } from '../cards/basics.ts';
import type { CardDesign } from '../cards/card.ts';
import { type Count, type Filter, isTransfer, type Step, type Transfer } from '../effects/vocabulary.ts';
import type { Fault, Path, Place, Problem } from './faults.ts';

type Faults = Generator<Fault>;
type Field = keyof CardDesign;

interface Setting {
  place: Place;
  repeatable?: boolean;
  onLocation: boolean;
}

const PLAYABLE: Field[] = ['type', 'cost', 'vp', 'positiveAttack', 'play', 'abilities', 'defense', 'endOfTurn'];
export const KIND_FIELDS: Record<CardDesign['kind'], { needs: Field[]; takes: Field[] }> = {
  character: { needs: [], takes: ['points', 'promo', 'abilities', 'ongoing'] },
  starter: { needs: [], takes: [...PLAYABLE, 'copies'] },
  stack: { needs: ['cost', 'copies'], takes: [...PLAYABLE, 'copies'] },
  main: { needs: ['type', 'cost'], takes: [...PLAYABLE, 'copies', 'ongoing'] },
  archenemy: { needs: ['level', 'cost'], takes: [...PLAYABLE, 'level', 'groupAttack'] },
};

const MAKES_CHAKRA: Step['do'][] = ['chakra', 'doubleChakra', 'borrow'];
/** One of free text's controls adds Chakra. */
const CAN_REFUND: Step['do'][] = [...MAKES_CHAKRA, 'manual'];
const FOR_SPENDING: Step['do'][] = [...MAKES_CHAKRA, 'power', 'discount'];
const OWN_TURN_ONLY: Step['do'][] = [...FOR_SPENDING, 'attack'];
const BARRED: Record<Place, Step['do'][]> = {
  turn: [],
  attack: OWN_TURN_ONLY,
  defense: OWN_TURN_ONLY,
  groupAttack: OWN_TURN_ONLY,
  endOfTurn: [...FOR_SPENDING, 'draw'],
};

const UNFILTERED: Count['per'][] = ['filledPoints', 'level', 'typesPlayed', 'typesOwned', 'locations'];
const OF_THIS_TURN: Count['per'][] = ['filledPoints', 'played', 'typesPlayed'];

function at(path: Path, field: string, problem: Problem): Fault {
  return { ...problem, path: [...path, field] };
}

function* filterFaults(of: Filter | undefined, ignored: boolean, path: Path): Faults {
  if (!of) return;
  if (ignored) yield at(path, 'of', { code: 'filterIgnored' });
  else if ((of.minCost ?? 0) > (of.maxCost ?? Number.POSITIVE_INFINITY)) yield at(path, 'of', { code: 'noCardFits' });
}

function* countFaults(per: Count['per'], of: Filter | undefined, place: Place, path: Path): Faults {
  yield* filterFaults(of, UNFILTERED.includes(per), path);
  if (OF_THIS_TURN.includes(per) && place !== 'turn' && place !== 'endOfTurn') yield { code: 'outOfTurnCount', path };
}

function* transferFaults(step: Transfer, { place, repeatable, onLocation }: Setting, path: Path): Faults {
  const zones = step.do === 'recover' ? ['discard'] : [step.from ?? 'hand'].flat();
  const random = step.do === 'discard' && step.random;
  const only = zones.length === 1 ? zones[0] : undefined;
  const blind = random || ['deck', 'mainDeck', 'kick', 'handSign', 'weakness'].some((zone) => zone === only);
  yield* filterFaults(step.of, blind || (only === 'locations' && step.of?.is !== undefined), path);
  if (new Set(zones).size < zones.length) yield at(path, 'from', { code: 'givenTwice' });
  else if (!only && zones.includes('deck')) yield at(path, 'from', { code: 'blindMixed' });
  if (random && only !== 'hand') yield at(path, 'random', { code: 'randomZone' });
  if (only === 'archenemy' && (step.amount ?? 1) !== 1) yield at(path, 'amount', { code: 'oneArchenemy' });
  // Any other card stays in play, so a discarded Location is the only one that can be played twice in a turn.
  if (step.do === 'discard' && only === 'locations' && place === 'turn' && (repeatable || onLocation)) {
    yield at(path, 'from', { code: 'replaysLocation' });
  }
  const to = step.do === 'recover' ? (step.to ?? 'hand') : step.do === 'gain' && step.to;
  if (to === 'hand' && place === 'endOfTurn') yield at(path, 'to', { code: 'handAtEnd' });
}

function* stepFaults(step: Step, setting: Setting, path: Path): Faults {
  const { place } = setting;
  if (BARRED[place].includes(step.do)) yield { code: 'misplaced', what: step.do, place, path };
  else if (setting.repeatable && place === 'turn' && CAN_REFUND.includes(step.do)) yield { code: 'feedsItself', path };
  if ('amount' in step && typeof step.amount === 'object') {
    yield* countFaults(step.amount.per, step.amount.of, place, [...path, 'amount']);
  }
  if (isTransfer(step)) {
    yield* transferFaults(step, setting, path);
    yield* listFaults(step.ifDone, setting, [...path, 'ifDone']);
  } else if (step.do === 'if') yield* countFaults(step.count, step.of, place, path);
  else if ('of' in step) yield* filterFaults(step.of, false, path);
  if (step.do === 'reveal' && step.otherwise && !step.of) yield at(path, 'otherwise', { code: 'nothingTested' });
  if (step.do === 'choose') {
    for (const [index, option] of step.options.entries())
      yield* listFaults(option, setting, [...path, 'options', index]);
  }
  const inner: Setting = step.do === 'attack' ? { ...setting, place: 'attack' } : setting;
  if ('steps' in step) yield* listFaults(step.steps, inner, [...path, 'steps']);
  if ('otherwise' in step) yield* listFaults(step.otherwise, inner, [...path, 'otherwise']);
}

function* listFaults(steps: Step[] | undefined, setting: Setting, path: Path): Faults {
  for (const [index, step] of (steps ?? []).entries()) yield* stepFaults(step, setting, [...path, index]);
}

function* effectFaults(design: CardDesign): Faults {
  const { play, abilities = [], ongoing, defense, endOfTurn, groupAttack, vp } = design;
  const inPlace = (place: Place): Setting => ({ place, onLocation: design.type === 'Location' });
  yield* listFaults(play, inPlace('turn'), ['play']);
  for (const [index, { cost, steps, repeatable }] of abilities.entries()) {
    if (repeatable && cost === 0) yield at(['abilities', index], 'cost', { code: 'freeRepeat' });
    yield* listFaults(steps, { ...inPlace('turn'), repeatable }, ['abilities', index, 'steps']);
  }
  const requires = ongoing?.requires;
  if (requires) yield* countFaults(requires.count, requires.of, 'turn', ['ongoing', 'requires']);
  yield* listFaults(ongoing?.steps, inPlace('turn'), ['ongoing', 'steps']);
  yield* listFaults(defense?.steps, inPlace('defense'), ['defense', 'steps']);
  yield* listFaults(endOfTurn, inPlace('endOfTurn'), ['endOfTurn']);
  yield* listFaults(groupAttack, inPlace('groupAttack'), ['groupAttack']);
  if (typeof vp !== 'object') return;
  if (vp.per === 'owned' || vp.per === 'typesOwned') yield* countFaults(vp.per, vp.of, 'turn', ['vp']);
  else yield at(['vp'], 'per', { code: 'vpCount' });
}

/** The rules name five cards (S3.3, S3.6), and no others can take their part. */
function* kindFaults(design: CardDesign): Faults {
  const { id, kind, type } = design;
  const basic = BASICS.find((each) => each.id === id);
  if (basic) {
    const fixed = basic.kind === 'starter' && design.copies !== undefined ? (['copies'] as const) : [];
    const changed = (['type', 'kind', ...fixed] as const).find((field) => design[field] !== basic[field]);
    if (changed) yield at([], changed, { code: 'basicChanged', name: basic.name, value: basic[changed] });
  } else if (kind === 'starter' || kind === 'stack') yield at([], 'kind', { code: 'notBasic' });
  else if (kind === 'main' && type === 'Starter') yield at([], 'type', { code: 'notBasic' });
  else if (kind === 'archenemy' && type && type !== 'Enemy') {
    yield at([], 'type', { code: 'unknownWord', allowed: ['Enemy'], found: type });
  }
}

/** Paths start inside the card. */
export function* senseFaults(design: CardDesign): Faults {
  const { id: _id, name: _name, kind, ...fields } = design;
  const { needs, takes } = KIND_FIELDS[kind];
  yield* kindFaults(design);
  for (const field of needs) if (design[field] === undefined) yield at([], field, { code: 'missing' });
  for (const [field, value] of Object.entries(fields)) {
    if (value !== undefined && !takes.some((each) => each === field)) yield at([], field, { code: 'notForKind', kind });
  }
  const isLocation = design.type === 'Location';
  if (design.ongoing && kind === 'main' && !isLocation) yield at([], 'ongoing', { code: 'ongoingOnly' });
  if (design.endOfTurn && isLocation) yield at([], 'endOfTurn', { code: 'locationEnd' });
  if (design.groupAttack && design.level === 1) yield at([], 'groupAttack', { code: 'firstArchenemy' });
  if (design.positiveAttack && !design.play?.length) yield at([], 'positiveAttack', { code: 'nothingToStop' });
  yield* effectFaults(design);
}
