// What each sentence of advice claims, worked out again from the engine's own events and states.
// A deed gives false, or the values that its sentence must carry. A measure gives a number, of which more is better.
import { deckCardOf } from '../../src/games/mythos/cards/pinned.ts';
import { leaderOf, totalsAt } from '../../src/games/mythos/rules/queries.ts';
import { ranksInPlay } from '../../src/games/mythos/rules/state.ts';
import { cardOf } from '../../src/games/shippuden/cards/box.ts';
import { vpOf } from '../../src/games/shippuden/rules/counts.ts';

/** A line, played again. `end` and `events` stop where the round or turn closes, and `last` is after every move. */
export function replayed({ rules }, seat: number, before, moves, closing: string) {
  const last = rules.clone(before);
  const [actions, paid] = [[], []];
  let [end, open] = [];
  const finish = () => {
    open.state = rules.clone(last);
    open = undefined;
  };
  for (const move of moves) {
    if (!open && !end) {
      open = { seat: move.seat, events: [] };
      actions.push(open);
    }
    rules.apply(last, move.seat, move.choice, (event) => {
      open?.events.push(event);
      if (end && event.type === 'income') paid.push(event.amount);
      if (event.type !== closing || end) return;
      finish();
      end = actions.at(-1).state;
    });
    if (open && last.frames.length === 0) finish();
  }
  const events = actions.flatMap((action) => action.events);
  const [{ events: direct, state: next }] = actions;
  return { me: seat, foe: 1 - seat, before, next, end: end ?? last, last, actions, events, direct, paid };
}

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
const ofType = (events, type: string) => events.filter((event) => event.type === type);
const idsIn = ({ hand }) => hand.map(({ card }) => card);
const scoringsOf = ({ events }, mission) => ofType(events, 'scored').filter((event) => event.mission === mission);
/** The move is the choice of a hand, or acts only at other Missions. */
function onlyLeadsTo({ before, direct }, mission) {
  const scoring = direct.findIndex(({ type }) => type === 'scored' || type === 'roundBegan');
  const places = (scoring < 0 ? direct : direct.slice(0, scoring)).flatMap(({ type, to, who }) =>
    type === 'moved' ? to : (who?.mission ?? []),
  );
  return before.phase === 'mulligan' || (places.length > 0 && !places.includes(mission));
}
const inOwnActions = ({ actions, me }) =>
  actions.flatMap(({ seat, events }, index) =>
    seat === me && (index === 0 || events[0]?.type !== 'passed') ? events : [],
  );
const playsOf = (line, card) =>
  ofType(inOwnActions(line), 'played').filter(({ who }) => who.side === line.me && who.card === card);
const gain =
  (type: string, sideOf) =>
  (line, { count }) => {
    const scoring = line.direct.findIndex((event) => event.type === 'scored' || event.type === 'roundBegan');
    const gains = ofType(scoring < 0 ? line.direct : line.direct.slice(0, scoring), type);
    return (
      sum(
        gains
          .filter((event) => sideOf(event) === line.me && (type !== 'drew' || event.cause))
          .map(({ amount }) => amount),
      ) === count
    );
  };
const blow =
  (type: string) =>
  (line, { card, mission }) => {
    const event = ofType(inOwnActions(line), type).find(
      ({ who }) => who.side === line.foe && who.card === card && (card || who.mission === mission),
    );
    return event !== undefined && { later: !line.direct.includes(event) };
  };
const openingHand = ({ next, me }) =>
  idsIn(next.players[me])
    .slice(0, 5)
    .map((card) => deckCardOf(next, card));

