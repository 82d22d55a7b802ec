// Why each thing happened, and why a move is refused, with the numbered rules.
import { because, type Grounds, playerName } from '../../../core/notation.ts';
import { counted } from '../../../core/phrase.ts';
import type { CardId } from '../cards/card.ts';
import { cardOf, compiled, deckCardOf, missionCardOf } from '../cards/pinned.ts';
import { RANKS, type Rank, SIDES, type Side } from '../rules/basics.ts';
import type { Choice, Reason } from '../rules/choices.ts';
import { resolving } from '../rules/engine.ts';
import type { EventOf, MythosEvent } from '../rules/events.ts';
import { corePower, totalsAt } from '../rules/queries.ts';
import { BASE_INCOME } from '../rules/round.ts';
import { findCharacter, missionAt, ranksInPlay, type State, topOf } from '../rules/state.ts';
import { view } from '../rules/view.ts';
import type { Figures, PowerFigure } from '../rules/view-types.ts';
import { hostText } from '../wording/card-text.ts';
import { signed } from '../wording/nouns.ts';
import { plain } from '../wording/phrase.ts';
import { reasonLine } from '../wording/reasons.ts';
import { joined, lineGrounds } from './lines.ts';
import { notATarget } from './omissions.ts';

function priceNote(state: State, card: CardId, price: number, under = 0): string {
  const usual = deckCardOf(state, card).cost - under;
  return price === usual ? '' : ` Effects change the price from ${usual} to ${price}.`;
}

function playedGrounds(state: State, { who: { card }, from, onto, price, cause }: EventOf<'played'>): Grounds {
  if (!card) return because('A hidden Character costs 1, has Power 0 and triggers nothing of its own.', 'M6.1', 'M7.2');
  const revealed = from === 'hidden';
  const under = onto ? deckCardOf(state, onto).cost : 0;
  const note = priceNote(state, card, price, under);
  const tags = `MAIN${revealed ? (onto ? ', AMBUSH' : ' and AMBUSH') : ''}${onto ? ' and UPGRADE' : ''}`;
  const paid = onto
    ? `An Upgrade costs the difference, ${deckCardOf(state, card).cost} − ${under}`
    : `A ${revealed ? 'reveal' : 'face-up play'} costs the printed ${deckCardOf(state, card).cost}`;
  return because(
    `${paid}, and triggers any ${tags} lines.${note}`,
    'M6.1',
    onto !== undefined && 'M9.2',
    onto !== undefined && revealed && 'M9.7',
    note !== '' && 'M6.5',
    cause !== undefined && 'M6.6',
  );
}

function incomeGrounds({ side, amount }: EventOf<'income'>, { characters }: State): Grounds {
  const count = characters.filter(({ controller }) => controller === side).length;
  const extra = amount - BASE_INCOME - count;
  const lines = extra === 0 ? '' : `, and ${extra} from CHAKRA lines`;
  return because(
    `${BASE_INCOME}, plus ${count} for ${counted(count, 'Character')} in play${lines}.`,
    'M5.3',
    extra !== 0 && 'M14.5',
  );
}

function powerItem(state: State, { kind, amount, card }: PowerFigure['items'][number]): string {
  if (kind === 'printed') return `${amount} printed`;
  return `${signed(amount)} ${card ? `from ${cardOf(state, card).name}` : 'in tokens'}`;
}

function sideTotal(
  state: State,
  figures: Figures,
  { mission, totals }: Pick<EventOf<'scored'>, 'mission' | 'totals'>,
  side: Side,
): string {
  const characters = state.characters
    .filter((character) => character.controller === side && character.mission === mission)
    .map((character) => {
      const { total, items } = figures.power[character.id] as PowerFigure;
      const name = character.hidden ? 'a hidden Character' : cardOf(state, topOf(character).card).name;
      const isPrinted = items.every(({ kind }) => kind === 'printed');
      return `${name} ${total}${isPrinted ? '' : ` (${items.map((item) => powerItem(state, item)).join(', ')})`}`;
    });
  const extras = (figures.missions[RANKS.indexOf(mission)]?.extras ?? [])
    .filter((extra) => extra.side === side)
    .map(({ card, amount }) => `${cardOf(state, card).name} ${signed(amount)}`);
  const parts = [...characters, ...extras];
  return `${playerName(side)} has ${totals[side]}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}.`;
}

