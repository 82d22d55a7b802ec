// What a player is asked, and the names of the answers.

import type { Decision } from '../../../core/rules.ts';
import { playerNoun } from '../../../core/voice.ts';
import { type Label, messages, t } from '../../../words/messages.ts';
import { capitalised, sayText } from '../../../words/phrase.ts';
import { type Card, cardOf } from '../cards/box.ts';
import type { AttackFrame } from '../effects/frames.ts';
import type { CardType } from '../effects/vocabulary.ts';
import type { Choice, ManualControl, Prompt } from '../rules/choices.ts';
import type { View } from '../rules/view.ts';
import type { Shippuden } from '../types.ts';
import { ledBy, pointText, type Teller } from './log.ts';
import { type Phrase, plain, say } from './phrase.ts';
import { everyoneWords, foesClause, stepsText, stepsWords } from './steps.ts';

export const MANUAL_LABELS: Record<ManualControl, Label> = messages({
  power: '+1 Power',
  chakra: '+1 Chakra',
  draw: 'Draw // a card',
  discard: 'Discard // a verb',
  destroy: 'Destroy',
  gainLineUp: 'Gain from Line-Up',
  gainMainDeck: 'Gain from main deck',
  gainKick: 'Gain Kick',
  gainHandSign: 'Gain Hand Sign',
  gainWeakness: 'Gain Weakness',
});

const TRANSFER_VERBS = messages({ discard: 'Discard // a verb', destroy: 'Destroy', gain: 'Gain', recover: 'Take' });

const DEFEND = messages({
  attack: 'Defend against the <Attack>Attack</Attack> of {card}?',
  positive: 'Defend against the <PositiveAttack>Positive Attack</PositiveAttack> of {card}?',
  group: 'Defend against the <GroupAttack>Group Attack</GroupAttack> of {card}?',
});

const CHANCES = messages({
  play: 'You can still play {card}.',
  buy: 'You can still buy {card}.',
  ability: 'You can still use {card}.',
});

/** What picking a card does to it. */
export function pickVerb(prompt: Prompt): string {
  if (prompt.kind === 'transfer') return t(TRANSFER_VERBS[prompt.step.do]);
  if (prompt.kind === 'order') return t('Resolve');
  return t(prompt.kind === 'defend' ? 'Defend' : 'Choose');
}

function playLabel(point: CardType | undefined, couldFill: boolean): string {
  if (point) return t('Play into {point}', { point: pointText(point) });
  return t(couldFill ? 'Play outside a point' : 'Play // a card');
}

export function pricedInChakra(move: string, price: number | undefined): string {
  return price ? t('{move} for {price} Chakra', { move, price }) : move;
}

/** The label of a button that makes this choice about a card. */
export function actionLabel(choice: Choice, card: Card, prompt: Prompt): string {
  switch (choice.kind) {
    case 'play':
      return playLabel(choice.point, Boolean(card.type));
    case 'borrow':
      return playLabel(choice.point, false);
    case 'buy':
      return t(card.design.kind === 'archenemy' ? 'Defeat for {price} Power' : 'Buy for {price} Power', {
        price: choice.price ?? card.cost,
      });
    case 'ability': {
      const use = card.usables.length > 1 ? t('Use ability {number}', { number: choice.ability + 1 }) : t('Use');
      return pricedInChakra(use, choice.price);
    }
    default:
      return pickVerb(prompt);
  }
}

export function declineLabel({ prompt, options }: Decision<Shippuden>): string {
  if (options.length === 1) return t('Continue');
  if (prompt.kind !== 'defend') return t('No thanks');
  return t(prompt.attack === 'positive' ? 'Let it pass' : 'Take the hit');
}

/** What an attack does if nobody defends. */
export function attackText({ attack, steps }: Pick<AttackFrame, 'attack' | 'steps'>): string {
  if (attack === 'positive')
    return t('Unless a foe stops it, its player gets this: {effect}', { effect: stepsText(steps) });
  return plain(attack === 'group' ? everyoneWords(steps) : [...foesClause(steps), '.']);
}

function turnText(options: readonly Choice[], teller: Teller): string {
  if (options.some((option) => option.kind === 'play' && isWorthPlaying(cardOf(teller, option.card))))
    return t('Your turn: play cards, then buy.');
  const canUse = options.some(({ kind }) => kind === 'ability');
  if (options.some(({ kind }) => kind === 'buy'))
    return t(canUse ? 'Use an ability, buy, or end your turn.' : 'Buy a card, or end your turn.');
  return t(canUse ? 'Use an ability, or end your turn.' : 'End your turn.');
}

export function promptLine({ prompt, options }: Decision<Shippuden>, teller: Teller): Phrase {
  const helpless = options.every(({ kind }) => kind === 'decline');
  if (prompt.kind === 'turn') return [turnText(options, teller)];
  if (prompt.kind === 'order') return say('Choose the end-of-turn effect that comes next.');
  if (prompt.kind === 'character') {
    if (!prompt.partner) return say('Choose your Character.');
    return say('Choose a Character to lend you its <ChakraPoint>Chakra Points</ChakraPoint>.');
  }
  const card = cardOf(teller, prompt.cause);
  switch (prompt.kind) {
    case 'transfer':
      if (helpless) return ledBy(card, say('you have no card that fits.'));
      return ledBy(card, stepsWords([{ ...prompt.step, amount: prompt.left }]));
    case 'choose':
      return ledBy(card, say('choose one.'));
    case 'borrow':
      return ledBy(card, say('choose a <LineUp>Line-Up</LineUp> card to play into an empty point.'));
    case 'manual':
      return ledBy(card, say('carry out its text by hand.'));
    case 'defend':
      if (helpless) return say('You hold no <Defense>Defense</Defense> against {card}.', { card });
      return say(DEFEND[prompt.attack], { card });
  }
}

export function anyoneLine(card: Card): Phrase {
  return say('Anyone defend against {card}? Pick in seat order.', { card });
}

export function waitingLine({ decider }: View, teller: Teller): Phrase {
  return say('Waiting for {player}…', { player: playerNoun(teller, decider) });
}

export function turnHeading({ turn }: View, teller: Teller): string {
  const player = playerNoun(teller, turn.seat);
  return capitalised(sayText('{player_person, select, you {your} other {{player}’s}} turn', { player }));
}

export function isWorthPlaying({ play, usables, design }: Card): boolean {
  return play.length > 0 || usables.length > 0 || design.endOfTurn !== undefined;
}

/** What ending the turn now would waste, if anything. */
export function wasteLine(options: readonly Choice[], teller: Teller): Phrase | undefined {
  const cards = (kind: keyof typeof CHANCES): Card[] =>
    options.flatMap((option) => (option.kind === kind ? [cardOf(teller, option.card)] : []));
  const playable = cards('play').find(isWorthPlaying);
  if (playable) return say(CHANCES.play, { card: playable });
  const [dearest] = cards('buy').sort((one, other) => other.cost - one.cost);
  if (dearest) return say(CHANCES.buy, { card: dearest });
  const [usable] = cards('ability');
  return usable && say(CHANCES.ability, { card: usable });
}
