// Short ways to write the vocabulary. Each returns plain data.
import type {
  Amount,
  AttachmentFilter,
  Bound,
  Condition,
  Fate,
  Filter,
  Grant,
  InstantLine,
  Line,
  ModifierLine,
  Recollection,
  Rest,
  StaticRule,
  Step,
  Subject,
  Tag,
  Target,
  Traits,
  Trigger,
  Whose,
} from '../effects/vocabulary.ts';
import type { AttachmentCard, CharacterCard, MissionCard } from './card.ts';

export const character = (card: Omit<CharacterCard, 'type'>): CharacterCard => ({ type: 'character', ...card });
export const attachment = (card: Omit<AttachmentCard, 'type' | 'version'>): AttachmentCard => ({
  type: 'attachment',
  version: '',
  ...card,
});
export const mission = (card: Omit<MissionCard, 'type'>): MissionCard => ({ type: 'mission', ...card });

// Lines

const instant =
  (tag: Tag) =>
  (...steps: Step[]): InstantLine => ({ mode: 'instant', tag, steps });
export const main = instant('MAIN');
export const upgrade = instant('UPGRADE');
export const ambush = instant('AMBUSH');
export const score = instant('SCORE');
export const firstStrike = instant('FIRST STRIKE');
export const duel = (name: string, ...steps: Step[]): InstantLine => ({ ...instant('DUEL')(...steps), duel: name });
export const whileDuelling = (name: string, line: Line): Line => ({ ...line, tag: 'DUEL', duel: name });

export const mustIfAble = (line: InstantLine): Line => ({ ...line, must: 'ifAble' });
export const repeating = (repeats: InstantLine['repeats'], line: InstantLine): Line => ({ ...line, repeats });
const modifier =
  (how: ModifierLine['how']) =>
  (alters: Tag, line: InstantLine): Line => ({ ...line, mode: 'modifier', alters, how });
export const instead = modifier('instead');
export const inAddition = modifier('inAddition');
export const asMain = modifier('asMain');

export const continuous = (rule: StaticRule, when?: Condition, tag: Tag = 'MAIN'): Line => ({
  mode: 'static',
  tag,
  rule,
  when,
});
export const when = (on: Trigger, ...steps: Step[]): Line => ({
  mode: 'triggered',
  tag: 'MAIN',
  on,
  steps,
  may: false,
});
export const may = (on: Trigger, ...steps: Step[]): Line => ({ mode: 'triggered', tag: 'MAIN', on, steps, may: true });
export const startOfRound: Trigger = { kind: 'startOfRound' };
export const endOfRound: Trigger = { kind: 'endOfRound' };

// Filters

type Spec = Omit<Filter, 'side' | 'traits'> & Traits;

const filter =
  (side: Filter['side']) =>
  (...specs: Spec[]): Filter => {
    const spec: Spec = Object.assign({}, ...specs);
    const { other, where, hidden, upgraded, cost, power, extreme, also, ...printed } = spec;
    const traits = Object.keys(printed).length > 0 ? printed : undefined;
    return { side, other, where, hidden, traits, upgraded, cost, power, extreme, also };
  };
export const friendly = filter('friendly');
export const yours = filter('yours');
export const enemy = filter('enemy');
export const anyone = filter(undefined);

export const here: Spec = { where: 'here' };
export const elsewhere: Spec = { where: 'elsewhere' };
export const hidden: Spec = { hidden: true };
export const faceUp: Spec = { hidden: false };
export const other: Spec = { other: true };
export const named = (...names: string[]): Traits => ({ names });

export const atMost = (amount: Amount): Bound => ({ is: 'atMost', amount });
export const below = (amount: Amount): Bound => ({ is: 'below', amount });
export const exactly = (amount: Amount): Bound => ({ is: 'exactly', amount });
export const atLeast = (amount: Amount): Bound => ({ is: 'atLeast', amount });

// Amounts and conditions

export const count = (of: Filter, { times = 1, plus = 0 } = {}): Amount => ({ kind: 'count', of, times, plus });
const missionsWith = (of: Filter): Amount => ({ kind: 'missionsWith', of });
export const ownPower: Amount = { kind: 'ownPower' };
export const recalled = (what: Recollection): Amount => ({ kind: 'recalled', what });

export const thereIs = (of: Filter, amount = 1): Condition => ({ kind: 'count', of, is: 'atLeast', amount });
export const thereIsExactly = (amount: number, of: Filter): Condition => ({ kind: 'count', of, is: 'exactly', amount });
export const thereIsAttached = (of: AttachmentFilter): Condition => ({ kind: 'attachment', of });
export const printed = (figure: 'cost' | 'power', bound: Bound): Condition => ({ kind: 'printed', figure, bound });
export const youHaveTheEdge: Condition = { kind: 'edge' };

// Targets

