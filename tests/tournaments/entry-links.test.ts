import { expect, test } from 'vitest';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { writeDecklist } from '../../src/games/mythos/decks/write.ts';
import { event } from './event.ts';

function withLinks() {
  const run = event(4);
  const issue = (entrant: number): string => run.desk('issueEntryLink', { entrant })[0].key;
  return { ...run, issue };
}

test('an entry stays on its phone until the link is used, and the link works once', () => {
  const { state, as, open, issue } = withLinks();
  const [{ table, players }] = open();
  const [id] = players;
  const report = (who: number | string) => as(who, 'report', { round: 1, table, game: 1, winner: id });
  const key = issue(id);
  expect(report(id)).toHaveLength(1);
  as('new', 'join', { key });
  expect(state.entrants[id]).toMatchObject({ playerId: 'new', name: `p${id}`, key: undefined });
  expect(report('new')).toHaveLength(1);
  expect(() => report(id)).toThrow('Only the two players');
  for (const who of [id, 'third']) expect(() => as(who, 'join', { key })).toThrow('has been used');
});

test('a link is spent by a newer one, by cancelling it, and by its own player opening it', () => {
  const { as, desk, issue } = withLinks();
  const spenders = [
    () => issue(0),
    () => desk('cancelEntryLink', { entrant: 0 }),
    (key: string) => as(0, 'join', { key }),
  ];
  for (const spend of spenders) {
    const key = issue(0);
    spend(key);
    expect(() => as('new', 'join', { key })).toThrow('has been used');
  }
});

test('a link gives nobody two entries, or a look at an opponent’s list', () => {
  const { as, desk, issue } = withLinks();
  as(0, 'decklist', { entrant: 0, text: writeDecklist(READY_MADE[0]) });
  expect(() => as(1, 'issueEntryLink', { entrant: 0 })).toThrow('Only the organiser and the judges');
  expect(() => as(1, 'join', { key: issue(0) })).toThrow('already in this event');
  as(1, 'becomeJudge', { key: 'key' });
  expect(() => as(1, 'issueEntryLink', { entrant: 0 })).toThrow('You are playing');
  expect(as(1, 'issueEntryLink', { entrant: 1 })).toHaveLength(1);

  desk('join', { key: issue(0) });
  as(0, 'join', { key: issue(0) });
  expect(() => desk('join')).toThrow('You have read');
});
