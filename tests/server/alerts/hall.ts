import { eventAt } from '../../online/event.ts';

/** An event of four, in whose first round Ana meets Ben whatever the draw. */
export async function anaMeetsBen(origin, play) {
  const event = await eventAt(origin, ['Ana', 'Ben', 'Cy', 'Di'], { play, rounds: 1 });
  const { desk, players, must, get } = event;
  const pair = async () => {
    await must(desk, 'pair', { round: 1 });
    const opponent = (await get(players[0])).you.matches[0].players.find(({ id }) => id !== 0).id;
    if (opponent !== 1) await must(desk, 'swap', { round: 1, entrants: [opponent, 1] });
    return (await get(players[0])).you.matches[0].table;
  };
  return { ...event, pair, begin: () => must(desk, 'begin', { round: 1 }) };
}