export const self: Target = { kind: 'self' };
export const that = (was: 'played' | 'moved' | 'seen' = 'seen'): Target => ({ kind: 'that', was });
export const one = (of: Filter): Target => ({ kind: 'one', of });
export const all = (of: Filter): Target => ({ kind: 'all', of });

// Steps

export const provided = (condition: Condition): Step => ({ kind: 'provided', condition });
export const ifYouDo = provided({ kind: 'did' });
export const ifYouDoNot = provided({ kind: 'didNot' });
/** A step that happens only if the line has discarded a card of this name. */
export const rewarded = (name: string, step: Step): Step[] => [
  { kind: 'provided', condition: { kind: 'discarded', name }, covers: 1 },
  step,
];
export const optionally = (step: Step): Step => ({ ...step, may: true });

export const powerup = (amount: Amount, target: Target = self): Step => ({ kind: 'powerup', amount, target });
export const removeTokens = (most: number | 'all', target: Target): Step => ({ kind: 'removeTokens', most, target });
export const takeTokens = (most: number | 'all', target: Target): Step => ({ kind: 'takeTokens', most, target });
export const hide = (target: Target): Step => ({ kind: 'hide', target });
export const defeat = (target: Target, { shown = false } = {}): Step => ({ kind: 'defeat', target, shown });
export const move = (target: Target, to: 'elsewhere' | 'here' | 'toOrFromHere' = 'elsewhere'): Step => ({
  kind: 'move',
  target,
  to,
});
export const takeControl = (target: Target, { paying = false } = {}): Step => ({ kind: 'takeControl', target, paying });
export const returnToHand = (target: Target): Step => ({ kind: 'returnToHand', target });
export const lookAt = (target: Target, { shown = false, ownToo = false } = {}): Step => ({
  kind: 'lookAt',
  target,
  shown,
  ownToo,
});

export const gainChakra = (amount: Amount): Step => ({ kind: 'gainChakra', who: 'you', amount });
export const stealChakra = (amount: number): Step => ({ kind: 'stealChakra', amount });
export const gainPoints = (amount: number): Step => ({ kind: 'gainPoints', amount });
export const draw = (amount: Amount): Step => ({ kind: 'draw', who: 'you', amount });
export const discardACard: Step = { kind: 'discard', hand: 'you', chooser: 'you' };
export const discardA = (traits: Traits): Step => ({ kind: 'discard', hand: 'you', chooser: 'you', traits });
export const takeTopmost = (traits: Traits): Step => ({ kind: 'takeFromDiscard', traits, topmost: true });
export const putTopHidden: Step = { kind: 'putHidden', from: 'deck', where: 'here' };
export const lookAtHand: Step = { kind: 'lookAtHand' };
export const discardFromTheirHand: Step = { kind: 'discard', hand: 'opponent', chooser: 'you' };
export const discardFromDeck = (deck: 'you' | 'opponent'): Step => ({ kind: 'discardFromDeck', deck });
export const lookAtDeck = (amount: number | 'all', deck: Whose = 'you'): Step => ({ kind: 'lookAtDeck', deck, amount });
export const takeLooked = (traits: Traits): Step => ({ kind: 'takeLooked', traits });
export const pickLooked = (traits: Traits, most = 1, rest: Rest = 'bottom'): Step => ({
  kind: 'pickLooked',
  traits,
  most,
  rest,
});
export const play = (traits: Traits, less: Amount, limits: Partial<Grant> = {}): Step => ({
  kind: 'play',
  from: 'hand',
  traits,
  less,
  where: 'anywhere',
  upgrades: true,
  anyNumber: false,
  rest: 'discard',
  ...limits,
});
export const copy = (from: Filter | 'discarded', { upgradeLines = false } = {}): Step => ({
  kind: 'copy',
  from,
  upgradeLines,
});

// Static rules

export const power = (amount: Amount, of: Subject = 'self'): StaticRule => ({ kind: 'power', of, amount });
export const chakra = (amount: Amount): StaticRule => ({ kind: 'chakra', amount });
export const costsLess = (less: Amount, { revealOnly = false } = {}): StaticRule => ({
  kind: 'ownCost',
  less,
  revealOnly,
});
export const upgradeOver = (host: Traits): StaticRule => ({ kind: 'upgradeOver', host });
export const safeFromEnemies = (of: Subject, ...fates: Fate[]): StaticRule => ({
  kind: 'cannotBe',
  of,
  fates,
  byEnemyOnly: true,
});

// Lines that many cards share

export const returnsAtEndOfRound = when(endOfRound, returnToHand(self));
export const keepsTokens = continuous({ kind: 'keepTokens' });
export const unstoppable = continuous(safeFromEnemies('self', 'hide', 'defeat'));
export const soundFourMissions = missionsWith(friendly({ keyword: 'Sound Four' }));
