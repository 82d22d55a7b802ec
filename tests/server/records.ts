import { commitmentTo, seedOf } from '../../src/core/deal.ts';
import { fastRandom, pick } from '../../src/core/random.ts';
import { READY_MADE } from '../../src/games/mythos/decks/ready-made.ts';
import { findGame } from '../../src/games/registry.ts';
import { STANDARD_OPTIONS } from '../../src/games/shippuden/rules/setup-options.ts';
import { advance, openRecord } from '../../src/host/live-game.ts';

const SETUPS = {
  mythos: { decks: READY_MADE.slice(0, 2), layout: 'slots' },
  shippuden: { players: 2, options: STANDARD_OPTIONS, packs: [] },
};

const key = 'a1'.repeat(32);
export const DEAL = { key, commitment: commitmentTo(key), nonces: ['b2'.repeat(32), 'c3'.repeat(32)] };

/** An online game as it is saved: 30 random choices, of which the second ten are taken back, and then a concession. */
export async function dealtRecord(id) {
  const game = await findGame(id);
  const { rules } = game;
  const record = openRecord(game, SETUPS[id], [{ name: 'Ann' }, { name: 'Bo' }], seedOf(DEAL), { deal: DEAL });
  const { position, figures } = record.opening;
  let live = { state: rules.fromPosition(position), snapshot: { position, figures } };
  const random = fastRandom(id);
  const act = (action) => {
    const next = advance(rules, live, action, () => {});
    live = next.live;
    record.entries.push({ ...action, ...next.consequences });
  };
  const chooseTen = () => {
    for (let made = 0; made < 10; made++) {
      const [seat] = rules.waitingOn(live.state);
      act({ kind: 'choice', seat, choice: pick(rules.decision(live.state, seat).options, random) });
    }
  };
  chooseTen();
  const before = live;
  chooseTen();
  record.entries.push({ kind: 'askTakeBack', seat: 0 }, { kind: 'takeBack', keep: 10, seat: 0 });
  live = before;
  chooseTen();
  act({ kind: 'call', call: { kind: 'concede', seat: 1 } });
  return JSON.parse(JSON.stringify(record));
}
