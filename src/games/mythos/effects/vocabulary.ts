// The types of card data. `wording/` turns it into text and `effects/` carries it out.

export type Faction = 'Leaf Village' | 'Sand Village' | 'Sound Village' | 'Akatsuki' | 'Independent';

export type Keyword =
  | 'Academy Student'
  | 'Armor'
  | 'Bomb'
  | 'Book'
  | 'Civilian'
  | 'Demon Brother'
  | 'Food'
  | 'Head of Clan'
  | 'Hokage'
  | 'Jutsu'
  | 'Kekkei Genkai'
  | 'Lair'
  | 'Landmark'
  | 'Location'
  | 'Medical Ninja'
  | 'Ninja Hound'
  | 'Ninja Pig'
  | 'Puppet'
  | 'Reanimation'
  | 'Rogue Ninja'
  | 'Sannin'
  | 'Scroll'
  | 'Situation'
  | 'Sound Four'
  | 'Sound Ninja'
  | 'Special Jonin'
  | 'Summon'
  | 'Taijutsu'
  | 'Tailed Beast'
  | 'Team 7'
  | 'Team 8'
  | 'Team 10'
  | 'Team Baki'
  | 'Team Dosu'
  | 'Team Guy'
  | 'Tool'
  | 'Village'
  | 'Village of Artisans'
  | 'Weapon';

/** ATTACH marks what an Attachment says beside its condition line. */
export type Tag = 'MAIN' | 'UPGRADE' | 'AMBUSH' | 'SCORE' | 'FIRST STRIKE' | 'DUEL' | 'ATTACH';

/** What is printed on a card. A hidden Character has none of these (M7.2, M7.3). */
export interface Traits {
  /** A Character unless stated. */
  type?: 'attachment' | 'card';
  /** Any one of them. */
  names?: string[];
  /** A word of the name. */
  clan?: string;
  keyword?: Keyword;
  faction?: Faction;
  except?: { keyword: Keyword; name?: string };
  anyOf?: Traits[];
}

export interface Bound {
  is: 'atMost' | 'below' | 'exactly' | 'atLeast';
  amount: Amount;
}

/** Where a card is and whose it is, relative to a line's source. */
export interface Whereabouts {
  /** `friendly` leaves out the source (M14.18); `yours` includes it. */
  side?: 'friendly' | 'yours' | 'enemy';
  other?: boolean;
  where?: 'here' | 'elsewhere';
  traits?: Traits;
}

/** Characters in play. */
export interface Filter extends Whereabouts {
  hidden?: boolean;
  upgraded?: boolean;
  cost?: Bound;
  power?: Bound;
  extreme?: 'cheapest' | 'weakest' | 'strongest';
  /** Tests that few cards make. */
  also?: {
    printedPower?: Bound;
    /** In the opponent's turn just before this one (M19.3). */
    lastTurn?: 'played' | 'moved' | 'discounted';
    /** As the card that the previous step, or the card's AMBUSH line, affected or showed. */
    sameName?: 'previousStep' | 'ambush';
    /** Among the Characters in its Mission, and any that its play has just upgraded. */
    uniqueName?: boolean;
    tokenless?: boolean;
    carrying?: Traits;
    owner?: Whose;
  };
}

/** Face-up Attachments in play. */
export interface AttachmentFilter extends Whereabouts {
  on?: 'self' | 'character';
  /** The Attachment whose line this is. */
  itself?: boolean;
}

/** A value that an earlier step of the same play stored in the memo. */
export type Recollection =
  | 'chakraSpent'
  | 'cardsDiscarded'
  | 'cardsShown'
  | 'cardsShuffled'
  | 'declared'
  | 'charactersMoved'
  | 'charactersDefeated'
  | 'discardedCost'
  | 'discardedPower'
  | 'printedCost'
  | 'thatCost'
  | 'thatPower';

