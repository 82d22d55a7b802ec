import { describe, expect, test } from 'vitest';
import { fastRandom, pick } from '../../src/core/random.ts';
import { CARDS } from '../../src/games/mythos/cards/catalogue.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { mythosNotation } from '../../src/games/mythos/notation/notation.ts';
import { boxOf } from '../../src/games/shippuden/cards/box.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { shippudenNotation } from '../../src/games/shippuden/notation/notation.ts';
import { explain } from '../../src/judge/explanation.ts';
import { linkTo, readLink } from '../../src/judge/link.ts';
import { readScenario, writeScenario } from '../../src/judge/position-file.ts';
import { openJudgesTable } from '../../src/web/features/sandbox/judges-table.ts';
import * as M from '../../src/web/games/mythos/sandbox/edits.ts';
import * as S from '../../src/web/games/shippuden/sandbox/edits.ts';

const lay = (position, card, side = 0, hidden = false) =>
  M.laidAt(position, card, { mission: 'D', side, hidden }).position;
const [INO, NARUTO_2, NARUTO_3, KIBA, KUNAI] = ['1-020', '1-009', '1-010', '1-025', '2-080'];

/** A reload must show the same layout with the same causes, however impossible it is. */
async function expectLinkToKeep(game, notation, position) {
  const scenario = { game, position, moves: [] };
  const read = await readLink((await linkTo(scenario)).replace(/.*#/, ''));
  expect(await writeScenario(read)).toBe(await writeScenario(scenario));
  expect(notation.problems(read.position).toSorted()).toEqual(notation.problems(position).toSorted());
}

describe('laying out Mythos', () => {
  test('cards of one name make a stack with the dearest on top, unless one is hidden', () => {
    const position = lay(lay(lay(mythosNotation.blank(), NARUTO_3), NARUTO_2), NARUTO_2, 0, true);
    expect(position.characters.map(({ stack }) => stack)).toEqual([[NARUTO_3, NARUTO_2], [NARUTO_2]]);
    expect(mythosNotation.problems(position)).toEqual([]);
  });

  test('an Attachment passes over a host that cannot take it, and leaves with its host', () => {
    const hosts = lay(lay(mythosNotation.blank(), KIBA), INO, 0, true);
    const position = lay(hosts, KUNAI);
    expect(position.attachments).toMatchObject([{ card: KUNAI, host: hosts.characters[0].id }]);
    expect(lay(position, KUNAI)).toBe(position);
    expect(M.withoutPiece(position, hosts.characters[0].id).attachments).toEqual([]);
  });

  test('a Character of the other owner is held by the one that takes control, in any order of arrival', () => {
    const own = lay(lay(lay(lay(mythosNotation.blank(), INO), NARUTO_2), KIBA), KUNAI);
    const position = M.withArrival(M.withCharacter(own, own.characters[2].id, {}, 1), 2, 0);
    const [kiba, ino] = position.characters;
    expect([M.topCard(kiba), M.ownerOf(kiba), M.topCard(ino)]).toEqual([KIBA, 1, INO]);
    expect(kiba.holds).toEqual([{ side: 0, by: ino.id }]);
    expect(position.attachments[0].host).toBe(kiba.id);
    expect(mythosNotation.problems(position)).toEqual([]);
    expect(mythosNotation.problems(M.withoutPiece(position, ino.id)).join()).toContain('M17.3');
  });

  test('a link keeps whatever random edits come to', async () => {
    const random = fastRandom('mythos edits');
    const cards = CARDS.filter(({ type }) => type !== 'mission').map(({ id }) => id);
    const onHosts = CARDS.filter(({ type, host }) => type === 'attachment' && host !== 'mission').map(({ id }) => id);
    const any = (...items) => pick(items, random);
    for (let run = 0; run < 15; run++) {
      let position = lay({ ...mythosNotation.blank(), round: any(1, 4) }, INO);
      for (let edit = 0; edit < 25 && position.characters.length > 0; edit++) {
        const one = any(...position.characters);
        const place = { mission: any('D', 'D', 'C'), side: any(0, 1), hidden: any(true, false, false) };
        const add = () => M.laidAt(position, any(NARUTO_2, NARUTO_3, any(...cards), any(...cards)), place).position;
        position = any(
          add,
          add,
          add,
          () => M.attachedTo(position, any(...onHosts), one),
          () =>
            M.withCharacter(position, one.id, any({ hidden: !one.hidden }, { controller: any(0, 1) }, { tokens: 3 })),
          () => M.withCharacter(position, one.id, {}, any(0, 1)),
          () => M.withAttachment(position, position.attachments?.at(-1)?.id, any({ owner: 1 }, { controller: 1 })),
          () => M.withArrival(position, 0, position.characters.length - 1),
          () => M.withDeed(position, one.id, any('played', 'moved'), true),
          () => M.withoutPiece(position, one.id),
        )();
      }
      await expectLinkToKeep('mythos', mythosNotation, position);
    }
  });
});

describe('laying out Shippuden', () => {
  const blank = shippudenNotation.blank();
  const withHand = (position, hand) => S.settled(position, S.withPlayer(position, 0, { hand }));

  test('a card comes out of the box and goes back, and a short stack stays as short', () => {
    const short = { ...blank, stacks: { ...blank.stacks, kick: 3 }, mainDeck: blank.mainDeck.slice(0, 10) };
    const [next] = blank.faceDownArchenemies;
    const taken = withHand(short, ['kick', next]);
    expect([taken.stacks.kick, taken.mainDeck.length]).toEqual([2, 10]);
    expect(taken.faceDownArchenemies).toEqual(blank.faceDownArchenemies.slice(1));
    expect(withHand(taken, []).stacks.kick).toBe(3);
  });

  test('taking a card from a main deck in any order leaves a possible game', () => {
    const shuffled = { ...blank, mainDeck: blank.mainDeck.toReversed() };
    const taken = withHand(shuffled, [shuffled.mainDeck[0]]);
    expect(taken.mainDeck).toHaveLength(blank.mainDeck.length - 1);
    expect(shippudenNotation.problems(taken)).toEqual([]);
  });

  test('five are seated, and a played Location follows the turn when its player leaves', () => {
    const { id } = boxOf(blank).cards.find(({ type }) => type === 'Location');
    const five = S.withPlayed(S.withTurnOf(S.withSeats(blank, 5), 4), [
      { card: id, point: null, slot: null, stopped: false },
    ]);
    expect(shippudenNotation.problems(S.settled(blank, five))).toEqual([]);
    expect(five.players[4].locations).toEqual([id]);
    expect(S.withSeats(five, 2).players.map(({ locations }) => locations)).toEqual([[id], []]);
  });

  test('a pack that is switched off takes its cards with it', async () => {
    const cards = [
      { id: 'guest', name: 'Guest', kind: 'character' },
      { id: 'gift', name: 'Gift', kind: 'main', type: 'Ally', cost: 1 },
    ];
    const packed = S.settled(blank, S.withPacks(blank, [{ format: 1, name: 'Visitors', cards }]));
    const used = withHand(S.withCharacter(packed, 0, 'guest'), ['gift', 'punch']);
    expect(shippudenNotation.problems(used)).toEqual([]);
    const plain = S.settled(used, S.withPacks(used, []));
    expect(plain.players[0]).toMatchObject({ hand: ['punch'], partner: null });
    expect(shippudenNotation.problems(plain)).toEqual([]);
  });

  test('a link keeps whatever random edits come to', async () => {
    const random = fastRandom('shippuden edits');
    const any = (...items) => pick(items, random);
    const anyOf = (fits) => any(...boxOf(blank).cards.filter(fits)).id;
    const card = () => anyOf(({ kind }) => kind !== 'character');
    for (let run = 0; run < 15; run++) {
      let position = blank;
      for (let edit = 0; edit < 12; edit++) {
        const seat = any(...position.players.keys());
        const played = { card: card(), point: any(null, 0, 1, 2, 3), slot: any(null, null, 2), stopped: false };
        const changed = any(
          () => S.withSeats(position, any(2, 3, 5)),
          () => S.withTurnOf(position, seat),
          () =>
            S.withCharacter(
              position,
              seat,
              anyOf(({ kind }) => kind === 'character'),
            ),
          () => S.withPlayer(position, seat, { [any('hand', 'deck', 'discard')]: [card(), card()] }),
          () => S.withPlayer(position, seat, { faceDown: any('turnStart', 'turnEnd') }),
          () => S.withPlayed(position, [...position.turn.played, played]),
          () => ({ ...position, archenemy: anyOf(({ kind }) => kind === 'archenemy') }),
          () => ({ ...position, lineUp: position.lineUp.with(seat, null) }),
        )();
        position = S.settled(position, changed);
      }
      await expectLinkToKeep('shippuden', shippudenNotation, position);
    }
  });
});

describe('the judge’s table', () => {
  async function seated(game, notation, text) {
    const scenario = await readScenario(text);
    const heard = { line: undefined, status: undefined, messages: [] };
    const table = await openJudgesTable(game, notation, scenario, (line) => {
      heard.line = line;
    });
    table.connection.subscribe((message) => {
      heard.messages.push(message);
      heard.status = message.status ?? heard.status;
    });
    await expect.poll(() => heard.status).toBeDefined();
    const choose = (choice) => table.connection.send({ type: 'choose', seq: heard.status.seq, choice });
    return { scenario, table, heard, choose };
  }

  test('undone moves can be redone, until a different one is made', async () => {
    const text = `game: mythos\nmissions: 1-M01\nP1: {chakra: 5, hand: [${KIBA}]}\nP2: {chakra: 5}\nmoves: [P1 passes, P2 passes]`;
    const { table, heard, choose } = await seated(mythos, mythosNotation, text);
    expect(heard.status.view.round).toBe(2);
    await Promise.all([table.goTo((at) => at - 1), table.goTo((at) => at - 1), table.goTo((at) => at - 1)]);
    expect([heard.line.at, heard.line.moves.length, heard.status.view.round]).toEqual([0, 2, 1]);
    await choose({ kind: 'pass' });
    expect([heard.line.at, heard.line.moves.length, heard.status.waitingOn]).toEqual([1, 2, [1]]);
    await table.goTo(() => 0);
    await table.goTo(() => 2);
    expect(heard.messages.at(-1)).toMatchObject({ type: 'sync', notice: undefined, status: { view: { round: 2 } } });
    await table.goTo(() => 0);
    await choose({ kind: 'playHidden', card: INO, mission: 'D' });
    expect(heard.messages.at(-1).type).toBe('refused');
    await choose({ kind: 'playHidden', card: KIBA, mission: 'D' });
    expect([heard.line.at, heard.line.moves.length]).toEqual([1, 1]);
  });

  test('a concession among three ends the game, and is a move like any other', async () => {
    const position = S.withSeats(shippudenNotation.blank(), 3);
    const text = await writeScenario({ game: 'shippuden', position, moves: [] });
    const { scenario, table, heard } = await seated(shippuden, shippudenNotation, text);
    await table.connection.send({ type: 'concede' });
    expect(explain(shippuden, shippudenNotation, { ...scenario, moves: heard.line.moves }).pending).toEqual([]);
    await table.goTo(() => 0);
    expect(heard.status.decision.prompt.kind).toBe('turn');
  });
});
