// How we read the cards. docs/mythos-rulings.md is written from this by its test.
import type { CardId } from '../cards/card.ts';

export interface Ruling {
  cards: CardId[];
  text: string;
  /** The wording that a general ruling is about. */
  subject?: string;
  /** The numbered rule in docs/mythos-rules.md that this is part of. */
  rule?: string;
  /** Seen in a fan implementation. Any other ruling is ours: none is the publisher's. */
  community?: true;
}

export const GENERAL_RULINGS: Ruling[] = [
  {
    subject: '"Friendly"',
    cards: ['1-003', '1-004', '1-057', '1-059', '1-061', '1-064', '1-115', '1-121', '1-128', '1-131'],
    text: 'Never includes the card itself (M14.18). So the Sound Four count only Missions with another friendly Sound Four Character.',
  },
  {
    subject: 'No side named',
    cards: ['1-011', '1-015', '1-019', '1-023', '1-025', '1-027', '1-034', '1-042', '1-090'],
    text: 'Either side qualifies (M14.20), for conditions and bonuses too. A line that says only "a Character" can hit its own card.',
  },
  {
    subject: 'No place named',
    cards: [
      '1-001',
      '1-073',
      '1-078',
      '1-080',
      '1-103',
      '1-113',
      '1-114',
      '1-139',
      '2-037',
      '2-042',
      '2-047',
      '2-078',
      '2-124',
      '2-125',
    ],
    text: 'Anywhere in play. A granted play may go to any Mission.',
  },
  {
    subject: 'Lines that instruct the opponent',
    cards: [
      '1-032',
      '1-069',
      '1-070',
      '1-072',
      '1-132',
      '1-140',
      '1-M03',
      '2-006',
      '2-017',
      '2-044',
      '2-113',
      '2-137',
      '2-M09',
    ],
    text: 'Cannot be declined even when they help you too (M13.18). A later step that gives the opponent something binds only once the line is accepted.',
  },
  {
    subject: 'Discarding as a price',
    cards: ['1-014', '1-055', '1-056', '1-073', '1-123', '1-141', '2-114'],
    text: 'May be done even when nothing could be hit afterwards (M13.2). The table warns first.',
  },
  {
    subject: '"If you do"',
    cards: ['1-085', '1-113', '1-120', '2-006', '2-060', '2-077'],
    text: 'Fails when the thing was replaced, since it never happened (M13.14). A replaced Character is not counted by a later X either.',
  },
  {
    subject: 'Lines with several steps',
    cards: ['1-113', '2-144', '2-148', '2-149'],
    text: 'What one step triggers resolves before the next step.',
  },
  {
    subject: 'A trigger that opens with "if"',
    cards: ['1-027', '1-123'],
    text: 'Is tested when it fires and again when it resolves.',
  },
  {
    subject: 'Defeated together',
    cards: ['1-003', '1-004', '1-136'],
    text: 'Each Character still sees the others fall, and its own fall.',
  },
  {
    subject: 'A minimum cost',
    cards: ['1-034'],
    text: 'Limits the discount that states it, and never raises a price that other discounts have brought lower.',
  },
  {
    subject: 'Copying',
    cards: ['1-016', '1-062', '1-106'],
    text: "Choosing a line accepts it. The copy is the line as printed, without the card's altering lines.",
  },
  {
    subject: 'A borrowed hidden card',
    cards: ['1-020', '1-050', '1-052', '2-124'],
    text: 'May be revealed as an Upgrade onto your own Character. The stack then belongs with its top card, and crosses over with it when control ends. Each card still leaves play to its own owner.',
  },
  {
    subject: 'A line that repeats another',
    cards: ['1-112', '2-005', '2-013', '2-149'],
    text: 'Is a line of its own: it works even if the other was declined or did not trigger.',
  },
  {
    subject: '"Whenever you play"',
    cards: ['2-133', '2-139'],
    text: 'A card sees its own arrival, unless the line says "friendly". Playing an Attachment or a hidden card is not playing such a Character.',
  },
  {
    subject: '"You defeat"',
    cards: ['2-078', '2-115'],
    text: 'Means by an effect of yours in which you do the defeating: not a replacement, nor one that the opponent picks and defeats.',
  },
  {
    subject: '"Character" in an effect that plays, finds or prices cards',
    cards: ['1-053', '1-069', '1-111', '2-120'],
    text: 'Never means an Attachment card, even a face-down one. So Shikamaru 1-111 and Kiba 2-120 do not hinder revealing an Attachment, and Kabuto 1-053 plays nothing if one is on top. Dosu 1-069 can force one to be revealed.',
  },
  { subject: "An Attachment's host", cards: ['2-098'], text: 'Is friendly to the Attachment, and counts for it.' },
  { subject: 'Attachments that fall off together', cards: ['2-065', '2-072'], text: 'Are discarded oldest first.' },
  {
    subject: 'Revealing onto a Character',
    cards: ['2-079', '2-086'],
    text: "The hidden card's Attachments join the stack, and the newest of each player's stays (M12.4).",
  },
  {
    subject: 'An Attachment whose control ends',
    cards: ['1-050', '1-052'],
    text: 'Its owner may put it on any valid host in play, the same one included (M17.7).',
  },
  {
    subject: 'Searching a deck',
    cards: ['2-132', '2-149'],
    text: 'The deck is shuffled before the lines of the card found resolve.',
  },
];

