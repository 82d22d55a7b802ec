import type { RulebookGuide } from '../../../play/client/rulebook-guide.ts';

export const mythosRulebook: RulebookGuide = {
  id: 'mythos',
  name: 'Mythos',
  title: 'Mythos rules',
  summary: 'The trading card game. Two players fight over Missions for four rounds.',
  shortcuts: { 'how-to-play': 'How to play', keywords: 'Keywords', M13: 'Timing', rulings: 'Rulings' },
  searchExample: 'ambush, M10.3',
  manualPages: { 'mythos-rules.md': '/rules/mythos', 'mythos-rulings.md': '/rules/mythos#rulings' },
  loadGlossary: async () => (await import('../../../../games/mythos/wording/glossary.ts')).GLOSSARY,
  loadRulings: async () => (await import('./rulings.ts')).cardRulings(),
};

export const eventRulebook: RulebookGuide = {
  id: 'events',
  name: 'Events',
  title: 'Mythos event rules',
  summary: 'Organised play, for players, judges and stores.',
  shortcuts: { E2: 'Swiss', E3: 'Standings', E7: 'Top Cut', E8: 'Decklists' },
  searchExample: 'Top Cut, E3.4',
  manualPages: { 'event-rules.md': '/rules/events' },
};
