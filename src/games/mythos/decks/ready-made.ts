import type { CardId } from '../cards/card.ts';
import type { Deck } from '../rules/terms.ts';

export interface ReadyMadeDeck extends Deck {
  id: string;
  plan: string;
  /** The card that stands for the deck. */
  face: CardId;
}

function twoOfEach(...cards: CardId[]): CardId[] {
  return cards.flatMap((card) => [card, card]);
}

export const READY_MADE: ReadyMadeDeck[] = [
  {
    id: 'team-seven',
    name: 'Team 7 Rising',
    plan: 'Put cheap Team 7 Characters down early, then upgrade them: Naruto and Sasuke clear the way while Kakashi lifts the team.',
    face: '1-133',
    cards: twoOfEach(
      '1-009',
      '1-010',
      '1-108',
      '1-133',
      '1-011',
      '1-012',
      '1-109',
      '1-135',
      '1-013',
      '1-014',
      '1-107',
      '1-015',
      '1-016',
      '1-148',
      '1-096',
    ),
    missions: ['1-M02', '1-M06', '1-M09'],
  },
  {
    id: 'sand-ambush',
    name: 'Sand Ambush',
    plan: 'Hide cards for income and pass early for the Edge. Gaara feeds on the hidden crowd, then turns into the One-Tail.',
    face: '1-139',
    cards: twoOfEach(
      '1-074',
      '1-075',
      '1-120',
      '1-139',
      '1-076',
      '1-077',
      '1-078',
      '1-119',
      '1-079',
      '1-080',
      '1-121',
      '1-082',
      '1-083',
      '1-084',
      '1-086',
    ),
    missions: ['1-M04', '1-M07', '1-M08'],
  },
  {
    id: 'sound-four',
    name: 'Curse Mark March',
    plan: 'Spread the Sound Four over every Mission, so that each one draws, powers up or earns more. Finish by upgrading into Ukon or Orochimaru.',
    face: '1-138',
    cards: twoOfEach(
      '1-057',
      '1-058',
      '1-122',
      '1-060',
      '1-124',
      '1-061',
      '1-127',
      '1-063',
      '1-064',
      '1-065',
      '1-125',
      '1-056',
      '1-070',
      '1-072',
      '1-138',
    ),
    missions: ['1-M01', '1-M03', '1-M10'],
  },
  {
    id: 'sannin-summons',
    name: 'Sannin and Summons',
    plan: 'Build Chakra with Shizune and Anko. Jiraiya calls in huge Summons cheaply; they return to hand and strike a new Mission each round.',
    face: '1-105',
    cards: twoOfEach(
      '1-007',
      '1-008',
      '1-105',
      '1-094',
      '1-095',
      '1-098',
      '1-003',
      '1-104',
      '1-005',
      '1-006',
      '1-044',
      '1-045',
      '1-101',
      '1-038',
      '1-039',
    ),
    missions: ['1-M05', '1-M09', '1-M10'],
  },
];
