// A Shippuden Position as a position file's fields, leaving out whatever reading would assume.
import { parse } from 'yaml';
import { type Written, written, writtenCard, writtenSeed } from '../../../core/fields.ts';
import { playerName } from '../../../core/notation.ts';
import { sameJson } from '../../../core/same-json.ts';
import type { CardId } from '../cards/card.ts';
import { draftOf } from '../packs/draft.ts';
import { writePack } from '../packs/write.ts';
import type { Position } from '../positions/position.ts';
import { printedPoints } from '../rules/counts.ts';
import { STANDARD_OPTIONS } from '../rules/setup-options.ts';
import { playerAt } from '../rules/state.ts';
import { cardName, pileNames, sourceName } from './names.ts';
import { UNTIL } from './schema.ts';
import { archenemiesLeft, mainDeckUnder, stacksLeft, topOf } from './stock.ts';

function differences<Values extends Written>(values: Values, usual: Values): Written {
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== usual[name]));
}

function playerOf(position: Position, player: Position['players'][number]): Written {
  const { character, partner, faceDown, hand, deck, discard, locations, shown, knownTop } = player;
  return written({
    character: character === null ? 'none' : cardName(position, character),
    partner: partner !== null && cardName(position, partner),
    faceDown: faceDown !== null && UNTIL[faceDown],
    hand: pileNames(position, hand),
    deck: pileNames(position, deck),
    discard: pileNames(position, discard),
    locations: pileNames(position, locations),
    shown: pileNames(position, shown),
    knownTop: knownTop || undefined,
  });
}

function turnOf(position: Position): Written {
  const { seat, number, power, chakra, chakraFactor, played, discounts, used } = position.turn;
  const points = printedPoints(position, playerAt(position, seat));
  return {
    turn: playerName(seat),
    turnNumber: number !== 1 && number,
    power: power || undefined,
    chakra: chakra || undefined,
    chakraFactor: chakraFactor !== 1 && chakraFactor,
    played: played.map(({ card, point, slot, stopped }) =>
      writtenCard({
        card: cardName(position, card),
        point: point !== null && points[point],
        borrowedFrom: slot !== null && slot + 1,
        stopped,
      }),
    ),
    discounts: discounts.map(({ amount, of }) => written({ amount, ...of })),
    used: used.map(({ card, ability }) =>
      writtenCard({ card: sourceName(position, card), ability: ability > 0 && ability + 1 }),
    ),
  };
}

function suppliesOf(position: Position): Written {
  const { lineUp, archenemy, level, faceDownArchenemies, mainDeck, stacks, destroyed } = position;
  const name = (card: CardId | null): string => (card === null ? 'none' : cardName(position, card));
  const top = topOf(position);
  const next = pileNames(position, faceDownArchenemies);
  return {
    lineUp: lineUp.map(name),
    archenemy: name(archenemy),
    level: archenemy === null && level,
    nextArchenemies: !sameJson(faceDownArchenemies, archenemiesLeft(position)) && (next.length > 0 ? next : 'none'),
    mainDeck: pileNames(position, top),
    mainDeckSize: mainDeck.length < mainDeckUnder(position, top).length && mainDeck.length,
    stacks: differences(stacks, stacksLeft(position)),
    destroyed: pileNames(position, destroyed),
  };
}

export function writePosition(position: Position): Written {
  const { options, packs, first, offered, lastProgress, players, seed } = position;
  return written({
    options: differences(options, STANDARD_OPTIONS),
    ...turnOf(position),
    ...suppliesOf(position),
    ...Object.fromEntries(players.map((player, seat) => [playerName(seat), playerOf(position, player)])),
    offered: offered.map((card) => cardName(position, card)),
    first: first > 0 && playerName(first),
    lastProgress: lastProgress || undefined,
    seed: writtenSeed(seed),
    packs: packs.map((pack): unknown => parse(writePack(draftOf(pack)))),
  });
}
