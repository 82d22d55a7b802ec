import { parse } from '@formatjs/icu-messageformat-parser';
import { po } from 'gettext-parser';

/** As in src/words/messages.ts: what follows it in a message is a note, which a PO file holds as the context. */
export const NOTE = ' // ';

/** A PO file of these messages, each with the folders that use it. */
export function templateOf(folders) {
  const translations = {};
  for (const [english, used] of folders) {
    const [msgid, msgctxt] = english.split(NOTE);
    translations[msgctxt ?? ''] ??= {};
    translations[msgctxt ?? ''][msgid] = {
      msgid,
      msgctxt,
      msgstr: [''],
      comments: { reference: [...used].join('\n') },
    };
  }
  const headers = { 'Project-Id-Version': 'Shinobi Table', 'Content-Type': 'text/plain; charset=utf-8' };
  return `${po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 })}\n`;
}

/** A broken translation fails the build, not the page that shows it. */
function checked(translation) {
  try {
    parse(translation);
    return translation;
  } catch (cause) {
    throw new Error(`This translation is not a valid ICU message: ${translation}`, { cause });
  }
}

/** A language as the page loads it. A translation that is empty, or marked as needing work, is left to English. */
export function languageOf(text) {
  const { headers, translations } = po.parse(text);
  const entries = Object.values(translations)
    .flatMap((context) => Object.values(context))
    .filter(({ msgid, msgstr, comments }) => msgid && msgstr[0] && !comments?.flag?.includes('fuzzy'))
    .map(({ msgid, msgctxt, msgstr }) => [msgctxt ? msgid + NOTE + msgctxt : msgid, checked(msgstr[0])]);
  return { locale: headers.Language.replace('_', '-'), catalogue: Object.fromEntries(entries) };
}
