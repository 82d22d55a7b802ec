// The legal plays, noted in runs that differ only by Mission, so that one can be picked without building the rest.
import type { CardId } from '../cards/card.ts';
import type { CharacterId, Rank } from './basics.ts';
import type { Choice } from './choices.ts';
import { newList } from './lists.ts';
import { type Places, ranksOf } from './places.ts';

type Kind = 'play' | 'playHidden';

/** One play for each Mission that its places are in. */
interface Run {
  kind: Kind;
  card: CardId;
  /** The hidden Character that it reveals. */
  character: CharacterId | undefined;
  onto: CharacterId | undefined;
  places: Places;
  price: number;
}

function optionIn({ kind, card, character, onto, price }: Run, mission: Rank): Choice {
  if (character !== undefined)
    return onto === undefined ? { kind: 'reveal', character, price } : { kind: 'reveal', character, onto, price };
  return onto === undefined ? { kind, card, mission, price } : { kind: 'play', card, mission, onto, price };
}

export class Offers {
  count = 0;
  private used = 0;
  private readonly runs = newList<Run>();

  clear(): this {
    this.count = this.used = 0;
    return this;
  }

  add(kind: Kind, card: CardId, places: Places, price: number, character?: CharacterId, onto?: CharacterId): void {
    if (this.used === this.runs.length) this.runs.push({ kind, card, character, onto, places, price });
    const run = this.runs[this.used++] as Run;
    run.kind = kind;
    run.card = card;
    run.character = character;
    run.onto = onto;
    run.places = places;
    run.price = price;
    this.count += ranksOf(places).length;
  }

  at(index: number): Choice | undefined {
    for (let place = 0, rest = index; place < this.used; place++) {
      const run = this.runs[place] as Run;
      const missions = ranksOf(run.places);
      if (rest < missions.length) return optionIn(run, missions[rest] as Rank);
      rest -= missions.length;
    }
    return undefined;
  }

  all(): Choice[] {
    const options = newList<Choice>();
    for (let place = 0; place < this.used; place++) {
      const run = this.runs[place] as Run;
      const missions = ranksOf(run.places);
      for (let index = 0; index < missions.length; index++) options.push(optionIn(run, missions[index] as Rank));
    }
    return options;
  }
}

const SHARED = new Offers();

/** There is one list, used over and over, so read it before asking for it again. */
export function noOffers(): Offers {
  return SHARED.clear();
}
