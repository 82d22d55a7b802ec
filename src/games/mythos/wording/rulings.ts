// How we read the cards. docs/mythos-rulings.md is written from this by its test.
import { type Label, msg, t } from '../../../words/messages.ts';
import type { CardId } from '../cards/card.ts';
import { cardById } from '../cards/catalogue.ts';

interface Reading {
  text: Label;
  /** The numbered rule in docs/mythos-rules.md that this is part of. */
  rule?: string;
  /** Seen in a fan implementation. Any other ruling is ours: none is the publisher's. */
  community?: true;
}

export interface Ruling extends Reading {
  cards: CardId[];
  /** The wording that a general ruling is about. */
  subject?: Label;
  /** For each card, the lines that it is about, counted from 0. None if it is about the card's figures. */
  on?: Record<CardId, number[]>;
}

function onLines(rulings: (Reading & Required<Pick<Ruling, 'on'>>)[]): Ruling[] {
  return rulings.map((ruling) => ({ ...ruling, cards: Object.keys(ruling.on) }));
}

export const GENERAL_RULINGS: Ruling[] = [
  {
    subject: msg('"Friendly"'),
    cards: ['1-003', '1-004', '1-057', '1-059', '1-061', '1-064', '1-115', '1-121', '1-128', '1-131'],
    text: msg(
      'Never includes the card itself (M14.18). So the Sound Four count only Missions with another friendly Sound Four Character.',
    ),
  },
  {
    subject: msg('No side named'),
    cards: ['1-011', '1-015', '1-019', '1-023', '1-025', '1-027', '1-034', '1-042', '1-090'],
    text: msg(
      'Either side qualifies (M14.20), for conditions and bonuses too. A line that says only "a Character" can hit its own card.',
    ),
  },
  {
    subject: msg('No place named'),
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
    text: msg('Anywhere in play. A granted play may go to any Mission.'),
  },
  {
    subject: msg('Lines that instruct the opponent'),
    cards: ['1-032', '1-070', '1-072', '1-132', '1-140', '1-M03', '2-006', '2-017', '2-044', '2-113', '2-137', '2-M09'],
    text: msg(
      'Cannot be declined even when they help you too (M13.18). A later step that gives the opponent something binds only once the line is accepted.',
    ),
  },
  {
    subject: msg('Discarding as a price'),
    cards: ['1-014', '1-055', '1-056', '1-073', '1-123', '1-141', '2-114'],
    text: msg('May be done even when nothing could be hit afterwards (M13.2). The table warns first.'),
  },
  {
    subject: msg('"If you do"'),
    cards: ['1-085', '1-113', '1-120', '2-006', '2-060', '2-077'],
    text: msg(
      'Fails when the thing was replaced, since it never happened (M13.14). A replaced Character is not counted by a later X either.',
    ),
  },
  {
    subject: msg('Lines with several steps'),
    cards: ['1-113', '2-144', '2-148', '2-149'],
    text: msg('What one step triggers resolves before the next step.'),
  },
  {
    subject: msg('A trigger that opens with "if"'),
    cards: ['1-027', '1-123'],
    text: msg('Is tested when it fires and again when it resolves.'),
  },
  {
    subject: msg('Defeated together'),
    community: true,
    cards: ['1-003', '1-136', '2-078', '2-115'],
    text: msg(
      'A card that watches for defeats does not trigger if the same effect defeats or hides it, nor for its own defeat (M13.28).',
    ),
  },
  {
    subject: msg('Copying'),
    cards: ['1-016', '1-062', '1-106'],
    text: msg("Choosing a line accepts it. The copy is the line as printed, without the card's altering lines."),
  },
  {
    subject: msg('A borrowed card'),
    community: true,
    cards: ['1-020', '1-050', '1-052', '2-124', '2-127'],
    text: msg(
      'Is neither end of an Upgrade (M9.10). It goes back when the Character that took it leaves play, is hidden or changes sides (M17.4).',
    ),
  },
  {
    subject: msg('A line that alters another'),
    community: true,
    cards: [
      '1-014',
      '1-087',
      '1-089',
      '1-091',
      '1-093',
      '1-106',
      '1-108',
      '1-109',
      '1-110',
      '1-113',
      '1-133',
      '1-135',
      '1-139',
      '2-113',
      '2-114',
      '2-130',
      '2-141',
      '2-145',
    ],
    text: msg('May be declined, and the other line then resolves as printed (M13.23).'),
  },
  {
    subject: msg('A line that only widens a choice'),
    cards: ['1-016', '1-020', '1-124', '2-077', '2-127', '2-134'],
    text: msg(
      'Is applied without a question, since everything that the unaltered line allows is still on offer (M13.23).',
    ),
  },
  {
    subject: msg('A line that repeats another'),
    community: true,
    cards: ['1-112', '2-005', '2-013', '2-149'],
    text: msg('Does nothing where that line did not trigger (M13.27).'),
  },
  {
    subject: msg('Repeating a declined line'),
    cards: ['1-112', '2-005', '2-013', '2-149'],
    text: msg('Works, since a line that is declined has still triggered.'),
  },
  {
    subject: msg('"Whenever you play"'),
    community: true,
    cards: ['2-075', '2-133', '2-139', '2-144'],
    text: msg('A card does not see its own arrival (M13.28).'),
  },
  {
    subject: msg('Playing a Character of some kind'),
    cards: ['2-075', '2-133', '2-139', '2-144'],
    text: msg('Playing an Attachment or a hidden card is not playing such a Character.'),
  },
  {
    subject: msg('"Strongest"'),
    cards: ['1-067', '2-013', '2-134', '2-150', '2-M07'],
    text: msg(
      `Hidden Characters are compared too (M7.2). The community's simulator plays it otherwise, and leaves them out.`,
    ),
  },
  {
    subject: msg('Attachment Power and core Power'),
    cards: ['1-M09', '2-M07'],
    text: msg(
      `An Attachment's Power is not part of its host's core Power (M15.5). The community's simulator plays it otherwise, and counts it.`,
    ),
  },
  {
    subject: msg('An Attachment on a hidden host'),
    cards: ['2-079', '2-086'],
    text: msg(`Still adds its Power (M15.5). The community's simulator plays it otherwise, and counts it as 0.`),
  },
  {
    subject: msg('"You defeat"'),
    cards: ['2-078', '2-115'],
    text: msg(
      'Means by an effect of yours in which you do the defeating: not a replacement, nor one that the opponent picks and defeats.',
    ),
  },
  {
    subject: msg('"Character" in an effect that plays, finds or prices cards'),
    cards: ['1-053', '1-069', '1-111', '2-120'],
    text: msg(
      'Never means an Attachment card, even a face-down one. So Shikamaru 1-111 and Kiba 2-120 do not hinder revealing an Attachment, and Kabuto 1-053 plays nothing if one is on top. Dosu 1-069 can force one to be revealed.',
    ),
  },
  {
    subject: msg("An Attachment's host"),
    cards: ['2-098'],
    text: msg('Is friendly to the Attachment, and counts for it.'),
  },
  {
    subject: msg('Attachments that fall off together'),
    cards: ['2-065', '2-072'],
    text: msg('Are discarded oldest first.'),
  },
  {
    subject: msg('Revealing onto a Character'),
    cards: ['2-079', '2-086'],
    text: msg("The hidden card's Attachments join the stack, and the newest of each player's stays (M12.4)."),
  },
  {
    subject: msg('An Attachment whose control ends'),
    cards: ['1-050', '1-052'],
    text: msg('Its owner may put it on any valid host in play, the same one included (M17.7).'),
  },
  {
    subject: msg('Searching a deck'),
    cards: ['2-132', '2-149'],
    text: msg('The deck is shuffled before the lines of the card found resolve.'),
  },
];

