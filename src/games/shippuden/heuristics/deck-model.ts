// What a deck adds to its owner's odds of winning, by how long the game has left to run.

import { type Lookup, lookupOf } from '../../../core/lookup.ts';
import { Model } from '../../../core/model.ts';
import { type Box, boxOf, perBox, stepsOf } from '../cards/box.ts';
import type { CardId } from '../cards/card.ts';
import { countPoints, type PointSet, pointsOfTypeAt } from '../cards/points.ts';
import { CARD_TYPES } from '../effects/vocabulary.ts';
import { mapped } from '../rules/lists.ts';
import type { OpenPlayer } from '../rules/state.ts';
import { noTypes, type Progress, turnsLeft } from './appraisal.ts';
import { WEIGHTS } from './chance-weights.ts';
import { type Rating, ratingsOf, USUAL_MEAN } from './worth.ts';

export const chanceModel = new Model(WEIGHTS);

/** In turns left. A feature has a weight at each of these, and is interpolated between them. */
export const STAGES = [0.8, 1.8, 3.7, 7.4, 12.9, 17.7];

const FEATURES = chanceModel.rows(
  [
    ...([
      'vp',
      'size',
      'thinness',
      'worth',
      'draws',
      'flow',
      'flowSquared',
      'junk',
      'thinning',
      'thinningJunk',
    ] as const),
    ...(['points', 'abilities', 'poweredAbilities', 'attacks', 'defenses'] as const),
  ],
  STAGES.length,
);

/** What the features miss about a built-in card. Columns: over the next few turns, and over a long game. */
const CARD_ROWS = chanceModel.rows(
  boxOf({ packs: [] }).cards.map(({ id }) => id),
  2,
);

/** The sums from which a deck is scored, or one card's part in them. */
interface Sums {
  worth: number;
  draws: number;
  junk: number;
  thinning: number;
  abilities: number;
  attacks: number;
  defenses: number;
}

interface Profile extends Sums {
  typeIndex: number;
  /** A pack's card has no row, and is scored by its steps alone. */
  row: number | undefined;
}

export function profileOf({ card, worth, cardsDrawn, typeIndex }: Rating): Profile {
  const thins = stepsOf(card.design).some(
    (step) => step.do === 'destroy' && step.optional && (step.from.includes('hand') || step.from.includes('discard')),
  );
  return {
    worth,
    draws: cardsDrawn,
    junk: worth <= 0 ? 1 : Number(card.kind === 'starter') / 2,
    thinning: Number(thins),
    abilities: Number(card.usables.length > 0),
    attacks: Number(card.terms.includes('Attack')),
    defenses: Number(card.defense !== undefined),
    typeIndex,
    row: card.pack === undefined ? CARD_ROWS[card.id] : undefined,
  };
}

const profilesOf = perBox((box) => {
  const { byId } = ratingsOf(box);
  return lookupOf(box.cards.map(({ id }) => [id, profileOf(byId[id] as Rating)]));
});

/** Where a game stands among the stages. */
export class Stage {
  // Begun as numbers, or V8 would box every value that they are given.
  readonly turns: number = 0;
  private readonly column: number = 0;
  private readonly along: number = 0;

  constructor(
    progress: Progress,
    private readonly model: Pick<Model, 'add'> = chanceModel,
  ) {
    this.turns = turnsLeft(progress);
    let column = 0;
    while (column < STAGES.length - 2 && this.turns > (STAGES[column + 1] as number)) column++;
    const from = STAGES[column] as number;
    this.column = column;
    this.along = Math.max(0, Math.min(1, (this.turns - from) / ((STAGES[column + 1] as number) - from)));
  }

  add(row: number, amount: number): void {
    this.model.add(row + this.column, amount * (1 - this.along));
    this.model.add(row + this.column + 1, amount * this.along);
  }

  addCard({ row }: Profile, amount: number): void {
    if (row === undefined) return;
    chanceModel.add(row, amount * Math.min(1, this.turns / 6));
    chanceModel.add(row + 1, amount * Math.max(0, (this.turns - 6) / 10));
  }

  /** How much each card of a deck counts: less in a large one, and in one that has long to grow. */
  shareIn(size: number): number {
    return 10 / (size + 3 + 0.5 * this.turns);
  }

