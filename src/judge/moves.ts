// A move as one line of words: "P1 plays 1-009 Naruto Uzumaki at D". See docs/position-files.md.

import type { Action } from '../core/action.ts';
import { present } from '../core/assert.ts';
import { quoted } from '../core/fields.ts';
import type { Game } from '../core/game.ts';
import { type Notation, playerName, Refused, seatNamed, sentences } from '../core/notation.ts';
import type { Call, GameTypes, Seat } from '../core/rules.ts';
import { choiceKey, isSameChoice } from '../core/same-choice.ts';
import { listOfSpellings, meantBy, type Spelt, spellEach, strayWord } from '../text/spelling.ts';
import { wordsIn } from '../text/vocabulary.ts';
import { msg, t } from '../words/messages.ts';
import { rephrased } from './rephrase.ts';

export interface NotatedGame<G extends GameTypes> {
  game: Game<G>;
  notation: Notation<G>;
}

const LONGEST_MOVE = 1000;
const TURN_VERB = /^(?:plays?|reveals?|uses?|buys?|defeats?)\b/i;
const ANSWER_VERB = /^(?:chooses?|picks?|targets?|accepts?|declines?|borrows?|defends?)\b/i;
const OTHER_VERB = /^(?:pass(?:es)?|ends?|takes?|keeps?|mulligans?)\b/i;
const SKIPPED = msg('The rules skip a question that has one answer or none, so such an answer is left out.');

/** Illegal tries are spelt too, so that what a line means never depends on what is allowed. */
function spellings<G extends GameTypes>(
  { game, notation }: NotatedGame<G>,
  state: G['state'],
  seat: Seat,
): Spelt<G['choice']>[] {
  const choices = [...notation.attempts(state), ...game.rules.decision(state, seat).options];
  const distinct = [...new Map(choices.map((choice) => [choiceKey(choice), choice])).values()];
  return spellEach(distinct, (choice) => `${playerName(seat)} ${notation.spell(state, choice)}`);
}

export function legalMoves<G extends GameTypes>(notated: NotatedGame<G>, state: G['state'], seat: Seat): string[] {
  return spellings(notated, state, seat)
    .filter(({ item }) => notated.game.rules.refusal(state, seat, item) === undefined)
    .map(({ spelling }) => spelling);
}

function spellCall(call: Call): string {
  if (call.kind === 'time') return 'Time is called';
  return `${playerName(call.seat)} ${call.kind === 'concede' ? 'concedes' : 'runs out of time'}`;
}

/** Everything that a referee could say in this game. */
export function callsIn<G extends GameTypes>(game: Game<G>, seats: number): Call[] {
  const { clocks } = game.timing;
  const bySeat = Array.from({ length: seats }, (_, seat): Call[] => [
    { kind: 'concede', seat },
    ...(clocks.includes('chess') ? [{ kind: 'outOfTime', seat } as const] : []),
  ]);
  return [...bySeat.flat(), ...(clocks.includes('game') ? [{ kind: 'time' } as const] : [])];
}

/** The move must be legal. */
export function writeMove<G extends GameTypes>(notated: NotatedGame<G>, state: G['state'], move: Action<G>): string {
  if (move.kind === 'call') return spellCall(move.call);
  const spelt = spellings(notated, state, move.seat).find(({ item }) => isSameChoice(item, move.choice));
  return present(spelt, 'legal move').spelling;
}

function impossible(cause: string): never {
  throw new Refused([cause], true);
}

/** "Play" and "pass" will do for "plays" and "passes". */
function inflected(words: string, spelt: Spelt<unknown>[]): string {
  const verbs = new Set(spelt.map(({ spelling }) => spelling.split(' ')[1]));
  return words.replace(
    /^\p{L}+/u,
    (verb) => ['s', 'es'].map((end) => verb.toLowerCase() + end).find((each) => verbs.has(each)) ?? verb,
  );
}

