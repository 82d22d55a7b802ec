// A Shippuden Position from a position file's fields. See docs/position-files.md.
import { present } from '../../../core/assert.ts';
import { numberField, parsed, refuse, seatIn, textAs } from '../../../core/fields.ts';
import type { Seat } from '../../../core/rules.ts';
import { t } from '../../../words/messages.ts';
import type { BoxHolder } from '../cards/box.ts';
import { type CardId, STACK_NAMES } from '../cards/card.ts';
import type { CardType } from '../effects/vocabulary.ts';
import type { Position } from '../positions/position.ts';
import { printedPoints } from '../rules/counts.ts';
import { archenemiesAt, LINE_UP_SIZE, MIN_PLAYERS } from '../rules/setup-options.ts';
import { fileSchema, type GivenFile, packsSchema } from './schema.ts';
import { archenemiesLeft, cardsOut, mainDeckUnder, restocked, stacksLeft } from './stock.ts';

type Player = Position['players'][number];

function emptySeat(): Player {
  return {
    character: null,
    partner: null,
    faceDown: null,
    hand: [],
    deck: [],
    discard: [],
    locations: [],
    shown: [],
    knownTop: 0,
  };
}

function readPlayers({ P1, P2, P3, P4, P5 }: GivenFile): Player[] {
  const seats = [P1, P2, P3, P4, P5];
  const count = Math.max(MIN_PLAYERS, seats.findLastIndex(Boolean) + 1);
  return seats.slice(0, count).map((player) => player ?? emptySeat());
}

function readSeat(file: GivenFile, field: 'turn' | 'first', players: Player[]): Seat {
  const seatField = textAs((text) => seatIn(text, players.length));
  return parsed(seatField, file[field], [field]);
}

function readPlayed(table: BoxHolder, played: GivenFile['played'], player: Player): Position['turn']['played'] {
  const empty: (CardType | null)[] = [...printedPoints(table, player)];
  const fill = (type: CardType): number => {
    const index = empty.indexOf(type);
    if (index < 0) refuse(t('the Character has no empty {type} point (S8.4).', { type }), ['played', 'point']);
    empty[index] = null;
    return index;
  };
  return played.map(({ card, point, borrowedFrom, stopped }) => ({
    card,
    point: point ? fill(point) : null,
    slot: borrowedFrom === undefined ? null : borrowedFrom - 1,
    stopped,
  }));
}

function readTurn(table: BoxHolder, file: GivenFile, players: Player[]): Position['turn'] {
  const seat = readSeat(file, 'turn', players);
  return {
    seat,
    number: file.turnNumber,
    power: file.power,
    chakra: file.chakra,
    chakraFactor: file.chakraFactor,
    played: readPlayed(table, file.played, present(players[seat], 'player')),
    discounts: file.discounts,
    used: file.used.map(({ card, ability }) => ({ card, ability: ability - 1 })),
  };
}

/** Slots that the file does not mention are dealt from the main deck, below its named cards, unless borrowed from. */
function withLineUp(position: Position, { lineUp: named, mainDeck: top }: GivenFile): Position {
  if (named.length > LINE_UP_SIZE) refuse(t('it has {count} slots (S2.10).', { count: LINE_UP_SIZE }), ['lineUp']);
  const dealt = mainDeckUnder({ ...position, lineUp: named }, top).slice(top.length);
  const isBorrowed = (slot: number): boolean => position.turn.played.some((one) => one.slot === slot);
  const cardAt = (slot: number): CardId | null | undefined =>
    slot < named.length || isBorrowed(slot) ? named[slot] : dealt.shift();
  return { ...position, lineUp: Array.from({ length: LINE_UP_SIZE }, (_, slot) => cardAt(slot) ?? null) };
}

function withArchenemy(position: Position, { archenemy }: GivenFile): Position {
  if (archenemy !== undefined) return { ...position, archenemy };
  const out = cardsOut(position);
  const usual = archenemiesAt(position, position.level).find(({ id }) => !out.includes(id))?.id;
  return { ...position, archenemy: usual ?? archenemiesLeft(position)[0] ?? null };
}

export function readPosition(data: unknown, revision: number): Position {
  const table = { revision, ...parsed(packsSchema, data) };
  const file = parsed(fileSchema(table), data);
  const players = readPlayers(file);
  const turn = readTurn(table, file, players);
  const { offered, mainDeck: top } = file;
  const placed: Position = {
    format: 1,
    revision,
    options: file.options,
    packs: table.packs,
    phase: offered.length > 0 ? 'characters' : 'turn',
    first: readSeat(file, 'first', players),
    turn,
    offered,
    lineUp: [],
    mainDeck: [],
    stacks: { kick: 0, handSign: 0, weakness: 0 },
    archenemy: null,
    level: file.level,
    faceDownArchenemies: [],
    destroyed: file.destroyed,
    lastProgress: file.lastProgress,
    players,
    seed: file.seed,
    result: null,
    ending: null,
  };
  const position = restocked(withArchenemy(withLineUp(placed, file), file), top);
  const stacks = stacksLeft(position);
  for (const stack of STACK_NAMES) stacks[stack] = file.stacks[stack] ?? stacks[stack];
  const size = parsed(numberField(top.length, position.mainDeck.length).optional(), file.mainDeckSize, [
    'mainDeckSize',
  ]);
  return {
    ...position,
    stacks,
    mainDeck: position.mainDeck.slice(0, size),
    faceDownArchenemies: file.nextArchenemies ?? position.faceDownArchenemies,
  };
}
