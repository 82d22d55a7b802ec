// Why each thing happened, and why a move is refused, with the numbered rules.

import { present } from '../../../core/assert.ts';
import { because, type Grounds, joined, playerName, sentences } from '../../../core/notation.ts';
import { listed } from '../../../words/lists.ts';
import { t } from '../../../words/messages.ts';
import { cardOf, compiled, deckCardOf } from '../cards/pinned.ts';
import { RANKS, type Rank, SIDES, type Side } from '../rules/basics.ts';
import type { Choice, Reason } from '../rules/choices.ts';
import { resolving, whyNotTarget } from '../rules/engine.ts';
import type { EventOf, MythosEvent } from '../rules/events.ts';
import type { Working } from '../rules/notes.ts';
import { corePower, totalsAt } from '../rules/queries.ts';
import { BASE_INCOME } from '../rules/round.ts';
import { findCharacter, missionAt, ranksInPlay, type State, topOf } from '../rules/state.ts';
import { view } from '../rules/view.ts';
import type { Figures, PowerFigure } from '../rules/view-types.ts';
import { hostText } from '../wording/card-text.ts';
import { signed } from '../wording/nouns.ts';
import { plain } from '../wording/phrase.ts';
import { reasonLine } from '../wording/reasons.ts';
import { lineGrounds } from './lines.ts';
import { targetGrounds } from './remarks.ts';

/** The latest of each kind that the rules have noted. */
export type Workings = { [Noted in Working as Noted['kind']]?: Noted };

function priceChange(price: number, workings: Workings): string | false {
  const { usual } = present(workings.price, 'price');
  return price !== usual && t('Effects change the price from {usual} to {price}.', { usual, price });
}

function playedGrounds(state: State, event: EventOf<'played'>, workings: Workings): Grounds {
  const { who, from, onto, price, cause } = event;
  if (!who.card)
    return because(t('A hidden Character costs 1, has Power 0 and triggers nothing of its own.'), 'M6.1', 'M7.2');
  const { cost, lines } = deckCardOf(state, who.card);
  const hasFirstStrike = lines.some(({ tag }) => tag === 'FIRST STRIKE');
  const tags = listed(
    present(workings.arrival, 'arrival').tags.filter((tag) => tag !== 'FIRST STRIKE' || hasFirstStrike),
  );
  const paid = onto
    ? t('An Upgrade costs the difference, {cost} − {under}, and triggers any {tags} lines.', {
        cost,
        under: deckCardOf(state, onto).cost,
        tags,
      })
    : t(
        'A {from, select, hidden {reveal} other {face-up play}} costs the printed {cost}, and triggers any {tags} lines.',
        { from, cost, tags },
      );
  const change = priceChange(price, workings);
  return because(
    sentences(paid, change),
    'M6.1',
    onto !== undefined && 'M9.2',
    onto !== undefined && from === 'hidden' && 'M9.7',
    change !== false && 'M6.5',
    cause !== undefined && 'M6.6',
  );
}

function incomeGrounds(workings: Workings): Grounds {
  const { characters, fromLines } = present(workings.income, 'income');
  const values = { base: BASE_INCOME, characters, fromLines };
  if (fromLines === 0)
    return because(
      t('{base}, plus {characters, plural, one {# for # Character} other {# for # Characters}} in play.', values),
      'M5.3',
    );
  return because(
    t(
      '{base}, plus {characters, plural, one {# for # Character} other {# for # Characters}} in play, and {fromLines} from CHAKRA lines.',
      values,
    ),
    'M5.3',
    'M14.5',
  );
}

function powerItem(state: State, { kind, amount, card }: PowerFigure['items'][number]): string {
  if (kind === 'printed') return t('{amount} printed', { amount });
  if (!card) return t('{amount} in tokens', { amount: signed(amount) });
  return t('{amount} from {card}', { amount: signed(amount), card: cardOf(state, card).name });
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
      const name = character.hidden ? t('a hidden Character') : cardOf(state, topOf(character).card).name;
      const isPrinted = items.every(({ kind }) => kind === 'printed');
      return `${name} ${total}${isPrinted ? '' : ` (${items.map((item) => powerItem(state, item)).join(', ')})`}`;
    });
  const extras = (figures.missions[RANKS.indexOf(mission)]?.extras ?? [])
    .filter((extra) => extra.side === side)
    .map(({ card, amount }) => `${cardOf(state, card).name} ${signed(amount)}`);
  const parts = [...characters, ...extras];
  const values = { player: playerName(side), total: totals[side], parts: parts.join(', ') };
  return parts.length > 0 ? t('{player} has {total}: {parts}.', values) : t('{player} has {total}.', values);
}