export const CARD_RULINGS: Ruling[] = [
  { cards: ['1-004'], text: "Saves only cards that you own. A borrowed card goes to its owner's discard pile." },
  { cards: ['1-018'], text: '"You move" means by an effect of yours. The hide is compulsory (M13.12).' },
  {
    cards: ['1-022'],
    text: 'A Character played hidden, upgraded, revealed or played by an effect in that turn counts.',
  },
  { cards: ['1-024'], text: 'The discard is offered even if the deck was empty.' },
  { cards: ['1-026', '1-065'], text: 'Every match is drawn. The rest go back in the same order.' },
  {
    cards: ['1-033'],
    text: 'The AMBUSH line is Continuous, following the erratum that the community reports. It cannot be copied.',
  },
  { cards: ['1-040'], text: 'Can be played hidden anywhere. The limit applies to face-up plays and reveals.' },
  {
    cards: ['1-049'],
    text: "Can save another Character even if the same effect threatens him. His defeat is his controller's doing.",
  },
  { cards: ['1-051'], text: 'Must move if he can. In a later Mission he counts again, and can lose and move again.' },
  {
    cards: ['1-052'],
    text: 'Control ends when he leaves play or is hidden (M17.4). Until then the owner does not see the card.',
  },
  { cards: ['1-053'], text: 'Plays only the top card of the pile, as printed.' },
  {
    cards: ['1-056'],
    text: '"Affected" means hidden, defeated, moved, taken, stripped of a card, given or stripped of tokens, attached to by Ukon, or fixed on by Rashomon. Static modifiers do not count, nor does an effect that was replaced.',
  },
  {
    cards: ['1-058'],
    text: 'The UPGRADE reaches friendly Characters only, and repeats a line, so it cannot be copied.',
  },
  { cards: ['1-059'], text: 'Moves X different Characters.' },
  {
    cards: ['1-067'],
    text: 'With no enemy there, it fixes on the first to come. It also picks again if its target changes sides. Tokens are removed once, when it fixes.',
  },
  {
    cards: ['1-069'],
    text: 'The reveal follows the usual rules, so it may be an Upgrade. If it cannot be made, the Character is defeated.',
  },
  { cards: ['1-075'], text: 'Hides by his own effect, so 1-115 does not prevent it.' },
  { cards: ['1-103'], text: 'Must hide a Character, and may pick itself. It returns to hand either way.' },
  {
    cards: ['1-106'],
    text: 'Can strip a hidden stack. Stripping is not a defeat, and does not end control that the stack has taken.',
  },
  { cards: ['1-108'], text: "X is the target's Power just before it is hidden." },
  {
    cards: ['1-110'],
    text: 'Hidden enemies count toward the two. The weakest is picked in her Mission. It is hidden only if it moved.',
  },
  { cards: ['1-113'], text: 'The second Character cannot be Kiba himself.' },
  {
    cards: ['1-114'],
    text: 'Once accepted, the POWERUP 1 must go to another Character, an enemy if there is no other.',
  },
  { cards: ['1-122'], text: 'Counts himself and hidden Characters.' },
  { cards: ['1-123'], text: 'The MAIN line is Continuous, although the first edition prints the Instant symbol.' },
  { cards: ['1-133'], text: 'The first pick may not use up the only candidate for the second (M13.2).' },
  { cards: ['1-134'], text: 'Negative Power makes room for more targets.' },
  { cards: ['1-135'], text: 'A card must be played if one can be. The rest are discarded before its lines resolve.' },
  {
    cards: ['1-136'],
    text: 'Both Characters are in his Mission. If only one side has a candidate, that one is defeated.',
  },
  {
    cards: ['1-138'],
    text: "Can still upgrade a cheaper Orochimaru by the ordinary rule (M9.1). Reads the host's current Power.",
  },
  { cards: ['1-139'], text: 'A defeated hidden Character has no name, so the UPGRADE then hides nothing.' },
  { cards: ['1-140'], text: 'With an empty hand X is 0, which still reaches hidden Characters.' },
  {
    cards: ['1-145', '1-146', '1-147', '1-148'],
    text: 'Play with their revised figures and effects, which come from fan transcriptions.',
  },
  { cards: ['1-148'], text: 'Does nothing if the opponent has already locked the Edge this round (M1.9).' },
  { cards: ['2-001'], text: 'A hidden friendly Character has no faction, so it switches the bonus off.' },
  {
    cards: ['2-004', '2-058', '2-074', '2-095'],
    text: 'Once you have looked, a match must be taken if there is one (M13.2).',
  },
  { cards: ['2-013'], text: 'It is enough that one of several equally strong enemies is here.' },
  {
    cards: ['2-021'],
    text: 'The discount is known before paying (M14.14), so the line works as a Continuous one and cannot be copied.',
  },
  {
    cards: ['2-022', '2-110'],
    text: 'Moving an Attachment onto the Character by an effect of yours counts, as playing one does.',
  },
  { cards: ['2-031'], text: 'The cards are discarded from hand, and each reward comes at once, in the printed order.' },
  {
    cards: ['2-032', '2-034', '2-036', '2-039'],
    text: 'A Character about to be upgraded still counts for the discount (M6.9).',
  },
  {
    cards: ['2-033', '2-071', '2-141', '2-146', '2-147'],
    text: '"For every" makes one POWERUP of the total. 2-141\'s UPGRADE makes one for each card, and may pick a Character again.',
  },
  { cards: ['2-035'], text: 'Different Characters, which move together.' },
  {
    cards: ['2-038'],
    text: 'As an Attachment he has −5 Power and no text, and needs a face-up enemy host. His tokens are lost. A copier attaches itself, and the cards under it are discarded.',
  },
  { cards: ['2-040'], text: 'Any number of Summons, one at a time, each into any of those Missions.' },
  { cards: ['2-045'], text: 'The new hidden card comes from hand, and may be the one just returned.' },
  { cards: ['2-046'], text: 'With no match the whole deck is shown. If the top card matches, nothing is shuffled.' },
  { cards: ['2-056', '2-071'], text: 'Attachments on the Mission itself count as being in it.' },
  {
    cards: ['2-057'],
    text: "Acts when its own Mission's turn to be scored comes, and only once even if that Mission pays twice.",
  },
  {
    cards: ['2-065'],
    text: 'Takes Attachments from Characters, not from Missions. When he loses his text, conditions apply again and only the newest stays.',
  },
  { cards: ['2-066'], text: "Counts every Weapon on him, the opponent's too." },
  { cards: ['2-073'], text: "Moves either player's Attachment, to any Character in play that meets its condition." },
  { cards: ['2-077'], text: 'Acts after the pass has moved the Edge.' },
  {
    cards: ['2-083'],
    text: "Blanks the host's own lines, those of an Upgrade played onto it too. Lines from Attachments and Missions still work.",
  },
  { cards: ['2-084'], text: 'Tokens that the host would be given are lost.' },
  { cards: ['2-086'], text: 'The discount is for revealing the host.' },
  { cards: ['2-087'], text: 'The host may be on either side.' },
  { cards: ['2-100'], text: 'A card once seen stays known.' },
  {
    cards: ['2-105'],
    text: 'Counts wherever a Sound Four card of yours counts friendly Sound Four Characters. It cannot be targeted or copied from.',
  },
  {
    cards: ['2-107'],
    text: 'Works for both players. The play counts as an AMBUSH for lines that alter or copy one, and for 2-M06, but gets no reveal discount.',
  },
  {
    cards: ['2-108'],
    text: 'Any of your face-up Characters in play uses its own printed DUEL ↯ line. A line that alters another is not one.',
  },
  { cards: ['2-118'], text: 'If the AMBUSH showed no card, the DUEL line does nothing.' },
  {
    cards: ['2-121'],
    text: 'The bottom card makes a move, not a play: it needs a Mission without its name, and takes no tokens or Attachments.',
  },
  {
    cards: ['2-122'],
    text: 'The stack must be face-up and have two or more cards. Discarding is not a defeat, even if nothing is left.',
  },
  { cards: ['2-115'], text: 'Gains the tokens even if Gaara is among those defeated.' },
  { cards: ['2-116'], text: "Counts Guy himself, and either player's Attachments." },
  { cards: ['2-119', '2-144'], text: 'The second part happens even if the first cannot (M13.2).' },
  {
    cards: ['2-123'],
    text: "Raises any player's POWERUP of 1 or more, but not tokens that are moved. Taking back ends all control over the Character, and obeys M17.6.",
  },
  {
    cards: ['2-124'],
    text: 'With a Sakura on each side, the stronger counts. "Controlled" means one that you control and do not own.',
  },
  { cards: ['2-127'], text: 'You must be able to pay. Negative Power costs 0.' },
  {
    cards: ['2-129', '2-131'],
    text: 'Orochimaru must be in the Mission before the card enters, and may be the Character upgraded.',
  },
  { cards: ['2-132'], text: 'The play is compulsory if it can be made (M13.12).' },
  {
    cards: ['2-136'],
    text: '"Last turn" is as in M19.3. An effect must have lowered the price: paying only the difference for an Upgrade is not enough.',
  },
  { cards: ['2-137'], text: 'Itachi himself and hidden Characters count.' },
  { cards: ['2-138'], text: 'A discarded Attachment gives its printed Power.' },
  { cards: ['2-148'], text: 'The line may be accepted with nobody to defeat, and he then moves.' },
  { cards: ['2-150'], text: 'Among equally strong enemies, the dearest counts.' },
  { cards: ['2-M01'], text: 'Compares with both sides. A card covered by the Upgrade is no longer a Character.' },
  { cards: ['2-M04'], text: 'The winner is decided once (M10.10) and paid twice. It is lost only once.' },
  {
    cards: ['2-M05'],
    text: 'Someone is losing only if the other is winning (M10.12), so an empty Mission pays nobody.',
  },
  { cards: ['2-M06'], text: 'Goes by the Mission in which the Character was revealed. The line cannot be copied.' },
  {
    cards: ['2-M07'],
    text: 'The 3 counts in the Mission\'s total, also for "currently winning", but not when an effect tests that Character\'s Power. A lone hidden Character gets it too.',
  },
];

