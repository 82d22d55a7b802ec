// Why a move is advised: "Wins Mission C, which scores 3 more times." The sentences follow the name of the move.
import type { Reason } from '../../../core/advising.ts';
import { messages } from '../../../words/messages.ts';
import { type ReasonTables, sayReason } from '../../advice-words.ts';
import type { Credit, FactCode } from '../advice/facts.ts';
import { cardById } from '../cards/catalogue.ts';
import type { View } from '../rules/view-types.ts';
import { withVersion } from './advice.ts';

const HAVING = messages({
  winsMission:
    '{later, select, true {{usually, select, true {Usually lets} other {Lets}} you go on to win} other {{usually, select, true {Usually wins} other {Wins}}}} Mission {mission}{left, plural, =0 {, for {points, plural, one {# point} other {# points}}} =2 {, which scores twice more} one {, which scores once more} other {, which scores # more times}}.',
  deniesMission:
    '{later, select, true {{usually, select, true {Usually lets} other {Lets}} you go on to stop} other {{usually, select, true {Usually stops} other {Stops}}}} your opponent from winning Mission {mission}.',
  takesLead:
    '{usually, select, true {Usually takes} other {Takes}} the lead at Mission {mission}, {own} to {theirs}{isTied, select, true { with the Edge} other {}}.',
  endsAhead: '{usually, select, true {Usually ends} other {Ends}} the game with you as the winner.',
  points:
    '{usually, select, true {Usually leaves} other {Leaves}} the score {amount, plural, =0 {more} one {# point more} other {# points more}} in your favour.',
  margin:
    '{usually, select, true {Usually leaves} other {Leaves}} you {amount, plural, =0 {stronger} other {# Power stronger}} at Mission {mission}{lasting, select, true { for next round} other {}}.',
  edge: '{later, select, true {{usually, select, true {Usually leaves} other {Leaves}} you with the Edge} other {{had, select, true {{usually, select, true {Usually keeps} other {Keeps}}} other {{usually, select, true {Usually takes} other {Takes}}}} the Edge}}, which wins ties.',
  income:
    '{usually, select, true {Usually earns} other {Earns}} {amount, plural, =0 {more} other {# more}} Chakra next round.',
  foeIncome:
    '{usually, select, true {Usually leaves} other {Leaves}} your opponent {amount, plural, =0 {less} other {# less}} Chakra next round.',
  cards:
    '{usually, select, true {Usually leaves} other {Leaves}} you {amount, plural, =0 {more cards} one {# more card} other {# more cards}} in hand for later rounds.',
  foeCards:
    '{usually, select, true {Usually leaves} other {Leaves}} your opponent {amount, plural, =0 {fewer cards} one {# card fewer} other {# cards fewer}} in hand.',
  power:
    '{usually, select, true {Usually leaves} other {Leaves}} you {amount, plural, =0 {more} other {# more}} Power in play for next round.',
  defeats:
    '{usually, select, true {Usually defeats} other {Defeats}} {card}{later, select, true { later this round} other {}}.',
  defeatsHidden:
    '{usually, select, true {Usually defeats} other {Defeats}} a hidden enemy at Mission {mission}{later, select, true { later this round} other {}}.',
  defeatsThenUpgrades: '{usually, select, true {Usually defeats} other {Defeats}} {card}, then Upgrades {other}.',
  hides:
    '{usually, select, true {Usually hides} other {Hides}} the enemy {card}{later, select, true { later this round} other {}}.',
  takesControl:
    '{usually, select, true {Usually takes} other {Takes}} control of {card}{later, select, true { later this round} other {}}.',
  returns:
    '{usually, select, true {Usually sends} other {Sends}} the enemy {card} back to hand{later, select, true { later this round} other {}}.',
  movesAway:
    '{usually, select, true {Usually moves} other {Moves}} the enemy {card} away{later, select, true { later this round} other {}}.',
  draws: '{usually, select, true {Usually draws} other {Draws}} {count, plural, one {a card} other {# cards}}.',
  gainsChakra: '{usually, select, true {Usually gains} other {Gains}} {count} Chakra at once.',
  addsTokens:
    '{usually, select, true {Usually adds} other {Adds}} {count, plural, one {a Power token} other {# Power tokens}}.',
  looks: '{usually, select, true {Usually shows} other {Shows}} you what your opponent holds.',
  plays: '{usually, select, true {Usually lets} other {Lets}} you go on to play {card} this round.',
  opensWith: '{usually, select, true {Usually lets} other {Lets}} you play {card} in round 1.',
  upgrades: '{usually, select, true {Usually lets} other {Lets}} you Upgrade to {card} this round.',
  ambushes: '{usually, select, true {Usually sets up} other {Sets up}} the AMBUSH of {card} this round.',
  reveals:
    '{usually, select, true {Usually keeps} other {Keeps}} {card} a secret until you reveal it later this round.',
  playsLast:
    '{usually, select, true {Usually buys} other {Buys}} time, so that you play a Character after your opponent has passed.',
  staysHidden:
    '{usually, select, true {Usually keeps} other {Keeps}} {card} hidden for a later round, earning 1 Chakra meanwhile.',
  holds: '{usually, select, true {Usually keeps} other {Keeps}} {card} in hand for a later round.',
  saves: '{usually, select, true {Usually keeps} other {Keeps}} your {card} safe this round.',
  earlyCards:
    '{usually, select, true {Usually gives} other {Gives}} you {amount, plural, =0 {more Characters} one {# more Character} other {# more Characters}} that you can afford in round 1.',
  handPower:
    '{usually, select, true {Usually gives} other {Gives}} you a hand with {amount, plural, =0 {more} other {# more}} Power in it.',
});

