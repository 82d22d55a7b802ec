// A card's line as grounds for what happens.
import { because, type Grounds } from '../../../core/notation.ts';
import { cardOf } from '../cards/pinned.ts';
import type { Cause } from '../rules/choices.ts';
import type { State } from '../rules/state.ts';
import { cardLines, type LineText } from '../wording/card-text.ts';
import { rulingsOn } from '../wording/rulings.ts';

const TAG_RULES: Record<NonNullable<LineText['tag']>, string> = {
  MAIN: 'M14.1',
  UPGRADE: 'M14.2',
  AMBUSH: 'M14.3',
  SCORE: 'M14.4',
  'FIRST STRIKE': 'M14.13',
  DUEL: 'M14.16',
  ATTACH: 'M12.2',
};

/** It settles a card's figures, and none of its lines. */
const PRINTINGS_RULE = 'M19.7';

export function joined(parts: Grounds[]): Grounds {
  return {
    why: parts.flatMap(({ why }) => why || []).join(' '),
    rules: [...new Set(parts.flatMap(({ rules }) => rules))],
  };
}

/** The line's own words, the rule that lets it speak, and how we read this card where no rule says. */
export function lineGrounds(state: State, { card, line }: Cause): Grounds {
  const face = cardOf(state, card);
  const { tag, mode, text } = cardLines(face)[line] as LineText;
  const kind = `${tag ? `${tag} ` : ''}${mode === 'instant' ? 'Instant' : 'Continuous'}`;
  const rulings = rulingsOn(card);
  const ours = rulings.flatMap(({ rule, subject, text: ruling }) => (rule || subject ? [] : ruling)).join(' ');
  return because(
    `${face.name}’s ${kind} line: “${text}”${ours && ` (Our ruling on this card: ${ours})`}`,
    mode === 'instant' && tag ? TAG_RULES[tag] : 'M15.1',
    face.lines[line]?.mode === 'triggered' && 'M13.9',
    ...rulings.flatMap(({ rule }) => (rule && rule !== PRINTINGS_RULE ? rule : [])),
  );
}
