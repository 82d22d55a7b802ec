// M18: every copier against every line of both sets.
import { describe, expect, test } from 'vitest';
import { CARDS, deckCard } from '../../../src/games/mythos/cards/catalogue.ts';
import { carrying, hidden, hostile, lastTurn, scenario, stack, withTokens } from '../scenario.ts';
import { madeUp } from './made-up.ts';

const CHARACTERS = CARDS.filter(({ type }) => type === 'character');
/** M18.2 and M18.6, by card and line: those that repeat another, and those that copy. */
const NEVER = ['1-058 1', '1-112 1', '2-005 1', '2-013 1', '2-149 1', '1-016 0', '1-062 0'];

const PLAIN = madeUp();
const ALLY = madeUp({ faction: 'Leaf Village', keywords: ['Team 7', 'Team 8', 'Team 10', 'Sound Four', 'Hokage'] });
const RIVAL = madeUp({ faction: 'Leaf Village', keywords: ['Summon', 'Tailed Beast'], cost: 2, power: 3 });

const namesakes = new Map<string, string>();
function plainlyNamed(name: string) {
  if (!namesakes.has(name)) namesakes.set(name, madeUp({ name }));
  return namesakes.get(name);
}

/** Gives most lines something to do on D. */
function board({
  you = [],
  foe = [],
  youElsewhere = [],
  foeElsewhere = [],
  hand = [],
  stripped = [],
  hasPlayed = true,
}) {
  const cards = ['1-009', '1-094', '2-080', '1-063', '2-019', '1-100'];
  return {
    you: {
      chakra: 20,
      hasPlayed,
      hand: [...hand, ...cards],
      deck: cards,
      discard: ['2-020', '2-079'],
      D: [...you, ALLY, hidden('2-048')],
      C: youElsewhere,
    },
    foe: {
      hand: ['1-086'],
      deck: ['1-086'],
      discard: stripped,
      D: [...foe, lastTurn(withTokens(1, RIVAL), 'played', 'moved', 'discounted'), carrying(hidden('2-020'), '2-079')],
      C: foeElsewhere,
    },
  };
}

/** Gives the first answer to each question until one of these is asked. */
function answerUntil(game, ...kinds: string[]) {
  for (;;) {
    const [who, kind] = game.waiting.split(': ');
    if (kinds.includes(kind)) return kind;
    game[who].choose(game[who].options[0]);
  }
}

const linesOffered = ({ options }, card) => options.filter((option) => option.card === card).map(({ line }) => line);
const linesCopied = ({ events }) => events.flatMap(({ copied }) => (copied ? [copied.line] : []));

const WAYS = [
  { revealed: false, upgraded: false },
  { revealed: true, upgraded: false },
  { revealed: false, upgraded: true },
  { revealed: true, upgraded: true },
];

const COPIERS = {
  '1-016': {
    reaches: ({ cost }, { upgraded }) => upgraded || cost <= 4,
    source: (card) => ({ foeElsewhere: [card] }),
  },
  '1-062': {
    reaches: ({ keywords }, { revealed }) => revealed && keywords.includes('Sound Four'),
    source: (card) => ({ youElsewhere: [card] }),
  },
  '1-106': {
    reaches: (_, { upgraded }) => upgraded,
    source: (card) => ({ foeElsewhere: [stack(card, PLAIN)] }),
    afterwards: (card) => ({ foeElsewhere: [PLAIN], stripped: [card] }),
  },
};

/** With `primed`, it is the first card and the Character that the source's DUEL names is there. */
function arrive(card: string, source, placed, { revealed, upgraded, primed }) {
  const host = plainlyNamed(deckCard(card).name);
  const game = scenario(
    board({
      ...placed,
      hasPlayed: !primed,
      hand: revealed ? [] : [card],
      you: [...(upgraded ? [host] : []), ...(revealed ? [hidden(card)] : [])],
      foe: primed ? source.lines.flatMap(({ duel }) => (duel ? [plainlyNamed(duel)] : [])) : [],
    }),
  );
  const onto = upgraded ? game.you.find(host) : undefined;
  game.you.choose(
    revealed
      ? { kind: 'reveal', character: game.you.find(card, 'D'), onto }
      : { kind: 'play', card, mission: 'D', onto },
  );
  return game;
}

/** M18.2 to M18.5. */
function copyable(copier: string, source, way) {
  const meets = ({ tag, duel }) =>
    ({
      MAIN: true,
      AMBUSH: way.revealed,
      UPGRADE: way.upgraded && copier === '1-062',
      'FIRST STRIKE': way.primed,
      DUEL: way.primed || duel === deckCard(copier).name,
    })[tag];
  if (!COPIERS[copier].reaches(source, way)) return [];
  return source.lines.flatMap((line, index) =>
    line.mode === 'instant' && meets(line) && !NEVER.includes(`${source.id} ${index}`) ? [index] : [],
  );
}