export const CARD_RULINGS = onLines([
  {
    on: { '1-004': [0] },
    text: msg("Saves only cards that you own. A borrowed card goes to its owner's discard pile."),
  },
  {
    on: { '1-004': [0] },
    text: msg('Saves a friend that is defeated together with her, since the line is not a trigger.'),
  },
  { on: { '1-018': [0] }, text: msg('"You move" means by an effect of yours. The hide is compulsory (M13.12).') },
  {
    on: { '1-022': [0] },
    text: msg('A Character played hidden, upgraded, revealed or played by an effect in that turn counts.'),
  },
  { on: { '1-024': [0] }, text: msg('The discard is offered even if the deck was empty.') },
  { on: { '1-026': [1], '1-065': [1] }, text: msg('Every match is drawn. The rest go back in the same order.') },
  {
    on: { '1-033': [0] },
    text: msg('The AMBUSH line is Continuous, following the erratum that the community reports. It cannot be copied.'),
  },
  { community: true, on: { '1-034': [0] }, text: msg('The minimum bounds the price paid, for an Upgrade too (M6.5).') },
  {
    on: { '1-034': [0] },
    text: msg('The minimum limits only this discount, and never raises a price that others have brought lower.'),
  },
  { on: { '1-040': [0] }, text: msg('Can be played hidden anywhere. The limit applies to face-up plays and reveals.') },
  {
    on: { '1-049': [0] },
    text: msg(
      "Can save another Character even if the same effect threatens him. His defeat is his controller's doing.",
    ),
  },
  {
    on: { '1-051': [0] },
    text: msg('Must move if he can. In a later Mission he counts again, and can lose and move again.'),
  },
  { on: { '1-052': [0] }, text: msg('The owner does not see the card until control ends (M17.4).') },
  { on: { '1-053': [1] }, text: msg('Plays only the top card of the pile, as printed.') },
  {
    on: { '1-056': [0] },
    text: msg(
      '"Affected" means hidden, defeated, moved, taken, stripped of a card, given or stripped of tokens, attached to by Ukon, or fixed on by Rashomon. Static modifiers do not count, nor does an effect that was replaced.',
    ),
  },
  {
    on: { '1-058': [1] },
    text: msg('The UPGRADE reaches friendly Characters only, and repeats a line, so it cannot be copied.'),
  },
  { on: { '1-059': [0] }, text: msg('Moves X different Characters.') },
  {
    on: { '1-067': [0] },
    text: msg(
      'With no enemy there, it fixes on the first to come. It also picks again if its target changes sides. It compares current Power and removes tokens once, when it fixes.',
    ),
  },
  {
    on: { '1-069': [1] },
    text: msg(
      'The reveal follows the usual rules, so it may be an Upgrade. If it cannot be made, the Character is defeated.',
    ),
  },
  { on: { '1-075': [0] }, text: msg('Hides by his own effect, so 1-115 does not prevent it.') },
  { on: { '1-103': [0] }, text: msg('Must hide a Character, and may pick itself. It returns to hand either way.') },
  {
    on: { '1-106': [0] },
    text: msg(
      'Can strip a hidden stack. Stripping is not a defeat, and does not end control that the stack has taken.',
    ),
  },
  { on: { '1-108': [1] }, text: msg("X is the target's Power just before it is hidden.") },
  { on: { '1-110': [0] }, text: msg('Hidden enemies count toward the two. The weakest is picked in her Mission.') },
  { on: { '1-110': [1] }, text: msg('The Character is hidden only if it moved.') },
  { on: { '1-113': [0, 1] }, text: msg('The second Character cannot be Kiba himself.') },
  {
    on: { '1-114': [0] },
    text: msg('Once accepted, the POWERUP 1 must go to another Character, an enemy if there is no other.'),
  },
  { on: { '1-122': [0] }, text: msg('Counts himself and hidden Characters.') },
  {
    on: { '1-123': [0] },
    text: msg('The MAIN line is Continuous, although the first edition prints the Instant symbol.'),
  },
  { on: { '1-133': [0, 1] }, text: msg('The first pick may not use up the only candidate for the second (M13.2).') },
  { on: { '1-134': [1] }, text: msg('Negative Power makes room for more targets.') },
  {
    on: { '1-135': [0, 1] },
    text: msg('A card must be played if one can be. The rest are discarded before its lines resolve.'),
  },
  {
    on: { '1-136': [1] },
    text: msg('Both Characters are in his Mission. If only one side has a candidate, that one is defeated.'),
  },
  { community: true, on: { '1-138': [0] }, text: msg('Cannot upgrade an Orochimaru, not even a cheaper one (M9.12).') },
  {
    on: { '1-138': [1] },
    text: msg('Reads the Power that the host had, with its tokens, Attachments and effects (M9.15).'),
  },
  { on: { '1-139': [1] }, text: msg('A defeated hidden Character has no name, so the UPGRADE then hides nothing.') },
  { on: { '1-140': [1] }, text: msg('With an empty hand X is 0, which still reaches hidden Characters.') },
  {
    on: { '1-145': [], '1-146': [], '1-147': [], '1-148': [] },
    text: msg('Play with their revised figures and effects, which come from fan transcriptions.'),
  },
  { on: { '1-148': [0] }, text: msg('Does nothing if the opponent has already locked the Edge this round (M1.9).') },
  { on: { '2-001': [0] }, text: msg('A hidden friendly Character has no faction, so it switches the bonus off.') },
  {
    on: { '2-004': [0], '2-058': [0], '2-074': [0], '2-095': [0] },
    text: msg(
      `Once you have looked, a match must be taken if there is one (M13.2). The community's simulator plays it otherwise, and lets you leave it.`,
    ),
  },
  {
    on: { '2-008': [0] },
    text: msg(
      `The Character cannot be revealed as an Upgrade either. The community's simulator plays it otherwise, and allows that.`,
    ),
  },
  { on: { '2-013': [0, 1] }, text: msg('It is enough that one of several equally strong enemies is here.') },
  {
    on: { '2-021': [0] },
    text: msg(
      'The discount is known before paying (M14.14), so the line works as a Continuous one and cannot be copied.',
    ),
  },
  {
    on: { '2-022': [0], '2-110': [0] },
    text: msg('Moving an Attachment onto the Character by an effect of yours counts, as playing one does.'),
  },
  {
    on: { '2-031': [0] },
    text: msg(
      'The cards are discarded from hand, and the rewards come in the printed order. So a card drawn for Sakon cannot be discarded.',
    ),
  },
  {
    on: { '2-032': [0], '2-034': [0], '2-036': [0], '2-039': [0] },
    text: msg('A Character about to be upgraded still counts for the discount (M6.9).'),
  },
  {
    on: { '2-033': [0], '2-071': [0], '2-141': [0], '2-146': [1], '2-147': [1] },
    text: msg('"For every" makes one POWERUP of the total.'),
  },
  { on: { '2-141': [1] }, text: msg('Makes one POWERUP for each card, and may pick a Character again.') },
  { on: { '2-035': [0] }, text: msg('Different Characters, which move together.') },
  {
    on: { '2-038': [0] },
    text: msg(
      'As an Attachment he has −5 Power and no text, and needs a face-up enemy host. His tokens are lost. A copier attaches itself, and the cards under it are discarded.',
    ),
  },
  { on: { '2-040': [0] }, text: msg('Any number of Summons, one at a time, each into any of those Missions.') },
  { on: { '2-045': [0] }, text: msg('The new hidden card comes from hand, and may be the one just returned.') },
  {
    on: { '2-046': [0] },
    text: msg('With no match the whole deck is shown. If the top card matches, nothing is shuffled.'),
  },
  { on: { '2-056': [0], '2-071': [0] }, text: msg('Attachments on the Mission itself count as being in it.') },
  {
    on: { '2-057': [0] },
    text: msg("Acts when its own Mission's turn to be scored comes, and only once even if that Mission pays twice."),
  },
  {
    on: { '2-065': [1] },
    text: msg(
      'A Mission Attachment on him adds its Power to his, and works in his Mission. It cannot be played onto him. When he loses his text, conditions apply again and only the newest that suits him stays.',
    ),
  },
  { on: { '2-066': [0] }, text: msg("Counts every Weapon on him, the opponent's too.") },
  {
    on: { '2-073': [0] },
    text: msg("Moves either player's Attachment, to any Character in play that meets its condition."),
  },
  {
    on: { '2-077': [0, 1] },
    text: msg(
      `Acts after the pass has moved the Edge. He may be defeated with no enemy to defeat. The community's simulator plays it otherwise, and needs a target.`,
    ),
  },
  {
    on: { '2-083': [0] },
    text: msg(
      "Blanks the host's own lines, those of an Upgrade played onto it too. Lines from Attachments and Missions still work.",
    ),
  },
  { on: { '2-084': [0] }, text: msg('Tokens that the host would be given are lost.') },
  { on: { '2-086': [1] }, text: msg('The discount is for revealing the host.') },
  { on: { '2-087': [0] }, text: msg('The host may be on either side.') },
  { on: { '2-100': [0] }, text: msg('A card once seen stays known.') },
  {
    on: { '2-105': [0] },
    text: msg(
      'Counts wherever a Sound Four card of yours counts friendly Sound Four Characters. It cannot be targeted or copied from.',
    ),
  },
  {
    on: { '1-066': [0], '2-105': [0] },
    text: msg(
      `The Laboratory (2-105) does not count for Rage Ogres (1-066), which is not a Sound Four card. The community's simulator plays it otherwise, and counts it.`,
    ),
  },
  {
    on: { '2-107': [0] },
    text: msg(
      'Works for both players. The play counts as an AMBUSH for lines that alter or copy one, and for 2-M06, but gets no reveal discount.',
    ),
  },
  {
    on: { '2-108': [0] },
    text: msg(
      'Any of your face-up Characters in play uses its own printed DUEL ↯ line. A line that alters another is not one. A line that repeats another works, since requirements are ignored.',
    ),
  },
  {
    on: { '2-113': [0] },
    text: msg(
      `Cannot be declined, since it instructs the opponent (M13.18). The community's simulator plays it otherwise, and makes it optional.`,
    ),
  },
  { on: { '2-118': [1] }, text: msg('If the AMBUSH showed no card, the DUEL line does nothing.') },
  {
    on: { '2-121': [1] },
    text: msg(
      'The bottom card makes a move, not a play: it needs a Mission without its name, and takes no tokens or Attachments.',
    ),
  },
  {
    on: { '2-122': [0] },
    text: msg(
      `Discarding is not a defeat, even if nothing is left. The stack must be face-up and have two or more cards. The community's simulator plays it otherwise, and lets him discard a lone Tailed Beast.`,
    ),
  },
  { on: { '2-115': [1] }, text: msg('Gains the tokens even if Gaara is among those defeated.') },
  { on: { '2-116': [0] }, text: msg("Counts Guy himself, and either player's Attachments.") },
  { on: { '2-119': [1], '2-144': [1] }, text: msg('The second part happens even if the first cannot (M13.2).') },
  { on: { '2-123': [0] }, text: msg("Raises any player's POWERUP of 1 or more, but not tokens that are moved.") },
  { on: { '2-123': [1] }, text: msg('Taking back ends all control over the Character, and obeys M17.6.') },
  { on: { '2-124': [0] }, text: msg('With a Sakura on each side, the stronger counts.') },
  { on: { '2-124': [1] }, text: msg('"Controlled" means one that you control and do not own.') },
  { on: { '2-127': [0] }, text: msg('You must be able to pay. Negative Power costs 0.') },
  {
    on: { '2-129': [0], '2-131': [0] },
    text: msg('Orochimaru must be in the Mission before the card enters, and may be the Character upgraded.'),
  },
  { on: { '2-132': [0] }, text: msg('The play is compulsory if it can be made (M13.12).') },
  {
    on: { '2-136': [0] },
    text: msg(
      '"Last turn" is as in M19.3. An effect must have lowered the price: paying only the difference for an Upgrade is not enough.',
    ),
  },
  { on: { '2-137': [1] }, text: msg('Itachi himself and hidden Characters count.') },
  { on: { '2-138': [0] }, text: msg('A discarded Attachment gives its printed Power.') },
  {
    on: { '2-139': [0] },
    text: msg(
      `With an empty deck you still discard (M13.2). The community's simulator plays it otherwise, and spares the discard.`,
    ),
  },
  {
    on: { '2-148': [1] },
    text: msg(
      `The line may be accepted with nobody to defeat, and he then moves. The community's simulator plays it otherwise, and needs a target.`,
    ),
  },
  { on: { '2-150': [1] }, text: msg('Among equally strong enemies, the dearest counts.') },
  {
    on: { '2-M01': [0] },
    text: msg(
      'Compares with both sides. A hidden stack that is revealed brings a new name, since that is no Upgrade (M9.14).',
    ),
  },
  { on: { '2-M04': [0] }, text: msg('The winner is decided once (M10.10) and paid twice. It is lost only once.') },
  {
    on: { '2-M05': [0] },
    text: msg('Someone is losing only if the other is winning (M10.12), so an empty Mission pays nobody.'),
  },
  {
    on: { '2-M06': [0] },
    text: msg('Goes by the Mission in which the Character was revealed. The line cannot be copied.'),
  },
  {
    on: { '2-M07': [0] },
    text: msg(
      `The 3 counts in the Mission's total, also for "currently winning", but not when an effect tests that Character's Power. A lone hidden Character gets it too. One whose Power is set to 0 does not (M15.8).`,
    ),
  },
]);

