// A Shippuden Position from a position file's fields. See docs/position-files.md.
import type { Fields, Value } from '../../../core/fields.ts';
import { playerName } from '../../../core/notation.ts';
import type { BoxHolder } from '../cards/box.ts';
import { type CardId, type Pack, STACK_NAMES } from '../cards/card.ts';
import { CARD_TYPES, TERMS } from '../effects/vocabulary.ts';
import { readPack } from '../packs/read.ts';
import type { Position } from '../positions/position.ts';
import { printedPoints } from '../rules/counts.ts';
import {
  archenemiesAt,
  LINE_UP_SIZE,
  MAX_PACKS,
  MAX_PLAYERS,
  MIN_PLAYERS,
  type Options,
  optionsSchema,
  STANDARD_OPTIONS,
} from '../rules/setup-options.ts';
import { cardIn, sourceIn } from './names.ts';
import { archenemiesLeft, cardsOut, mainDeckUnder, restocked, stacksLeft } from './stock.ts';

type Player = Position['players'][number];

export const UNTIL = { turnStart: 'until their turn starts', turnEnd: 'until their turn ends' } as const;

function packIn(value: Value): Pack {
  const { pack, problems } = readPack(JSON.stringify(value.data));
  const causes = problems.map(({ card, field, message }) => [card, field, message].filter(Boolean).join(': '));
  return pack ?? value.refuse(causes.join(' '));
}

function readOptions(fields: Fields): Options {
  const flag = (name: Exclude<keyof Options, 'deal' | 'archenemies'>): boolean =>
    fields.get(name).given?.flag() ?? STANDARD_OPTIONS[name];
  return {
    deal: fields.get('deal').given?.oneOf(optionsSchema.shape.deal.options) ?? STANDARD_OPTIONS.deal,
    archenemies: fields.get('archenemies').given?.number(8, 12) ?? STANDARD_OPTIONS.archenemies,
    promos: flag('promos'),
    openHands: flag('openHands'),
    anyPoint: flag('anyPoint'),
    weaknessesReturn: flag('weaknessesReturn'),
    ownAbility: flag('ownAbility'),
  };
}

function pileIn(table: BoxHolder, value: Value): CardId[] {
  return value.copies().map((card) => cardIn(table, card));
}

function faceDownIn(value: Value): Player['faceDown'] {
  const text = value.given?.text().toLowerCase() ?? '';
  if (!text.startsWith('until')) return value.flag() ? 'turnStart' : null;
  return value.oneOf(Object.values(UNTIL)) === UNTIL.turnEnd ? 'turnEnd' : 'turnStart';
}

function readPlayer(table: BoxHolder, fields: Fields): Player {
  const character = (value: Value): CardId | null =>
    !value.given || value.isNone() ? null : cardIn(table, value, true);
  return {
    character: character(fields.get('character')),
    partner: character(fields.get('partner')),
    faceDown: faceDownIn(fields.get('faceDown')),
    hand: pileIn(table, fields.get('hand')),
    deck: pileIn(table, fields.get('deck')),
    discard: pileIn(table, fields.get('discard')),
    locations: pileIn(table, fields.get('locations')),
    shown: pileIn(table, fields.get('shown')),
    knownTop: fields.get('knownTop').given?.number() ?? 0,
  };
}

function readPlayers(table: BoxHolder, fields: Fields): Player[] {
  const seats = Array.from({ length: MAX_PLAYERS }, (_, seat) => fields.get(playerName(seat)));
  const count = Math.max(MIN_PLAYERS, seats.findLastIndex(({ given }) => given) + 1);
  return seats.slice(0, count).map((seat) => seat.fields((player) => readPlayer(table, player), 'character'));
}

function readPlayed(table: BoxHolder, value: Value, player: Player): Position['turn']['played'] {
  const empty: (string | null)[] = [...printedPoints(table, player)];
  const fill = (point: Value): number => {
    const type = point.oneOf(CARD_TYPES);
    const index = empty.indexOf(type);
    if (index < 0) point.refuse(`the Character has no empty ${type} point (S8.4).`);
    empty[index] = null;
    return index;
  };
  return value.copies().map((played) =>
    played.fields((fields) => {
      const point = fields.get('point').given;
      const slot = fields.get('borrowedFrom').given;
      return {
        card: cardIn(table, fields.get('card')),
        point: point ? fill(point) : null,
        slot: slot ? slot.number(1, LINE_UP_SIZE) - 1 : null,
        stopped: fields.get('stopped').flag(),
      };
    }, 'card'),
  );
}