export type Amount =
  | number
  | { kind: 'count'; of: Filter; times: number; plus: number }
  | { kind: 'missionsWith'; of: Filter }
  | { kind: 'missions'; times: number }
  | { kind: 'attachments'; of: AttachmentFilter; sum: 'count' | 'cost' }
  | { kind: 'highest'; figure: 'cost' | 'power'; of: Filter }
  | { kind: 'ownPower' }
  | { kind: 'ownHeight' }
  | { kind: 'recalled'; what: Recollection };

export type Condition =
  | { kind: 'count'; of: Filter; is: 'atLeast' | 'exactly'; amount: number }
  | { kind: 'every'; of: Filter; traits: Traits }
  /** One of them is in this Mission. */
  | { kind: 'isHere'; of: Filter }
  | { kind: 'attachment'; of: AttachmentFilter }
  /** You have fewer such Characters than the opponent. */
  | { kind: 'outnumbered'; of: Filter }
  /** One Character has more core Power than any other in this Mission, and it is yours. */
  | { kind: 'loneStrongest' }
  | { kind: 'edge' }
  | { kind: 'winning' }
  | { kind: 'losing' }
  | { kind: 'emptyHand' }
  | { kind: 'hasDiscard' }
  | { kind: 'noTokens' }
  /** Whether the previous step did something. */
  | { kind: 'did' }
  | { kind: 'didNot' }
  /** The line's `discardOneOfEach` took a card of this name. */
  | { kind: 'discarded'; name: string }
  /** Tests the card that the previous step showed (M7.12). */
  | { kind: 'printed'; figure: 'cost' | 'power'; bound: Bound }
  | { kind: 'upgradedFrom'; power: number };

export type Target =
  | { kind: 'self' }
  /** What the previous step affected or played, or what the trigger was about. */
  | { kind: 'that'; was: 'played' | 'moved' | 'seen' }
  | { kind: 'all'; of: Filter }
  | { kind: 'one'; of: Filter }
  | { kind: 'several'; of: Filter; count: Amount }
  /** Like `several`, but one Character may be picked again. */
  | { kind: 'repeatedly'; of: Filter; count: Amount }
  | { kind: 'pair'; of: Filter; and: Filter }
  | { kind: 'onePerMission'; of: Filter }
  /** One for each of `per`, costing no more than that one. */
  | { kind: 'onePerCost'; of: Filter; per: Filter }
  | { kind: 'anyNumber'; of: Filter; figure: 'cost' | 'power'; total: number }
  | { kind: 'allInOneMission'; of: Filter };

export type CharacterStep = { target: Target } & (
  | { kind: 'powerup'; amount: Amount }
  | { kind: 'removeTokens'; most: number | 'all' }
  | { kind: 'takeTokens'; most: number | 'all' }
  | { kind: 'hide' }
  | { kind: 'defeat'; shown: boolean }
  | { kind: 'move'; to: 'elsewhere' | 'here' | 'toOrFromHere' }
  /** With `paying`, for Chakra equal to its Power. */
  | { kind: 'takeControl'; paying: boolean }
  /** Ends all control over it. */
  | { kind: 'reclaim' }
  | { kind: 'returnToHand' }
  /** Looking at one's own is worth offering only when a later step can use it. */
  | { kind: 'lookAt'; shown: boolean; ownToo: boolean }
  | { kind: 'discardTop' }
  | { kind: 'discardFromStack'; traits: Traits }
  /** Takes its tokens and holds its Power at 0 (M19.4). */
  | { kind: 'suppress' }
  /** The source becomes an Attachment on it, with this Power. */
  | { kind: 'graft'; power: number }
);

export type Whose = 'you' | 'opponent';

export type PoolStep =
  | { kind: 'gainChakra'; who: Whose; amount: Amount }
  | { kind: 'pay'; amount: number }
  | { kind: 'opponentPays'; amount: number }
  | { kind: 'stealChakra'; amount: number }
  | { kind: 'spendChakra' }
  | { kind: 'declare'; most: number }
  | { kind: 'gainPoints'; amount: number }
  | { kind: 'seizeEdge'; lock: boolean };