/** For a Mission that rewards the strongest Character, which need not be the one with the most current Power. */
function coreGrounds(state: State, mission: Rank): Grounds {
  const { card, statics } = compiled(state, missionAt(state, mission));
  const there = state.characters.filter((character) => character.mission === mission);
  if (there.length === 0 || !statics.some(({ when }) => when?.kind === 'loneStrongest')) return because('');
  const figures = there.map((character) => `${character.name ?? 'a hidden Character'} ${corePower(character)}`);
  return because(`${card.name} compares core Power: ${figures.join(', ')}.`, 'M15.3', 'M19.12');
}

export function reckoning(state: State): string[] {
  const { figures } = view(state, 'referee');
  return ranksInPlay(state).map((mission) => {
    const at = { mission, totals: totalsAt(state, mission) };
    const sums = SIDES.map((side) => sideTotal(state, figures, at, side));
    return [`Power at Mission ${mission}.`, ...sums, coreGrounds(state, mission).why].join(' ').trim();
  });
}

function scoredGrounds(event: EventOf<'scored'>, state: State): Grounds {
  const { mission, totals, winner, amount } = event;
  const { figures } = view(state, 'referee');
  const sums = SIDES.map((side) => sideTotal(state, figures, event, side)).join(' ');
  const kinds = state.characters
    .filter((character) => character.mission === mission)
    .flatMap(({ id }) => figures.power[id]?.items.map(({ kind }) => kind) ?? []);
  const counting = [
    'M10.2',
    kinds.includes('effect') && 'M15.3',
    kinds.includes('attachment') && 'M12.6',
    kinds.includes('set') && 'M15.8',
  ];
  if (winner === undefined) return because(`${sums} A winner needs at least 1.`, ...counting, 'M10.4');
  const base = missionCardOf(state, missionAt(state, mission)).points;
  const bonus = RANKS.indexOf(mission) + 1;
  const change = amount - base - bonus;
  const tie = totals[0] === totals[1] ? ' The Edge wins a tie.' : '';
  const value = `${base} base ${signed(bonus)} for its rank${change === 0 ? '' : ` ${signed(change)} from effects`}`;
  return because(`${sums}${tie} The Mission pays ${value}.`, ...counting, 'M10.3', 'M10.5');
}

function passedGrounds({ side, tookEdge, forced }: EventOf<'passed'>, { edgeLocked, edge, lastTurns }: State): Grounds {
  if (forced) return because('A player who is out of time must pass, and that pass takes no Edge.', 'E7.4');
  if (tookEdge)
    return because('The first to pass takes or keeps the Edge, which at once settles ties.', 'M11.3', 'M11.4');
  if (edgeLocked && edge !== side) return because('The Edge is locked.', lastTurns === null ? 'M11.5' : 'E6.4');
  return because('The second pass ends the Action phase and does not move the Edge.', 'M5.8', 'M11.3');
}

function detachedGrounds(state: State, { attachment: { card } }: EventOf<'detached'>): Grounds {
  const face = deckCardOf(state, card);
  const condition = face.type === 'attachment' ? ` ${hostText(face)}` : '';
  const why =
    'An Attachment is discarded when its player attaches another there, or its host stops suiting it or leaves.';
  return because(why + condition, 'M12.4', 'M12.11', 'M12.12');
}

function defeatedGrounds({ cause, to, who }: EventOf<'defeated'>): Grounds {
  return joined([
    cause
      ? because('')
      : because('This is the replacement, and not the doing of the effect that it replaced.', 'M13.14'),
    because('', 'M14.9', who.card === undefined && 'M19.2'),
    to === 'hand'
      ? because('A Continuous line sends it to hand, and it still counts as defeated.', 'M13.25')
      : because(''),
  ]);
}

function endedGrounds({ result }: EventOf<'ended'>, { lastTurns }: State): Grounds {
  if (result.by === 'concession') return because('A player who concedes loses at once.', 'M1.10');
  return because('The higher total wins, and on equal totals the Edge holder.', lastTurns === null ? 'M1.2' : 'E6.5');
}

