// Lists the Mythos card lines that random games never reach: npm run bench:lines -- [games] [seed]
import { present } from '../src/core/assert.ts';
import { fastRandom, pick, seedFrom } from '../src/core/random.ts';
import type { CardId } from '../src/games/mythos/cards/card.ts';
import { CARDS, cardById, SET_SIZES } from '../src/games/mythos/cards/catalogue.ts';
import { setupDealer } from '../src/games/mythos/decks/setup-dealer.ts';
import type { MythosEvent } from '../src/games/mythos/rules/events.ts';
import { rules } from '../src/games/mythos/rules/rules.ts';
import { type State, topOf } from '../src/games/mythos/rules/state.ts';
import { cardLines } from '../src/games/mythos/wording/card-text.ts';

const [count = '100000', seed = '1'] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(count)) {
  console.error(`The number of games must be a whole number from 1, not "${count}".`);
  process.exit(2);
}

const caused = new Set<string>();
const stood = new Set<CardId>();

function hear(event: MythosEvent, state: State): void {
  if (event.type === 'roundBegan') stood.add(event.card);
  if (!event.cause || event.type === 'declined') return;
  caused.add(`${event.cause.card} ${event.cause.line}`);
  // A line that only changes when another triggers has no steps, so no event names it.
  for (const frame of state.frames) {
    if (frame.kind !== 'effect' || frame.card !== event.cause.card) continue;
    const line = cardById(frame.card).lines[frame.line];
    if (line?.mode === 'modifier' && line.how === 'asMain') caused.add(`${frame.card} ${frame.line}`);
  }
}

const deal = setupDealer([], Object.keys(SET_SIZES).map(Number));
for (let game = 1; game <= Number(count); game++) {
  const random = fastRandom(`${seed}/${game}`);
  const state = rules.start(deal([0, 1], random), seedFrom(random));
  for (let [seat] = rules.waitingOn(state); seat !== undefined; [seat] = rules.waitingOn(state)) {
    rules.apply(state, seat, pick(rules.decision(state, seat).options, random), (event) => hear(event, state));
    for (const character of state.characters) if (!character.hidden) stood.add(topOf(character).card);
    for (const { card } of state.attachments) stood.add(card);
  }
}

const unreached = CARDS.flatMap((card) =>
  card.lines.flatMap(({ mode, tag }, index) => {
    if (mode === 'static' ? stood.has(card.id) : caused.has(`${card.id} ${index}`)) return [];
    const why = mode === 'static' ? 'never stood face-up in play' : 'never caused an event';
    const { text } = present(cardLines(card)[index], 'line');
    return [`${card.id} ${card.name}, line ${index + 1}, ${why}: ${tag} ${text}`];
  }),
);
for (const line of unreached) console.log(line);
console.log(`${unreached.length} of ${CARDS.flatMap(({ lines }) => lines).length} lines unreached in ${count} games`);