export type HandStep =
  | { kind: 'draw'; who: Whose | 'both'; amount: Amount }
  | { kind: 'discard'; hand: Whose; chooser: Whose; traits?: Traits }
  /** From your hand, up to one card of each name, in any order. */
  | { kind: 'discardOneOfEach'; names: string[] }
  | { kind: 'opponentDiscardsAtRandom' }
  | { kind: 'opponentShowsAtRandom' }
  | { kind: 'opponentRedraws' }
  | { kind: 'showFromHand'; traits: Traits }
  | { kind: 'lookAtHand' }
  | { kind: 'putOnDeck' }
  | { kind: 'takeFromDiscard'; traits: Traits; topmost: boolean }
  /** `there` is the Mission of the Character that the previous step affected. */
  | { kind: 'putHidden'; from: 'hand' | 'deck' | 'opponentDeck'; where: 'here' | 'there' | 'anywhere' };

/** What becomes of the cards that were looked at and not taken. */
export type Rest = 'discard' | 'bottom' | 'shuffle';

export type DeckStep =
  | { kind: 'discardFromDeck'; deck: Whose }
  | { kind: 'lookAtDeck'; deck: Whose; amount: number | 'all' }
  | { kind: 'showTop'; deck: Whose }
  | { kind: 'topToBottom'; deck: Whose }
  /** Every match among the cards just looked at. */
  | { kind: 'takeLooked'; traits: Traits }
  | { kind: 'pickLooked'; traits: Traits; most: number; rest: Rest }
  | { kind: 'digFor'; traits: Traits }
  /** Shuffles the top of the discard pile into the deck. */
  | { kind: 'recycle'; most: number };

/** `hand` includes reveals (M6.4, M6.9). */
export type PlaySource = 'hand' | 'hidden' | 'discard' | 'discardTop' | 'looked';

export interface Grant {
  from: PlaySource;
  traits: Traits;
  /** Worked out in the Mission that the card goes to. */
  less: Amount;
  /** With a filter: here, or any Mission that holds such a Character. */
  where: 'anywhere' | 'here' | Filter;
  upgrades: boolean;
  anyNumber: boolean;
  rest: Rest;
}

export type PlayStep =
  | ({ kind: 'play' } & Grant)
  /** Picks the hidden enemy that `revealOrDefeat` then falls on. */
  | { kind: 'singleOut'; of: Filter }
  | { kind: 'revealOrDefeat'; more: number };

export type AttachmentStep =
  | { kind: 'discardAttachment'; of: AttachmentFilter; all: boolean }
  | { kind: 'moveAttachment'; of: AttachmentFilter; to: Filter }
  /** Any number of them, onto the source. */
  | { kind: 'gatherAttachments'; of: AttachmentFilter };

export type ControlStep =
  /** Unless the condition holds, skips the steps that it covers: by default, all the rest. */
  | { kind: 'provided'; condition: Condition; covers?: number }
  /** Asks for the line to be accepted before a first step that may have nothing to offer. */
  | { kind: 'confirm' }
  | { kind: 'copy'; from: Filter | 'discarded'; upgradeLines: boolean }
  | { kind: 'activateDuel'; of: Filter }
  /** The opponent defeats their Characters in this Mission, one at a time (M13.24). */
  | { kind: 'cull'; leave: Amount }
  /** The source's bottom card moves away as a Character of its own. */
  | { kind: 'splitStack' };

/** A `may` step can be declined by itself, and the line goes on. */
export type Step = (CharacterStep | PoolStep | HandStep | DeckStep | PlayStep | AttachmentStep | ControlStep) & {
  may?: boolean;
};

export type Fate = 'hide' | 'defeat' | 'move';
export type Subject = Filter | 'self';

