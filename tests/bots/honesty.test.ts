import { describe, expect, test } from 'vitest';
import { BOT_NAMES } from '../../src/bots/bots.ts';
import { loadBot } from '../../src/bots/load.ts';
import { loadSage } from '../../src/bots/sage/sage.ts';
import { fastRandom } from '../../src/core/random.ts';
import { subject as mythos } from '../mythos/subject.ts';
import { subject as shippuden } from '../shippuden/subject.ts';
import { playGame, turnIn } from './play.ts';

/** Sage's whole search would make this a slow test. */
const SAGE_STEPS = 8;

describe.each([
  { subject: mythos, deals: ['hands', 'hiddenCards'], every: 17 },
  { subject: shippuden, deals: ['two players', 'three players'], every: 50 },
])('$subject.game.id', ({ subject, deals, every }) => {
  const { game } = subject;
  const { rules, heuristics } = game;

  test.each(BOT_NAMES)('%s chooses the same whatever the secrets are', async (bot) => {
    let steps = 0;
    const player = await loadBot(game, bot, () => bot === 'sage' && ++steps > SAGE_STEPS);
    const choiceIn = (state, seat, seed) => {
      steps = 0;
      return player.choose(turnIn(game, state, seat, fastRandom(String(seed))));
    };
    let compared = 0;
    for (const deal of deals) {
      const random = fastRandom(`honesty ${bot} ${deal}`);
      let made = 0;
      playGame(game, subject.deals[deal](random), random, (state, seat) => {
        const { options } = rules.decision(state, seat);
        if (options.length === 1 || made++ % every > 0) return heuristics.policy(state, seat);
        const before = JSON.stringify(state);
        const twin = subject.alterSecrets(state, seat, random);
        const choice = choiceIn(state, seat, made);
        expect(choiceIn(twin, seat, made)).toEqual(choice);
        expect(JSON.stringify(state) === before, 'the state is untouched').toBe(true);
        if (JSON.stringify(twin) !== before) compared++;
        return choice;
      });
    }
    expect(compared).toBeGreaterThan(3);
  });

  // Otherwise the players that a bot imagines would see through each other's hidden cards, and no bluff could work.
  test.each(Object.keys(subject.deals))(
    'the playout policies are legal, and blind to secrets too (%s)',
    async (deal) => {
      const sage = await loadSage(game);
      for (const { policy } of sage ? [heuristics, sage.heuristics] : [heuristics]) {
        const random = fastRandom(`policy ${deal}`);
        playGame(game, subject.deals[deal](random), random, (state, seat) => {
          const choice = policy(state, seat);
          expect(policy(subject.alterSecrets(state, seat, random), seat)).toEqual(choice);
          return choice;
        });
      }
    },
  );

  test.each(Object.keys(subject.deals))(
    'the pilot makes of a state just what it makes of its view (%s)',
    async (deal) => {
      const pilot = await loadBot(game, 'pilot');
      const random = fastRandom(`glance ${deal}`);
      playGame(game, subject.deals[deal](random), random, (state, seat) => {
        const turn = turnIn(game, state, seat, random);
        const choice = pilot.glance(state, seat, turn.decision);
        expect(pilot.choose(turn)).toEqual(choice);
        return choice;
      });
    },
  );

  test.each(['chunin', 'jonin', 'kage', 'sage', 'pilot'] as const)(
    '%s plays a whole game legally, even if stopped at once',
    async (bot) => {
      const random = fastRandom(`legal ${bot}`);
      const hurried = await loadBot(game, bot, () => true);
      const { winners } = playGame(game, subject.deals[deals[1]](random), random, (state, seat) =>
        seat === 0 ? hurried.choose(turnIn(game, state, seat, random)) : heuristics.policy(state, seat),
      );
      expect(winners).not.toEqual([]);
    },
  );
});
