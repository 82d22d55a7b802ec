// What a card can say. Everything here is plain data: `wording/` reads it out and `effects/` carries it out.

export type Faction = 'Leaf Village' | 'Sand Village' | 'Sound Village' | 'Akatsuki' | 'Independent';

export type Keyword =
  | 'Hokage'
  | 'Jutsu'
  | 'Kekkei Genkai'
  | 'Ninja Hound'
  | 'Ninja Pig'
  | 'Rogue Ninja'
  | 'Sannin'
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
  | 'Team Guy'
  | 'Weapon';

export type Tag = 'MAIN' | 'UPGRADE' | 'AMBUSH' | 'SCORE';

/** What is printed on a card. A hidden Character has none of these (M7.2, M7.3). */
export interface Traits {
  /** Any one of them. */
  names?: string[];
  keyword?: Keyword;
  faction?: Faction;
  except?: { keyword: Keyword; name: string };
}

export interface Bound {
  is: 'atMost' | 'below' | 'exactly' | 'atLeast';
  amount: Amount;
}

/** Characters in play, as seen from a line's source. */
export interface Filter {
  /** `friendly` leaves out the source (M14.18); `yours` includes it. */
  side?: 'friendly' | 'yours' | 'enemy';
  other?: boolean;
  where?: 'here' | 'elsewhere';
  hidden?: boolean;
  traits?: Traits;
  upgraded?: boolean;
  cost?: Bound;
  power?: Bound;
  extreme?: 'cheapest' | 'weakest' | 'strongest';
  playedLastTurn?: boolean;
  /** As the Character that the previous step affected. */
  sameName?: boolean;
}

/** What an earlier step of the same play left behind. */
export type Recollection =
  | 'chakraSpent'
  | 'cardsDiscarded'
  | 'charactersMoved'
  | 'charactersDefeated'
  | 'discardedCost'
  | 'thatCost'
  | 'thatPower';

export type Amount =
  | number
  | { kind: 'count'; of: Filter; times: number; plus: number }
  | { kind: 'missionsWith'; of: Filter }
  | { kind: 'ownPower' }
  | { kind: 'recalled'; what: Recollection };

export type Condition =
  | { kind: 'count'; of: Filter; is: 'atLeast' | 'exactly'; amount: number }
  /** You have fewer such Characters than the opponent. */
  | { kind: 'outnumbered'; of: Filter }
  | { kind: 'edge' }
  | { kind: 'winning' }
  | { kind: 'emptyHand' }
  /** The previous step did something. */
  | { kind: 'did' }
  /** Tests the hidden card that the previous step showed (M7.12). */
  | { kind: 'printed'; figure: 'cost' | 'power'; atMost: number }
  | { kind: 'upgradedFrom'; power: number };

export type Target =
  | { kind: 'self' }
  /** What the previous step affected, or the card it played. */
  | { kind: 'that'; was: 'played' | 'moved' | 'seen' }
  | { kind: 'all'; of: Filter }
  | { kind: 'one'; of: Filter }
  | { kind: 'several'; of: Filter; count: Amount }
  | { kind: 'pair'; of: Filter; and: Filter }
  | { kind: 'onePerMission'; of: Filter }
  | { kind: 'anyNumber'; of: Filter; totalPower: number }
  | { kind: 'allInOneMission'; of: Filter };

export type CharacterStep = { target: Target } & (
  | { kind: 'powerup'; amount: Amount }
  | { kind: 'removeTokens'; most: number | 'all' }
  | { kind: 'takeTokens'; most: number | 'all' }
  | { kind: 'hide' }
  | { kind: 'defeat'; shown: boolean }
  | { kind: 'move'; to: 'elsewhere' | 'here' }
  | { kind: 'takeControl' }
  | { kind: 'returnToHand' }
  | { kind: 'lookAt'; shown: boolean }
  | { kind: 'discardTop' }
  /** Takes its tokens and holds its Power at 0 (M19.4). */
  | { kind: 'suppress' }
);

export type Whose = 'you' | 'opponent';

