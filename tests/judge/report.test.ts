import { expect, test } from 'vitest';
import { explain } from '../../src/judge/explanation.ts';
import { loadNotatedGame, readScenario, writeScenario } from '../../src/judge/position-file.ts';
import { reportOf } from '../../src/judge/report.ts';
import { DEALS, playGame } from './real-games.ts';

function witness({ rules }, steps, viewer) {
  const seen = (events) => events.flatMap((event) => rules.eventFor(event, viewer) ?? []);
  return {
    viewer,
    moments: steps.map(({ after, events }) => ({ view: rules.view(after, viewer), events: seen(events) })),
  };
}

const publicLines = ({ game, notation }, events, state) =>
  events
    .flatMap((event) => game.rules.eventFor(event, 'spectator') ?? [])
    .map((event) => notation.narrate(event, state));

test.each(DEALS.slice(0, 3).concat(DEALS.slice(-4, -2)))(
  'a report of $game.id ($deal) replays the last events',
  async (deal) => {
    const { game, notation } = deal;
    const steps = playGame(deal, 2, 40).slice(-20);
    const { after } = steps.at(-1);
    for (const viewer of [0, 'spectator']) {
      const report = await readScenario(
        await writeScenario(reportOf(deal, witness(game, steps, viewer), 'It was odd')),
      );
      const replayed = explain(game, notation, report).steps.flatMap(({ told }) =>
        told.flatMap(({ event }) => event ?? []),
      );
      const lines = publicLines(deal, replayed, after);
      expect(lines.length).toBeGreaterThan(0);
      expect(
        publicLines(
          deal,
          steps.flatMap(({ events }) => events),
          after,
        ).slice(-lines.length),
      ).toEqual(lines);
      expect(report.notes).toContain('It was odd');
    }
  },
);

const SECRETS = `game: mythos
round: 1
missions: [1-M06, 2-M03, 2-M04, 2-M05]
seed: chacha20 ${'ab'.repeat(32)} 3
P1: {chakra: 5, hand: [1-009, 1-108]}
P2: {chakra: 5, hand: [1-086, 1-134, 1-136], deck: [1-130], D: hidden 1-140}
moves: [P1 plays 1-009 at D, P2 plays 1-134 hidden at D, P1 passes, P2 plays Zabuza at D]`;

async function reportOn(text, viewer = 0) {
  const { position, moves, game: id } = await readScenario(text);
  const notated = await loadNotatedGame(id);
  const { rules } = notated.game;
  const state = rules.fromPosition(position);
  const steps = [{ after: rules.clone(state), events: [] }];
  for (const { seat, choice } of moves) {
    const events = [];
    rules.apply(state, seat, choice, (event) => events.push(event));
    steps.push({ after: rules.clone(state), events });
  }
  return { notated, steps, text: await writeScenario(reportOf(notated, witness(notated.game, steps, viewer), '')) };
}

test('a report holds what its writer saw, and no secret of the other side, the Missions or the shuffle', async () => {
  const { text } = await reportOn(SECRETS);
  expect(text).toContain('P2 plays 1-086 Zabuza Momochi at D');
  expect(text).toContain('1-108');
  expect(text).not.toMatch(/1-134|1-136|1-130|1-140|2-M0[345]|abab/);
  const otherSecrets = SECRETS.replace(/1-13\d|1-140/g, '1-038')
    .replace(/2-M0\d/g, '1-M01')
    .replaceAll('ab', 'cd');
  expect((await reportOn(otherSecrets.replace('Zcduza', 'Zabuza'))).text).toBe(text);
  expect((await reportOn(SECRETS, 'spectator')).text).not.toContain('1-108');
});

test('a Shippuden report is the same whatever the hands and decks that its writer has not seen', async () => {
  const file = (hand, deck, top) =>
    `game: shippuden\nlineUp: Kunai x3, Neji x2\nmainDeck: ${top}\nP1: {character: Naruto, hand: Punch}\nP2: {character: Jiraiya, hand: [${hand}], deck: [${deck}]}\nmoves: P1 plays Punch`;
  const { text } = await reportOn(file('Danzo', 'Kick, Punch', 'Tsunade'));
  expect((await reportOn(file('Punch', 'Danzo, Kick', 'Hashirama'))).text).toBe(text);
  expect(text).toContain('P1 plays Punch');
});

test('with only one view, taken while an effect resolves, a report quotes the log', async () => {
  const { notated, steps } = await reportOn(
    'game: mythos\nmissions: 1-M06\nP1: {chakra: 5, hand: 1-020}\nP2: {D: 1-009}\nmoves: P1 plays Ino at D',
  );
  const report = await readScenario(
    await writeScenario(reportOf(notated, witness(notated.game, steps.slice(1), 0), '')),
  );
  expect(report.notes).toMatch(/invented answers:\nP1 played Ino Yamanaka/);
});

test('a card that its writer drew during a report is not in their deck a second time', async () => {
  const notated = await loadNotatedGame('mythos');
  const { rules } = notated.game;
  const { position, moves } = await readScenario(
    'game: mythos\nmissions: 1-M06\nP1: {deck: [1-001, 1-002, 1-003, 1-004, 1-005, 1-006]}\nmoves: [P1 passes, P2 passes]',
  );
  const state = rules.fromPosition(position);
  const before = rules.view(state, 0);
  const events = [];
  for (const { seat, choice } of moves)
    rules.apply(state, seat, choice, (event) => events.push(rules.eventFor(event, 0)));
  const { deck } = notated.notation.imagine(before, events).players[0];
  expect(new Set(deck.map(({ card }) => card)).size).toBe(6);
});
