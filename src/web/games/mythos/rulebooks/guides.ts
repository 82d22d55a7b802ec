import { messages, msg } from '../../../../words/messages.ts';
import type { RulebookGuide } from '../../../play/client/rulebook-guide.ts';

export const mythosRulebook: RulebookGuide = {
  id: 'mythos',
  name: msg('Mythos'),
  title: msg('Mythos rules'),
  summary: msg('The trading card game. Two players fight over Missions for four rounds.'),
  shortcuts: messages({ 'how-to-play': 'How to play', keywords: 'Keywords', M13: 'Timing', rulings: 'Rulings' }),
  searchExample: 'ambush, M10.3',
  manualPages: { 'mythos-rules.md': '/rules/mythos', 'mythos-rulings.md': '/rules/mythos#rulings' },
  loadGlossary: async () => (await import('../../../../games/mythos/wording/glossary.ts')).GLOSSARY,
  loadRulings: async () => (await import('./rulings.ts')).cardRulings(),
};

export const eventRulebook: RulebookGuide = {
  id: 'events',
  name: msg('Events'),
  title: msg('Mythos event rules'),
  summary: msg('Organised play, for players, judges and stores.'),
  shortcuts: messages({ E2: 'Swiss', E3: 'Standings', E7: 'Top Cut', E8: 'Decklists' }),
  searchExample: 'Top Cut, E3.4',
  manualPages: { 'event-rules.md': '/rules/events' },
};
