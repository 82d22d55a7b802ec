// Why a move is advised: "Reaches the 9 Power needed to defeat Kisame." The sentences follow the name of the move.
import type { Reason } from '../../../core/advising.ts';
import { messages } from '../../../words/messages.ts';
import { type ReasonTables, sayReason } from '../../advice-words.ts';
import type { Credit, FactCode } from '../advice/facts.ts';
import { cardOf } from '../cards/box.ts';
import { CARD_TYPES } from '../effects/vocabulary.ts';
import type { View } from '../rules/view.ts';
import { pointText } from './log.ts';

const HAVING = messages({
  endsAhead:
    '{later, select, true {{usually, select, true {Usually lets} other {Lets}} you end the game this turn} other {{usually, select, true {Usually ends} other {Ends}} the game}}, with you as the winner.',
  playsOn: '{usually, select, true {Usually keeps} other {Keeps}} the game from ending in your defeat.',
  defeats:
    '{isLeft, select, true {{usually, select, true {Usually leaves} other {Leaves}}} other {{usually, select, true {Usually reaches} other {Reaches}}}} the {price} Power needed to defeat {card}.',
  buys: '{isLeft, select, true {{usually, select, true {Usually leaves} other {Leaves}} the {price} Power needed to buy {card} too} other {{usually, select, true {Usually reaches} other {Reaches}} the {price} Power needed to buy {card}}}.',
  gains: '{usually, select, true {Usually gains} other {Gains}} {card} without spending Power.',
  addsVp: '{usually, select, true {Usually adds} other {Adds}} {count} VP.',
  vp: '{usually, select, true {Usually leaves} other {Leaves}} you with {amount, plural, =0 {more} other {# more}} VP.',
  addsPower: '{usually, select, true {Usually adds} other {Adds}} {count} Power.',
  drawsFirst:
    '{usually, select, true {Usually draws} other {Draws}} {count, plural, one {a card} other {# cards}}, so you see more before you buy.',
  fillsPoint: '{usually, select, true {Usually fills} other {Fills}} a Chakra Point, which gives Chakra.',
  affordsNothing: 'There is nothing that you can afford.',
  buysBoth:
    '{usually, select, true {Usually reaches} other {Reaches}} the {price} Power needed to buy both {card} and {other}.',
  foeVp:
    '{usually, select, true {Usually leaves} other {Leaves}} your foes {amount, plural, =0 {fewer} other {# fewer}} VP.',
  power:
    '{usually, select, true {Usually makes} other {Makes}} {amount, plural, =0 {more} other {# more}} Power this turn.',
  chakra:
    '{usually, select, true {Usually makes} other {Makes}} {amount, plural, =0 {more} other {# more}} Chakra this turn.',
  drawn:
    '{usually, select, true {Usually draws} other {Draws}} {amount, plural, =0 {more cards} one {# more card} other {# more cards}} this turn.',
  points:
    '{usually, select, true {Usually fills} other {Fills}} {amount, plural, =0 {more Chakra Points} one {# more Chakra Point} other {# more Chakra Points}}.',
  fillsAll:
    '{later, select, true {{usually, select, true {Usually lets} other {Lets}} you fill all your Chakra Points} other {{usually, select, true {Usually fills} other {Fills}} your last Chakra Point}}.',
  ability: '{usually, select, true {Usually lets} other {Lets}} you use the ability of {card} this turn.',
  destroysWeak:
    '{usually, select, true {Usually rids} other {Rids}} your deck of a weak card{later, select, true { later this turn} other {}}, so you draw your good ones more often.',
  destroysWeakness:
    '{usually, select, true {Usually rids} other {Rids}} you of a Weakness, which costs VP and clogs your hand.',
  deckPower:
    '{usually, select, true {Usually adds} other {Adds}} {amount, plural, =0 {more} other {# more}} Power to your deck for later turns.',
  lean: '{usually, select, true {Usually keeps} other {Keeps}} your deck {amount, plural, =0 {smaller} one {# card smaller} other {# cards smaller}}, so your best cards come round sooner.',
  getsDraw: '{usually, select, true {Usually adds} other {Adds}} a card that draws more cards.',
  getsDestroy: '{usually, select, true {Usually adds} other {Adds}} a card that can destroy your weak cards.',
  getsAttack: '{usually, select, true {Usually adds} other {Adds}} an Attack to your deck.',
  getsDefense: '{usually, select, true {Usually adds} other {Adds}} a Defense against Attacks.',
  getsLocation: '{usually, select, true {Usually adds} other {Adds}} a Location, which stays in play once you play it.',
  getsChakra: '{usually, select, true {Usually adds} other {Adds}} a card that makes Chakra.',
  getsFit: '{usually, select, true {Usually adds} other {Adds}} a card that can fill {point}.',
  foeDiscards:
    '{usually, select, true {Usually makes} other {Makes}} your foes discard {amount, plural, =0 {more cards} one {# more card} other {# more cards}}.',
  avoids: '{usually, select, true {Usually stops} other {Stops}} the Attack of {card} from hitting you.',
  holds: '{usually, select, true {Usually keeps} other {Keeps}} {card} in hand for your turn.',
  handPower:
    '{usually, select, true {Usually leaves} other {Leaves}} {amount, plural, =0 {more} other {# more}} Power in your hand for your turn.',
  starterPoints:
    '{usually, select, true {Usually gives} other {Gives}} you {amount, plural, =0 {more Chakra Points} one {# more Chakra Point} other {# more Chakra Points}} that your starting cards can fill.',
});

