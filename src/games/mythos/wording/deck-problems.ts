import { listed } from '../../../words/lists.ts';
import { inEnglish, type Label, messages, t } from '../../../words/messages.ts';
import type { Card } from '../cards/card.ts';
import { dayText } from '../decks/dates.ts';
import type { Finding, Located } from '../decks/findings.ts';
import type { Format } from '../decks/legality.ts';
import { listingOf } from '../decks/notation.ts';
import { countryCodeOf, EVERYWHERE, regionName } from '../decks/regions.ts';

export const FORMAT_NAMES: Record<Format, Label> = messages({
  constructed: 'Constructed',
  sealed: 'Sealed',
  draft: 'Draft',
});

const QUOTE_LENGTH = 60;

function quote(text: string): string {
  const letters = [...text];
  return t('“{text}”', { text: letters.length > QUOTE_LENGTH ? `${letters.slice(0, QUOTE_LENGTH).join('')}…` : text });
}

/** "in the Netherlands". Undefined for no region in particular. */
export function inRegion(region: string | undefined): string | undefined {
  if (region === undefined || region === EVERYWHERE) return undefined;
  return t(
    '{country, select, AE {in the {region}} DO {in the {region}} GB {in the {region}} NL {in the {region}} PH {in the {region}} US {in the {region}} other {in {region}}} // country is its ISO code, if the region is a country',
    { region: regionName(region), country: countryCodeOf(region) ?? 'other' },
  );
}

function withGuesses(problem: string, likely: Card[]): string {
  if (likely.length === 0) return problem;
  return t('{problem} Did you mean {cards}?', { problem, cards: listed(likely.map(listingOf), 'or') });
}

function unknownDateText({ subject, region }: Extract<Finding, { code: 'unknownDate' }>): string {
  const release = t(subject.secondWave ? 'Set {set}’s second wave' : 'Set {set}', { set: subject.set });
  if (!region) return t('The release date of {release} depends on the region, and none was given.', { release });
  const where = inRegion(region);
  return where
    ? t('No release date is on record for {release} {where}, so its cards may not be legal. Ask the organiser.', {
        release,
        where,
      })
    : t('No release date is on record for {release}, so its cards may not be legal. Ask the organiser.', { release });
}