function readDiscount(fields: Fields): Position['turn']['discounts'][number] {
  const amount = fields.get('amount').number();
  const is = fields
    .get('is')
    .given?.list()
    .map((term) => term.oneOf(TERMS));
  const [minCost, maxCost] = ['minCost', 'maxCost'].map((name) => fields.get(name).given?.number());
  return is || minCost !== undefined || maxCost !== undefined ? { amount, of: { is, minCost, maxCost } } : { amount };
}

function readTurn(table: BoxHolder, fields: Fields, players: Player[]): Position['turn'] {
  const seat = fields.get('turn').given?.seat(players.length) ?? 0;
  const readUse = (use: Fields): Position['turn']['used'][number] => ({
    card: sourceIn(table, use.get('card')),
    ability: (use.get('ability').given?.number(1) ?? 1) - 1,
  });
  return {
    seat,
    number: fields.get('turnNumber').given?.number() ?? 1,
    power: fields.get('power').given?.number() ?? 0,
    chakra: fields.get('chakra').given?.number() ?? 0,
    chakraFactor: fields.get('chakraFactor').given?.number(1) ?? 1,
    played: readPlayed(table, fields.get('played'), players[seat] as Player),
    discounts: fields
      .get('discounts')
      .list()
      .map((discount) => discount.fields(readDiscount, 'amount')),
    used: fields
      .get('used')
      .list()
      .map((use) => use.fields(readUse, 'card')),
  };
}

/** Slots that the file does not mention are dealt from the main deck, below its named cards, unless borrowed from. */
function withLineUp(position: Position, value: Value, top: CardId[]): Position {
  const named = value.copies().map((slot) => (slot.isNone() ? null : cardIn(position, slot)));
  if (named.length > LINE_UP_SIZE) value.refuse(`it has ${LINE_UP_SIZE} slots (S2.10).`);
  const dealt = mainDeckUnder({ ...position, lineUp: named }, top).slice(top.length);
  const isDealt = (slot: number): boolean => !value.isNone() && !position.turn.played.some((one) => one.slot === slot);
  const cardAt = (slot: number): CardId | null | undefined =>
    slot < named.length || !isDealt(slot) ? named[slot] : dealt.shift();
  return { ...position, lineUp: Array.from({ length: LINE_UP_SIZE }, (_, slot) => cardAt(slot) ?? null) };
}

function withArchenemy(position: Position, value: Value): Position {
  if (value.isNone()) return position;
  const out = cardsOut(position);
  const usual = archenemiesAt(position, position.level).find(({ id }) => !out.includes(id))?.id;
  const archenemy = value.given ? cardIn(position, value) : (usual ?? archenemiesLeft(position)[0] ?? null);
  return { ...position, archenemy };
}

export function readPosition(fields: Fields, revision: number): Position {
  const packs = fields.get('packs').list();
  if (packs.length > MAX_PACKS) fields.get('packs').refuse(`a game has at most ${MAX_PACKS} packs.`);
  const table = { revision, packs: packs.map(packIn) };
  const players = readPlayers(table, fields);
  const turn = readTurn(table, fields, players);
  const offered = fields
    .get('offered')
    .list()
    .map((card) => cardIn(table, card, true));
  const placed: Position = {
    format: 1,
    revision,
    options: fields.get('options').fields(readOptions),
    packs: table.packs,
    phase: offered.length > 0 ? 'characters' : 'turn',
    first: fields.get('first').given?.seat(players.length) ?? 0,
    turn,
    offered,
    lineUp: [],
    mainDeck: [],
    stacks: { kick: 0, handSign: 0, weakness: 0 },
    archenemy: null,
    level: fields.get('level').given?.number(1, 4) ?? 1,
    faceDownArchenemies: [],
    destroyed: pileIn(table, fields.get('destroyed')),
    lastProgress: fields.get('lastProgress').given?.number() ?? 0,
    players,
    seed: fields.get('seed').seed(),
    result: null,
    ending: null,
  };
  const top = pileIn(table, fields.get('mainDeck'));
  const position = restocked(
    withArchenemy(withLineUp(placed, fields.get('lineUp'), top), fields.get('archenemy')),
    top,
  );
  const stacks = stacksLeft(position);
  fields.get('stacks').fields((sizes) => {
    for (const stack of STACK_NAMES) stacks[stack] = sizes.get(stack).given?.number() ?? stacks[stack];
  });
  const faceDown = fields.get('nextArchenemies').given;
  const size = fields.get('mainDeckSize').given?.number(top.length, position.mainDeck.length);
  return {
    ...position,
    stacks,
    mainDeck: position.mainDeck.slice(0, size),
    faceDownArchenemies: faceDown ? pileIn(table, faceDown) : position.faceDownArchenemies,
  };
}
