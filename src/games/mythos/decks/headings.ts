// The headings of a decklist's sections, in English, French and Italian.
import { vocabulary, wordsIn } from '../../../text/vocabulary.ts';

export type Section = 'cards' | 'characters' | 'attachments' | 'missions' | 'total' | 'booster' | 'sideboard';

export interface Heading {
  kind: 'heading';
  section: Section;
  count?: number;
}

const sectionCalled = vocabulary<Section>({
  cards: 'deck, main, main deck, mainboard, deck list, deck principal, liste, mazzo, mazzo principale, lista',
  characters: 'character, characters, personnage, personnages, personaggio, personaggi',
  attachments: 'attachment, attachments, équipement, équipements, attachements, equipaggiamenti',
  missions: 'mission, missions, mission deck, missione, missioni',
  total: 'total, totals, grand total, totaux, totale',
  booster: 'booster, pack, busta',
  sideboard: `sideboard, side, side deck, sb, maybeboard, maybe, maybes, considering, cuts, wishlist, not in deck, unused,
    possible cuts, cut, spares, extras, alternatives, alternates, options, ideas, to try, bench, à tester, alternative,
    réserve, reserves, de réserve, peut-être, hors deck, riserva, di riserva, riserve, forse, panchina`,
});

const CARDS = ['card', 'cards', 'carte', 'cartes'];

export function isSideboard(text: string): boolean {
  return sectionCalled(text) === 'sideboard';
}

const SIDEBOARD_START =
  /^[^\p{L}\p{N}]{0,9}(?:(?:my|the|mon|ma|le|la|il mio|la mia) )?(?:side ?board|maybe ?board|side ?deck)/iu;
/** Anything but one card and its quantity, as in `Sideboard 2x Baki`, which says nothing of the lines below. */
const HEADING_END = /^(?: ?:| \(?\p{L}|\W*(?:\d+(?: ?\/ ?\d+)?\W*)?$)/u;

/** For a heading with more to it, such as `My sideboard`, `Sideboard (2/15)` or `Sideboard: 2x Baki`. */
export function opensSideboard(text: string): boolean {
  return SIDEBOARD_START.test(text) && HEADING_END.test(text.replace(SIDEBOARD_START, ''));
}

export function headingIn(text: string): Heading | undefined {
  const words = wordsIn(text);
  const numbers = words.filter((word) => /^\d+$/.test(word));
  if (numbers.length > 1) return undefined;
  const label = words.filter((word) => !numbers.includes(word) && !CARDS.includes(word)).join(' ');
  const section = label === '' && words.length > numbers.length ? 'total' : sectionCalled(label);
  if (!section) return undefined;
  return { kind: 'heading', section, count: numbers[0] === undefined ? undefined : Number(numbers[0]) };
}
