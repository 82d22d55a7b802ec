// The fields of a Shippuden position file. See docs/position-files.md.
import type { z } from 'zod';
import {
  COMMON_FIELDS,
  copiesField,
  fields,
  flagField,
  ifGiven,
  isNone,
  listField,
  numberField,
  parsed,
  refuse,
  refusing,
  seedField,
  someFields,
  textAs,
  textField,
  unread,
  wordField,
} from '../../../core/fields.ts';
import { t } from '../../../words/messages.ts';
import type { BoxHolder } from '../cards/box.ts';
import type { Pack } from '../cards/card.ts';
import { CARD_TYPES, TERMS } from '../effects/vocabulary.ts';
import { readPack } from '../packs/read.ts';
import { LINE_UP_SIZE, MAX_PACKS, optionsSchema, STANDARD_OPTIONS } from '../rules/setup-options.ts';
import { cardIn, sourceIn } from './names.ts';

export const UNTIL = { turnStart: 'until their turn starts', turnEnd: 'until their turn ends' } as const;

function packIn(data: unknown): Pack {
  const { pack, problems } = readPack(JSON.stringify(data));
  const causes = problems.map(({ card, field, message }) => [card, field, message].filter(Boolean).join(': '));
  return pack ?? refuse(causes.join(' '));
}

function packsIn(packs: unknown[]): Pack[] {
  if (packs.length > MAX_PACKS) refuse(t('a game has at most {most} packs.', { most: MAX_PACKS }));
  return packs.map(packIn);
}

/** Read first, since the packs decide which cards the rest can name. */
export const packsSchema = someFields({ packs: listField(unread).transform(refusing(packsIn)) });

const count = numberField().default(0);

const options = fields({
  deal: wordField(optionsSchema.shape.deal.options).default(STANDARD_OPTIONS.deal),
  archenemies: numberField(8, 12).default(STANDARD_OPTIONS.archenemies),
  promos: flagField.default(STANDARD_OPTIONS.promos),
  openHands: flagField.default(STANDARD_OPTIONS.openHands),
  anyPoint: flagField.default(STANDARD_OPTIONS.anyPoint),
  weaknessesReturn: flagField.default(STANDARD_OPTIONS.weaknessesReturn),
  ownAbility: flagField.default(STANDARD_OPTIONS.ownAbility),
});

const faceDown = textAs((text): keyof typeof UNTIL | null => {
  if (!text.toLowerCase().startsWith('until')) return parsed(flagField, text) ? 'turnStart' : null;
  return parsed(wordField(Object.values(UNTIL)), text) === UNTIL.turnEnd ? 'turnEnd' : 'turnStart';
});

const discount = fields(
  {
    amount: numberField(),
    is: ifGiven(listField(wordField(TERMS))),
    minCost: numberField().optional(),
    maxCost: numberField().optional(),
  },
  'amount',
).transform(({ amount, ...of }) =>
  Object.values(of).some((limit) => limit !== undefined) ? { amount, of } : { amount },
);

export function fileSchema(table: BoxHolder) {
  const card = textAs((text) => cardIn(table, text));
  const cardOrNone = textAs((text) => (isNone(text) ? null : cardIn(table, text)));
  const character = textAs((text) => (isNone(text) ? null : cardIn(table, text, true))).default(null);
  const pile = copiesField(card);
  const player = fields(
    {
      character,
      partner: character,
      faceDown: faceDown.default(null),
      hand: pile,
      deck: pile,
      discard: pile,
      locations: pile,
      shown: pile,
      knownTop: count,
    },
    'character',
  );
  const played = fields(
    {
      point: wordField(CARD_TYPES).optional(),
      borrowedFrom: numberField(1, LINE_UP_SIZE).optional(),
      card,
      stopped: flagField.default(false),
    },
    'card',
  );
  const used = fields({ card: textAs((text) => sourceIn(table, text)), ability: numberField(1).default(1) }, 'card');
  const stackSize = numberField().optional();
  return fields({
    ...COMMON_FIELDS,
    packs: unread,
    P1: ifGiven(player),
    P2: ifGiven(player),
    P3: ifGiven(player),
    P4: ifGiven(player),
    P5: ifGiven(player),
    turn: textField.default('P1'),
    turnNumber: numberField().default(1),
    power: count,
    chakra: count,
    chakraFactor: numberField(1).default(1),
    played: copiesField(played),
    discounts: listField(discount),
    used: listField(used),
    offered: listField(textAs((text) => cardIn(table, text, true))),
    options,
    first: textField.default('P1'),
    level: numberField(1, 4).default(1),
    destroyed: pile,
    lastProgress: count,
    seed: seedField,
    mainDeck: pile,
    lineUp: unread
      .transform((data) => (isNone(data) ? Array<string>(LINE_UP_SIZE).fill('none') : data))
      .pipe(copiesField(cardOrNone)),
    archenemy: cardOrNone.optional(),
    stacks: fields({ kick: stackSize, handSign: stackSize, weakness: stackSize }),
    nextArchenemies: ifGiven(pile),
    mainDeckSize: textField.optional(),
  });
}

export type GivenFile = z.output<ReturnType<typeof fileSchema>>;
