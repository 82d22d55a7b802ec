// This node's open pages, and what each is shown. Nothing is asked of the database for a page until it is nudged.
import { type Alert, type AlertList, CLOSED } from '../../protocol/alerts.ts';
import { endedAmong } from '../accounts/sessions.ts';
import type { AlertSource, Alerts } from '../base/alerts.ts';
import type { Services } from '../base/services.ts';
import { betweenMoves } from '../storage/in-parts.ts';
import { About } from './about.ts';
import { derive } from './derive.ts';
import { storeDismissal } from './dismissals.ts';
import { LIMITS } from './limits.ts';
import { NudgeReader, PLAYERS } from './nudges.ts';
import type { Tab } from './tab.ts';

type Needs = Pick<Services, 'db' | 'log' | 'uptime'>;

export class Channel implements Alerts {
  readonly about: About;
  readonly nudges: NudgeReader;
  readonly #needs: Needs;
  readonly #sources: AlertSource[] = [];
  readonly #followers = new Map<string, (subject: string) => Promise<void>>();
  // These three are by player.
  readonly #tabs = new Map<string, Tab[]>();
  readonly #deadlines = new Map<string, number>();
  readonly #stale = new Set<string>();

  constructor(needs: Needs) {
    this.#needs = needs;
    this.about = new About(needs);
    this.nudges = new NudgeReader(needs.db);
  }

  addSource(source: AlertSource): void {
    this.#sources.push(source);
  }

  follow(topic: string, hear: (subject: string) => Promise<void>): void {
    this.#followers.set(topic, hear);
  }

  refresh(playerIds: Iterable<string>): void {
    for (const id of playerIds) if (this.#tabs.has(id)) this.#stale.add(id);
  }

  callRoll(playerIds: string[], withinMs: number): string[] {
    for (const tab of this.#tabsOf(playerIds)) tab.ask();
    return playerIds.filter((id) => this.#tabs.get(id)?.some((tab) => tab.hasSpokenWithin(withinMs)));
  }

  aboutAmong(playerIds: string[]): Promise<Set<string>> {
    return this.about.among(playerIds);
  }

  countAbout(): Promise<number> {
    return this.about.count();
  }

  /** False if the player has too many already. */
  join(tab: Tab): boolean {
    const { playerId } = tab;
    const others = this.#tabs.get(playerId) ?? [];
    if (others.length >= LIMITS.tabsPerPlayer) return false;
    if (others.length === 0) this.about.note(playerId, true);
    this.#tabs.set(playerId, [...others, tab]);
    this.#stale.add(playerId);
    return true;
  }

  leave(tab: Tab): void {
    const { playerId } = tab;
    const others = this.#tabsOf([playerId]).filter((each) => each !== tab);
    this.#tabs.set(playerId, others);
    if (others.length > 0) return;
    for (const byPlayer of [this.#tabs, this.#deadlines, this.#stale]) byPlayer.delete(playerId);
    this.about.note(playerId, false);
  }

  /** Only an alert that the page was sent can be dismissed, so nobody can store more than they have alerts. */
  async dismiss({ playerId, shown = '[]' }: Tab, key: string): Promise<void> {
    const { db, uptime } = this.#needs;
    if (!(JSON.parse(shown) as Alert[]).some((alert) => alert.key === key)) return;
    await storeDismissal(db, { player_id: playerId, key, at: uptime.now() });
  }

  /** Closes those whose session has ended, and gives the others. */
  async stillSignedIn(tabs: Tab[]): Promise<Tab[]> {
    const ended = await endedAmong(
      this.#needs.db,
      tabs.map(({ token }) => token),
    );
    for (const { socket, token } of tabs) if (ended.has(token)) socket.close(CLOSED.sessionEnded);
    return tabs.filter(({ token }) => !ended.has(token));
  }

  async hearNudges(): Promise<void> {
    const { nudges, hasMissed } = await this.nudges.read();
    if (hasMissed) this.refresh(this.#tabs.keys());
    this.refresh(nudges.flatMap(({ topic, subject }) => (topic === PLAYERS ? subject : [])));
    for (const { topic, subject } of nudges) {
      await this.#followers
        .get(topic)?.(subject)
        .catch((err) => {
          this.#needs.log.error({ err }, 'a nudge could not be followed, so all alerts are derived again');
          this.refresh(this.#tabs.keys());
        });
    }
  }

  async sendChanges(): Promise<void> {
    const now = this.#needs.uptime.now();
    for (const [id, at] of this.#deadlines) if (at <= now) this.#stale.add(id);
    await betweenMoves([...this.#stale], async (playerIds) => {
      // Before they are derived, so that a nudge that comes meanwhile counts.
      for (const id of playerIds) this.#stale.delete(id);
      await this.#send(playerIds).catch((error) => {
        this.refresh(playerIds);
        throw error;
      });
    });
  }

  async #send(playerIds: string[]): Promise<void> {
    const begunAt = this.#needs.uptime.now();
    const lists = await derive(this.#needs, this.#sources, playerIds);
    const tabs = await this.stillSignedIn(this.#tabsOf(playerIds));
    const now = this.#needs.uptime.now();
    for (const tab of tabs.filter(({ socket }) => socket.readyState === socket.OPEN)) {
      const alerts = lists.get(tab.playerId) ?? [];
      const endsAt = alerts.find(({ endsAt = 0 }) => endsAt > begunAt)?.endsAt;
      if (endsAt === undefined) this.#deadlines.delete(tab.playerId);
      else this.#deadlines.set(tab.playerId, endsAt);
      const shown = JSON.stringify(alerts);
      if (shown !== tab.shown) tab.socket.send(JSON.stringify({ now, alerts } satisfies AlertList));
      tab.shown = shown;
    }
  }

  #tabsOf(playerIds: string[]): Tab[] {
    return playerIds.flatMap((id) => this.#tabs.get(id) ?? []);
  }
}
