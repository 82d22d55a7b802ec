// The legal plays, noted in runs that differ only by Mission, so that one can be picked without building the rest.
import { versionAt } from '../cards/pinned.ts';
import type { CharacterId, Rank } from './basics.ts';
import type { Choice } from './choices.ts';
import { newList } from './lists.ts';
import { type Places, ranksOf } from './places.ts';

/** These two stand in for a Character's id. */
export const NO_ONE = 0;
export const FACE_DOWN = -1;

/** One play for each Mission that its places are in. It holds only numbers, which are the quickest to store. */
interface Run {
  version: number;
  places: Places;
  price: number;
  /** The hidden Character that it reveals. */
  character: CharacterId;
  /** Its host, or `FACE_DOWN`. */
  onto: CharacterId;
  /** How many plays there are, up to and with these. */
  end: number;
}

function optionIn({ version, character, onto, price }: Run, mission: Rank): Choice {
  if (character !== NO_ONE)
    return onto === NO_ONE ? { kind: 'reveal', character, price } : { kind: 'reveal', character, onto, price };
  const card = versionAt(version).id;
  if (onto > NO_ONE) return { kind: 'play', card, mission, onto, price };
  return { kind: onto === FACE_DOWN ? 'playHidden' : 'play', card, mission, price };
}

export class Offers {
  count = 0;
  private used = 0;
  private readonly runs = newList<Run>();

  clear(): this {
    this.count = this.used = 0;
    return this;
  }

  add(version: number, places: Places, price: number, character: CharacterId, onto: CharacterId): void {
    if (this.used === this.runs.length) this.runs.push({ version, places, price, character, onto, end: 0 });
    const run = this.runs[this.used++] as Run;
    run.version = version;
    run.places = places;
    run.price = price;
    run.character = character;
    run.onto = onto;
    this.count += ranksOf(places).length;
    run.end = this.count;
  }

  at(index: number): Choice | undefined {
    if (index >= this.count) return undefined;
    let place = 0;
    while ((this.runs[place] as Run).end <= index) place++;
    const run = this.runs[place] as Run;
    const missions = ranksOf(run.places);
    return optionIn(run, missions[missions.length + index - run.end] as Rank);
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
