// E9.1 dates a release by continent, but people name their country.

import { distance } from 'fastest-levenshtein';
import { wordsIn } from '../../../text/vocabulary.ts';
import { perLanguage } from '../../../words/language.ts';
import { type Label, msg, t } from '../../../words/messages.ts';
import { capitalised } from '../../../words/phrase.ts';

export const EVERYWHERE = 'everywhere';

/** ISO 3166 codes. A country that lies on two continents is in neither. */
const COUNTRIES: Record<string, string> = {
  Europe:
    'AD AL AT BA BE BG BY CH CY CZ DE DK EE ES FI FR GB GR HR HU IE IS IT LI LT LU LV MC MD ME MK MT NL NO PL PT RO RS SE SI SK SM UA VA XK',
  'North America': 'CA CR DO GT HN JM MX NI PA PR SV US',
  'South America': 'AR BO BR CL CO EC PE PY UY VE',
  Asia: 'AE BD CN HK ID IL IN JP KR KW MY PH PK QA SG TH TW VN',
  Africa: 'CI DZ GH KE MA NG SN TN ZA',
  Oceania: 'AU NZ',
};

export const CONTINENTS = Object.keys(COUNTRIES);

/** By the English, which is what is stored. Intl names the countries. */
const REGION_NAMES = new Map<string, Label>([
  [EVERYWHERE, msg('everywhere // in every region')],
  ['Europe', msg('Europe')],
  ['North America', msg('North America')],
  ['South America', msg('South America')],
  ['Asia', msg('Asia')],
  ['Africa', msg('Africa')],
  ['Oceania', msg('Oceania')],
]);

const OTHER_NAMES: Record<string, string[]> = {
  [EVERYWHERE]: ['world', 'worldwide', 'global', 'all'],
  Europe: ['EU', 'EUR', 'Europa', 'European Union', 'Europe and the UK', 'EU/UK'],
  'North America': ['NA'],
  GB: ['UK', 'Britain', 'Great Britain', 'England', 'Scotland', 'Wales', 'Northern Ireland'],
  US: ['USA', 'United States of America'],
  NL: ['Holland'],
  CZ: ['Czech Republic'],
  HK: ['Hong Kong'],
};

/** A region's own name, then its continent's. */
type Places = [string, ...string[]];

function keyOf(name: string): string {
  return wordsIn(name)
    .filter((word) => word !== 'the' && word !== 'and')
    .join('');
}

function gazetteer(): Map<string, Places> {
  const known = new Map<string, Places>();
  const add = (id: string, places: Places, ...names: string[]): void => {
    for (const name of [id, ...names, ...(OTHER_NAMES[id] ?? [])]) known.set(keyOf(name), places);
  };
  const languages = ['en', 'fr', 'de', 'it', 'es'].map((code) => new Intl.DisplayNames(code, { type: 'region' }));
  add(EVERYWHERE, [EVERYWHERE]);
  for (const [continent, codes] of Object.entries(COUNTRIES)) {
    add(continent, [continent]);
    for (const code of codes.split(' ')) {
      const names = languages.map((language) => language.of(code) ?? code);
      add(code, [names[0] ?? code, continent], ...names);
    }
  }
  return known;
}

let known: Map<string, Places> | undefined;

function knownPlaces(): Map<string, Places> {
  known ??= gazetteer();
  return known;
}

/** Where to look for a region's date, the most particular first. A place that we do not know stands alone. */
export function placesOf(region: string): Places {
  return knownPlaces().get(keyOf(region)) ?? [wordsIn(region).map(capitalised).join(' ')];
}

/** The ISO code of a country, by its stored name. */
export function countryCodeOf(region: string): string | undefined {
  return Object.values(COUNTRIES)
    .flatMap((codes) => codes.split(' '))
    .find((code) => knownPlaces().get(code.toLowerCase())?.[0] === region);
}

const countryNames = perLanguage(({ locale }) => new Intl.DisplayNames(locale, { type: 'region' }));

/** A stored region in the reader's language. One that we do not know is shown as it was typed. */
export function regionName(region: string): string {
  const name = REGION_NAMES.get(region);
  if (name) return t(name);
  const code = countryCodeOf(region);
  return (code && countryNames().of(code)) ?? region;
}

/** One spelling for each region. Throws for a likely misspelling, which would make a known date unknown. */
export function regionNamed(typed: string): string {
  const key = keyOf(typed);
  // These errors name the continents in English, as they must be typed.
  if (!key || key.length > 40) {
    throw new Error(t('A region is a country or one of: {continents}.', { continents: CONTINENTS.join(', ') }));
  }
  const meant = knownPlaces().has(key) ? undefined : CONTINENTS.find((name) => isSlipFor(key, keyOf(name)));
  if (meant)
    throw new Error(t('“{text}” is not a region. Did you mean {continent}?', { text: typed.trim(), continent: meant }));
  return placesOf(typed)[0];
}

function isSlipFor(typed: string, name: string): boolean {
  return distance(typed, name) <= (name.length > 4 && typed[0] === name[0] ? 2 : 1);
}
