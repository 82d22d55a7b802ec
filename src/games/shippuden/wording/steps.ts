// What steps do, in English.
import { capitalised } from '../../../core/phrase.ts';
import { zonesOf } from '../effects/transfers.ts';
import {
  type Amount,
  type Filter,
  isTransfer,
  type Step,
  type Term,
  type Transfer,
  type Zone,
} from '../effects/vocabulary.ts';
import { conditionText, countText, fitText, listOf, noun, some, THEM, type Voice, YOU } from './nouns.ts';

function quantity(amount: Amount, unit: (amount: number | 'X') => string, voice: Voice): string {
  return typeof amount === 'number' ? unit(amount) : countText(amount, unit, voice);
}

const STACKS: Partial<Record<Zone, Filter>> = {
  kick: { is: ['Kick'] },
  handSign: { is: ['Hand Sign'] },
  weakness: { is: ['Weakness'] },
};

function placeText(zone: Zone, { your }: Voice): string {
  return zone === 'lineUp'
    ? 'the Line-Up'
    : `${your} ${zone === 'discard' ? 'discard pile' : zone === 'locations' ? 'Locations in play' : zone}`;
}

function takenText(step: Transfer, voice: Voice, revealed: boolean): string {
  const zones = zonesOf(step);
  const [zone = 'hand'] = zones;
  const { amount = 1, optional } = step;
  const cards = (of: Filter | undefined): string =>
    quantity(amount, (count) => some(optional && count !== 1 ? `up to ${count}` : count, of), voice);
  if (zone === 'archenemy') return `the face-up Archenemy${step.of ? `, if it ${fitText(step.of)}` : ''}`;
  if (zone === 'deck' && revealed && amount === 1) return 'it';
  if (zone === 'deck' || zone === 'mainDeck') {
    const deck = zone === 'deck' ? `${voice.your} deck` : 'the main deck';
    return amount === 1 ? `the top card of ${deck}` : `${cards(undefined)} from the top of ${deck}`;
  }
  if (zone === 'weakness') return cards(STACKS[zone]);
  if (STACKS[zone]) return `${cards(STACKS[zone])} from the stack`;
  if (step.do === 'discard' && zone === 'hand') return step.random ? `${cards(undefined)} at random` : cards(step.of);
  if (zone === 'locations' && zones.length === 1)
    return `${cards({ ...step.of, is: ['Location'] })} ${voice.have} in play`;
  const places = listOf(
    zones.map((each) => placeText(each, voice)),
    'or',
  ).replaceAll(` or ${voice.your} `, ' or ');
  return `${cards(step.of)} ${step.do === 'destroy' ? 'in' : 'from'} ${places}`;
}

function whereText(step: Transfer, voice: Voice): string {
  const to = step.do === 'recover' ? (step.to ?? 'hand') : step.do === 'gain' && step.to;
  if (to !== 'hand' && to !== 'deck') return '';
  const place = to === 'hand' ? `into ${voice.your} hand` : `on top of ${voice.your} deck`;
  if (step.do === 'recover') return ` ${place}`;
  return ` and ${step.optional ? 'put' : voice.verb('put')} ${(step.amount ?? 1) === 1 ? 'it' : 'them'} ${place}`;
}

function transferText(step: Transfer, voice: Voice, revealed: boolean): string {
  const base = step.do === 'recover' ? 'put' : step.do;
  const verb = step.optional ? `${voice === THEM ? '' : 'you '}may ${base}` : voice.verb(base);
  const done = step.ifDone ? `. If ${voice === THEM ? 'so' : 'you do'}, ${following(step.ifDone, voice)}` : '';
  return `${verb} ${takenText(step, voice, revealed)}${whereText(step, voice)}${done}`;
}

function joined(steps: readonly Step[], voice: Voice, revealed = false): string {
  if (steps.length === 0) return 'nothing happens';
  const bare = steps.map((step) => clause(step, voice, revealed));
  // "+1 Power" can stand alone, but beside a verb it needs one of its own.
  const verbal = voice === THEM || bare.some((text) => !text.startsWith('+'));
  const clauses = bare.map((text) => (verbal && text.startsWith('+') ? `${voice.verb('get')} ${text}` : text));
  const tangled =
    bare.some((text) => text.includes(' and ')) || steps.some((step, at) => step.do === steps[at + 1]?.do);
  return tangled ? clauses.join(', then ') : listOf(clauses, 'and');
}

/** A clause that opens a sentence of its own needs its subject again. */
function following(steps: readonly Step[], voice: Voice, revealed = false): string {
  return `${voice === THEM && steps.length > 0 ? 'that player ' : ''}${joined(steps, voice, revealed)}`;
}

function otherwiseText(steps: readonly Step[] | undefined, voice: Voice, revealed = false): string {
  return steps ? `. If not, ${following(steps, voice, revealed)}` : '';
}

function clause(step: Step, voice: Voice, revealed: boolean): string {
  const { your, verb } = voice;
  if (isTransfer(step)) return transferText(step, voice, revealed);
  switch (step.do) {
    case 'power':
    case 'chakra':
      return quantity(step.amount, (amount) => `+${amount} ${capitalised(step.do)}`, voice);
    case 'draw':
      return `${verb('draw')} ${revealed && step.amount === 1 ? 'it' : quantity(step.amount, (amount) => some(amount), voice)}`;
    case 'discount':
      return `${noun(step.of, true)} cost you ${step.amount} less to ${step.of?.is?.every((term) => term === 'Archenemy') ? 'defeat' : 'buy'} this turn`;
    case 'doubleChakra':
      return 'double your unspent Chakra, and all Chakra that you generate later this turn';
    case 'discardDeck':
      return `${verb('put')} ${your} whole deck into ${your} discard pile`;
    case 'borrow':
      return `play ${some(1, step.of)} from the Line-Up into one of your empty Chakra Points, returning it when the turn ends`;
    case 'faceDown': {
      const ends = voice === THEM ? 'the end of their next turn' : 'the end of your turn';
      return `${verb('turn')} ${your} Character face down until ${step.until === 'turnEnd' ? ends : `${your} next turn`}`;
    }
    case 'reveal': {
      const test = step.of ? `If it ${fitText(step.of)}, ` : 'Then ';
      return `${verb('reveal')} the top card of ${your} deck. ${test}${following(step.steps, voice, true)}${otherwiseText(step.otherwise, voice, true)}`;
    }
    case 'if':
      return `if ${conditionText(step, voice)}, ${joined(step.steps, voice)}${otherwiseText(step.otherwise, voice)}`;
    case 'choose': {
      const options = step.options.map((option) => joined(option, voice));
      return voice === THEM ? `either ${options.join(', or ')}` : `choose one: ${options.join('; or ')}`;
    }
    case 'attack':
      return `Attack: Each foe ${joined(step.steps, THEM)}`;
    case 'manual':
      return step.text.replace(/\.$/, '');
  }
}

/** Whole sentences, addressed to the player. */
export function stepsText(steps: readonly Step[], type?: Term): string {
  return steps.map((step) => `${capitalised(clause(step, { ...YOU, type }, false))}.`).join(' ');
}

/** What a Group Attack does. */
export function everyoneText(steps: readonly Step[]): string {
  return `Each player ${joined(steps, THEM)}.`;
}
