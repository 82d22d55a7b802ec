import type { Alert } from '../../protocol/alerts.ts';

export type Addressed = [playerId: string, alert: Alert];

/** Says what is true now for these players, who are a few hundred at most. */
export type AlertSource = (playerIds: string[]) => Promise<Addressed[]>;

/** How a feature reaches a signed-in person. Alerts are derived and never stored: see docs/online.md. */
export interface Alerts {
  /** Whatever changes the source's answer must `nudge`, which is in alerts/nudges.ts. */
  addSource(source: AlertSource): void;
  /** Hears on every node of each subject that is nudged under this topic. */
  follow(topic: string, hear: (subject: string) => Promise<void>): void;
  /** Like a nudge, but only for this node's sockets. */
  refresh(playerIds: Iterable<string>): void;
  /** Asks these players' pages on this node whether they are there, and gives those that have lately answered. */
  callRoll(playerIds: string[], withinMs: number): string[];
  /** Those who have the app open, on any node. */
  aboutAmong(playerIds: string[]): Promise<Set<string>>;
  /** Up to a few seconds old. */
  countAbout(): Promise<number>;
}
