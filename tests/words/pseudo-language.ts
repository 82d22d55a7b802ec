import {
  isLiteralElement,
  isPluralElement,
  isSelectElement,
  isTagElement,
  parse,
} from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { po } from 'gettext-parser';
import { extractMessages } from '../../scripts/words/extract.js';
import { languageOf, templateOf } from '../../scripts/words/po.js';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** No letter is plain, so whatever is plain on a screen did not come from the catalogue. */
const MARKED = 'àƀçðéƒĝĥîĵķĺɱñöþɋŕšţùṽŵẋýžÀƁÇÐÉƑĜĤÎĴĶĹṀÑÖÞɊŔŠŢÙṼŴẊÝŽ';
const GROWTH = 0.4;

/** Each word grows, as French and Italian words do. What is owed carries over, so that short words add up too. */
function marked(text, owed) {
  return text.replace(/[a-z]+/gi, (word) => {
    owed.letters += (word.length + 1) * GROWTH;
    const extra = Math.round(owed.letters);
    owed.letters -= extra;
    const longer = word + word.toLowerCase().repeat(2).slice(0, extra);
    return [...longer].map((letter) => MARKED[PLAIN.indexOf(letter)]).join('');
  });
}

function translate(elements, owed = { letters: 0 }) {
  for (const element of elements) {
    if (isLiteralElement(element)) element.value = marked(element.value, owed);
    if (isTagElement(element)) translate(element.children, owed);
    if (isPluralElement(element) || isSelectElement(element))
      for (const option of Object.values(element.options)) translate(option.value, owed);
  }
  return elements;
}

/** Made as a real language is: the template is filled in, and read back as a catalogue. */
export function pseudoLanguage() {
  const file = po.parse(templateOf(extractMessages().folders));
  for (const entry of Object.values(file.translations).flatMap((context) => Object.values(context)))
    if (entry.msgid) entry.msgstr = [printAST(translate(parse(entry.msgid)))];
  return languageOf(po.compile({ ...file, headers: { ...file.headers, Language: 'en_GB' } }));
}