/** For a Mission that rewards the strongest Character, which need not be the one with the most current Power. */
function coreGrounds(state: State, mission: Rank): Grounds {
  const { card, standing } = compiled(state, missionAt(state, mission));
  const there = state.characters.filter((character) => character.mission === mission);
  if (there.length === 0 || !standing.some(({ when }) => when?.kind === 'loneStrongest')) return because('');
  const figures = there.map((character) => `${character.name ?? t('a hidden Character')} ${corePower(character)}`);
  return because(
    t('{card} compares core Power: {figures}.', { card: card.name, figures: figures.join(', ') }),
    'M15.3',
    'M19.12',
  );
}

export function figures(state: State): string[] {
  const { figures } = view(state, 'referee');
  return ranksInPlay(state).map((mission) => {
    const at = { mission, totals: totalsAt(state, mission) };
    const sums = SIDES.map((side) => sideTotal(state, figures, at, side));
    return sentences(t('Power at Mission {mission}.', { mission }), ...sums, coreGrounds(state, mission).why);
  });
}

function scoredGrounds(event: EventOf<'scored'>, state: State, workings: Workings): Grounds {
  const { mission, totals, winner } = event;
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
  if (winner === undefined) return because(sentences(sums, t('A winner needs at least 1.')), ...counting, 'M10.4');
  const { printed, forRank, fromEffects } = present(workings.missionValue, 'Mission value');
  const values = { printed, forRank: signed(forRank), fromEffects: signed(fromEffects) };
  const pays =
    fromEffects === 0
      ? t('The Mission pays {printed} base {forRank} for its rank.', values)
      : t('The Mission pays {printed} base {forRank} for its rank {fromEffects} from effects.', values);
  const tie = totals[0] === totals[1] && t('The Edge wins a tie.');
  return because(sentences(sums, tie, pays), ...counting, 'M10.3', 'M10.5');
}

function passedGrounds({ side, tookEdge, forced }: EventOf<'passed'>, { edgeLocked, edge, lastTurns }: State): Grounds {
  if (forced) return because(t('A player who is out of time must pass, and that pass takes no Edge.'), 'E7.4');
  if (tookEdge)
    return because(t('The first to pass takes or keeps the Edge, which at once settles ties.'), 'M11.3', 'M11.4');
  if (edgeLocked && edge !== side) return because(t('The Edge is locked.'), lastTurns === null ? 'M11.5' : 'E6.4');
  return because(t('The second pass ends the Action phase and does not move the Edge.'), 'M5.8', 'M11.3');
}

function detachedGrounds(state: State, { attachment: { card } }: EventOf<'detached'>): Grounds {
  const face = deckCardOf(state, card);
  const condition = face.type === 'attachment' && hostText(face);
  const why = t(
    'An Attachment is discarded when its player attaches another there, or its host stops suiting it or leaves.',
  );
  return because(sentences(why, condition), 'M12.4', 'M12.11', 'M12.12');
}

function defeatedGrounds({ cause, to, who }: EventOf<'defeated'>): Grounds {
  return joined([
    cause
      ? because('')
      : because(t('This is the replacement, and not the doing of the effect that it replaced.'), 'M13.14'),
    because('', 'M14.9', who.card === undefined && 'M19.2'),
    to === 'hand'
      ? because(t('A Continuous line sends it to hand, and it still counts as defeated.'), 'M13.25')
      : because(''),
  ]);
}

function endedGrounds({ result }: EventOf<'ended'>, { lastTurns }: State): Grounds {
  if (result.by === 'concession') return because(t('A player who concedes loses at once.'), 'M1.10');
  return because(
    t('The higher total wins, and on equal totals the Edge holder.'),
    lastTurns === null ? 'M1.2' : 'E6.5',
  );
}

