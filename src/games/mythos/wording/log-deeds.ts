// The log's lines for what was done to a Character.
import { playerNoun, type Voice } from '../../../core/voice.ts';
import { type Label, messages } from '../../../words/messages.ts';
import type { Filler } from '../../../words/phrase.ts';
import type { MythosEvent, Who } from '../rules/events.ts';
import { nounLike } from './lexicon.ts';
import { listOf, type Noun, type Part, type Phrase, say } from './phrase.ts';
import { fatesText } from './static-lines.ts';

type Tellings = Record<'byCard' | 'byItself' | 'byRule', Label>;

const DEEDS = {
  moved: messages({
    byCard: '{card} moved {target} from Mission {from} to {to}.',
    byItself: '{card} moved itself from Mission {from} to {to}.',
    byRule: '{target} was moved from Mission {from} to {to}.',
  }),
  hidden: messages({ byCard: '{card} hid {target}.', byItself: '{card} hid itself.', byRule: '{target} was hidden.' }),
  defeated: messages({
    byCard: '{card} defeated {target}{to, select, hand {, who went back to hand} other {}}.',
    byItself: '{card} defeated itself{to, select, hand {, and went back to hand} other {}}.',
    byRule: '{target} was defeated{to, select, hand {, and went back to hand} other {}}.',
  }),
  returned: messages({
    byCard: '{card} returned {target} to hand.',
    byItself: '{card} returned itself to hand.',
    byRule: '{target} was returned to hand.',
  }),
  replaced: messages({
    byCard: '{card} kept {target} from being {fate}.',
    byItself: '{card} kept itself from being {fate}.',
    byRule: '{target} was kept from being {fate}.',
  }),
  suppressed: messages({
    byCard: '{card} set {target} to 0 Power.',
    byItself: '{card} set itself to 0 Power.',
    byRule: '{target} was set to 0 Power.',
  }),
  discardedFromStack: messages({
    byCard: '{card} stripped {target} of {cards}.',
    byItself: '{card} stripped itself of {cards}.',
    byRule: '{target} was stripped of {cards}.',
  }),
  control: messages({
    byCard: '{card} put {target} under {player_person, select, you {your} other {{player}’s}} control.',
    byItself: '{card} put itself under {player_person, select, you {your} other {{player}’s}} control.',
    byRule: '{target} was put back under {player_person, select, you {your} other {{player}’s}} control.',
  }),
} satisfies Record<string, Tellings>;

export function named({ card, side }: Who, voice: Voice): Noun {
  if (card) return nounLike('character', [{ card }]);
  const player: Noun = playerNoun(voice, side);
  return nounLike(
    'character',
    say('{player_person, select, you {your} other {{player}’s}} hidden Character', { player }),
  );
}

/** Undefined for an event that is better told as what a player did. */
export function deedLine(event: Extract<MythosEvent, { who: Who }>, voice: Voice): Phrase | undefined {
  const { who, cause } = event;
  const doer = cause === undefined ? 'byRule' : cause.character === who.id ? 'byItself' : 'byCard';
  const target = named(who, voice);
  const card = cause ? [{ card: cause.card }] : [];
  const told = (tellings: Tellings, values?: Record<string, Filler<Part>>): Phrase =>
    say(tellings[doer], { card, target, ...values });
  switch (event.type) {
    case 'tokens': {
      const tokens = say('{count, plural, one {# Power token} other {# Power tokens}}', {
        count: Math.abs(event.amount),
      });
      const values = { card, target, tokens };
      if (doer !== 'byCard')
        return say(event.amount < 0 ? '{target} lost {tokens}.' : '{target} gained {tokens}.', values);
      return say(
        event.amount < 0 ? '{card} removed {tokens} from {target}.' : '{card} put {tokens} on {target}.',
        values,
      );
    }
    case 'moved':
      return told(DEEDS.moved, { from: who.mission, to: event.to });
    case 'defeated': {
      const face = who.card ? undefined : event.card;
      if (!face) return told(DEEDS.defeated, { to: event.to });
      if (doer !== 'byCard') return say('{target} was defeated, {face}.', { target, face: { card: face } });
      return told(DEEDS.defeated, { target: say('{target}, {face}', { target, face: { card: face } }), to: event.to });
    }
    case 'replaced':
      return told(DEEDS.replaced, { fate: fatesText([event.fate], target) });
    case 'discardedFromStack':
      return told(DEEDS.discardedFromStack, { cards: listOf(event.cards) });
    case 'control':
      return told(DEEDS.control, { player: playerNoun<Part>(voice, event.side) });
    case 'hidden':
    case 'returned':
    case 'suppressed':
      return told(DEEDS[event.type]);
    default:
      return undefined;
  }
}
