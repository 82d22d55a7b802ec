// What must be true of every state. `simulate --check` and the property tests look here.
import type { CardId } from '../cards/card.ts';
import { lasting, rightfulSide } from './aftermath.ts';
import { falling } from './attachments.ts';
import { opponentOf, type Setup, SIDES, type Side } from './basics.ts';
import { cloneState } from './clone.ts';
import { EVERYONE, knows } from './knowledge.ts';
import { wouldClash } from './queries.ts';
import { slotOwner } from './setup.ts';
import { type Character, findCharacter, ranksInPlay, type State, topOf } from './state.ts';
import { newCharacter, newState, SUMMARIES } from './upkeep.ts';
import { idsOf } from './zones.ts';

function isCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}

function without(cards: CardId[], removed: readonly CardId[]): CardId[] | undefined {
  for (const card of removed) {
    const index = cards.indexOf(card);
    if (index < 0) return undefined;
    cards[index] = cards[cards.length - 1] as CardId;
    cards.pop();
  }
  return cards;
}

function playerFaults(state: State, side: Side, setup: Setup): (string | false)[] {
  const { chakra, points, passed, passForced, outOfTime, hand, deck, discard, strayed } = state.players[side];
  const copies = [...hand, ...deck];
  for (const { stack } of state.characters) for (const copy of stack) if (copy.owner === side) copies.push(copy);
  const attached = state.attachments.filter(({ owner }) => owner === side).map(({ card }) => card);
  const unseen = idsOf(copies.filter((copy) => !knows(opponentOf(side), copy)));
  return [
    without([...idsOf(copies), ...discard, ...attached], setup.decks[side].cards)?.length !== 0 &&
      'cards are not conserved',
    copies.some(({ owner }) => owner !== side) && "holds the opponent's card",
    hand.some((copy) => !knows(side, copy)) && 'cannot see a card in hand',
    !without(unseen, strayed) && 'is wrongly remembered to have a card',
    !(isCount(chakra) && isCount(points)) && 'has negative Chakra or points',
    passForced && !(passed && outOfTime) && 'has a forced pass that was not made',
    outOfTime && !state.result && state.decider === side && 'is asked although out of time',
  ];
}

function characterFaults(state: State, character: Character): (string | false)[] {
  const { controller, mission, holds, hidden, stack, suppressing } = character;
  const current = newCharacter(state, character);
  const suppressed = findCharacter(state, suppressing);
  return [
    !ranksInPlay(state).includes(mission) && 'is on a Mission not in play',
    !isCount(character.tokens) && 'has negative tokens',
    wouldClash(state, character, controller, mission) && 'breaks the one-name rule',
    controller !== (holds.at(-1)?.side ?? topOf(character).owner) && 'is on the wrong side',
    lasting(state, holds).length < holds.length && 'is held by a Character that has let go',
    stack.some((copy) => (hidden ? !knows(controller, copy) : copy.seen !== EVERYONE)) && 'has an unseen card',
    (current.name !== character.name ||
      current.place !== character.place ||
      current.nameBits !== character.nameBits ||
      current.version !== character.version ||
      current.owner !== character.owner ||
      current.cost !== character.cost ||
      current.printedPower !== character.printedPower ||
      (character.blank ? 0 : current.has) !== character.has) &&
      'was not refaced',
    suppressing !== null && (hidden || suppressed?.mission !== mission) && 'suppresses from afar',
    state.characters.some((other) => other !== character && other.id === character.id) && 'shares its id',
  ];
}

/** M4.3, M4.5: none is laid out more often than it was brought. */
function missionsWereBrought({ missions, layout, first }: State, { decks }: Setup): boolean {
  if (layout === 'shuffled') return without([...decks[0].missions, ...decks[1].missions], missions) !== undefined;
  return SIDES.every((side) =>
    without(
      [...decks[side].missions],
      missions.filter((_, slot) => slotOwner(first, slot) === side),
    ),
  );
}

/** E6. */
function timeFaults({ phase, lastTurns, edgeLocked }: State): string[] {
  if (lastTurns === null || phase === 'over') return [];
  const scoring = phase === 'evaluation' || phase === 'end';
  return [
    ...(edgeLocked ? [] : ['The Edge can move after time was called']),
    ...(scoring === (lastTurns === 0) ? [] : ['The phase and the turns left disagree']),
  ];
}

export function faults(state: State, setup: Setup): string[] {
  const found = timeFaults(state);
  if (!missionsWereBrought(state, setup)) found.push('A Mission was not brought');
  for (const side of SIDES) {
    for (const fault of playerFaults(state, side, setup)) if (fault) found.push(`Seat ${side}: ${fault}`);
  }
  for (const character of state.characters) {
    for (const fault of characterFaults(state, character)) if (fault) found.push(`Character ${character.id} ${fault}`);
  }
  if (state.attachments.some(({ host }) => typeof host === 'number' && !findCharacter(state, host)))
    found.push('An Attachment has no host');
  else if (falling(state).length > 0) found.push('An Attachment should have fallen off');
  const recounted = newState(cloneState(state));
  if (SUMMARIES.some((field) => recounted[field] !== state[field])) found.push('The board was not recounted');
  const settled = state.frames.length === 0 && !state.result;
  if (settled && state.attachments.some((attachment) => rightfulSide(state, attachment) !== attachment.controller)) {
    found.push('An Attachment is on the wrong side');
  }
  if ((state.phase === 'over') !== (state.result !== null)) found.push('The phase and the result disagree');
  return found;
}
