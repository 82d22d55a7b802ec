import { Document, isMap, isSeq, type Node, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import { ENGLISH, language, setLanguage } from '../../../words/language.ts';
import { BUILT_IN } from '../cards/built-in.ts';
import type { CardDesign } from '../cards/card.ts';
import { cardText } from '../wording/card-text.ts';
import { EXPORT_PREAMBLE, provenanceNote } from '../wording/pack-problems.ts';
import { type Draft, type DraftCard, fromBuiltIn, titleOf } from './draft.ts';
import { PACK_FORMAT } from './shapes.ts';

function asWritten(card: DraftCard): object {
  const { id, name, kind: _kind, type: _type, ...rest } = card;
  return { id, name, type: titleOf(card), ...rest };
}

/** Short enough to read on one line. */
function isSmall(node: YAMLMap | YAMLSeq): boolean {
  return JSON.stringify(node).length <= 90 && !(isSeq(node) && node.items.some(isMap));
}

function cardNode(document: Document, written: DraftCard): Node {
  const card = document.createNode(asWritten(written), { aliasDuplicateObjects: false });
  visit(card, {
    Collection(_, node) {
      node.flow = node !== card && isSmall(node);
    },
  });
  card.spaceBefore = true;
  return card;
}

/** A draft with problems is written too, so that it can be finished elsewhere. */
export function writePack({ name, dropStandIns, cards }: Draft): string {
  const document = new Document({ format: PACK_FORMAT, name, dropStandIns });
  document.set(
    'cards',
    cards.map((card) => cardNode(document, card)),
  );
  return document.toString({ lineWidth: 0 });
}

/** In English, like the rest of the file. */
function commentOn(design: CardDesign): string {
  const chosen = language();
  setLanguage(ENGLISH);
  try {
    return [provenanceNote(design), cardText(design)].join('\n').trim();
  } finally {
    setLanguage(chosen);
  }
}

/** The built-in box as a pack file, for someone with the printed cards to correct. */
export function boxAsPack(): string {
  // With the stand-ins dropped, deleting one from the file takes it out of the game.
  const document = new Document({ format: PACK_FORMAT, name: 'My box', dropStandIns: true });
  const cards = BUILT_IN.map((design) => {
    const card = cardNode(document, fromBuiltIn(design));
    card.commentBefore = commentOn(design).replace(/^/gm, ' ');
    return card;
  });
  document.set('cards', cards);
  document.commentBefore = EXPORT_PREAMBLE.replace(/^/gm, ' ');
  return document.toString({ lineWidth: 0 });
}
