// The rules' notes on what did not happen, in words and with their numbered rules.
import { because, type Grounds, joined, playerName, type Remark } from '../../../core/notation.ts';
import { listed } from '../../../words/lists.ts';
import { messages, t } from '../../../words/messages.ts';
import { cardOf } from '../cards/pinned.ts';
import type { Line } from '../effects/vocabulary.ts';
import type { Cause } from '../rules/choices.ts';
import type { Note, TargetMiss, TriggerMiss, Working } from '../rules/notes.ts';
import { powerOf } from '../rules/queries.ts';
import { type State, topOf } from '../rules/state.ts';
import { lineGrounds } from './lines.ts';
import { characterName } from './names.ts';

const OUTCOMES = messages({
  priceChanged: '{card}’s line bears on the price.',
  ambushAllowed: '{card}’s line lets this play from hand trigger AMBUSH lines.',
  nothingToRepeat: '{card}’s line had nothing to repeat.',
  skipped: '{card}’s line was skipped.',
  notOffered: '{card}’s line was not offered.',
  conditionUnmet: '{card}’s line has a condition that was not met.',
  untriggered: '{card}’s line did not trigger.',
  noTarget: '{card}’s line found nobody to affect.',
  passedOver: '{card}’s line passes over some Characters.',
  didNothing: '{card}’s line did nothing.',
});

const EXTREMES = messages({
  cheapest: '{character} is not the cheapest.',
  weakest: '{character} is not the weakest.',
  strongest: '{character} is not the strongest.',
});

function onLine(state: State, cause: Cause, outcome: keyof typeof OUTCOMES, ...reasons: Grounds[]): Remark {
  return {
    text: t(OUTCOMES[outcome], { card: cardOf(state, cause.card).name }),
    ...joined([lineGrounds(state, cause), ...reasons]),
  };
}

/** Undefined for a tag that no play triggers, such as SCORE. */
function tagGrounds({ tag, duel = '' }: Line): Grounds | undefined {
  switch (tag) {
    case 'UPGRADE':
      return because(t('The card was not played as an Upgrade.'));
    case 'AMBUSH':
      return because(t('The card was not revealed.'));
    case 'FIRST STRIKE':
      return because(t('It was not the first card that its player played this round.'), 'M14.14');
    case 'DUEL':
      return because(
        t('{name} was not face-up in this Mission when the line came to resolve.', { name: duel }),
        'M14.17',
      );
    default:
      return undefined;
  }
}

function triggerGrounds(miss: TriggerMiss): Grounds {
  switch (miss) {
    case 'arriving':
      return because(t('A card does not see its own arrival.'), 'M13.28');
    case 'leaving':
      return because(t('Its own card is defeated or hidden by the same effect.'), 'M13.28');
    case 'sameName':
      return because(t('The name was already there, on the Character that was upgraded.'), 'M19.11');
  }
}

export function targetGrounds(state: State, miss: TargetMiss): Grounds {
  const { cost, hidden } = miss.character;
  const character = characterName(state, miss.character);
  switch (miss.kind) {
    case 'protected':
      return because(t('{character} is protected from this.', { character }), 'M1.9');
    case 'extreme':
      return because(t(EXTREMES[miss.extreme], { character }), miss.isHolderProtected && 'M13.24');
    case 'power':
      return because(
        t('{character} has Power {power}.', { character, power: powerOf(state, miss.character) }),
        'M15.4',
      );
    case 'cost':
      return because(t('{character} has cost {cost}.', { character, cost }), hidden && 'M7.2');
  }
}

function orderRemark(state: State, note: Extract<Note, { kind: 'ordered' }>): Remark {
  const sources = note.frame.pending.map(({ card, side }) =>
    t('{player}’s {card}', { player: playerName(side), card: cardOf(state, card).name }),
  );
  const names = [...new Set(sources)].map((name) => {
    const { length: count } = sources.filter((source) => source === name);
    return count > 1 ? t('{name} (×{count})', { name, count }) : name;
  });
  const player = playerName(note.by);
  const who = note.isTurnPlayer
    ? t('The turn player, {player}, orders them, whoever controls them.', { player })
    : t('It is nobody’s turn, so the Edge holder, {player}, orders them, whoever controls them.', { player });
  return {
    text: t('The lines of {cards} triggered together.', { cards: listed(names) }),
    ...joined([
      because(who, 'M13.5'),
      note.isMissionLast && because(t('A Mission’s line comes last.'), 'M13.6'),
      !note.isAsked && because(t('No choice of order changes the result, so the player is not asked.')),
    ]),
  };
}

export function remarkOn(state: State, note: Exclude<Note, Working>): Remark | undefined {
  switch (note.kind) {
    case 'priceChanged':
      return onLine(state, note.cause, note.kind, because('', 'M6.5'));
    case 'ambushAllowed':
      return onLine(state, note.cause, note.kind, because(t('Otherwise only a reveal triggers them.'), 'M14.3'));
    case 'nothingToRepeat':
      return onLine(state, note.cause, note.kind, because(t('The line that it repeats did not trigger.'), 'M13.27'));
    case 'textBlank':
      return onLine(state, note.cause, 'skipped', because(t('An effect has taken the card’s text away.'), 'M1.9'));
    case 'sourceGone': {
      const why = t('The card was hidden, covered or out of play before this line began.');
      return onLine(state, note.cause, 'skipped', because(why, 'M13.13'));
    }
    case 'notOffered': {
      const why = t('It could affect nothing, so the line that it alters goes on as printed.');
      return onLine(state, note.cause, note.kind, because(why, 'M13.23'));
    }
    case 'conditionUnmet':
      return onLine(state, note.cause, note.kind, because('', 'M13.2'));
    case 'tagUnmet': {
      const reason = tagGrounds(note.line);
      const altering = note.altering.map((tag) =>
        because(t('The {tag} line only alters this one, so it does nothing either.', { tag }), 'M13.11'),
      );
      return reason && onLine(state, note.cause, 'untriggered', reason, ...altering);
    }
    case 'triggerMissed':
      return onLine(state, { card: note.fired.card, line: note.fired.line }, 'untriggered', triggerGrounds(note.miss));
    case 'noTarget':
    case 'passedOver': {
      const rule =
        note.kind === 'noTarget' ? because('', 'M13.2') : because(t('Its targets are all fixed first.'), 'M13.16');
      return onLine(state, note.cause, note.kind, rule, ...note.misses.map((miss) => targetGrounds(state, miss)));
    }
    case 'ordered':
      return orderRemark(state, note);
    case 'controlEnded':
      if (note.taker.hidden) return undefined;
      return {
        text: t('{card} lets go of what it had taken.', { card: cardOf(state, topOf(note.taker).card).name }),
        ...because(t('Control ends when the Character that took it changes sides.'), 'M17.4'),
      };
    case 'lineEnded': {
      const decks = note.emptyDecks.map((side) =>
        because(t('{player}’s deck is empty.', { player: playerName(side) }), 'M1.7'),
      );
      return onLine(
        state,
        note.cause,
        'didNothing',
        because(t('No part of it could be carried out.'), 'M13.2'),
        ...decks,
      );
    }
    case 'lineBegan':
    case 'stepDeclined':
      return undefined;
  }
}