export const NUMBERED_RULINGS = onLines([
  {
    rule: 'M19.2',
    community: true,
    on: { '1-004': [0] },
    text: msg(
      'A defeated hidden card is shown as it enters the discard pile. If Tsunade (1-004) sends it to hand instead, it is not shown.',
    ),
  },
  {
    rule: 'M19.3',
    community: true,
    on: { '1-022': [0], '2-136': [0] },
    text: msg(
      `"The opponent's previous turn" (Shikamaru, 1-022) is only the turn just before yours. If the opponent passed, or you are taking consecutive turns, there is no target.`,
    ),
  },
  {
    rule: 'M19.4',
    community: true,
    on: { '1-067': [0] },
    text: msg(
      'Rashomon (1-067) fixes on the strongest enemy when it arrives. It picks again only if it moves, or if its target moves or leaves play.',
    ),
  },
  {
    rule: 'M19.5',
    community: true,
    on: { '1-075': [1], '1-078': [1], '1-090': [0], '1-111': [0] },
    text: msg(
      '"Play while hidden" (1-075, 1-078, 1-090, 1-111) means reveal. So Shikamaru 1-111 stops reveals, not face-down placements.',
    ),
  },
  {
    rule: 'M19.6',
    community: true,
    on: { '1-115': [1] },
    text: msg("Shino 1-115's AMBUSH moves a friendly Character from another Mission into his own."),
  },
  {
    rule: 'M19.7',
    on: { '1-108': [] },
    text: msg(
      "Every printing of a number plays with the base printing's figures. One promo of 1-108 shows cost 4; it costs 5.",
    ),
  },
  { rule: 'M19.8', on: { '1-104': [1] }, text: msg("Tsunade 1-104's UPGRADE reuses the X paid for her MAIN.") },
  { rule: 'M19.8', on: { '1-049': [0] }, text: msg('Genma 1-049 saves one Character per effect.') },
  { rule: 'M19.8', on: { '1-106': [0] }, text: msg('A duplicate name uncovered by 1-106 is discarded under M8.4.') },
  { rule: 'M19.8', on: { '2-002': [0] }, text: msg('The number declared for 2-002 is 0 to 8.') },
  {
    rule: 'M19.9',
    community: true,
    on: { '1-069': [1] },
    text: msg(`Dosu 1-069's "must" binds the opponent. His own choice of a hidden enemy is optional.`),
  },
  {
    rule: 'M19.10',
    community: true,
    on: { '2-065': [0] },
    text: msg('Seimei (2-065) takes your Attachments from Missions as well as from Characters.'),
  },
  {
    rule: 'M19.11',
    community: true,
    on: { '2-M01': [0] },
    text: msg('New Forces (2-M01) gives nothing to an Upgrade of the same name.'),
  },
  {
    rule: 'M19.12',
    community: true,
    on: { '2-M07': [0] },
    text: msg('King of the Hill (2-M07) is a static effect, so it compares core Power (M15.3).'),
  },
]);