export type PoolStep =
  | { kind: 'gainChakra'; who: Whose; amount: number }
  | { kind: 'opponentPays'; amount: number }
  | { kind: 'stealChakra'; amount: number }
  | { kind: 'spendChakra' }
  | { kind: 'gainPoints'; amount: number }
  | { kind: 'seizeEdge' };

export type CardStep =
  | { kind: 'draw'; who: Whose | 'both'; amount: Amount }
  | { kind: 'discard'; hand: Whose; chooser: Whose }
  | { kind: 'opponentRedraws' }
  | { kind: 'discardFromDeck'; deck: Whose }
  | { kind: 'lookAtHand' }
  | { kind: 'putOnDeck' }
  | { kind: 'takeFromDiscard' }
  | { kind: 'lookAtDeck'; amount: number }
  /** From the cards just looked at. */
  | { kind: 'takeLooked'; traits: Traits }
  | { kind: 'putHidden'; from: 'hand' | 'deck' | 'opponentDeck'; where: 'here' | 'anywhere' };

/** `hand` includes reveals (M6.4, M6.9). `looked` discards the cards that it does not play. */
export type PlaySource = 'hand' | 'hidden' | 'discard' | 'discardTop' | 'looked';

export type PlayStep =
  | { kind: 'play'; from: PlaySource; traits: Traits; less: number }
  /** Picks the hidden enemy that `revealOrDefeat` then falls on. */
  | { kind: 'singleOut'; of: Filter }
  | { kind: 'revealOrDefeat'; more: number };

export type ControlStep =
  /** Ends the line unless the condition holds. */
  | { kind: 'provided'; condition: Condition }
  | { kind: 'copy'; from: Filter | 'discarded'; upgradeLines: boolean }
  /** The opponent defeats their Characters in this Mission, one at a time (M13.24). */
  | { kind: 'cull'; leave: number };

export type Step = CharacterStep | PoolStep | CardStep | PlayStep | ControlStep;

export type Fate = 'hide' | 'defeat' | 'move';
export type Subject = Filter | 'self';

export type StaticRule =
  | { kind: 'power'; of: Subject; amount: Amount }
  | { kind: 'chakra'; amount: Amount }
  /** Changes what other cards cost to play face-up. */
  | { kind: 'cost'; of: Filter; change: number; minimum: number }
  | { kind: 'ownCost'; less: number; revealOnly: boolean }
  | { kind: 'upgradeOver'; host: Traits }
  | { kind: 'playOnly'; where: Condition }
  | { kind: 'noEnemyReveals' }
  | { kind: 'cannotBe'; of: Subject; fates: Fate[]; byEnemyOnly: boolean }
  | { kind: 'hideInstead'; fates: Fate[]; byEnemyOnly: boolean }
  /** May be defeated in place of another that an enemy effect threatens. */
  | { kind: 'guard'; of: Filter; fates: Fate[] }
  | { kind: 'keepTokens' }
  | { kind: 'defeatedToHand'; of: Filter };

export type Trigger =
  | { kind: 'played'; subject: Subject }
  | { kind: 'defeated'; subject: Subject }
  | { kind: 'moved' }
  | { kind: 'movedByYou' }
  | { kind: 'affectedByEnemy' }
  | { kind: 'missionLost' }
  | { kind: 'endOfRound' }
  /** It suppresses nobody, and could. */
  | { kind: 'unfixed' };

export interface InstantLine {
  mode: 'instant';
  tag: Tag;
  steps: Step[];
  /** M13.3. */
  must?: 'inFull' | 'ifAble';
  /** It does the MAIN line again, so it cannot be copied (M18.2). */
  repeats?: 'same' | 'elsewhere';
}

/** Folded into the line that it alters (M13.11). */
export interface ModifierLine {
  mode: 'modifier';
  tag: Tag;
  alters: Tag;
  how: 'instead' | 'inAddition';
  steps: Step[];
}

export interface StaticLine<R extends StaticRule = StaticRule> {
  mode: 'static';
  tag: Tag;
  rule: R;
  when?: Condition;
}

export interface TriggeredLine {
  mode: 'triggered';
  tag: Tag;
  on: Trigger;
  steps: Step[];
  may: boolean;
}

export type Line = InstantLine | ModifierLine | StaticLine | TriggeredLine;