export type StaticRule =
  | { kind: 'power'; of: Subject; amount: Amount }
  /** Adds to your total in this Mission. */
  | { kind: 'total'; amount: number }
  | { kind: 'chakra'; amount: Amount }
  /** Changes what other cards cost to play face-up. */
  | { kind: 'cost'; of: Filter; change: number; minimum: number; revealOnly?: boolean }
  | { kind: 'ownCost'; less: Amount; revealOnly: boolean }
  | { kind: 'hostRevealCost'; less: number }
  /** The hosts that it excepts are forbidden, even one of its own name (M9.12). */
  | { kind: 'upgradeOver'; host: Traits }
  | { kind: 'playOnly'; where: Condition }
  | { kind: 'noEnemyReveals' }
  | { kind: 'ambushFromHand' }
  | { kind: 'cannotBe'; of: Subject; fates: Fate[]; byEnemyOnly: boolean }
  | { kind: 'hideInstead'; fates: Fate[]; byEnemyOnly: boolean }
  /** May be defeated in place of another that an enemy effect threatens. */
  | { kind: 'guard'; of: Filter; fates: Fate[] }
  | { kind: 'keepTokens' }
  | { kind: 'noTokens' }
  | { kind: 'powerupBonus'; of: Filter; amount: number }
  | { kind: 'defeatedToHand'; of: Filter }
  | { kind: 'alsoCounts'; keyword?: Keyword; faction?: Faction }
  | { kind: 'blank' }
  | { kind: 'noAttachments' }
  | { kind: 'anyAttachments' }
  | { kind: 'doubleAttachments'; traits: Traits }
  | { kind: 'peek'; at: Filter }
  /** Your cards with this keyword count the Attachment as one more such friendly Character here. */
  | { kind: 'phantom'; keyword: Keyword }
  | { kind: 'missionValue'; amount: number }
  | { kind: 'scoresTwice' };

export type Trigger =
  | { kind: 'played'; subject: Subject }
  | { kind: 'defeated'; subject: Subject }
  | { kind: 'defeatedByYou'; subject: Subject }
  /** You put such an Attachment on the subject. */
  | { kind: 'attached'; subject: Subject; traits: Traits }
  | { kind: 'moved' }
  | { kind: 'movedByYou' }
  | { kind: 'youMovedEnemies' }
  | { kind: 'affectedByEnemy' }
  | { kind: 'youPassed' }
  | { kind: 'startOfRound' }
  | { kind: 'beforeScoring' }
  | { kind: 'missionLost' }
  | { kind: 'endOfRound' }
  /** The source is suppressing nobody, and has someone that it could suppress (M19.4). */
  | { kind: 'unfixed' };

interface Tagged {
  tag: Tag;
  /** The name that a DUEL line needs in its Mission (M14.16). */
  duel?: string;
}

export interface InstantLine extends Tagged {
  mode: 'instant';
  steps: Step[];
  /** M13.3. */
  must?: 'inFull' | 'ifAble';
  /** It does another line again, so it cannot be copied (M18.2), and needs that line to have triggered (M13.27). */
  repeats?: Tag | 'elsewhere';
  /** A Mission gives this line to the Characters played in it, after their own. */
  granted?: boolean;
}

/** Folded into the line that it alters (M13.11), unless declined (M13.23). `asMain` makes that line trigger as a MAIN does. */
export interface ModifierLine extends Tagged {
  mode: 'modifier';
  alters: Tag;
  how: 'instead' | 'inAddition' | 'asMain';
  steps: Step[];
}

export interface StaticLine extends Tagged {
  mode: 'static';
  rule: StaticRule;
  when?: Condition;
}

export interface TriggeredLine extends Tagged {
  mode: 'triggered';
  on: Trigger;
  steps: Step[];
  may: boolean;
}

export type Line = InstantLine | ModifierLine | StaticLine | TriggeredLine;