const LACKING = messages({
  winsMission:
    '{usually, select, true {Usually does not} other {Does not}} win Mission {mission}{left, plural, =0 {, worth {points, plural, one {# point} other {# points}}} =2 {, which scores twice more} one {, which scores once more} other {, which scores # more times}}.',
  winsLessOften: 'Wins Mission {mission} less often than the best move does.',
  deniesMission: '{usually, select, true {Usually lets} other {Lets}} your opponent win Mission {mission}.',
  endsAhead: '{usually, select, true {Usually lets} other {Lets}} a win slip.',
  points:
    '{usually, select, true {Usually leaves} other {Leaves}} the score {amount, plural, =0 {more} one {# point more} other {# points more}} in your opponent’s favour.',
  margin:
    '{usually, select, true {Usually leaves} other {Leaves}} you {amount, plural, =0 {weaker} other {# Power weaker}} at Mission {mission}{lasting, select, true { for next round} other {}}.',
  edge: '{had, select, true {{usually, select, true {Usually gives up} other {Gives up}} the Edge} other {{usually, select, true {Usually leaves} other {Leaves}} the Edge to your opponent}}.',
  income:
    '{usually, select, true {Usually earns} other {Earns}} {amount, plural, =0 {less} other {# less}} Chakra next round.',
  foeIncome:
    '{usually, select, true {Usually leaves} other {Leaves}} your opponent {amount, plural, =0 {more} other {# more}} Chakra next round.',
  cards:
    '{usually, select, true {Usually leaves} other {Leaves}} you {amount, plural, =0 {fewer cards} one {# card fewer} other {# cards fewer}} in hand for later rounds.',
  foeCards:
    '{usually, select, true {Usually leaves} other {Leaves}} your opponent {amount, plural, =0 {more cards} one {# more card} other {# more cards}} in hand.',
  power:
    '{usually, select, true {Usually leaves} other {Leaves}} you {amount, plural, =0 {less} other {# less}} Power in play for next round.',
  defeats: '{usually, select, true {Usually does not} other {Does not}} defeat {card}.',
  defeatsHidden:
    '{usually, select, true {Usually does not} other {Does not}} defeat a hidden enemy at Mission {mission}.',
  hides: '{usually, select, true {Usually does not} other {Does not}} hide the enemy {card}.',
  takesControl: '{usually, select, true {Usually does not} other {Does not}} take control of {card}.',
  returns: '{usually, select, true {Usually does not} other {Does not}} send the enemy {card} back to hand.',
  movesAway: '{usually, select, true {Usually does not} other {Does not}} move the enemy {card} away.',
  plays: '{usually, select, true {Usually does not} other {Does not}} get {card} into play face-up this round.',
  opensWith: '{usually, select, true {Usually gives up} other {Gives up}} playing {card} in round 1.',
  upgrades: '{usually, select, true {Usually misses} other {Misses}} the Upgrade to {card} this round.',
  ambushes: '{usually, select, true {Usually misses} other {Misses}} the AMBUSH of {card} this round.',
  holds: '{usually, select, true {Usually does not} other {Does not}} keep {card} in hand for a later round.',
  saves: '{usually, select, true {Usually does not} other {Does not}} keep your {card} safe this round.',
  earlyCards:
    '{usually, select, true {Usually gives} other {Gives}} you {amount, plural, =0 {fewer Characters} one {# Character fewer} other {# Characters fewer}} that you can afford in round 1.',
  handPower:
    '{usually, select, true {Usually gives} other {Gives}} you a hand with {amount, plural, =0 {less} other {# less}} Power in it.',
});

const TABLES: ReasonTables<FactCode, Credit> = { having: HAVING, lacking: LACKING };

/** With its version, if its holder has a namesake in hand or in play. */
function nameIn({ players, characters }: View, id: string): string {
  const { name, type } = cardById(id);
  const zones = players.map(({ hand }, side) => [
    ...hand,
    ...characters.flatMap(({ controller, stack }) => (controller === side ? stack.slice(-1) : [])),
  ]);
  const isShared = zones.some(
    (zone) =>
      zone.some(({ card }) => card === id) &&
      zone.some(({ card }) => card !== null && card !== id && cardById(card).name === name),
  );
  return isShared && type === 'character' ? withVersion(id) : name;
}

export function describeReason(view: View, reason: Reason): string {
  const named = Object.entries(reason.params).filter(([name]) => name === 'card' || name === 'other');
  return sayReason(TABLES, reason, Object.fromEntries(named.map(([name, id]) => [name, nameIn(view, String(id))])));
}
