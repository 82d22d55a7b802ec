// Checks that a record's deal was the one promised, and that its game follows from that deal. See docs/accounts.md.
import { type Label, messages, t } from '../words/messages.ts';
import { present } from './assert.ts';
import { commitmentTo, seedOf } from './deal.ts';
import { messageOf } from './error-message.ts';
import type { Game } from './game.ts';
import { outcomeOf, workOutOutcome } from './outcome-of.ts';
import type { GameRecord, Move, Snapshot } from './record.ts';
import { snapshotAfter } from './replay.ts';
import type { GameTypes, Rules } from './rules.ts';
import { sameJson } from './same-json.ts';

export interface Check {
  name: 'commitment' | 'key' | 'nonce' | 'seed' | 'opening' | 'moves';
  status: 'passed' | 'failed' | 'unchecked';
  /** Written for the player. */
  message: string;
}

/** What a player knew before the deal. Without it, a record can only be checked against itself. */
export interface Witnessed {
  commitment?: string;
  nonce?: string;
}

interface Reached<G extends GameTypes> {
  state: G['state'];
  /** The last one, while an effect is resolving. */
  snapshot: Snapshot<G>;
}

function passOrFail(name: Check['name'], holds: boolean, passed: string, failed: string): Check {
  return holds ? { name, status: 'passed', message: passed } : { name, status: 'failed', message: failed };
}

function checkCommitment(commitment: string, seen: string | undefined): Check {
  if (seen === undefined) {
    const message = t("The hash shown before the deal is not at hand. Compare it with the record's yourself.");
    return { name: 'commitment', status: 'unchecked', message };
  }
  return passOrFail(
    'commitment',
    commitment === seen,
    t("The record's hash is the one shown before the deal."),
    t("The record's hash is not the one shown before the deal, {seen}.", { seen }),
  );
}

function checkDeal({ deal, seed }: GameRecord, { commitment, nonce }: Witnessed): Check[] {
  if (!deal) {
    const message = t('No server dealt this game, so its record has no key or hash.');
    return [{ name: 'commitment', status: commitment === undefined ? 'unchecked' : 'failed', message }];
  }
  const own = (sent: string): Check =>
    passOrFail(
      'nonce',
      deal.nonces.includes(sent),
      t('Your own random number is among those that were mixed in.'),
      t('Your own random number was left out.'),
    );
  return [
    checkCommitment(deal.commitment, commitment),
    passOrFail(
      'key',
      commitmentTo(deal.key) === deal.commitment,
      t("The server's key has that hash."),
      t("The server's key does not have the record's hash."),
    ),
    ...(nonce === undefined ? [] : [own(nonce)]),
    passOrFail(
      'seed',
      sameJson(seedOf(deal), seed),
      t("The shuffle's seed follows from the key and the players' random numbers."),
      t("The shuffle's seed does not follow from the key and the players' random numbers."),
    ),
  ];
}

export function snapshotOf<G extends GameTypes>(rules: Rules<G>, state: G['state']): Snapshot<G> | undefined {
  const position = rules.toPosition(state);
  return position === undefined ? undefined : { position, figures: rules.figures(state) };
}

class PastLimit extends Error {}

/** Throws with the way in which the recorded move differs from what the rules do. */
function repeat<G extends GameTypes>(
  game: Game<G>,
  record: GameRecord<G>,
  from: Reached<G>,
  move: Move<G>,
): Reached<G> {
  const { rules } = game;
  const state = rules.clone(from.state);
  const events: G['event'][] = [];
  const hear = (event: G['event']): number => events.push(event);
  if (rules.result(state)) throw new Error(t('the game was already over'));
  if (move.kind === 'call') rules.referee(state, move.call, hear);
  else if (rules.refusal(state, move.seat, move.choice) === undefined) rules.apply(state, move.seat, move.choice, hear);
  else throw new Error(t('the rules do not allow that choice'));
  const meetsLimit = (told: G['event'][]): boolean => told.some((event) => game.isLimit?.(event));
  if (meetsLimit(events) && !meetsLimit(move.events)) throw new PastLimit();
  if (!sameJson(events, move.events)) throw new Error(t('other things happen'));
  if (!sameJson(rules.result(state), move.result)) throw new Error(t('the result differs'));
  // A replay shows the patches, so they are checked too.
  const snapshot = snapshotOf(rules, state);
  const shown = move.patch && snapshotAfter({ ...record, opening: { ...from.snapshot, events: [] } }, [move]);
  if (!sameJson(snapshot, shown)) throw new Error(t('the cards or scores end up otherwise'));
  return { state, snapshot: snapshot ?? from.snapshot };
}

