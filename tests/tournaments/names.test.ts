import { expect, test } from 'vitest';
import { auditLine } from '../../src/tournaments/audit.ts';
import { sayAuditLine } from '../../src/tournaments/audit-words.ts';
import { absorb } from '../../src/tournaments/facts.ts';
import { event } from './event.ts';

test.each(['ino@leaf.example', 'Ino <ino@leaf.example>', 'INO＠LEAF.EXAMPLE'])('%s is no entrant’s name', (name) => {
  const { state, as, desk } = event(1);
  expect(() => desk('addPlayers', { players: [{ name }] })).toThrow('e-mail address');
  expect(() => desk('rename', { entrant: 0, name })).toThrow('e-mail address');
  expect(() => as('newcomer', 'join', { name })).toThrow('e-mail address');
  // An account with that name, which joins without giving another.
  expect(() => as(name, 'join')).toThrow('e-mail address');
  expect(state.entrants.map((entrant) => entrant.name)).toEqual(['p0']);
});

test('an address that is already stored is shown only in the log', () => {
  const { state } = event(1);
  const stored = [
    { kind: 'entered', entrant: { id: 1, name: 'ino@leaf.example', status: 'checkedIn' } },
    { kind: 'renamed', entrant: 0, name: 'Rock Lee,lee@leaf.example' },
  ] as const;
  const log = stored.map((fact) => {
    const line = sayAuditLine(auditLine(state, fact));
    absorb(state, fact);
    return line;
  });
  expect(state.entrants.map(({ name }) => name)).toEqual(['Rock Lee', 'Entrant 2']);
  expect(log[0]).toBe('ino@leaf.example entered, and is shown as Entrant 2');
});
