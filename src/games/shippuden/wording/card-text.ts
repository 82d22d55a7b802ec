// Rules text, read out from the same data that the engine runs.
import { type CardDesign, STACK_CARDS } from '../cards/card.ts';
import { conditionText, countText, YOU } from './nouns.ts';
import { everyoneText, stepsText } from './steps.ts';

export interface LineText {
  /** Such as "Chakra (2)" or "Defense". Ordinary text has none. */
  label: string | null;
  text: string;
  /** For a Chakra or Ongoing ability, the number by which a choice names it. */
  ability?: number;
}

function abilityLines({ abilities = [], ongoing }: CardDesign): LineText[] {
  const lines = abilities.map(({ cost, steps, repeatable }, ability) => ({
    label: `Chakra (${cost})`,
    text: `${stepsText(steps)}${repeatable ? ' Use this any number of times a turn.' : ''}`,
    ability,
  }));
  if (!ongoing) return lines;
  const terms = [
    ongoing.requires && `if ${conditionText(ongoing.requires, YOU)}`,
    ongoing.cost && `for ${ongoing.cost} Chakra`,
  ];
  const text = `${['Once in each of your turns', ...terms].filter(Boolean).join(', ')}: ${stepsText(ongoing.steps)}`;
  return [...lines, { label: 'Ongoing', text, ability: lines.length }];
}

export function cardLines(design: CardDesign): LineText[] {
  const { play = [], positiveAttack, defense, endOfTurn, groupAttack, vp } = design;
  const lines: (LineText | false | undefined)[] = [
    play.length > 0 && { label: positiveAttack ? 'Positive Attack' : null, text: stepsText(play) },
    design.id === STACK_CARDS.handSign && {
      label: null,
      text: 'Once played, this returns to its stack when the turn ends.',
    },
    ...abilityLines(design),
    endOfTurn && { label: 'End of turn', text: stepsText(endOfTurn) },
    defense && {
      label: 'Defense',
      text: `${defense.keep ? 'Reveal this from your hand' : 'Discard this'} to avoid an Attack. ${stepsText(defense.steps)}`.trim(),
    },
    groupAttack && { label: 'Group Attack', text: everyoneText(groupAttack) },
    typeof vp === 'object' && {
      label: 'Final count',
      text: `Worth ${countText(vp, (amount) => `${amount} VP`, { ...YOU, your: 'your other' })}.`,
    },
  ];
  return lines.filter((line) => typeof line === 'object');
}

export function cardText(design: CardDesign): string {
  return cardLines(design)
    .map(({ label, text }) => (label ? `${label}: ${text}` : text))
    .join('\n');
}