/** The most particular first. */
export function rulingsOn(card: CardId): Ruling[] {
  return [...NUMBERED_RULINGS, ...CARD_RULINGS, ...GENERAL_RULINGS].filter(({ cards }) => cards.includes(card));
}

/** A general ruling is about a wording and no one line, so it is not among these. */
export function rulingsOnLine(card: CardId, line: number): Ruling[] {
  return rulingsOn(card).filter(({ on }) => on?.[card]?.includes(line));
}

/** "1-026 Kiba Inuzuka (UPGRADE line)", for each card of the ruling. */
export function titleOf(ruling: Ruling): string {
  const named = ruling.cards.map((card) => {
    const lines = linesRuledOn(ruling, card);
    return `${card} ${cardById(card).name}${lines ? ` (${lines})` : ''}`;
  });
  return ruling.subject ? t(ruling.subject) : named.join(', ');
}

export function basisOf({ community }: Ruling): string {
  return t(community ? 'Community ruling' : 'Our ruling');
}

/** Which of a card's lines a ruling is about, such as "UPGRADE line", unless it is about them all. */
export function linesRuledOn({ on }: Ruling, card: CardId): string | undefined {
  const { lines } = cardById(card);
  const [index, another] = on?.[card] ?? [];
  const tag = index !== undefined && another === undefined && lines.length > 1 && lines[index]?.tag;
  if (!tag) return undefined;
  if (lines.filter((line) => line.tag === tag).length === 1) return t('{tag} line', { tag });
  return t(index === 0 ? 'first {tag} line' : 'second {tag} line', { tag });
}
