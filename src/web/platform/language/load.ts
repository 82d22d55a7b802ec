import { type Language, setLanguage } from '../../../words/language.ts';
import { publicFile } from '../site/site.ts';

/** English comes with the code. Any other language is one file, which the build makes from its catalogue. */
export async function loadLanguage(id: string): Promise<void> {
  if (id === 'en') return;
  const response = await fetch(publicFile(`languages/${encodeURIComponent(id)}.json`));
  if (!response.ok) throw new Error(`The server answered ${response.status} for the language ${id}`);
  const language: Language = await response.json();
  setLanguage(language);
  document.documentElement.lang = language.locale;
}
