// Why no game of Mythos could stand as a position has it.

import { playerName, sentences } from '../../../core/notation.ts';
import { t } from '../../../words/messages.ts';
import type { CardId } from '../cards/card.ts';
import { cardsOf, compiled, deckCardOf } from '../cards/pinned.ts';
import { HAS } from '../effects/line-kinds.ts';
import { fromPosition, type Position } from '../positions/position.ts';
import { conditionOf, falling } from '../rules/attachments.ts';
import { opponentOf, SIDES, type Side } from '../rules/basics.ts';
import { EVERYONE, knows } from '../rules/knowledge.ts';
import { wouldClash } from '../rules/queries.ts';
import {
  type Attachment,
  type Character,
  findCharacter,
  type Hold,
  ranksInPlay,
  type State,
  topOf,
} from '../rules/state.ts';
import { hostText } from '../wording/card-text.ts';
import { cardName, characterName } from './names.ts';

type Found = (string | false)[];

function turnProblems({ result, round, turn, players, characters, edgeLocked, lastTurns }: State): Found {
  const player = playerName(turn.side);
  const bothPassed = players.every(({ passed }) => passed);
  const hasBegun = characters.length > 0 || players.some((one) => one.chakra > 0 || one.points > 0 || one.passed);
  return [
    result !== null && t('The game is over (M1.2).'),
    bothPassed && t('Both players have passed, which ends the Action phase (M5.8). Let the second pass be a move.'),
    !bothPassed && players[turn.side].passed && t('It is {player}’s turn, but {player} has passed (M5.8).', { player }),
    players[turn.side].outOfTime &&
      t('It is {player}’s turn, but {player} is out of time and passes at once (E7.4).', { player }),
    round === 0 && hasBegun && t('Before round 1 nothing is in play, and nobody has Chakra, points or a pass (M4.9).'),
    lastTurns !== null && !edgeLocked && t('Once time is called, the Edge is locked (E6.4).'),
    lastTurns === 2 &&
      players[opponentOf(turn.side)].passed &&
      t('A player who has passed gets no last turn, so only one turn is left (E6.6).'),
  ];
}

function playerProblems({ players }: State, side: Side): Found {
  const { hand, deck, passForced, outOfTime } = players[side];
  const player = playerName(side);
  return [
    [...hand, ...deck].some(({ owner }) => owner !== side) &&
      t('{player}’s hand and deck can hold only their own cards (M17.1).', { player }),
    hand.some((copy) => !knows(side, copy)) && t('{player} has seen every card in their own hand (M19.1).', { player }),
    passForced && !outOfTime && t('{player}’s pass can be forced only by their clock running out (E7.4).', { player }),
  ];
}

function canUpgradeOtherNames(state: State, card: CardId): boolean {
  const { name } = deckCardOf(state, card);
  return cardsOf(state).some((other) => other.name === name && compiled(state, other.id).has & HAS.upgradeOver);
}

/** M9.13: a card taken out of a stack can leave the others in an order that no Upgrade would give. */
function canStripStacks(state: State): boolean {
  const { players, characters } = state;
  const cards = [
    ...players.flatMap(({ hand, deck, discard }) => [...[...hand, ...deck].map(({ card }) => card), ...discard]),
    ...characters.flatMap(({ stack }) => stack.map(({ card }) => card)),
  ];
  return cards.some((card) =>
    compiled(state, card).programs.some((program) =>
      program?.steps.some(({ kind }) => kind === 'discardTop' || kind === 'discardFromStack'),
    ),
  );
}

function stackProblem(state: State, { stack }: Character, name: string): string | false {
  const cards = stack.map(({ card }) => deckCardOf(state, card));
  if (cards.length > 1 && cards.some(({ type }) => type === 'attachment'))
    return t('{name} has an Attachment in its stack (M9.1).', { name });
  const uncovered = cards.slice(0, -1).find((under, index) => {
    const above = cards.slice(index + 1);
    return !above.some(
      ({ id, name, cost }) => cost > under.cost && (name === under.name || canUpgradeOtherNames(state, id)),
    );
  });
  return (
    uncovered !== undefined &&
    !canStripStacks(state) &&
    t('{name} covers {card}, but an Upgrade needs the same name and a higher cost (M9.1).', {
      name,
      card: cardName(state, uncovered.id),
    })
  );
}

