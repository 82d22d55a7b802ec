import type { CommandLineParts } from '../manifest.ts';
import { boxOf, type Card } from './cards/box.ts';
import { CHARACTERS } from './cards/characters.ts';
import { MAX_PLAYERS, MIN_PLAYERS } from './rules/setup-options.ts';
import type { Ending } from './rules/state.ts';
import { simulatedSetup } from './survey.ts';
import type { Shippuden } from './types.ts';
import { cardText } from './wording/card-text.ts';
import { logLine } from './wording/log.ts';
import { linesOf } from './wording/log-lines.ts';
import { plain } from './wording/phrase.ts';

/** Bots never concede. */
const ENDINGS: Record<Exclude<Ending, 'concession'>, string> = {
  archenemies: 'by defeating Tobi',
  lineUp: 'with the main deck empty',
  stalled: 'stalled',
};

function describe({ id, design, type, copies }: Card): string {
  const { name, cost, vp, level, points, promo, provenance, known } = design;
  const facts = points
    ? [`${promo ? 'Promo Character' : 'Character'} with Chakra Points ${points.join(', ')}`]
    : [
        level ? `Level ${level} Archenemy` : (type ?? 'No type'),
        `Cost ${cost}`,
        `${typeof vp === 'number' ? vp : 'Variable'} VP`,
        copies === 1 ? '1 copy' : `${copies} copies`,
      ];
  const lines = [
    `${name} (${id})`,
    facts.join(', '),
    ...cardText(design).split('\n').filter(Boolean),
    known ? `[partial; published: ${known}]` : `[${provenance}]`,
  ];
  return `${lines.join('\n    ')}\n`;
}

export const shippudenCommandLine: CommandLineParts<Shippuden> = {
  seats: { least: MIN_PLAYERS, most: MAX_PLAYERS },
  seatingHelp: `Shippuden seats ${MIN_PLAYERS} to ${MAX_PLAYERS} bots, as in --bots genin,genin,random.`,
  whyNoDecks: 'In Shippuden everyone starts with the same ten cards.',
  whyNoSets: 'Shippuden is one box, and has no sets.',
  cards: () => boxOf({ packs: [] }).cards.map((card) => ({ id: card.id, text: describe(card) })),
  dealer: () => simulatedSetup,
  surveyNames: { characters: CHARACTERS, endings: ENDINGS },
  log(events, narrator, { opening }) {
    const { revision, packs } = opening.position;
    const teller = { ...narrator, revision, packs };
    return linesOf(events, teller).map((line) => plain(logLine(line, teller)));
  },
};
