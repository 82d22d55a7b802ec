import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesOn, merged, withSent } from '../../src/web/games/mythos/shelf/merge.ts';
import {
  adopted,
  decksOn,
  withDeck,
  withEdit,
  withHolder,
  withoutOwner,
} from '../../src/web/games/mythos/shelf/shelf.ts';

const ANN = { id: 'ann', guest: false };
const deck = (name) => ({ name, format: 'constructed', cards: [], missions: [] });

/** Browsers around one server, which stores a change only on top of the revision that it names. */
function world() {
  let clock = 0;
  const stamp = () => ({ now: ++clock, freshId: `id${clock}` });
  const rows = new Map();
  const browser = (holder = ANN) => {
    const self = {
      shelf: { holder, entries: [] },
      decks: () => decksOn(self.shelf),
      names: () =>
        self
          .decks()
          .map(({ content }) => content.name)
          .sort(),
      notices: () => self.decks().flatMap(({ notice }) => notice?.kind ?? []),
      apply(change, ...more) {
        self.shelf = change(self.shelf, ...more);
        return self;
      },
      add: (name) => self.apply(withDeck, deck(name), stamp()),
      edit: (name, seen = self.decks()[0]) => self.apply(withEdit, seen, name && deck(name), stamp()),
      /** Returns the arrival of the answer, which may be late or lost. */
      send() {
        const asked = self.shelf;
        const changes = changesOn(asked, 'ann');
        self.apply(withSent, 'ann', changes);
        for (const { id, base, content } of changes) {
          if ((rows.get(id)?.revision ?? base) === base) rows.set(id, { id, revision: ++clock, content });
        }
        const answer = [...rows.values()];
        return () => self.apply(merged, asked, 'ann', answer, stamp);
      },
      sync() {
        for (let round = 0; round < 3; round++) self.send()();
        return self;
      },
    };
    return self;
  };
  const laptop = browser().add('A').sync();
  return { rows, browser, laptop, phone: browser().sync() };
}

test('an edit or a deletion reaches the other device without a word', () => {
  const { laptop, phone } = world();
  laptop.edit('B').sync();
  expect([phone.sync().names(), phone.notices()]).toEqual([['B'], []]);
  phone.edit(null).sync();
  expect([laptop.sync().shelf.entries, phone.shelf.entries]).toEqual([[], []]);
});

test.each([
  ['both edit', 'B', 'C', ['B', 'C (other version)'], ['keptBoth']],
  ['both make the same edit', 'B', 'B', ['B'], []],
  ['an edit meets a deletion', null, 'C', ['C'], ['keptThoughDeleted']],
  ['a deletion meets an edit', 'B', null, ['B'], ['restored']],
  ['both delete', null, null, [], []],
])('apart, %s', (_, first, second, names, notices) => {
  const { laptop, phone } = world();
  laptop.edit(first).sync();
  phone.edit(second).sync();
  expect([phone.names(), laptop.sync().names(), phone.notices()]).toEqual([names, names, notices]);
});

test.each([
  ['C', ['B', 'C (other version)'], ['keptBoth']],
  [null, ['B'], ['restored']],
])('a tab that is behind cannot overwrite with %j', (next, names, notices) => {
  const { laptop } = world();
  const [seen] = laptop.decks();
  laptop.edit('B').edit(next, seen);
  expect([laptop.names(), laptop.notices()]).toEqual([names, notices]);
});

test('a lost or late answer is not taken for a clash', () => {
  const { laptop, phone } = world();
  laptop.edit('B').send();
  laptop.edit('C').send();
  const late = laptop.edit('D').send();
  laptop.sync();
  late();
  expect([laptop.sync().names(), laptop.notices(), phone.sync().names()]).toEqual([['D'], [], ['D']]);
});

test('a deck that is deleted while its upload goes unanswered stays deleted', () => {
  const { laptop, phone } = world();
  laptop.add('New').send();
  expect([laptop.edit(null).sync().names(), phone.sync().names()]).toEqual([['A'], ['A']]);
});

test('a server that is restored from a backup takes nothing away', () => {
  const { rows, laptop, phone } = world();
  const backup = [...rows];
  laptop.edit('B').add('New').sync();
  rows.clear();
  for (const [id, row] of backup) rows.set(id, row);
  laptop.sync();
  expect(phone.sync().names()).toEqual(['A', 'B (other version)', 'New']);
});

test("a second person neither sees nor takes the first's decks, and unsent changes wait", () => {
  const { laptop, phone } = world();
  laptop.edit('Unsent').apply(withHolder, null).add('Loose').apply(withHolder, { id: 'bo', guest: false });
  expect([laptop.names(), changesOn(laptop.shelf, 'bo')]).toEqual([['Loose'], []]);
  expect(changesOn(laptop.apply(adopted).shelf, 'bo')).toMatchObject([{ content: { name: 'Loose' } }]);
  laptop.apply(withoutOwner, 'bo').apply(withHolder, ANN).sync();
  expect([laptop.shelf.entries.length, phone.sync().names()]).toEqual([1, ['Unsent']]);
});

test("a guest takes the browser's decks, and leaves them to it", () => {
  const visitor = world().browser(null).add('Mine').apply(withHolder, { id: 'guest', guest: true });
  expect(changesOn(visitor.shelf, 'guest')).toHaveLength(1);
  expect(visitor.apply(withHolder, ANN).sync().names()).toEqual(['A', 'Mine']);
});

test('whatever the order of events, devices end alike and no version is lost that nobody replaced', () => {
  const step = fc.tuple(
    fc.nat(2),
    fc.constantFrom('add', 'edit', 'edit', 'delete', 'send', 'send', 'hear', 'sync'),
    fc.nat(5),
  );
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
      const { laptop, phone, browser } = world();
      const devices = [laptop, phone, browser()];
      const answers = [];
      const standing = new Set(['A']);
      const version = (name) => name.split(' ')[0];
      for (const [index, [who, act, which]] of steps.entries()) {
        const device = devices[who];
        const seen = device.decks()[which % device.decks().length];
        if (act === 'send') answers.push(device.send());
        else if (act === 'hear') answers.splice(which % answers.length, 1)[0]?.();
        else if (act === 'sync') device.sync();
        else if (act === 'add') device.add(`v${index}`);
        else if (seen) {
          standing.delete(version(seen.content.name));
          device.edit(act === 'edit' ? `v${index}` : null, seen);
        }
        if (act === 'add' || (act === 'edit' && seen)) standing.add(`v${index}`);
      }
      for (const device of [...devices, ...devices]) device.sync();
      for (const device of devices) expect(device.names()).toEqual(laptop.names());
      expect(laptop.names().map(version)).toEqual(expect.arrayContaining([...standing]));
    }),
    { seed: 1, numRuns: 300 },
  );
});