function holdProblem(state: State, holds: readonly Hold[], name: string): string | false {
  const isLapsed = holds.some(({ by }) => findCharacter(state, by)?.hidden !== false);
  return (
    isLapsed &&
    t('{name} is taken by a Character that is not face-up in play, so that control has ended (M17.4).', { name })
  );
}

function characterProblems(state: State, character: Character): Found {
  const { id, controller, mission, hidden, holds, stack, suppressing } = character;
  const { card, owner } = topOf(character);
  const name = characterName(state, character);
  const suppressed = findCharacter(state, suppressing);
  const isFaced = suppressed?.mission === mission && suppressed.controller !== controller;
  return [
    !ranksInPlay(state).includes(mission) &&
      t('{name} is at a Mission that is not in play in round {round} (M5.2).', { name, round: state.round }),
    !hidden &&
      deckCardOf(state, card).type === 'attachment' &&
      t('{name} is a face-up Attachment, and needs a host (M12.1).', { name }),
    wouldClash(state, character, controller, mission) &&
      t('{name} shares its name with another face-up Character on that side (M8.1).', { name }),
    stackProblem(state, character, name),
    controller !== (holds.at(-1)?.side ?? owner) &&
      t('{name} is on the side of a player who does not own it. Name the Character that it was taken by (M17.3).', {
        name,
      }),
    // A stack can be its own taker, if a card that it had taken back was revealed onto it (M17.5).
    stack.length === 1 &&
      holds.some(({ by }) => by === id) &&
      t('{name} cannot have taken control of itself (M17.4).', { name }),
    holdProblem(state, holds, name),
    stack.some((copy) => (hidden ? !knows(controller, copy) : copy.seen !== EVERYONE)) &&
      t('{name} has a card that a player who can look at it has not seen (M19.1).', { name }),
    suppressing !== null &&
      !(character.has & HAS.unfixed && isFaced) &&
      t('{name} can suppress only an enemy at its own Mission, and only if its text says so (M19.4).', { name }),
  ];
}

function attachmentName(state: State, { card, controller }: Attachment): string {
  return t('{player}’s {card}', { player: playerName(controller), card: cardName(state, card) });
}

function attachmentProblems(state: State, attachment: Attachment): Found {
  const { card, host, owner, controller, graft, holds } = attachment;
  const isCharacter = deckCardOf(state, card).type === 'character';
  const name = attachmentName(state, attachment);
  const onMission = typeof host !== 'number';
  return [
    !onMission && !findCharacter(state, host) && t('{name} has no host (M12.12).', { name }),
    onMission &&
      !ranksInPlay(state).includes(host) &&
      t('{name} is on a Mission that is not in play in round {round} (M5.2).', { name, round: state.round }),
    onMission &&
      conditionOf(state, attachment) !== 'mission' &&
      t('{name} goes on a Character, not on a Mission (M12.1).', { name }),
    isCharacter &&
      graft === null &&
      t('{name} is a Character. If an effect attached it, give the Power that it adds (M12.1).', { name }),
    !isCharacter && graft !== null && t('{name} has its own printed Power (M12.6).', { name }),
    holdProblem(state, holds, name),
    controller !== (holds.at(-1)?.side ?? owner) &&
      t('{name} is with a player who neither owns it nor has taken it (M17.7).', { name }),
  ];
}

function fallenProblem(state: State, attachment: Attachment): string {
  const face = deckCardOf(state, attachment.card);
  return sentences(
    t('{name} cannot stay on its host.', { name: attachmentName(state, attachment) }),
    face.type === 'attachment' && hostText(face),
    t('A host carries one Attachment from each player (M12.3, M12.11).'),
  );
}

export function problems(position: Position): string[] {
  const state = fromPosition(position);
  const attached = state.attachments.flatMap((attachment) => attachmentProblems(state, attachment)).filter(Boolean);
  const found = [
    ...turnProblems(state),
    ...SIDES.flatMap((side) => playerProblems(state, side)),
    ...state.characters.flatMap((character) => characterProblems(state, character)),
    ...(attached.length > 0 ? attached : falling(state).map((fallen) => fallenProblem(state, fallen))),
  ];
  return [...new Set(found.filter((problem) => problem !== false))];
}