export const MYTHOS_CLAIMS = {
  winsMission: (line, { mission }) => {
    const scorings = scoringsOf(line, mission);
    const left = 4 - line.end.round;
    const points = left ? 0 : sum(scorings.map(({ amount }) => amount));
    return scorings[0]?.winner === line.me && { left, points, later: onlyLeadsTo(line, mission) };
  },
  deniesMission: (line, { mission }) =>
    scoringsOf(line, mission).every(({ winner }) => winner !== line.foe) && { later: onlyLeadsTo(line, mission) },
  takesLead: ({ before, next, me, foe }, { mission }) => {
    const [was, is] = [totalsAt(before, mission), totalsAt(next, mission)];
    return (
      leaderOf(before, was) !== me &&
      leaderOf(next, is) === me && { own: is[me], theirs: is[foe], isTied: is[me] === is[foe] }
    );
  },
  margin: (line, { mission, lasting }) => {
    const totals = lasting ? totalsAt(line.end, mission) : scoringsOf(line, mission)[0].totals;
    return totals[line.me] - totals[line.foe];
  },
  endsAhead: ({ last, me }) => last.result?.winners[0] === me,
  points: ({ end, me, foe }) => end.players[me].points - end.players[foe].points,
  edge: ({ before, end, me }) => end.edge === me && { had: before.edge === me },

  income: ({ paid, me }) => paid[me],
  foeIncome: ({ paid, foe }) => -paid[foe],
  cards: ({ end, me }) => end.players[me].hand.length,
  foeCards: ({ end, foe }) => -end.players[foe].hand.length,
  power: ({ end, me }) => sum(ranksInPlay(end).map((mission) => totalsAt(end, mission)[me])),
  defeats: blow('defeated'),
  defeatsHidden: blow('defeated'),
  hides: blow('hidden'),
  takesControl: blow('control'),
  returns: blow('returned'),
  movesAway: blow('moved'),
  defeatsThenUpgrades: (line, { card, other }) => {
    const defeat = line.events.findIndex((event) => event.type === 'defeated' && event.who.card === card);
    return (
      defeat >= 0 &&
      ofType(line.events.slice(defeat), 'played').some(({ who, onto }) => who.side === line.me && onto === other)
    );
  },
  draws: gain('drew', ({ side }) => side),
  gainsChakra: gain('chakra', ({ side }) => side),
  addsTokens: gain('tokens', ({ who }) => who.side),
  looks: ({ direct, me }) => ofType(direct, 'lookedAtHand').some(({ side }) => side === me),
  plays: (line, { card }) => playsOf(line, card).length > 0,
  opensWith: (line, { card }) => line.end.round === 1 && playsOf(line, card).length > 0,
  upgrades: (line, { card }) => playsOf(line, card).some(({ onto }) => onto),
  reveals: (line, { card }) => playsOf(line, card).some(({ from }) => from === 'hidden'),
  ambushes: (line, { card }) =>
    playsOf(line, card).some(({ from }) => from === 'hidden') &&
    JSON.stringify(deckCardOf(line.end, card).lines).includes('AMBUSH'),
  playsLast: ({ events, me, foe }) => {
    const passed = events.findIndex(({ type, side }) => type === 'passed' && side === foe);
    return passed >= 0 && ofType(events.slice(passed), 'played').some(({ who }) => who.side === me && who.card);
  },
  staysHidden: ({ before, end, me }, { card }) =>
    end.characters.some(
      ({ id, hidden, controller, stack }) =>
        id >= before.nextId && hidden && controller === me && stack.at(-1).card === card,
    ),
  holds: ({ end, me }, { card }) => idsIn(end.players[me]).includes(card),
  saves: ({ before, events, me }, { card }) =>
    before.characters.some(
      ({ id, controller, stack }) =>
        controller === me &&
        stack.at(-1).card === card &&
        !events.some(({ type, who }) => who?.id === id && /^(defeated|returned|duplicate|control|hidden)$/.test(type)),
    ),
  earlyCards: (line) => openingHand(line).filter(({ type, cost }) => type === 'character' && cost <= 5).length,
  handPower: (line) => sum(openingHand(line).map(({ power }) => power)),
};

const own = (events, me: number, type: string) => ofType(events, type).filter(({ seat }) => seat === me);
const total =
  (type: string) =>
  ({ events, me }) =>
    sum(own(events, me, type).map(({ amount }) => amount));
const atOnce =
  (type: string) =>
  ({ direct, me }) => ({ count: total(type)({ events: direct, me }) });
const scoreOf = (state, seat: number) => vpOf(state, state.players[seat].owned);
const takenBy = ({ events, me }) => [...own(events, me, 'bought'), ...own(events, me, 'gained')];
const trait = (has) => (line, params) => takenBy(line).some(({ card }) => has(cardOf(line.end, card).design, params));
const says = (step: string) =>
  trait((design) => JSON.stringify({ ...design, groupAttack: [] }).includes(`"do":"${step}"`));
