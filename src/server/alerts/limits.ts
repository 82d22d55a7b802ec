/** Stated in docs/online.md. */
export const LIMITS = {
  alertsPerPlayer: 50,
  /** On each node. */
  tabsPerPlayer: 32,
  messageBytes: 512,
  messagesPerTenSeconds: 100,
};

const SECOND = 1000;

/** In milliseconds. */
export const TIMES = {
  tick: SECOND / 2,
  nudgeKept: 6 * SECOND,
  nodeLease: 10 * SECOND,
  nodeRenewal: 4 * SECOND,
  nodeSweep: 60 * SECOND,
  countHolds: 3 * SECOND,
  /** A dismissal is kept for as long as its cause, and at least this long, in case that is undone and done again. */
  dismissalKept: 24 * 3600 * SECOND,
};