/** An optional effect is accepted by making its first choice, so with only one to make, "accepts" makes it. */
function soleAcceptance<Choice>(words: string, spelt: Spelt<Choice>[]): Spelt<Choice>[] | undefined {
  const others = spelt.filter(({ spelling }) => !spelling.endsWith(' declines'));
  return /^accepts?\.?$/i.test(words) && spelt.length === 2 && others.length === 1 ? others : undefined;
}

function firstMeant<Choice>(wordings: string[], spelt: Spelt<Choice>[]): Spelt<Choice>[] {
  for (const words of new Set(wordings)) {
    const meant = meantBy(inflected(words, spelt), spelt);
    if (meant.length > 0) return meant;
  }
  return [];
}

/** Words that are not understood get no verdict, since the move that they stand for may be legal. */
function refuseUnmatched(words: string, known: Spelt<unknown>[], isAsked: boolean, help: string): never {
  if (ANSWER_VERB.test(words)) impossible(sentences(t('There is no such move.'), help, !isAsked && t(SKIPPED)));
  const [verb = '', ...rest] = words.split(' ');
  const isTurn = TURN_VERB.test(verb);
  const vocabulary = known.map(({ spelling }) => spelling);
  const strayObject = isTurn && !isAsked ? strayWord(rest.join(' '), vocabulary) : undefined;
  const stray = isTurn || OTHER_VERB.test(verb) ? strayObject : verb;
  if (stray !== undefined)
    throw new Refused([sentences(t('{word} is not understood here.', { word: quoted(stray) }), help)]);
  return impossible(sentences(t('There is no such move.'), help));
}

/** Throws `Refused` unless the line means exactly one legal move. */
export function readMove<G extends GameTypes>(
  notated: NotatedGame<G>,
  state: G['state'],
  seats: number,
  line: string,
): Action<G> {
  const { game, notation } = notated;
  if (line.length > LONGEST_MOVE)
    throw new Refused([t('A move is at most {most} characters.', { most: String(LONGEST_MOVE) })]);
  const [seat] = game.rules.waitingOn(state);
  if (seat === undefined) impossible(t('The game is already over.'));
  const [, name = '', words = line] = /^(p(?:layer)? ?\d)\b[\s:]*(.*)$/i.exec(line) ?? [];
  const named = seatNamed(name);
  const said = wordsIn(named === undefined ? line : `${playerName(named)} ${words}`).join(' ');
  const call = callsIn(game, seats).find((each) => wordsIn(spellCall(each)).join(' ') === said);
  if (call) return { kind: 'call', call };
  if (named === undefined || wordsIn(words).length === 0)
    throw new Refused([t('A move is a player and what they do, as in “P1 passes”.')]);

  const question = notation.question(state);
  const help = (): string => {
    const player = playerName(seat);
    const moves = listOfSpellings(legalMoves(notated, state, seat).map((spelling) => ({ spelling })));
    return sentences(
      question
        ? t('{player} is being asked “{question}”', { player, question })
        : t('It is {player}’s turn.', { player }),
      t('The possible moves are {moves}.', { moves }),
    );
  };
  if (named !== seat) impossible(sentences(help(), ANSWER_VERB.test(words) && t(SKIPPED)));
  const spelt = spellings(notated, state, seat);
  const reworded = rephrased(words, notation.answerVerbs(state));
  const tries = [words, reworded];
  const meant = soleAcceptance(words, spelt) ?? firstMeant(tries, spelt);
  if (meant.length > 1) throw new Refused([t('That could mean {moves}.', { moves: listOfSpellings(meant) })]);
  const slip = (): Spelt<G['choice']> => {
    const slips = notation
      .slips(state)
      .map((item) => ({ item, spelling: `${playerName(seat)} ${notation.spell(state, item)}` }));
    const [found] = firstMeant(tries, slips);
    if (found) return found;
    return refuseUnmatched(reworded, [...spelt, ...slips], question !== undefined, help());
  };
  const { item: choice } = meant[0] ?? slip();
  const reason = game.rules.refusal(state, seat, choice);
  if (reason === undefined) return { kind: 'choice', seat, choice };
  const { why, rules } = notation.objection(state, choice, reason);
  return impossible(rules.length > 0 ? `${why} (${rules.join(', ')})` : why);
}