const purchase = ({ events, me }, { card }) => {
  const event = own(events, me, 'bought').find((each) => each.card === card);
  return event !== undefined && { price: event.price };
};
const printedPower = (state, cards: string[]) =>
  sum(
    cards
      .flatMap((card) => cardOf(state, card).design.play ?? [])
      .map((step) => (step.do === 'power' && Number.isInteger(step.amount) ? step.amount : 0)),
  );
const pointsIn = (state, seat: number) => {
  const { character, partner } = state.players[seat];
  return cardOf(state, partner ?? character).design.points ?? [];
};
const destroyedBy = ({ events, me }) => own(events, me, 'destroyed').filter(({ from }) => from !== 'lineUp');

export const SHIPPUDEN_CLAIMS = {
  endsAhead: ({ before, last, me }) =>
    last.result?.winners.join() === `${me}` && last.turn.number === before.turn.number,
  playsOn: ({ last, me }) => !last.result || last.result.winners.includes(me),
  vp: ({ end, me }) => scoreOf(end, me),
  foeVp: ({ end, me }) => -sum(end.players.map((_, seat) => (seat === me ? 0 : scoreOf(end, seat)))),
  addsVp: ({ before, next, me }, { count }) => scoreOf(next, me) - scoreOf(before, me) === count,
  addsPower: atOnce('power'),
  drawsFirst: atOnce('drew'),
  fillsPoint: ({ direct, me }) => own(direct, me, 'played').some(({ point }) => point),
  affordsNothing: ({ before }) =>
    [...before.lineUp, before.archenemy].every(
      (card) => !card || before.turn.discounts.length > 0 || cardOf(before, card).cost > before.turn.power,
    ),
  power: total('power'),
  chakra: total('chakra'),
  drawn: total('drew'),
  points: ({ events, me }) => own(events, me, 'played').filter(({ point }) => point).length,
  fillsAll: ({ before, events, direct, me }) => {
    const room = pointsIn(before, me).length - before.turn.played.filter(({ point }) => point !== null).length;
    const last = own(events, me, 'played').filter(({ point }) => point)[room - 1];
    return last !== undefined && { later: !direct.includes(last) };
  },
  ability: ({ events, me }, { card }) => own(events, me, 'ability').some((event) => event.card === card),
  foeDiscards: ({ events, me }) =>
    sum(
      ofType(events, 'discarded').map(({ seat, from, cards }) => (seat !== me && from === 'hand' ? cards.length : 0)),
    ),
  defeats: (line, params) => params.card === line.before.archenemy && purchase(line, params),
  buys: purchase,
  buysBoth: (line, { card, other, price }) => {
    const [one, second] = [purchase(line, { card }), purchase(line, { card: other })];
    return one && second && line.before.turn.power + total('power')(line) >= price;
  },
  gains: ({ events, me }, { card }) => own(events, me, 'gained').some((event) => event.card === card),
  getsDraw: trait(({ play = [] }) => play.some((step) => step.do === 'draw')),
  getsChakra: trait(({ play = [] }) => play.some((step) => step.do === 'chakra')),
  getsDestroy: says('destroy'),
  getsAttack: says('attack'),
  getsDefense: trait(({ defense }) => defense),
  getsLocation: trait(({ type }) => type === 'Location'),
  getsFit: (line, params) =>
    pointsIn(line.before, line.me).includes(params.point) &&
    trait(({ type, kind }, { point }) => (kind === 'archenemy' ? 'Enemy' : type) === point)(line, params),
  deckPower: (line) =>
    printedPower(
      line.end,
      takenBy(line).map(({ card }) => card),
    ),
  lean: ({ end, me }) => -end.players[me].owned.length,
  destroysWeakness: (line) => destroyedBy(line).some(({ card }) => card === 'weakness'),
  destroysWeak: (line) => {
    const event = destroyedBy(line).find(
      ({ card }) => card === 'weakness' || cardOf(line.end, card).kind === 'starter',
    );
    return event !== undefined && { later: !line.direct.includes(event) };
  },
  avoids: ({ direct, me }) => own(direct, me, 'defended').length > 0,
  holds: ({ next, me }, { card }) => next.players[me].hand.includes(card),
  handPower: ({ next, me }) => printedPower(next, next.players[me].hand),
  starterPoints: ({ next, me }) => pointsIn(next, me).filter((point) => point === 'Starter').length,
};