export function findingText(finding: Finding & Partial<Pick<Located, 'line'>>): string {
  switch (finding.code) {
    case 'tooLarge':
      return t('A decklist is at most {kilobytes} KB; this one is larger.', { kilobytes: finding.kilobytes });
    case 'tooManyLines':
      return t('A decklist has at most {most} lines that are not blank; this one has more.', { most: finding.most });
    case 'cutLink':
      return t('This link ends before its deck does. Copy the whole of it again.');
    case 'misfitRow':
      return t(
        'This row does not fit the header. Name every column, and put quotes around a cell that holds the separator.',
      );
    case 'struckOut':
      return t('{text} is struck out, so it was left out.', { text: quote(finding.text) });
    case 'commentedOut':
      return t('{text} is a comment, so it was left out.', { text: quote(finding.text) });
    case 'unreadColumn':
      return t('The column {text} was not read.', { text: quote(finding.text) });
    case 'unclearNumbers':
      return t(
        "It is not clear what {numbers} means here. Give one quantity, as in 2x Gaara - Sand Coffin (1-120/130), or put a header over a table's columns.",
        { numbers: quote(finding.numbers.join(', ')) },
      );
    case 'unreadWords':
      return t('{text} was not understood. The line was read as {count}x {card}.', {
        text: quote(finding.text),
        count: finding.count,
        card: listingOf(finding.card),
      });
    case 'sideboard':
      return t(
        finding.line === finding.lastLine
          ? 'A deck has no sideboard, so {count, plural, one {# card on this line was} other {# cards on this line were}} left out.'
          : 'A deck has no sideboard, so {count, plural, one {# card from here to line {lastLine} was} other {# cards from here to line {lastLine} were}} left out.',
        { count: finding.count, lastLine: finding.lastLine },
      );
    case 'notText':
      return t('This is not a text file. Save the list as plain UTF-8 text.');
    case 'noCards':
      return t('There are no cards in this list. Write one a line, like this: 2x Gaara - Sand Coffin (1-120/130).');
    case 'badCode':
      return t("{text} is not a card's code. Those look like KS-120-R--2, or KS-004-MMS--1 for a Mission.", {
        text: quote(finding.text),
      });
    case 'severalCards':
      return t('{text} holds more than one card. Give each its own line.', { text: quote(finding.text) });
    case 'skipped':
      return t('{text} was not read as a card.', { text: quote(finding.text) });
    case 'takenAsTitle':
      return t('{text} was read as a title. If it is a card, add its number in brackets.', {
        text: quote(finding.text),
      });
    case 'badQuantity':
      return t('A quantity must be a whole number from 1 to {most}.', { most: finding.most });
    case 'unknownName':
      return withGuesses(t('No card is called {text}.', { text: quote(finding.text) }), finding.likely);
    case 'ambiguousName':
      return withGuesses(t('More than one card fits {text}.', { text: quote(finding.text) }), finding.likely);
    case 'unknownNumber':
      return withGuesses(t('There is no card {id}.', { id: finding.id }), finding.likely);
    case 'unknownSet':
      return t('This card is from Set {set}, and this release has only Sets {sets}.', {
        set: finding.set,
        sets: listed(finding.known.map(String)),
      });
    case 'otherWords':
      return withGuesses(
        t('{text} was read by its number, as {card}.', { text: quote(finding.text), card: listingOf(finding.card) }),
        finding.named ? [finding.named] : [],
      );
    case 'otherCard':
      return withGuesses(
        t('{text} has the number of {card}. Mend the name or the number.', {
          text: quote(finding.text),
          card: listingOf(finding.card),
        }),
        finding.named ? [finding.named] : [],
      );
    case 'unknownFormat':
      return t('{text} is not a format. Those are {formats}.', {
        text: quote(finding.text),
        formats: listed(Object.values(FORMAT_NAMES).map(inEnglish)),
      });
    case 'headerCount':
      return t('This heading says {stated}, but the list has {found}.', {
        stated: finding.stated,
        found: finding.found,
      });
    case 'tooFewCards':
      return t('A deck needs at least {needed} cards besides its Missions; this one has {count}.', {
        needed: finding.needed,
        count: finding.count,
      });
    case 'missionCount':
      return t('A deck brings exactly {needed} Missions; this one has {count}.', {
        needed: finding.needed,
        count: finding.count,
      });
    case 'tooManyCopies':
      return t(
        finding.lines.length > 1
          ? 'There are {count} copies of {card} (lines {lines}). The limit is {limit}, all printings counted together.'
          : 'There are {count} copies of {card}. The limit is {limit}, all printings counted together.',
        {
          count: finding.count,
          card: listingOf(finding.card),
          lines: listed(finding.lines.map(String)),
          limit: finding.limit,
        },
      );
    case 'withdrawn':
      return t('{card} is no longer among this release’s cards. Choose another.', { card: listingOf(finding.card) });
    case 'repeatedMission':
      return t("{card} is listed more than once. A deck's Missions must all differ.", {
        card: listingOf(finding.card),
      });
    case 'notInPool':
      return finding.opened === 0
        ? t('{card} is not in the pool.', { card: listingOf(finding.card) })
        : t('There are {count} copies of {card}, and the pool has {opened}.', {
            count: finding.count,
            card: listingOf(finding.card),
            opened: finding.opened,
          });
    case 'noPool':
      return t('The cards were not checked against a pool. None may be used more often than it was opened or drafted.');
    case 'banned': {
      const ban = { card: listingOf(finding.card), day: dayText(finding.from) };
      return finding.lifted
        ? t('{card} is banned from {day}, and legal again on {lifted}.', { ...ban, lifted: dayText(finding.lifted) })
        : t('{card} is banned from {day}.', ban);
    }
    case 'notYetLegal': {
      const release = { card: listingOf(finding.card), day: dayText(finding.from) };
      const where = inRegion(finding.region);
      return where
        ? t('{card} is not legal {where} until {day}.', { ...release, where })
        : t('{card} is not legal until {day}.', release);
    }
    case 'waveNotOut':
      return t('{card} is a second-wave card. That wave is not out before {day}.', {
        card: listingOf(finding.card),
        day: dayText(finding.notBefore),
      });
    case 'unknownDate':
      return unknownDateText(finding);
    case 'waveUnlisted':
      return t(
        'Some Set {set} cards are not legal until its second wave is out, and we have no list of them. Ask the organiser.',
        { set: finding.set },
      );
  }
}