/** What the rules alone say of an event. */
function ruleGrounds(event: MythosEvent, state: State, workings: Workings): Grounds {
  const { cause } = event;
  switch (event.type) {
    case 'began':
      return because(t('The first player gets the Edge.'), 'M4.1');
    case 'mulligan':
      return because(t('Each player may once shuffle the whole hand back and draw 5.'), 'M4.8');
    case 'roundBegan':
      return because(t('Each round turns up the next Mission, and the Edge holder acts first.'), 'M5.2', 'M5.6');
    case 'income':
      return incomeGrounds(workings);
    case 'drew':
      if (cause) return because('');
      return state.round === 0
        ? because(t('A hand starts with 5 cards.'), 'M4.7')
        : because(t('Each round starts with a draw of 2, as far as the deck lasts.'), 'M5.4', 'M1.7');
    case 'played':
      return playedGrounds(state, event, workings);
    case 'playedAttachment':
      return because(
        sentences(t('An Attachment goes on a host that meets its condition.'), priceChange(event.price, workings)),
        'M12.1',
        'M12.2',
        event.from === 'hidden' && 'M12.10',
      );
    case 'attached':
      return cause ? because('', 'M12.1') : because(t('Control of it ended, so its owner gave it a host.'), 'M17.7');
    case 'detached':
      return cause ? because('') : detachedGrounds(state, event);
    case 'putHidden':
      return because(t('Putting a card hidden is free, and is not a play.'), 'M6.7');
    case 'passed':
      return passedGrounds(event, state);
    case 'edge':
      return because('', 'M11.5');
    case 'declined':
      return event.altering
        ? because(t('A line that alters another may be declined, and that other then resolves as printed.'), 'M13.23')
        : because(t('An Instant is optional unless it says MUST.'), 'M13.1');
    case 'copied':
      return because(t('The copied line resolves as if printed on the copier.'), 'M18.1', 'M18.5');
    case 'points':
      return because('', 'M10.7');
    case 'tokens':
      return because('', 'M14.6');
    case 'moved':
      return because(t('A move is not a play.'), 'M16.1', 'M16.3');
    case 'hidden':
      return because(t('A hidden Character has no text, and no Power but its tokens.'), 'M14.8', 'M7.2', 'M7.4');
    case 'defeated':
      return defeatedGrounds(event);
    case 'returned':
      return because(t('Only the top card goes to its owner’s hand. Any cards under it are discarded.'), 'M9.9');
    case 'replaced':
      return because(t('What was replaced never happened.'), 'M13.14');
    case 'duplicate':
      return because(
        t('A side has one face-up Character of a name at a Mission. This is not a defeat.'),
        'M8.1',
        'M8.4',
      );
    case 'topDiscarded':
    case 'discardedFromStack':
    case 'split':
      return because(t('The rest of the stack stays in play.'), 'M9.13');
    case 'control':
      return cause
        ? because('', 'M17.1', 'M17.3')
        : because(t('The Character that took it has left play, is hidden or has changed sides.'), 'M17.4');
    case 'suppressed':
      return because('', 'M15.8');
    case 'shown':
      return because(t('Showing a card is not playing it.'), 'M7.11');
    case 'scored':
      return joined([scoredGrounds(event, state, workings), coreGrounds(state, event.mission)]);
    case 'roundEnded':
      return because(t('Unspent Chakra and Power tokens are lost. Cards in play stay.'), 'M5.10', 'M5.11');
    case 'timeCalled':
      return because(
        t('The active player finishes, the other has one action, and the Missions are scored.'),
        'E6.1',
        'E6.2',
        'E6.3',
      );
    case 'outOfTime':
      return because(t('Running out of time is not a loss.'), 'E7.4', 'E7.7');
    case 'ended':
      return endedGrounds(event, state);
    default:
      return because('');
  }
}

export function grounds(event: MythosEvent, state: State, workings: Workings): Grounds {
  const cause = event.cause ?? resolving(state);
  const own = ruleGrounds(event, state, workings);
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
  const missed = choice.kind === 'character' && whyNotTarget(state, choice.character);
  const cause = resolving(state);
  if (missed && cause) return joined([lineGrounds(state, cause), targetGrounds(state, missed)]);
  const revealed = choice.kind === 'reveal' ? findCharacter(state, choice.character) : undefined;
  const held = 'card' in choice ? choice.card : revealed && topOf(revealed).card;
  const hint = reason.code === 'oneName' && !('onto' in choice) && t('An Upgrade is written with “onto”.');
  return {
    why: sentences(plain(reasonLine(state, reason, cause, held)), hint),
    rules: REFUSING_RULES[reason.code] ?? [],
  };
}
