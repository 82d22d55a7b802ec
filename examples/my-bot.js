// A Mythos bot that tries each option in an imagined game, and takes the one that leaves it leading the most points.
// Run it with: shinobi simulate mythos --bots examples/my-bot.js,random

/** @param {import('shinobi-table').View<'mythos'>} view @param {number} seat */
function worth({ missions, players }, seat) {
  let total = players[seat].chakra / 10;
  for (const { value, leader, power } of missions) {
    if (leader !== null) total += leader === seat ? value : -value;
    total += (power[seat] - power[1 - seat]) / 4;
  }
  return total;
}

/** @type {import('shinobi-table').Bot<'mythos'>} */
export default function choose(turn) {
  // Mulligans and the questions that cards ask are left to a built-in bot.
  if (turn.prompt.kind !== 'turn') return turn.ask('genin');

  const world = turn.imagine();
  const now = worth(turn.view(), turn.seat);
  const worths = turn.options.map((option) => {
    if (option.kind === 'pass') return now;
    const game = world.clone();
    game.choose(option);
    return worth(game.view(turn.seat), turn.seat);
  });
  return turn.options[worths.indexOf(Math.max(...worths))];
}