const LACKING = messages({
  endsAhead: '{usually, select, true {Usually misses} other {Misses}} the chance to end the game as the winner.',
  playsOn: '{usually, select, true {Usually lets} other {Lets}} the game end in your defeat.',
  defeats: '{usually, select, true {Usually does not} other {Does not}} defeat {card} this turn.',
  buys: '{usually, select, true {Usually does not} other {Does not}} buy {card} this turn.',
  defeatsLessOften: 'Defeats {card} this turn less often than the best move does.',
  gains: '{usually, select, true {Usually does not} other {Does not}} gain {card} for free.',
  vp: '{usually, select, true {Usually leaves} other {Leaves}} you with {amount, plural, =0 {fewer VP} other {# VP fewer}}.',
  foeVp:
    '{usually, select, true {Usually leaves} other {Leaves}} your foes {amount, plural, =0 {more} other {# more}} VP.',
  power:
    '{usually, select, true {Usually makes} other {Makes}} {amount, plural, =0 {less} other {# less}} Power this turn.',
  chakra:
    '{usually, select, true {Usually makes} other {Makes}} {amount, plural, =0 {less} other {# less}} Chakra this turn.',
  drawn:
    '{usually, select, true {Usually draws} other {Draws}} {amount, plural, =0 {fewer cards} one {# card fewer} other {# cards fewer}} this turn.',
  points:
    '{usually, select, true {Usually fills} other {Fills}} {amount, plural, =0 {fewer Chakra Points} one {# Chakra Point fewer} other {# Chakra Points fewer}}.',
  fillsAll: '{usually, select, true {Usually leaves} other {Leaves}} a Chakra Point empty.',
  ability: '{usually, select, true {Usually misses} other {Misses}} the ability of {card} this turn.',
  destroysWeak: '{usually, select, true {Usually does not} other {Does not}} destroy a weak card.',
  destroysWeakness: '{usually, select, true {Usually does not} other {Does not}} destroy a Weakness.',
  deckPower:
    '{usually, select, true {Usually adds} other {Adds}} {amount, plural, =0 {less} other {# less}} Power to your deck for later turns.',
  lean: '{usually, select, true {Usually leaves} other {Leaves}} your deck {amount, plural, =0 {larger} one {# card larger} other {# cards larger}}, so your best cards come round later.',
  getsDraw: '{usually, select, true {Usually adds} other {Adds}} no card that draws more cards.',
  getsDestroy: '{usually, select, true {Usually adds} other {Adds}} no card that can destroy your weak cards.',
  getsAttack: '{usually, select, true {Usually adds} other {Adds}} no Attack to your deck.',
  getsDefense: '{usually, select, true {Usually adds} other {Adds}} no Defense against Attacks.',
  getsLocation: '{usually, select, true {Usually adds} other {Adds}} no Location, which would stay in play.',
  getsChakra: '{usually, select, true {Usually adds} other {Adds}} no card that makes Chakra.',
  getsFit: '{usually, select, true {Usually adds} other {Adds}} no card that can fill {point}.',
  foeDiscards:
    '{usually, select, true {Usually makes} other {Makes}} your foes discard {amount, plural, =0 {fewer cards} one {# card fewer} other {# cards fewer}}.',
  avoids: '{usually, select, true {Usually lets} other {Lets}} the Attack of {card} hit you.',
  holds: '{usually, select, true {Usually leaves} other {Leaves}} you without {card} for your turn.',
  handPower:
    '{usually, select, true {Usually leaves} other {Leaves}} {amount, plural, =0 {less} other {# less}} Power in your hand for your turn.',
  starterPoints:
    '{usually, select, true {Usually gives} other {Gives}} you {amount, plural, =0 {fewer Chakra Points} one {# Chakra Point fewer} other {# Chakra Points fewer}} that your starting cards can fill.',
});

const TABLES: ReasonTables<FactCode, Credit> = { having: HAVING, lacking: LACKING };

export function describeReason(view: View, reason: Reason): string {
  const { card, other, point } = reason.params;
  const type = CARD_TYPES.find((each) => each === point);
  return sayReason(TABLES, reason, {
    ...(typeof card === 'string' && { card: cardOf(view, card).design.name }),
    ...(typeof other === 'string' && { other: cardOf(view, other).design.name }),
    ...(type && { point: pointText(type) }),
  });
}
