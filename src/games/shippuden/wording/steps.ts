// What steps do, as sentences.
import { holdsList, listedParts } from '../../../words/lists.ts';
import { t } from '../../../words/messages.ts';
import { paragraph, upperFirst } from '../../../words/phrase.ts';
import { isTransfer, type Step, type Term } from '../effects/vocabulary.ts';
import { TERMS } from './glossary.ts';
import { type Address, conditionText, fitText, noun, quantity, some, THEM, YOU } from './nouns.ts';
import { type Phrase, plain, say, TO_PERSON } from './phrase.ts';
import { transferClause } from './transfers.ts';

type StepOf<Kind> = Extract<Step, { do: Kind }>;

/** "+1 Power" can stand alone, but beside a verb it needs one of its own. */
function lacksVerb(step: Step): boolean {
  return step.do === 'power' || step.do === 'chakra' || (step.do === 'manual' && step.text.startsWith('+'));
}

function joined(steps: readonly Step[], address: Address, revealed = false): Phrase {
  const { say } = TO_PERSON[address.person];
  if (steps.length === 0) return say('nothing happens');
  const needsVerbs = address.person === 'other' || !steps.every(lacksVerb);
  const clauses = steps.map((step) => {
    const amount = clause(step, address, revealed);
    if (!needsVerbs || !lacksVerb(step)) return amount;
    return say('{player_person, select, you {get} other {gets}} {amount}', { amount });
  });
  // One more "and" would leave it unclear what belongs together.
  const needsThen =
    clauses.some((words) => holdsList(plain(words))) || steps.some((step, at) => step.do === steps[at + 1]?.do);
  return needsThen
    ? clauses.reduce((first, next) => say('{first}, then {next}', { first, next }))
    : listedParts(clauses);
}

/** A clause that opens a sentence of its own needs its subject again. */
function following(steps: readonly Step[], address: Address, revealed = false): Phrase {
  const action = joined(steps, address, revealed);
  return address.person === 'other' && steps.length > 0 ? say('that player {action}', { action }) : action;
}

function orElse(clause: Phrase, steps: readonly Step[] | undefined, address: Address, revealed = false): Phrase {
  return steps ? say('{clause}. If not, {action}', { clause, action: following(steps, address, revealed) }) : clause;
}

function revealClause({ of, steps, otherwise }: StepOf<'reveal'>, address: Address): Phrase {
  const { say } = TO_PERSON[address.person];
  const clause = say(
    '{player_person, select, you {reveal the top card of your deck} other {reveals the top card of their deck}}',
  );
  const action = following(steps, address, true);
  const tested = of
    ? say('{clause}. If {fits}, {action}', { clause, fits: fitText(of), action })
    : say('{clause}. Then {action}', { clause, action });
  return orElse(tested, otherwise, address, true);
}

function chooseClause({ options }: StepOf<'choose'>, address: Address): Phrase {
  const isYou = address.person === 'you';
  const all = options
    .map((option) => joined(option, address))
    .reduce((first, next) => say(isYou ? '{first}; or {next}' : '{first}, or {next}', { first, next }));
  return say(isYou ? 'choose one: {options}' : 'either {options}', { options: all });
}

/** What an Attack does, without its label. */
export function foesClause(steps: readonly Step[]): Phrase {
  return say('Each <Foe>foe</Foe> {action}', { action: joined(steps, THEM) });
}

function clause(step: Step, address: Address, revealed: boolean): Phrase {
  const { say } = TO_PERSON[address.person];
  if (isTransfer(step)) {
    const clause = transferClause(step, address, revealed);
    if (!step.ifDone) return clause;
    const action = following(step.ifDone, address);
    return say('{clause}. {player_person, select, you {If you do} other {If so}}, {action}', { clause, action });
  }
  switch (step.do) {
    case 'power':
      return quantity(step.amount, (amount) => say('+{amount} Power', { amount }), address);
    case 'chakra':
      return quantity(step.amount, (amount) => say('+{amount} <Chakra>Chakra</Chakra>', { amount }), address);
    case 'draw': {
      const cards =
        revealed && step.amount === 1
          ? say('it // the card just revealed')
          : quantity(step.amount, (amount) => some(amount).words, address);
      return say('{player_person, select, you {draw} other {draws}} {cards}', { cards });
    }
    case 'discount':
      return say(
        step.of?.is?.every((term) => term === 'Archenemy')
          ? '{cards} cost you {amount} less to defeat this turn'
          : '{cards} cost you {amount} less to buy this turn',
        { cards: noun(step.of, 'other'), amount: step.amount },
      );
    case 'doubleChakra':
      return say('double your unspent <Chakra>Chakra</Chakra>, and all Chakra that you generate later this turn');
    case 'discardDeck':
      return say(
        '{player_person, select, you {put your whole deck into your discard pile} other {puts their whole deck into their discard pile}}',
      );
    case 'borrow':
      return say(
        'play {card} from the <LineUp>Line-Up</LineUp> into one of your empty <ChakraPoint>Chakra Points</ChakraPoint>, returning it when the turn ends',
        { card: some(1, step.of) },
      );
    case 'faceDown':
      return say(
        step.until === 'turnEnd'
          ? '{player_person, select, you {turn your Character <FaceDown>face down</FaceDown> until the end of your turn} other {turns their Character <FaceDown>face down</FaceDown> until the end of their next turn}}'
          : '{player_person, select, you {turn your Character <FaceDown>face down</FaceDown> until your next turn} other {turns their Character <FaceDown>face down</FaceDown> until their next turn}}',
      );
    case 'reveal':
      return revealClause(step, address);
    case 'if': {
      const values = { condition: conditionText(step, address), action: joined(step.steps, address) };
      return orElse(say('if {condition}, {action}', values), step.otherwise, address);
    }
    case 'choose':
      return chooseClause(step, address);
    case 'attack': {
      const label = t(TERMS.Attack.name);
      return [
        { term: TERMS.Attack, text: t('{label}: {text}', { label, text: '' }), label },
        ...foesClause(step.steps),
      ];
    }
    case 'manual':
      return [step.text.replace(/\.$/, '')];
  }
}

/** Whole sentences, addressed to the player. */
export function stepsWords(steps: readonly Step[], type?: Term): Phrase {
  return paragraph(steps.map((step) => [...upperFirst(clause(step, { ...YOU, type }, false)), '.']));
}

export function stepsText(steps: readonly Step[], type?: Term): string {
  return plain(stepsWords(steps, type));
}

/** What a Group Attack does. */
export function everyoneWords(steps: readonly Step[]): Phrase {
  return say('Each player {action}.', { action: joined(steps, THEM) });
}
