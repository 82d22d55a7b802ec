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

function abilityLines({ abilities = [], ongoing, type }: CardDesign): LineText[] {
  const lines = abilities.map(({ cost, steps, repeatable }, ability) => ({
    label: `Chakra (${cost})`,
    text: `${stepsText(steps, type)}${repeatable ? ' Use this any number of times a turn.' : ''}`,
    ability,
  }));
  if (!ongoing) return lines;
  const terms = [
    ongoing.requires && `if ${conditionText(ongoing.requires, YOU).replace(/ this turn$/, '')}`,
    ongoing.cost && `for ${ongoing.cost} Chakra`,
  ];
  const text = `${['Once in each of your turns', ...terms].filter(Boolean).join(', ')}: ${stepsText(ongoing.steps)}`;
  return [...lines, { label: 'Ongoing', text, ability: lines.length }];
}

export function cardLines(design: CardDesign): LineText[] {
  const { play = [], positiveAttack, defense, endOfTurn, groupAttack, vp } = design;
  const type = design.kind === 'archenemy' ? 'Enemy' : design.type;
  const reward = stepsText(defense?.steps ?? []);
  const lines: (LineText | false | undefined)[] = [
    play.length > 0 && { label: positiveAttack ? 'Positive Attack' : null, text: stepsText(play, type) },
    design.id === STACK_CARDS.handSign && {
      label: 'End of turn',
      text: 'If you played this, return it to its stack.',
    },
    ...abilityLines(design),
    endOfTurn && { label: 'End of turn', text: stepsText(endOfTurn, type) },
    defense && {
      label: 'Defense',
      text: `${defense.keep ? 'Reveal this from your hand' : 'Discard this'} to avoid an Attack.${reward && ` If you do, ${reward.charAt(0).toLowerCase()}${reward.slice(1)}`}`,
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
