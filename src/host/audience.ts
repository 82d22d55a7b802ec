import type { GameTypes, Rules, Sight, Viewer } from '../core/rules.ts';
import type { Beat, HostMessage } from '../protocol/messages.ts';
import type { LiveGame, Watch } from './live-game.ts';

export type Hear<G extends GameTypes> = (message: HostMessage<G>) => void;

export type Beats<G extends GameTypes> = Map<Viewer, Beat<G>[]>;

/** All who see alike. They share each view and each message. */
interface Alike<G extends GameTypes> {
  listeners: Set<{ hear: Hear<G> }>;
  latest?: Sight<G>;
}

/** Those who are listening to a game, by what they may see. */
export class Audience<G extends GameTypes> {
  readonly #rules: Rules<G>;
  readonly #viewers = new Map<Viewer, Alike<G>>();

  constructor(rules: Rules<G>) {
    this.#rules = rules;
  }

  /** Returns the way to leave. */
  join(viewer: Viewer, hear: Hear<G>): () => void {
    const alike = this.#viewers.get(viewer) ?? { listeners: new Set() };
    const listener = { hear };
    alike.listeners.add(listener);
    this.#viewers.set(viewer, alike);
    return () => {
      if (alike.listeners.delete(listener) && alike.listeners.size === 0) this.#viewers.delete(viewer);
    };
  }

  dismiss(): void {
    this.#viewers.clear();
  }

  tell(messageFor: (viewer: Viewer) => HostMessage<G>): void {
    for (const [viewer, { listeners }] of this.#viewers) {
      const message = messageFor(viewer);
      for (const { hear } of listeners) hear(message);
    }
  }

  /** Later views share with this one whatever has not changed, so `state` must stay as it is. */
  viewOf({ state, figures }: LiveGame<G>, viewer: Viewer): G['view'] {
    const alike = this.#viewers.get(viewer);
    const view = this.#rules.view(state, viewer, { figures, earlier: alike?.latest });
    if (alike) alike.latest = { state, view };
    return view;
  }

  /** Gathers each event of one entry, with the view as it stood just then. */
  watch(): { beats: Beats<G>; watch: Watch<G> } {
    const rules = this.#rules;
    const beats: Beats<G> = new Map();
    for (const viewer of this.#viewers.keys()) beats.set(viewer, []);
    const watch: Watch<G> = (happened, state, figures) => {
      let moment: LiveGame<G> | undefined;
      for (const [viewer, seen] of beats) {
        const event = rules.eventFor(happened, viewer);
        if (event === undefined) continue;
        moment ??= { state: rules.clone(state), figures: figures() };
        seen.push({ event, view: this.viewOf(moment, viewer) });
      }
    };
    return { beats, watch };
  }
}
