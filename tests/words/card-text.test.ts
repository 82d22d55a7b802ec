import { afterEach, expect, test } from 'vitest';
import { fastRandom, pick, seedFrom } from '../../src/core/random.ts';
import { voiceNaming } from '../../src/core/voice.ts';
import { CARDS, cardById } from '../../src/games/mythos/cards/catalogue.ts';
import { mythos } from '../../src/games/mythos/game.ts';
import { describeChoice } from '../../src/games/mythos/wording/advice.ts';
import { cardLines, cardText } from '../../src/games/mythos/wording/card-text.ts';
import { logLine } from '../../src/games/mythos/wording/log.ts';
import { plain } from '../../src/games/mythos/wording/phrase.ts';
import { promptLine } from '../../src/games/mythos/wording/prompts.ts';
import { boxOf } from '../../src/games/shippuden/cards/box.ts';
import { shippuden } from '../../src/games/shippuden/game.ts';
import { STANDARD_OPTIONS } from '../../src/games/shippuden/rules/setup-options.ts';
import * as shippudenAdvice from '../../src/games/shippuden/wording/advice.ts';
import { cardText as shippudenText } from '../../src/games/shippuden/wording/card-text.ts';
import * as shippudenLog from '../../src/games/shippuden/wording/log.ts';
import { linesOf } from '../../src/games/shippuden/wording/log-lines.ts';
import * as shippudenPhrase from '../../src/games/shippuden/wording/phrase.ts';
import * as shippudenPrompts from '../../src/games/shippuden/wording/prompts.ts';
import { ENGLISH, setLanguage } from '../../src/words/language.ts';
import { pseudoLanguage } from './pseudo-language.ts';

afterEach(() => setLanguage(ENGLISH));

const BOX = { revision: shippuden.revision, packs: [] };
const DESIGNS = boxOf(BOX).cards.map(({ design }) => design);
const PSEUDO = pseudoLanguage();
const voice = voiceNaming(['1', '2', '3'], 0);

// After changing a card or its wording, read the difference and accept it with: npx vitest run card-text --update
test.each([
  ['mythos', CARDS, cardText],
  ['shippuden', DESIGNS, shippudenText],
])('every %s card reads as it did', async (game, cards, textOf) => {
  const text = cards.map((card) => `${card.id} ${card.name}\n${textOf(card)}\n`).join('\n');
  await expect(text).toMatchFileSnapshot(`card-text/${game}.en.txt`);
});

test('a catalogue alone gives a card its agreement, its word order and the mood of its verbs', () => {
  const feminine = (one, other) => `{noun_gender, select, feminine {${one}} other {${other}}}`;
  const catalogue = {
    '{number, select, one {Character} other {Characters}}': 'Personnage',
    '<Attachment>{number, select, one {Attachment} other {Attachments}}</Attachment>': '<Attachment>Pièce</Attachment>',
    'none // the gender of “Attachment”': 'feminine',
    '{noun_start, select, vowel {an} other {a}} {noun}': `${feminine('une', 'un')} {noun}`,
    'enemy {noun}': `{noun} ${feminine('ennemie', 'ennemi')}`,
    '<Hidden>hidden</Hidden> {noun}': `{noun} <Hidden>${feminine('cachée', 'caché')}</Hidden>`,
    '{noun} in this Mission': '{noun} dans cette Mission',
    '{noun} in play': '{noun} en jeu',
    'this Character': 'ce Personnage',
    'discard {card}': 'défaussez {card}',
    '<Defeat>defeat</Defeat> {whom}': '<Defeat>éliminez</Defeat> {whom}',
    'when the round ends': 'à la fin de la manche',
    'you may {action}': 'vous pouvez {action}',
    'return {whom} to your hand': '{verb_mood, select, infinitive {reprendre} other {reprenez}} {whom} en main',
  };
  setLanguage({ locale: 'fr', catalogue });

  const lines = (id) => cardLines(cardById(id)).map(({ text }) => text);
  expect([...lines('1-045'), ...lines('2-056'), lines('1-028')[0]]).toEqual([
    'Éliminez un Personnage ennemi caché en jeu.',
    'Défaussez une Pièce ennemie dans cette Mission.',
    'À la fin de la manche, reprenez ce Personnage en main.',
    'À la fin de la manche, vous pouvez reprendre ce Personnage en main.',
  ]);
});

/** What is left in plain letters, apart from names, the tags that cards print in English, and Intl's "and" and "or". */
function untranslated(texts, names) {
  const known = new Set(`${names.join(' ')} and or MAIN AMBUSH UPGRADE SCORE DUEL FIRST STRIKE ATTACH`.match(/\w+/g));
  return [...new Set(texts.join(' ').match(/(?<!\p{L})[a-z]{2,}(?!\p{L})/giu))].filter((word) => !known.has(word));
}

function playOut({ rules }, setup, random, tell) {
  const events = [];
  const texts = [];
  const hear = (event) => events.push(rules.eventFor(event, 0));
  const state = rules.start(setup, seedFrom(random), hear);
  for (let moves = 0; moves < 600 && !rules.result(state); moves++) {
    const [seat] = rules.waitingOn(state);
    const decision = rules.decision(state, seat);
    const choice = pick(decision.options, random);
    texts.push(...tell(rules.view(state, seat), decision, choice));
    rules.apply(state, seat, choice, hear);
  }
  return { events, texts };
}

test('Mythos’s cards, prompts, advice and log say nothing that is not in the catalogue', () => {
  setLanguage(PSEUDO);
  const random = fastRandom('every word');
  const some = (length, isMission) => {
    const from = CARDS.filter(({ type }) => (type === 'mission') === isMission);
    return Array.from({ length }, () => pick(from, random).id);
  };
  const deck = () => ({ name: '', cards: some(30, false), missions: some(3, true) });
  const told = Array.from({ length: 150 }).flatMap(() => {
    const setup = { revision: mythos.revision, decks: [deck(), deck()], layout: 'slots' };
    const { events, texts } = playOut(mythos, setup, random, (view, decision, choice) => [
      plain(promptLine(decision.prompt, view)),
      describeChoice(view, decision, choice),
    ]);
    return [...texts, ...events.map((event) => plain(logLine(event, voice)))];
  });

  const names = CARDS.flatMap(({ name, version = '' }) => [name, version]);
  expect(untranslated([...CARDS.map(cardText), ...told], names)).toEqual([]);
  expect(untranslated(['Draw a card.'], [])).toEqual(['Draw', 'card']);
});

test('nor do Shippuden’s', () => {
  setLanguage(PSEUDO);
  const random = fastRandom('every word');
  const teller = { ...voice, ...BOX };
  const told = Array.from({ length: 6 }).flatMap(() => {
    const setup = { ...BOX, players: 3, options: STANDARD_OPTIONS };
    const { events, texts } = playOut(shippuden, setup, random, (view, decision, choice) => [
      shippudenPhrase.plain(shippudenPrompts.promptLine(decision, teller)),
      shippudenAdvice.describeChoice(view, decision, choice),
    ]);
    return [
      ...texts,
      ...linesOf(events, teller).map((line) => shippudenPhrase.plain(shippudenLog.logLine(line, teller))),
    ];
  });

  const names = DESIGNS.map(({ name }) => name);
  expect(untranslated([...DESIGNS.map(shippudenText), ...told], names)).toEqual([]);
});