function outcome({ view: { characters, attachments, players, edge } }) {
  return JSON.stringify({ characters, attachments, players, edge });
}

describe.each(Object.keys(COPIERS))('%s', (copier) => {
  const { source: placed, afterwards = placed } = COPIERS[copier];

  test('is offered exactly the lines that M18 allows', () => {
    for (const source of CHARACTERS) {
      for (const way of WAYS.flatMap((each) => [false, true].map((primed) => ({ ...each, primed })))) {
        const game = arrive(copier, source, placed(source.id), way);
        // 1-106 must copy once he has stripped a card (M13.23), so a lone line is taken unasked.
        const offered =
          answerUntil(game, 'copy', 'turn') === 'copy' ? linesOffered(game.you, source.id) : linesCopied(game);
        expect(offered, `${source.id} ${JSON.stringify(way)}`).toEqual(copyable(copier, source, way));
      }
    }
  });

  test('M18.5: each copy ends as it would if the line were printed on the copier', () => {
    const way = { revealed: true, upgraded: true, primed: true };
    const { id: _id, ...face } = deckCard(copier);
    const acted = CHARACTERS.flatMap((source) =>
      copyable(copier, source, way).map((line) => {
        const game = arrive(copier, source, placed(source.id), way);
        if (answerUntil(game, 'copy', 'turn') === 'copy') game.you.line(source.id, line);
        answerUntil(game, 'turn');
        expect(linesCopied(game)).toEqual([line]);
        const printed = madeUp({ ...face, lines: [source.lines[line]] });
        const twin = arrive(printed, source, afterwards(source.id), way);
        answerUntil(twin, 'turn');
        const expected = JSON.parse(outcome(twin).replaceAll(printed, copier));
        expect(JSON.parse(outcome(game)), `${source.id} line ${line}`).toEqual(expected);
        return game.events.some(({ cause }) => cause?.card === source.id && cause.line === line);
      }),
    );
    // Agreeing on nothing would prove little.
    expect(acted.filter(Boolean).length).toBeGreaterThan(acted.length * 0.6);
  });
});

test.each([
  ['hidden', hidden('1-017')],
  ['blanked', carrying('1-017', hostile('2-083'))],
  ['covered', stack('1-086', '1-017')],
  ["an Attachment's", carrying('1-086', '2-081')],
])('M18.1: a line that is %s is not offered', (_, piece) => {
  const game = scenario({ you: { hand: ['1-016'], deck: ['1-009'] }, foe: { D: [piece] } });
  game.you.play('1-016', 'D');
  expect(game.waiting).toBe('foe: turn');
});

test("M18.5: a DUEL line needs its Character in the copier's Mission, not in the source's", () => {
  const game = scenario({ you: { hand: ['1-016'] }, foe: { C: ['2-078', '1-055'] } });
  game.you.play('1-016', 'D');
  expect(game.waiting).toBe('foe: turn');
});

describe('2-108', () => {
  const duellists = CHARACTERS.filter(({ lines }) => lines.some(({ tag }) => tag === 'DUEL'));

  function won(pieces) {
    const layout = board(pieces);
    const game = scenario({ ...layout, you: { ...layout.you, onMission: { C: '2-108' }, C: ['1-134'] } });
    return game.endActions();
  }

  test.each(duellists.map((card) => [card.id, card]))(
    'has %s use a DUEL line only if it is an Instant',
    (id, { lines }) => {
      const game = won({ you: [withTokens(1, id)] });
      const source = game.you.find(id);
      const instants = lines.flatMap(({ tag, mode }, index) => (tag === 'DUEL' && mode === 'instant' ? [index] : []));
      const offered = answerUntil(game, 'activate', 'turn') === 'activate' ? linesOffered(game.you, id) : [];
      expect(offered).toEqual(instants);
      answerUntil(game, 'turn');
      const strays = game.events.filter(({ cause }) => cause?.card === id && cause.character !== source);
      expect(strays).toEqual([]);
    },
  );

  test("resolves in the Character's own Mission, with no opponent named there", () => {
    const game = won({ you: ['2-128'], foe: [withTokens(7, PLAIN)] });
    game.you.line('2-128', 1);
    expect(game.foe.discard).toEqual([PLAIN]);
  });

  test('offers nothing of a hidden, blanked or enemy Character', () => {
    const game = won({ you: [hidden('2-148'), carrying('2-147', hostile('2-083'))], foe: ['2-119'] });
    expect(answerUntil(game, 'activate', 'turn')).toBe('turn');
  });
});
