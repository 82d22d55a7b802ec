import { pick } from '../core/random.ts';
import type { CardId } from '../games/mythos/cards/card.ts';
import { type Conditions, checkDeck } from '../games/mythos/decks/check.ts';
import { type CodedFinding, codedFinding } from '../games/mythos/decks/coded-findings.ts';
import type { Legality } from '../games/mythos/decks/legality.ts';
import { examineDecklist } from '../games/mythos/decks/read.ts';
import { READY_MADE } from '../games/mythos/decks/ready-made.ts';
import { EVERYWHERE } from '../games/mythos/decks/regions.ts';
import { writeDecklist } from '../games/mythos/decks/write.ts';
import { autoBuild } from '../games/mythos/limited/auto-build.ts';
import type { CommandOf } from './commands.ts';
import type { Fact } from './facts.ts';
import { sayListFinding } from './list-findings.ts';
import { type CommandContext, type CommandServices, insist, namedEntrant, permit } from './objections.ts';
import type { Settings } from './settings.ts';
import { type Decklist, type Entrant, hasEnded, type Tournament } from './tournament.ts';

/** The organiser's release dates apply in any region. */
export function conditionsOf(settings: Settings, base: Legality, pool?: CardId[]): Conditions {
  const { format, region, date, releases, secondWave } = settings;
  const sets = Object.entries(releases).map(([set, day]) => [set, { [EVERYWHERE]: day }]);
  const wave = secondWave && {
    cards: secondWave.cards,
    ...(secondWave.released && { released: { [EVERYWHERE]: secondWave.released }, notBefore: secondWave.released }),
  };
  const legality = {
    ...base,
    sets: { ...base.sets, ...Object.fromEntries(sets) },
    secondWave: { ...base.secondWave, ...wave },
  };
  return { format, region, date, legality, pool };
}

interface CheckedList extends Decklist {
  problems: CodedFinding[];
}

function checkedList(settings: Settings, legality: Legality, text: string, pool?: CardId[]): CheckedList {
  const { deck, problems, warnings } = examineDecklist(text, conditionsOf(settings, legality, pool));
  return { text, deck, problems: problems.map(codedFinding), warnings: warnings.map(codedFinding) };
}

/** For a bot, and for anyone who has a pool but handed in no deck. */
export function providedList(
  { settings }: Tournament,
  { id, pool }: Entrant,
  { legality, random }: CommandServices,
): Fact {
  const { format } = settings;
  const legal = READY_MADE.filter((deck) => checkDeck(deck, conditionsOf(settings, legality)).legal);
  const isLimited = pool !== undefined && format !== 'constructed';
  insist(isLimited || legal.length > 0, 'noDeckForBots');
  const text = writeDecklist(isLimited ? autoBuild(pool, format, legality) : pick(legal, random), format);
  return { kind: 'decklist', entrant: id, decklist: checkedList(settings, legality, text, pool) };
}

export function isLocked({ order, stage }: Tournament, { id }: Entrant): boolean {
  return order.includes(id) || hasEnded(stage);
}

/** Online, the cards of Sealed and Draft come from the server. */
export function usesPools({ play, format }: Settings): boolean {
  return play === 'online' && format !== 'constructed';
}

export function handIn(
  tournament: Tournament,
  { entrant: id, text }: CommandOf<'decklist'>,
  asking: CommandContext,
): Fact[] {
  const { settings } = tournament;
  const entrant = namedEntrant(tournament, id);
  permit(asking.isDesk || asking.own === entrant);
  permit(asking.isDesk || !isLocked(tournament, entrant), 'decklistsLocked');
  // The deck check would tell a judge who is playing which cards another player's pool lacks.
  permit(!entrant.pool || !asking.own || asking.own === entrant, 'playingCannotHandIn');
  insist(entrant.pool || !usesPools(settings), 'noPoolYet');
  const decklist = checkedList(settings, asking.legality, text, entrant.pool);
  const mustPlay = settings.play === 'online' && isLocked(tournament, entrant);
  insist(!mustPlay || decklist.problems.length === 0, {
    code: 'deckProblems',
    params: { problems: decklist.problems.slice(0, 3) },
  });
  return [{ kind: 'decklist', entrant: id, decklist }];
}

export function override(tournament: Tournament, { entrant, note }: CommandOf<'overrideDecklist'>): Fact[] {
  const { decklist } = namedEntrant(tournament, entrant);
  insist(decklist && decklist.problems.length > 0, 'nothingToOverride');
  insist(tournament.settings.play === 'paper', 'noOverrideOnline');
  return [{ kind: 'decklist', entrant, decklist: { ...decklist, override: note } }];
}

/** The lists whose problems change under these settings. A judge's override lapses if they change. */
export function recheck({ entrants }: Tournament, settings: Settings, legality: Legality): Fact[] {
  return entrants.flatMap(({ id, decklist, pool }): Fact[] => {
    if (!decklist) return [];
    const checked = checkedList(settings, legality, decklist.text, pool);
    // In words, so that a finding equals the sentence that the first release stored for it.
    const isSame = (part: 'problems' | 'warnings'): boolean =>
      checked[part].map(sayListFinding).join() === decklist[part].map(sayListFinding).join();
    if (isSame('problems') && isSame('warnings')) return [];
    return [
      {
        kind: 'decklist',
        entrant: id,
        decklist: { ...checked, override: isSame('problems') ? decklist.override : undefined },
      },
    ];
  });
}