/** What the rules alone say of an event. */
function ruleGrounds(event: MythosEvent, state: State): Grounds {
  const { cause } = event;
  switch (event.type) {
    case 'began':
      return because('The first player gets the Edge.', 'M4.1');
    case 'mulligan':
      return because('Each player may once shuffle the whole hand back and draw 5.', 'M4.8');
    case 'roundBegan':
      return because('Each round turns up the next Mission, and the Edge holder acts first.', 'M5.2', 'M5.6');
    case 'income':
      return incomeGrounds(event, state);
    case 'drew':
      if (cause) return because('');
      return state.round === 0
        ? because('A hand starts with 5 cards.', 'M4.7')
        : because('Each round starts with a draw of 2, as far as the deck lasts.', 'M5.4', 'M1.7');
    case 'played':
      return playedGrounds(state, event);
    case 'playedAttachment':
      return because(
        `An Attachment goes on a host that meets its condition.${priceNote(state, event.attachment.card, event.price)}`,
        'M12.1',
        'M12.2',
        event.from === 'hidden' && 'M12.10',
      );
    case 'attached':
      return cause ? because('', 'M12.1') : because('Control of it ended, so its owner gave it a host.', 'M17.7');
    case 'detached':
      return cause ? because('') : detachedGrounds(state, event);
    case 'putHidden':
      return because('Putting a card hidden is free, and is not a play.', 'M6.7');
    case 'passed':
      return passedGrounds(event, state);
    case 'edge':
      return because('', 'M11.5');
    case 'declined':
      return event.altering
        ? because('A line that alters another may be declined, and that other then resolves as printed.', 'M13.23')
        : because('An Instant is optional unless it says MUST.', 'M13.1');
    case 'copied':
      return because('The copied line resolves as if printed on the copier.', 'M18.1', 'M18.5');
    case 'points':
      return because('', 'M10.7');
    case 'tokens':
      return because('', 'M14.6');
    case 'moved':
      return because('A move is not a play.', 'M16.1', 'M16.3');
    case 'hidden':
      return because('A hidden Character has no text, and no Power but its tokens.', 'M14.8', 'M7.2', 'M7.4');
    case 'defeated':
      return defeatedGrounds(event);
    case 'returned':
      return because('Only the top card goes to its owner’s hand. Any cards under it are discarded.', 'M9.9');
    case 'replaced':
      return because('What was replaced never happened.', 'M13.14');
    case 'duplicate':
      return because('A side has one face-up Character of a name at a Mission. This is not a defeat.', 'M8.1', 'M8.4');
    case 'topDiscarded':
    case 'discardedFromStack':
    case 'split':
      return because('The rest of the stack stays in play.', 'M9.13');
    case 'control':
      return cause
        ? because('', 'M17.1', 'M17.3')
        : because('The Character that took it has left play, is hidden or has changed sides.', 'M17.4');
    case 'suppressed':
      return because('', 'M15.8');
    case 'shown':
      return because('Showing a card is not playing it.', 'M7.11');
    case 'scored':
      return joined([scoredGrounds(event, state), coreGrounds(state, event.mission)]);
    case 'roundEnded':
      return because('Unspent Chakra and Power tokens are lost. Cards in play stay.', 'M5.10', 'M5.11');
    case 'timeCalled':
      return because(
        'The active player finishes, the other has one action, and the Missions are scored.',
        'E6.1',
        'E6.2',
        'E6.3',
      );
    case 'outOfTime':
      return because('Running out of time is not a loss.', 'E7.4', 'E7.7');
    case 'ended':
      return endedGrounds(event, state);
    default:
      return because('');
  }
}

export function grounds(event: MythosEvent, state: State): Grounds {
  const cause = event.cause ?? resolving(state);
  const own = ruleGrounds(event, state);
  return cause && (event.cause || own.why === '') ? joined([lineGrounds(state, cause), own]) : own;
}

const REFUSING_RULES: Partial<Record<Reason['code'], string[]>> = {
  notInHand: ['M6.1'],
  notYourHidden: ['M6.1'],
  noSuchMission: ['M6.2'],
  tooDear: ['M6.3'],
  oneName: ['M8.1'],
  upgradeHost: ['M9.1', 'M9.10'],
  upgradeName: ['M9.1'],
  upgradeNotOwned: ['M9.10'],
  upgradeWithNotOwned: ['M9.10'],
  upgradeExcepted: ['M9.12'],
  upgradeCost: ['M9.1'],
  noHost: ['M12.1', 'M12.8'],
  forbidden: ['M1.9'],
};

export function objection(state: State, choice: Choice, reason: Reason): Grounds {
  const missed = choice.kind === 'character' && notATarget(state, choice.character);
  if (missed) return missed;
  const revealed = choice.kind === 'reveal' ? findCharacter(state, choice.character) : undefined;
  const held = 'card' in choice ? choice.card : revealed && topOf(revealed).card;
  const hint = reason.code === 'oneName' && !('onto' in choice) ? ' An Upgrade is written with “onto”.' : '';
  return {
    why: plain(reasonLine(state, reason, resolving(state), held)) + hint,
    rules: REFUSING_RULES[reason.code] ?? [],
  };
}
