import { counted } from '../../../core/phrase.ts';
import type { Card } from '../cards/card.ts';
import { dayText } from '../decks/dates.ts';
import type { Finding, Located } from '../decks/findings.ts';
import type { Format } from '../decks/legality.ts';
import { listingOf } from '../decks/notation.ts';
import { EVERYWHERE } from '../decks/regions.ts';

export const FORMAT_NAMES: Record<Format, string> = { constructed: 'Constructed', sealed: 'Sealed', draft: 'Draft' };

const QUOTE_LENGTH = 60;
const allOf = new Intl.ListFormat('en-GB');
const anyOf = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function quote(text: string): string {
  const letters = [...text];
  return `“${letters.slice(0, QUOTE_LENGTH).join('')}${letters.length > QUOTE_LENGTH ? '…' : ''}”`;
}

export function inRegion(region: string | undefined): string {
  if (region === undefined || region === EVERYWHERE) return '';
  return ` in ${/^(?:United |Netherlands|Philippines|Dominican )/.test(region) ? 'the ' : ''}${region}`;
}

function suggest(likely: Card[]): string {
  return likely.length === 0 ? '' : ` Did you mean ${anyOf.format(likely.map(listingOf))}?`;
}

export function findingText(finding: Finding & Partial<Pick<Located, 'line'>>): string {
  switch (finding.code) {
    case 'tooLarge':
      return `A decklist is at most ${finding.kilobytes} KB; this one is larger.`;
    case 'tooManyLines':
      return `A decklist has at most ${finding.most} lines that are not blank; this one has more.`;
    case 'cutLink':
      return 'This link ends before its deck does. Copy the whole of it again.';
    case 'misfitRow':
      return 'This row does not fit the header. Name every column, and put quotes around a cell that holds the separator.';
    case 'struckOut':
      return `${quote(finding.text)} is struck out, so it was left out.`;
    case 'commentedOut':
      return `${quote(finding.text)} is a comment, so it was left out.`;
    case 'unreadColumn':
      return `The column ${quote(finding.text)} was not read.`;
    case 'unclearNumbers':
      return `It is not clear what ${quote(finding.numbers.join(', '))} means here. Give one quantity, as in 2x Gaara - Sand Coffin (1-120/130), or put a header over a table's columns.`;
    case 'unreadWords':
      return `${quote(finding.text)} was not understood. The line was read as ${finding.count}x ${listingOf(finding.card)}.`;
    case 'sideboard': {
      const where = finding.line === finding.lastLine ? 'on this line' : `from here to line ${finding.lastLine}`;
      return `A deck has no sideboard, so ${counted(finding.count, 'card')} ${where} ${finding.count === 1 ? 'was' : 'were'} left out.`;
    }
    case 'notText':
      return 'This is not a text file. Save the list as plain UTF-8 text.';
    case 'noCards':
      return 'There are no cards in this list. Write one a line, like this: 2x Gaara - Sand Coffin (1-120/130).';
    case 'badCode':
      return `${quote(finding.text)} is not a card's code. Those look like KS-120-R--2, or KS-004-MMS--1 for a Mission.`;
    case 'severalCards':
      return `${quote(finding.text)} holds more than one card. Give each its own line.`;
    case 'skipped':
      return `${quote(finding.text)} was not read as a card.`;
    case 'takenAsTitle':
      return `${quote(finding.text)} was read as a title. If it is a card, add its number in brackets.`;
    case 'badQuantity':
      return `A quantity must be a whole number from 1 to ${finding.most}.`;
    case 'unknownName':
      return `No card is called ${quote(finding.text)}.${suggest(finding.likely)}`;
    case 'ambiguousName':
      return `More than one card fits ${quote(finding.text)}.${suggest(finding.likely)}`;
    case 'unknownNumber':
      return `There is no card ${finding.id}.${suggest(finding.likely)}`;
    case 'unknownSet':
      return `This card is from Set ${finding.set}, and this release has only Sets ${allOf.format(finding.known.map(String))}.`;
    case 'otherWords':
      return `${quote(finding.text)} was read by its number, as ${listingOf(finding.card)}.${suggest(finding.named ? [finding.named] : [])}`;
    case 'otherCard':
      return `${quote(finding.text)} has the number of ${listingOf(finding.card)}. Mend the name or the number.${suggest(finding.named ? [finding.named] : [])}`;
    case 'unknownFormat':
      return `${quote(finding.text)} is not a format. Those are ${allOf.format(Object.values(FORMAT_NAMES))}.`;
    case 'headerCount':
      return `This heading says ${finding.stated}, but the list has ${finding.found}.`;
    case 'tooFewCards':
      return `A deck needs at least ${finding.needed} cards besides its Missions; this one has ${finding.count}.`;
    case 'missionCount':
      return `A deck brings exactly ${finding.needed} Missions; this one has ${finding.count}.`;
    case 'tooManyCopies': {
      const where = finding.lines.length > 1 ? ` (lines ${allOf.format(finding.lines.map(String))})` : '';
      return `There are ${finding.count} copies of ${listingOf(finding.card)}${where}. The limit is ${finding.limit}, all printings counted together.`;
    }
    case 'withdrawn':
      return `${listingOf(finding.card)} is no longer among this release’s cards. Choose another.`;
    case 'repeatedMission':
      return `${listingOf(finding.card)} is listed more than once. A deck's Missions must all differ.`;
    case 'notInPool':
      return finding.opened === 0
        ? `${listingOf(finding.card)} is not in the pool.`
        : `There are ${finding.count} copies of ${listingOf(finding.card)}, and the pool has ${finding.opened}.`;
    case 'noPool':
      return 'The cards were not checked against a pool. None may be used more often than it was opened or drafted.';
    case 'banned':
      return `${listingOf(finding.card)} is banned from ${dayText(finding.from)}${finding.lifted ? `, and legal again on ${dayText(finding.lifted)}` : ''}.`;
    case 'notYetLegal':
      return `${listingOf(finding.card)} is not legal${inRegion(finding.region)} until ${dayText(finding.from)}.`;
    case 'waveNotOut':
      return `${listingOf(finding.card)} is a second-wave card. That wave is not out before ${dayText(finding.notBefore)}.`;
    case 'unknownDate': {
      const subject = `Set ${finding.subject.set}${finding.subject.secondWave ? '’s second wave' : ''}`;
      return finding.region
        ? `No release date is on record for ${subject}${inRegion(finding.region)}, so its cards may not be legal. Ask the organiser.`
        : `The release date of ${subject} depends on the region, and none was given.`;
    }
    case 'waveUnlisted':
      return `Some Set ${finding.set} cards are not legal until its second wave is out, and we have no list of them. Ask the organiser.`;
  }
}