export const NUMBERED_RULINGS: Ruling[] = [
  {
    rule: 'M19.2',
    community: true,
    cards: ['1-004'],
    text: 'A defeated hidden card is shown as it enters the discard pile. If Tsunade (1-004) sends it to hand instead, it is not shown.',
  },
  {
    rule: 'M19.3',
    community: true,
    cards: ['1-022', '2-136'],
    text: `"The opponent's previous turn" (Shikamaru, 1-022) is only the turn just before yours. If the opponent passed, or you are taking consecutive turns, there is no target.`,
  },
  {
    rule: 'M19.4',
    community: true,
    cards: ['1-067'],
    text: 'Rashomon (1-067) fixes on the strongest enemy when it arrives. It picks again only if it moves, or if its target moves or leaves play.',
  },
  {
    rule: 'M19.5',
    community: true,
    cards: ['1-075', '1-078', '1-090', '1-111'],
    text: '"Play while hidden" (1-075, 1-078, 1-090, 1-111) means reveal. So Shikamaru 1-111 stops reveals, not face-down placements.',
  },
  {
    rule: 'M19.6',
    community: true,
    cards: ['1-115'],
    text: "Shino 1-115's AMBUSH moves a friendly Character from another Mission into his own.",
  },
  {
    rule: 'M19.7',
    cards: ['1-108'],
    text: "Every printing of a number plays with the base printing's figures. One promo of 1-108 shows cost 4; it costs 5.",
  },
  { rule: 'M19.8', cards: ['1-104'], text: "Tsunade 1-104's UPGRADE reuses the X paid for her MAIN." },
  { rule: 'M19.8', cards: ['1-049'], text: 'Genma 1-049 saves one Character per effect.' },
  { rule: 'M19.8', cards: ['1-106'], text: 'A duplicate name uncovered by 1-106 is discarded under M8.4.' },
  { rule: 'M19.8', cards: ['2-002'], text: 'The number declared for 2-002 is 0 to 8.' },
];

/** The most particular first. */
export function rulingsOn(card: CardId): Ruling[] {
  return [...NUMBERED_RULINGS, ...CARD_RULINGS, ...GENERAL_RULINGS].filter(({ cards }) => cards.includes(card));
}
