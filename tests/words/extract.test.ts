import { expect, test } from 'vitest';
import { readSource } from '../../scripts/words/extract.js';
import { languageOf, templateOf } from '../../scripts/words/po.js';

const read = (text) => readSource('page.tsx', text);

test('messages are found in calls, in both arms of a choice, and in tables', () => {
  const found = read(`
    const KEPT = messages({ a: 'One', b: 'Draw // a tie' });
    const page = () => <p title={t(won ? 'Won' : 'Lost')}>{richText('<b>Hello</b>')} · {say(KEPT[key] ?? msg('Two'))}<code translate="no">npm start</code></p>;`);

  expect(found).toEqual({ messages: ['One', 'Draw // a tie', 'Won', 'Lost', '<b>Hello</b>', 'Two'], faults: [] });
});

test.each([
  ['() => <p>Hello</p>', 'not in the catalogue'],
  ['() => <p>{won && "You won"}</p>', 'not in the catalogue'],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source text
  ['() => <img alt={`Card ${name}`} />', 'not in the catalogue'],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source text
  ['() => t(`Card ${name}`)', 'placeholders'],
  ['() => t("{count, plural, one {card}}")', 'not a valid ICU message'],
  ['const TITLE = t("Decks")', 'before the language is known'],
])('%s is a fault', (source, fault) => {
  expect(read(source).faults).toEqual([expect.stringContaining(fault)]);
});

test('a filled-in template gives a language, without what is empty or marked as doubtful', () => {
  const used = new Set(['src/web']);
  const template = templateOf(
    new Map(['Draw', 'Draw // a tie', 'Pass', 'Say "yes"'].map((english) => [english, used])),
  );
  const filled = template
    .replace('"Project-Id', '"Language: fr_CA\\n"\n"Project-Id')
    .replace('msgctxt "a tie"\nmsgid "Draw"\nmsgstr ""', 'msgctxt "a tie"\nmsgid "Draw"\nmsgstr "Nul"')
    .replace('msgid "Pass"\nmsgstr ""', '#, fuzzy\nmsgid "Pass"\nmsgstr "Col"')
    .replace('\\"yes\\""\nmsgstr ""', '\\"yes\\""\nmsgstr "Dites « oui »"');

  expect(languageOf(filled)).toEqual({
    locale: 'fr-CA',
    catalogue: { 'Draw // a tie': 'Nul', 'Say "yes"': 'Dites « oui »' },
  });
});

test('a translation that could not be formatted is refused', () => {
  const text = 'msgid ""\nmsgstr "Language: fr\\n"\n\nmsgid "Round {round}"\nmsgstr "Manche {round"\n';

  expect(() => languageOf(text)).toThrow('Manche {round');
});
