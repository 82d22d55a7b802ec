// What an event's page asks of the server, by the web client's own rules.
import {
  catchUpDesk,
  catchUpEvent,
  catchUpRound,
  catchUpStandings,
  deskPace,
  isDue,
  roundPace,
  standingsPace,
} from '../../src/protocol/following.ts';

export { ASK_EVERY_MS } from '../../src/protocol/following.ts';

const pairings = (view) => [`/rounds/${view.rounds.length}`, roundPace(view, view.rounds.length), catchUpRound];

const LISTS_ON = {
  you: () => [],
  pairings: (view) => [pairings(view)],
  standings: (view) => [['/standings', standingsPace(view), catchUpStandings]],
  desk: (view) => [['/desk', deskPace(view), catchUpDesk], pairings(view)],
};

const since = (held) => (held ? `?since=${held.mark}` : '');

export class EventPage {
  view;
  #held = new Map();
  #asking = new Set();

  /** `get` takes what follows the event's own path, and gives the answer. */
  constructor(get) {
    this.get = get;
  }

  async poll() {
    const held = this.view;
    this.view = catchUpEvent(held, await this.get(since(held)));
  }

  list(path) {
    return this.#held.get(path)?.list;
  }

  /** Asks for whichever of the tab's lists are due. */
  show(tab) {
    const { now } = this.view;
    const catchUpWith = async ([path, pace, catchUp]) => {
      const held = this.#held.get(path);
      if (!isDue(pace, held, now) || this.#asking.has(path)) return;
      this.#asking.add(path);
      const answer = await this.get(path + since(held?.list)).finally(() => this.#asking.delete(path));
      this.#held.set(path, { version: pace.version, at: now, list: catchUp(held?.list, answer) });
    };
    return Promise.all(LISTS_ON[tab](this.view).map(catchUpWith));
  }
}