function checkMoves<G extends GameTypes>(game: Game<G>, record: GameRecord<G>, dealt: Reached<G>): Check {
  // The state after each move not yet undone, for a take-back to return to.
  const trail: Reached<G>[] = [];
  for (const [index, entry] of record.entries.entries()) {
    try {
      if (entry.kind === 'takeBack') trail.splice(entry.keep);
      if (entry.kind === 'choice' || entry.kind === 'call')
        trail.push(repeat(game, record, trail.at(-1) ?? dealt, entry));
    } catch (error) {
      if (error instanceof PastLimit) {
        const message = t(
          'Entry {entry} does more than this release allows one action to, so the moves from there on cannot be played again.',
          { entry: index + 1 },
        );
        return { name: 'moves', status: 'unchecked', message };
      }
      const message = t('Played again, the game parts from its record at entry {entry}: {how}.', {
        entry: index + 1,
        how: messageOf(error),
      });
      return { name: 'moves', status: 'failed', message };
    }
  }
  return passOrFail(
    'moves',
    sameJson(outcomeOf(game, record), workOutOutcome(game, record)),
    t('Played again, every move has the recorded outcome.'),
    t('The places in the record do not follow from its moves.'),
  );
}

function checkPlay<G extends GameTypes>(game: Game<G>, record: GameRecord<G>): Check[] {
  const { rules, rulesVersion } = game;
  const events: G['event'][] = [];
  const state = rules.start(record.setup, record.seed, (event) => events.push(event));
  const snapshot = present(snapshotOf(rules, state), 'opening Position');
  const isCurrent = record.rulesVersion === rulesVersion;
  // Other rules may count and narrate differently, but a seed deals the same cards in every release.
  const dealsAlike = isCurrent
    ? sameJson({ ...snapshot, events }, record.opening)
    : sameJson(snapshot.position, record.opening.position);
  const opening = passOrFail(
    'opening',
    dealsAlike,
    t('The seed deals the recorded opening.'),
    t('The seed does not deal the recorded opening.'),
  );
  if (isCurrent && dealsAlike) return [opening, checkMoves(game, record, { state, snapshot })];
  const message = isCurrent
    ? t('The moves cannot be played again from another opening.')
    : t('The moves were made under rules version {recorded}, and this release has version {now}.', {
        recorded: record.rulesVersion,
        now: rulesVersion,
      });
  return [opening, { name: 'moves', status: 'unchecked', message }];
}

/** The record must have passed `checkRecord`. */
export function verifyRecord<G extends GameTypes>(game: Game<G>, record: GameRecord<G>, seen: Witnessed = {}): Check[] {
  return [...checkDeal(record, seen), ...checkPlay(game, record)];
}

export function overallStatus(checks: Check[]): Check['status'] {
  const has = (status: Check['status']): boolean => checks.some((check) => check.status === status);
  if (has('failed')) return 'failed';
  return has('unchecked') ? 'unchecked' : 'passed';
}

export const CHECK_SUMMARIES: Record<Check['status'], Label> = messages({
  passed: 'The deal checks out: its key was fixed beforehand, and the whole game follows from it.',
  unchecked: 'Nothing is wrong in what could be checked.',
  failed: 'This record does not hold up.',
});
