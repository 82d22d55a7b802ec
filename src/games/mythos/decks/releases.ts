// E9: whether a card may be played in a region on a day.
import { type Card, setOf } from '../cards/card.ts';
import { LOCAL_RULE, type Row, rowsByCard } from './construction.ts';
import type { Day } from './dates.ts';
import type { Finding, Findings, Subject } from './findings.ts';
import type { Format, Legality, Releases } from './legality.ts';
import { EVERYWHERE, placesOf } from './regions.ts';

export interface Occasion {
  format: Format;
  region: string | undefined;
  date: Day;
  legality: Legality;
}

type Ruled = Finding & { rule: string };
const DOUBT_RULE = 'E9.6, unofficial';

function placesAt({ region }: Occasion): string[] {
  return [...(region === undefined ? [] : placesOf(region)), EVERYWHERE];
}

function dayIn(releases: Releases | undefined, places: string[]): Day | undefined {
  return places.map((place) => releases?.[place]).find((day) => day !== undefined);
}

/** Why a card is not legal, or may not be. */
function legalityOf(card: Card, occasion: Occasion): { problem?: Ruled; doubt?: Ruled } {
  const { format, date, legality } = occasion;
  const { secondWave: wave } = legality;
  const places = placesAt(occasion);
  const region = occasion.region === undefined ? undefined : places[0];
  const ban = legality.bans.find(
    ({ card: id, from, lifted, formats, regions }) =>
      id === card.id &&
      from <= date &&
      (lifted === undefined || date < lifted) &&
      (formats?.includes(format) ?? true) &&
      (regions?.some((place) => places.includes(place)) ?? true),
  );
  if (ban) return { problem: { code: 'banned', card, from: ban.from, lifted: ban.lifted, rule: LOCAL_RULE } };

  const set = setOf(card.id);
  const own = dayIn(legality.cards[card.id], places);
  const late = own === undefined && wave.cards?.includes(card.id);
  const withSet = dayIn(legality.sets[set], places);
  const from = own ?? (late ? dayIn(wave.released, places) : withSet);
  if (from !== undefined && date < from) {
    return { problem: { code: 'notYetLegal', card, from, region, rule: late ? 'E9.3' : 'E9.1' } };
  }
  // A second wave cannot come before the first.
  const notBefore = withSet !== undefined && withSet > wave.notBefore ? withSet : wave.notBefore;
  if (from === undefined && late && date < notBefore) {
    return { problem: { code: 'waveNotOut', card, notBefore, rule: 'E9.3' } };
  }
  const subject: Subject = { set, secondWave: Boolean(late) };
  return from === undefined ? { doubt: { code: 'unknownDate', subject, region, rule: DOUBT_RULE } } : {};
}

export function isBarred(card: Card, occasion: Occasion): boolean {
  return legalityOf(card, occasion).problem !== undefined;
}

export function releaseFindings(rows: Row[], occasion: Occasion): Findings {
  const { secondWave: wave } = occasion.legality;
  const { problems, warnings }: Findings = { problems: [], warnings: [] };
  // A doubt is about a whole set or wave, so it is told once.
  const doubts = new Map<string, Ruled>();
  for (const [card, [first]] of rowsByCard(rows)) {
    const { problem, doubt } = legalityOf(card, occasion);
    if (problem) problems.push({ ...problem, line: first?.line ?? null });
    if (doubt) doubts.set(JSON.stringify(doubt), doubt);
    if (!problem && wave.cards === null && setOf(card.id) === wave.set && occasion.date < wave.doubtfulBefore) {
      doubts.set('wave', { code: 'waveUnlisted', set: wave.set, rule: DOUBT_RULE });
    }
  }
  for (const doubt of doubts.values()) warnings.push({ ...doubt, line: null });
  return { problems, warnings };
}
