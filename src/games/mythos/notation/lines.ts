// A card's line as grounds for what happens.

import { because, type Grounds, sentences } from '../../../core/notation.ts';
import { t } from '../../../words/messages.ts';
import { cardOf } from '../cards/pinned.ts';
import type { Cause } from '../rules/choices.ts';
import type { State } from '../rules/state.ts';
import { cardLines, type LineText } from '../wording/card-text.ts';
import { basisOf, rulingsOnLine } from '../wording/rulings.ts';

const TAG_RULES: Record<NonNullable<LineText['tag']>, string> = {
  MAIN: 'M14.1',
  UPGRADE: 'M14.2',
  AMBUSH: 'M14.3',
  SCORE: 'M14.4',
  'FIRST STRIKE': 'M14.13',
  DUEL: 'M14.16',
  ATTACH: 'M12.2',
};

/** The line's own words, the rule for its kind of line, and how we read this line where no rule says. */
export function lineGrounds(state: State, { card, line }: Cause): Grounds {
  const face = cardOf(state, card);
  const { tag, mode, text } = cardLines(face)[line] as LineText;
  const values = { card: face.name, tag: tag ?? 'none', mode, text };
  const rulings = rulingsOnLine(card, line);
  const readings = rulings.map(
    (ruling) => !ruling.rule && t('({basis}: {ruling})', { basis: basisOf(ruling), ruling: t(ruling.text) }),
  );
  const isChained = state.frames.filter((frame) => frame.kind === 'triggers').length > 1;
  return because(
    sentences(
      t(
        '{card}’s {tag, select, none {} other {{tag} }}{mode, select, instant {Instant} other {Continuous}} line: “{text}”',
        values,
      ),
      ...readings,
    ),
    mode === 'instant' && tag ? TAG_RULES[tag] : 'M15.1',
    isChained && face.lines[line]?.mode === 'triggered' && 'M13.9',
    ...rulings.flatMap(({ rule }) => rule ?? []),
  );
}