  /** What one VP adds to the logarithm of the odds. */
  vpWeight(): number {
    this.add(FEATURES.vp, 1 / 4);
    return chanceModel.sum();
  }
}

/** How many of these Chakra Points a hand is likely to fill, from a deck with so many cards of each type. */
export function filledPoints(set: PointSet, types: readonly number[], share: number): number {
  let filled = 0;
  for (let type = 0; type < CARD_TYPES.length; type++) {
    const points = countPoints(set & pointsOfTypeAt(type));
    if (points === 0) continue;
    const inHand = ((types[type] as number) * share) / 2;
    filled += (points * inHand) / Math.sqrt(points * points + inHand * inHand);
  }
  return filled;
}

export class Deck implements Sums {
  size = 0;
  worth = 0;
  draws = 0;
  junk = 0;
  thinning = 0;
  abilities = 0;
  attacks = 0;
  defenses = 0;
  private readonly types = noTypes();
  private readonly points: PointSet;
  private readonly cards: Profile[];
  private readonly profiles: Lookup<Profile>;
  /** The sum of its cards' own rows, and its whole score, once `gainFrom` has needed them. */
  private ownCards: number | undefined;
  private before = 0;

  constructor(
    box: Box,
    player: OpenPlayer,
    private readonly stage: Stage,
  ) {
    this.profiles = profilesOf(box);
    this.cards = mapped(player.owned, (id) => this.profile(id));
    for (const card of this.cards) this.count(card, 1);
    this.points = box.byId[player.partner ?? player.character ?? '']?.pointSet ?? 0;
  }

  private profile(id: CardId): Profile {
    return this.profiles[id] as Profile;
  }

  private count(card: Profile, copies: number): void {
    this.size += copies;
    this.worth += copies * card.worth;
    this.draws += copies * card.draws;
    this.junk += copies * card.junk;
    this.thinning += copies * card.thinning;
    this.abilities += copies * card.abilities;
    this.attacks += copies * card.attacks;
    this.defenses += copies * card.defenses;
    (this.types[card.typeIndex] as number) += copies;
  }

  get share(): number {
    return this.stage.shareIn(this.size);
  }

  addFeatures(vp: number): void {
    const { stage, share, size } = this;
    // A card that draws takes no room in a hand.
    const flow = (this.worth - USUAL_MEAN * this.draws + 4) / Math.max(6, size - this.draws + 3) - 1.5;
    const points = filledPoints(this.points, this.types, share);
    stage.add(FEATURES.vp, vp / 4);
    stage.add(FEATURES.size, size / 5);
    stage.add(FEATURES.thinness, 10 * share);
    stage.add(FEATURES.worth, (this.worth * share) / 3);
    stage.add(FEATURES.draws, this.draws * share);
    stage.add(FEATURES.flow, 3 * flow);
    stage.add(FEATURES.flowSquared, 3 * flow * flow);
    stage.add(FEATURES.junk, this.junk * share);
    stage.add(FEATURES.thinning, this.thinning * share);
    stage.add(FEATURES.thinningJunk, (Math.sqrt(this.thinning) * this.junk * share * share) / 2);
    stage.add(FEATURES.points, 2 * points);
    stage.add(FEATURES.abilities, this.abilities * share);
    stage.add(FEATURES.poweredAbilities, (points * this.abilities * share) / 2);
    stage.add(FEATURES.attacks, this.attacks * share);
    stage.add(FEATURES.defenses, Math.sqrt(this.defenses) * share);
  }

  addCards(amount: number): void {
    for (const card of this.cards) this.stage.addCard(card, amount);
  }

  addCharacter(id: CardId): void {
    this.stage.addCard(this.profile(id), 1);
  }

  /** What one more copy, worth this many VP, adds to the logarithm of the odds. */
  gainFrom(id: CardId, vp: number): number {
    if (this.ownCards === undefined) {
      this.addCards(1);
      this.ownCards = chanceModel.sum();
      this.addFeatures(0);
      this.before = chanceModel.sum() + this.ownCards * this.share;
    }
    const card = this.profile(id);
    this.count(card, 1);
    this.addFeatures(vp);
    this.stage.addCard(card, this.share);
    const after = chanceModel.sum() + this.ownCards * this.share;
    this.count(card, -1);
    return after - this.before;
  }
}
