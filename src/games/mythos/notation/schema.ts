// The fields of a Mythos position file. See docs/position-files.md.
import type { z } from 'zod';
import {
  COMMON_FIELDS,
  copiesField,
  fields,
  flagField,
  ifGiven,
  listField,
  numberField,
  refusing,
  seatIn,
  seedField,
  someFields,
  textAs,
  textField,
  unread,
} from '../../../core/fields.ts';
import type { Pinned } from '../../../core/revisions.ts';
import type { CardId } from '../cards/card.ts';
import { ROUNDS, SIDES, type Side, sideSchema } from '../rules/basics.ts';
import { deckCardIn, missionIn } from './names.ts';

/** Where a file names no face for a hidden card. It has no text. */
const USUAL_HIDDEN = '1-009';
const HIDDEN = /^(?:an? )?\(?(?:hidden|face[ -]?down)\b\)?:?|\(?\b(?:hidden|face[ -]?down)\)?$/i;
const ANY_FACE = /^\s*(?:card|character)?$/i;

function sideIn(text: string): Side {
  return sideSchema.parse(seatIn(text, SIDES.length));
}

const side = textAs(sideIn).optional();
const flag = flagField.default(false);
const count = numberField().default(0);
const seenBy = ifGiven(listField(textAs((text) => (text.toLowerCase() === 'onlookers' ? 'onlookers' : sideIn(text)))));
const takenBy = ifGiven(listField(fields({ character: textField, for: side }, 'character'), /\n/));
const characterNames = listField(textField, /\n/);
const attached = { owner: side, power: numberField(-99, 99).optional(), takenBy };

export function schemasFor(pinned: Pinned) {
  const card = textAs((text) => deckCardIn(pinned, text));
  const mission = textAs((text) => missionIn(pinned, text));
  const pile = copiesField(fields({ card, owner: side, seenBy }, 'card'));
  const inPlay = copiesField(unread);
  const player = fields({
    D: inPlay,
    C: inPlay,
    B: inPlay,
    A: inPlay,
    hand: pile,
    passForced: flag,
    chakra: count,
    points: count,
    passed: flag,
    outOfTime: flag,
    hasPlayed: flag,
    deck: pile,
    discard: copiesField(card),
  });
  const faceOf = (named: { card: string; hidden: boolean }): { card: CardId; hidden: boolean } => {
    const face = named.card.replace(HIDDEN, '');
    const hidden = named.hidden || face !== named.card;
    return { card: hidden && ANY_FACE.test(face) ? USUAL_HIDDEN : deckCardIn(pinned, face.trim()), hidden };
  };
  return {
    file: fields({
      ...COMMON_FIELDS,
      round: numberField(0, ROUNDS).default(1),
      P1: player,
      P2: player,
      edge: side,
      lastTurns: numberField(1, 2).optional(),
      edgeLocked: flag,
      turn: side,
      missions: unread,
      arrival: unread,
      seed: seedField,
      previousTurn: ifGiven(
        fields({ played: characterNames, discounted: characterNames, moved: characterNames, player: side }),
      ),
    }),
    missionList: listField(mission),
    missionsByRank: fields({
      D: mission.optional(),
      C: mission.optional(),
      B: mission.optional(),
      A: mission.optional(),
    }),
    /** Of a card at a Mission. It decides which of the next two applies. */
    face: someFields({ card: textField, hidden: flag }, 'card').transform(refusing(faceOf)),
    missionAttachment: fields({ card: unread, hidden: unread, ...attached }, 'card'),
    character: fields(
      {
        card: unread,
        hidden: unread,
        takenBy,
        owner: side,
        seenBy,
        under: pile,
        tokens: count,
        suppressing: textField.optional(),
        attachments: listField(fields({ player: side, card, ...attached }, 'card')),
      },
      'card',
    ),
  };
}

export type Schemas = ReturnType<typeof schemasFor>;

/** What one of the schemas reads. */
export type Given<Name extends keyof Schemas> = z.output<Schemas[Name]>;
