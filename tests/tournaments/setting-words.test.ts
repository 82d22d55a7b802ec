import { afterEach, expect, test } from 'vitest';
import { DELETED_PLAYER, sayName, unnamedEntrant } from '../../src/text/placeholder-names.ts';
import { sayAuditLine } from '../../src/tournaments/audit-words.ts';
import { saySettingChange } from '../../src/tournaments/setting-words.ts';
import { withSaidNames } from '../../src/web/features/events/parts/said-names.ts';
import { ENGLISH, setLanguage } from '../../src/words/language.ts';

afterEach(() => setLanguage(ENGLISH));

test.each([
  ['checkInOpen', true, false, 'Check-in is open from on to off'],
  ['cut', 0, 8, 'Top Cut from None to Top 8'],
  ['play', 'paper', 'online', 'Played with from Paper cards to On this site'],
  ['tiebreakers', ['buchholz', 'headToHead'], [], 'Tiebreakers from Buchholz, Their match to not set'],
  ['releases', {}, { 2: '2026-09-04' }, 'Your own release dates from not set to Set 2 on 2026-09-04'],
  ['roundMinutes', 30, 40, 'Minutes a round from 30 to 40'],
])('a change to %s is logged in the words of the form', (setting, from, to, words) => {
  expect(saySettingChange({ setting, from, to })).toBe(words);
});

test('a stand-in for a name is stored in English and shown translated', () => {
  const catalogue = { 'Deleted player': 'Joueur supprimé', 'Entrant {number}': 'Inscrit {number}' };
  setLanguage({ locale: 'fr', catalogue });
  expect(unnamedEntrant(2)).toBe('Entrant 2');
  expect(['Entrant 2', DELETED_PLAYER, 'Entrant Lee'].map(sayName)).toEqual([
    'Inscrit 2',
    'Joueur supprimé',
    'Entrant Lee',
  ]);
  expect(sayAuditLine({ code: 'dropped', params: { name: DELETED_PLAYER } })).toBe('Joueur supprimé dropped');
  const settings = { name: 'Entrant 2' };
  expect(withSaidNames({ settings, rows: [{ id: 1, name: 'Entrant 2' }] })).toEqual({
    settings,
    rows: [{ id: 1, name: 'Inscrit 2' }],
  });
});
