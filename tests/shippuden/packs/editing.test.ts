import { expect, test } from 'vitest';
import { BUILT_IN } from '../../../src/games/shippuden/cards/built-in.ts';
import {
  checkDraft,
  type Draft,
  draftIn,
  fromBuiltIn,
  previewOf,
  retitled,
} from '../../../src/games/shippuden/packs/draft.ts';
import { examinePack, readPack } from '../../../src/games/shippuden/packs/read.ts';
import { stepShape } from '../../../src/games/shippuden/packs/shapes.ts';
import { CARD_COLUMNS, planSheet, templateOf } from '../../../src/games/shippuden/packs/sheet.ts';
import { writePack } from '../../../src/games/shippuden/packs/write.ts';
import { readSheetText } from '../../../src/text/spreadsheet.ts';
import {
  asStep,
  CARD_SHAPE,
  resolved,
  type Shape,
  stepName,
} from '../../../src/web/games/shippuden/packs/form-shape.ts';
import { fieldLabel } from '../../../src/web/games/shippuden/packs/labels.ts';

const EMPTY: Draft = { name: 'Mine', cards: [] };
const BOX: Draft = { name: 'Mine', dropStandIns: true, cards: BUILT_IN.map(fromBuiltIn) };
const guard = {
  id: 'guard',
  name: 'Ferry Guard',
  kind: 'main',
  type: 'Ally',
  cost: 3,
  vp: 1,
  play: [{ do: 'power', amount: 2 }],
};

function plan(draft: Draft, csv: string) {
  const sheet = readSheetText(csv, CARD_COLUMNS);
  if ('problem' in sheet) throw new Error(sheet.problem);
  return planSheet(draft, sheet.rows);
}

test('a saved file reads back as the same pack', () => {
  const draft = { ...BOX, name: 'No: #1', cards: [...BOX.cards, { ...guard, name: 'null' }] };
  expect(readPack(writePack(draft)).pack).toEqual({ format: 1, ...draft });
});

test('a draft with problems is saved and opened again, unless that would lose something', () => {
  const open = (text: string) => draftIn(examinePack(text).written, examinePack(text).problems);
  const draft = { ...EMPTY, cards: [{ ...guard, cost: 99, play: [{ do: 'manual' }] }] };
  expect(open(writePack(draft))).toEqual(draft);
  expect(open(`${writePack(draft)}author: Me`)).toBeUndefined();
  expect(open(`${writePack(draft)}    cost: 2`)).toBeUndefined();
});

test('the preview leaves out only what is out of shape', () => {
  const { design } = previewOf({ ...guard, cost: 'dear', colour: 'red' }, 'Mine');
  expect(design).toEqual({ ...guard, cost: undefined });
});

test('a change of kind drops figures that it has no use for, and keeps effects', () => {
  expect(retitled(guard, 'Character')).toEqual({ id: 'guard', name: guard.name, kind: 'character', play: guard.play });
});

test('every step starts in shape, and every field has a label', () => {
  const steps = resolved(resolved(CARD_SHAPE.properties?.play).items).oneOf ?? [];
  const unfinished = steps.filter((shape) => !stepShape.safeParse(asStep(shape, {}, ['play', 0])).success);
  expect(unfinished.map(stepName)).toEqual(['manual']);
  const fieldsIn = ({ properties = {}, items, anyOf = [] as Shape[] }: Shape): string[] => [
    ...Object.keys(properties),
    ...[...Object.values(properties), ...anyOf, ...(items ? [items] : [])].flatMap(fieldsIn),
  ];
  const unlabelled = [CARD_SHAPE, ...steps].flatMap(fieldsIn).filter((field) => fieldLabel(field) === field);
  expect(new Set(unlabelled)).toEqual(new Set(['id', 'name', 'kind', 'type', 'do']));
});

test('a sheet changes figures, keeps effects and leaves empty cells alone', () => {
  const { draft, changes } = plan(
    { ...EMPTY, cards: [guard] },
    'Card;Type;Cost;VP;Qty\nferry guard;;4,0;;x3\nMist;ENEMY;2;−1;',
  );
  expect(draft.cards).toEqual([
    { ...guard, cost: 4, copies: 3 },
    { id: 'mist', name: 'Mist', kind: 'main', type: 'Enemy', cost: 2, vp: -1 },
  ]);
  expect(changes[0]?.fields).toEqual([
    { heading: 'Cost', from: 3, to: 4 },
    { heading: 'Copies', from: undefined, to: 3 },
  ]);
});

test('a known card starts from ours, and a stand-in’s made-up effects are not inherited', () => {
  const csv =
    'Name,Type,Cost,Copies,Level\nNagato,Enemy,11,1,\nSasori,Enemy,9,1,2\nKakashi,Ally,6,2,\nKakashi,Character,,1,\nHand Sign,Hand Sign,1,12,';
  const { draft, problems } = plan(EMPTY, csv);
  expect(problems).toEqual([]);
  expect(draft.cards.map(({ id, play }) => [id, play !== undefined])).toEqual([
    ['nagato', true],
    ['sasori', false],
    ['kakashi', true],
    ['character-kakashi', false],
    ['hand-sign', true],
  ]);
  expect(checkDraft(draft)).toHaveProperty('cards');
});

test('rows that cannot be read are named and left out', () => {
  const { draft, problems } = plan(
    EMPTY,
    'Name,Type,Cost\nA,Ally,1\nA,Ally,2\nB,Hero,1\nC,Ally,1.5\nD,,9\n,Ally,1\nKakashi,,\nTotal,Ally,9',
  );
  expect(draft.cards).toHaveLength(1);
  expect(problems.map(({ row, message }) => `${row} ${message}`).join('\n')).toMatch(
    /^3 .*also in row 2.*\n4 The type.*\n5 Cost.*\n6 .*needs a type.*\n7 .*no name.*\n8 More than one.*\n9 .*a total/,
  );
});

test('the template of a pack changes nothing in it, and holds no formula', () => {
  const draft = { ...BOX, cards: [...BOX.cards, { ...guard, name: '=1+1' }] };
  expect(templateOf(draft)).toContain("'=1+1");
  expect(plan(draft, templateOf(draft))).toEqual({ draft, changes: [], problems: [], unchanged: draft.cards.length });
});
