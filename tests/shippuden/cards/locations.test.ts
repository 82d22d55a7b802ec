import { expect } from 'vitest';
import { cardTest, vpBeside } from './card-test.ts';

function rewards(id: string, card: string, expected: number[]) {
  cardTest(id, 'ongoing', `once, after ${card}, Power, Chakra and cards rise by ${expected}`, (lay) => {
    const game = lay({ you: { locations: [id], hand: ['punch', card] } });
    const ability = { kind: 'ability', card: id, ability: 0 } as const;
    expect(game.you.play('punch').refusal(ability)).toEqual({ code: 'requirementUnmet' });
    game.you.play(card);
    const before = game.power;
    game.you.use(id);
    expect([game.power - before, game.chakra, game.you.hand.length]).toEqual(expected);
    expect(game.you.refusal(ability)).toEqual({ code: 'alreadyUsed' });
  });
}

rewards('hidden-leaf-village', 'neji', [0, 0, 1]);
rewards('akatsuki-hideout', 'haku', [0, 0, 1]);
rewards('hidden-sand-village', 'kunai', [0, 0, 1]);
rewards('mount-myoboku', 'kick', [1, 1, 0]);

cardTest('ichiraku-ramen', 'ongoing', '+1 Chakra every turn', (lay) => {
  const game = lay({ you: { locations: ['ichiraku-ramen'] } });
  game.you.use('ichiraku-ramen');
  game.endTurns(2).you.use('ichiraku-ramen');
  expect(game.chakra).toBe(1);
});

cardTest('ichiraku-ramen', 'vp', '1 VP for every two types among the other cards', (lay) => {
  expect(vpBeside(lay, 'ichiraku-ramen', ['kick', 'neji', 'hand-sign'])).toBe(1);
  expect(vpBeside(lay, 'ichiraku-ramen', ['kick', 'neji', 'haku', 'kunai', 'mount-myoboku'])).toBe(3);
});
