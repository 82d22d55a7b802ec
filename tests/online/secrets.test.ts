// Every byte that reaches a seat or a spectator, read against the record once it opens.
import { expect, test, vi } from 'vitest';
import { fastRandom, pick } from '../../src/core/random.ts';
import { deckDealer } from '../../src/games/mythos/decks/random-deck.ts';
import { Client, call, DRAFT, MYTHOS, SHIPPUDEN, seatAt, start } from './client.ts';
import { served } from './served.ts';

// Counted keys, so that each run deals the same games.
vi.mock('../../src/core/deal.ts', async (original) => {
  const deal = await original();
  let last = '00'.repeat(32);
  const newSecret = () => {
    last = deal.commitmentTo(`${last}01`);
    return last;
  };
  return { ...deal, newSecret };
});

const site = served();
const random = fastRandom('secrets');
const anyOf = (options) => pick(options, random);
const bytesOf = ({ frames }) => frames.join('\n');
const idsIn = (text) => new Set(text.match(/(?<=")\d-M?\d+(?=")/g));

async function watchedTable(settings, names, decks = undefined) {
  const seats = await seatAt([site.origin], await site.players(...names), settings);
  const spectator = await Client.join(site.origin, undefined, seats[0].info.code);
  await start(seats, decks);
  return { seats, spectator, everyone: [...seats, spectator] };
}

/** Also has everyone ask for a `sync`, which is built another way than an update. */
async function finish({ seats, everyone }) {
  for (const client of everyone) {
    const heard = client.messages.length;
    client.socket.emit('resync');
    await client.until(({ messages }) => messages.slice(heard).some(({ type }) => type === 'sync'));
  }
  if (!seats[0].status.result) await seats[0].request({ type: 'concede' });
  await Promise.all(everyone.map((client) => client.until(({ info }) => info.stage === 'over')));
  const { body: record } = await call(site.origin, undefined, `/games/${seats[0].gameId}`);
  const identities = seats.flatMap(({ player }) => [player.id, player.cookie.split('=')[1]]);
  for (const client of everyone) {
    for (const secret of [record.deal.key, record.seed.key, ...record.deal.nonces, ...identities]) {
      expect(bytesOf(client)).not.toContain(secret);
    }
  }
  return record;
}

/** From different sets, so that an id tells whose card it is. */
const twoDecks = () => [1, 2].map((set) => ({ ...deckDealer([set])(random), name: `The secret name ${set}` }));

test('Mythos: of cards that are only ever hidden, held or undrawn, nobody else is sent one', async () => {
  const decks = twoDecks().map((deck) => ({ ...deck, missions: ['1-M01', '1-M06', '1-M10'] }));
  const table = await watchedTable(MYTHOS, ['North', 'South'], decks);
  const secretly = (options) =>
    ['playHidden', 'decline', 'pass'].map((wanted) => options.find(({ kind }) => kind === wanted)).find(Boolean) ??
    options[0];
  await Promise.all(table.seats.map((client) => client.play(secretly)));
  await finish(table);
  const cardsSentTo = (client) => decks.map(({ cards }) => cards.some((id) => idsIn(bytesOf(client)).has(id)));
  expect(table.everyone.map(cardsSentTo)).toEqual([
    [true, false],
    [false, true],
    [false, false],
  ]);
  expect(bytesOf(table.seats[0])).not.toContain(decks[1].name);
});

test('Mythos: in any game, a card that never came into the open is sent only to its owner', async () => {
  const decks = twoDecks();
  const table = await watchedTable(MYTHOS, ['North', 'South'], decks);
  await Promise.all(table.seats.map((client) => client.play(anyOf)));
  const record = await finish(table);
  const events = [record.opening, ...record.entries].flatMap((entry) => entry.events);
  for (const [viewer, client] of table.everyone.entries()) {
    const shown = events.map(({ secret, ...open }) => [open, secret?.side === viewer && secret]);
    const known = idsIn(JSON.stringify([shown, decks[viewer]]));
    const secrets = decks.flatMap(({ cards }) => cards).filter((id) => !known.has(id));
    expect(secrets.length).toBeGreaterThan(0);
    expect(secrets.filter((id) => idsIn(bytesOf(client)).has(id))).toEqual([]);
  }
});

test('Shippuden: nobody is sent a deck, another’s draw, or a main-deck card that was never turned up', async () => {
  const table = await watchedTable(SHIPPUDEN, ['North', 'South']);
  await Promise.all(table.seats.map((client) => client.play(anyOf, ({ status }) => status.view.turn.number > 6)));
  const record = await finish(table);
  const { mainDeck, lineUp } = record.opening.position;
  const happened = JSON.stringify([lineUp, [record.opening, ...record.entries].map(({ events }) => events)]);
  const unturned = mainDeck.filter((id) => !happened.includes(`"${id}"`));
  expect(unturned.length).toBeGreaterThan(20);
  for (const [viewer, client] of table.everyone.entries()) {
    expect(unturned.filter((id) => bytesOf(client).includes(`"${id}"`))).toEqual([]);
    expect(JSON.stringify(client.messages)).not.toMatch(/"(deck|mainDeck)":/);
    const beats = client.messages.flatMap(({ beats = [] }) => beats);
    const events = [...beats.map(({ event }) => event), ...client.messages.flatMap(({ log = [] }) => log)];
    const draws = events.filter(({ type, cards }) => type === 'drew' && cards);
    expect(new Set(draws.map(({ seat }) => seat))).toEqual(new Set(viewer < 2 ? [viewer] : []));
    const views = [...beats, ...client.messages.map(({ status }) => status)].map(({ view }) => view);
    const others = views.flatMap(({ players }) => players.filter((_, seat) => seat !== viewer));
    expect(others.map(({ hand }) => hand)).toEqual(others.map(({ shown }) => shown));
  }
});

test('Draft: a seat is sent no card before it is offered it, and a spectator none at all', async () => {
  const { seats, spectator } = await watchedTable(DRAFT, ['North', 'East', 'South', 'West']);
  await Promise.all(seats.map((client) => client.play(anyOf, ({ status }) => status.seq >= 24)));
  expect(idsIn(bytesOf(spectator))).toEqual(new Set());
  for (const { messages } of seats) {
    const offered = new Set();
    for (const message of messages) {
      for (const { id } of message.status.decision?.options ?? []) offered.add(id);
      expect([...idsIn(JSON.stringify(message))].filter((id) => !offered.has(id) && !id.includes('M'))).toEqual([]);
    }
    expect(offered.size).toBeGreaterThan(9);
  }
});
