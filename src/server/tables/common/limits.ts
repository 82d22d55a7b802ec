/** Stated in docs/online.md. */
export const LIMITS = {
  /** The unfinished tables that one player may have opened. */
  tablesPerPlayer: 20,
  unfinishedTables: 50_000,
  newTablesPerMinute: 30,
  /** A table's settings may hold card packs. */
  settingsBytes: 2 * 2 ** 20,
  messageBytes: 64 * 2 ** 10,
  messagesPerTenSeconds: 600,
  chatLinesPerTenSeconds: 8,
  chatLinesPerTable: 2000,
  /** On each node. */
  spectatorsPerTable: 200,
  tabsPerSeat: 8,
  lobbyRows: 100,
  removalsRecalled: 50,
};

const [SECOND, HOUR] = [1000, 3_600_000];

/** In milliseconds. */
export const TIMES = {
  tick: 250,
  sessionCheck: 2 * SECOND,
  workLease: 5 * SECOND,
  /** How long work that is due is left to the node that has the table's players. */
  firstRefusal: SECOND,
  /** A deadline this far off is not stored again by each move that puts it off. */
  distantWork: 60 * SECOND,
  presenceLease: 10 * SECOND,
  /** How long an answer to a roll call counts. Longer than a pulse, which is how nodes without Redis hear of one. */
  answerHolds: 6 * SECOND,
  askedAgain: 2 * SECOND,
  /** A search can be paired only within this time of its last renewal. */
  searchLease: 3 * SECOND,
  /** After that, how long it can be taken up again with its place in the queue. */
  placeKept: 30 * SECOND,
  /** For both players of a quick match to confirm it. One may have a game against a bot to leave first. */
  confirmation: 30 * SECOND,
  endedSearch: HOUR,
  /** How long a rematch, or a game after a draft, is offered once its maker has gone. */
  offerKept: 120 * SECOND,
  /** How long a count of all unfinished tables is relied on. */
  tableCount: 10 * SECOND,
  botAnswer: 60 * SECOND,
  emptyRoom: 30 * SECOND,
  sweep: HOUR / 6,
  unstartedTable: 24 * HOUR,
  abandonedGame: 7 * 24 * HOUR,
  /** How long a finished draft stays among its players' tables. */
  draftListed: 7 * 24 * HOUR,
};
