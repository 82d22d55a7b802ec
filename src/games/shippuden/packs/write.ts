import { Document, isMap, isSeq, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import { BUILT_IN } from '../cards/built-in.ts';
import type { CardDesign } from '../cards/card.ts';
import { cardText } from '../wording/card-text.ts';
import { EXPORT_PREAMBLE, standingText } from '../wording/pack-problems.ts';
import { unvouched } from './provenance.ts';
import { cardShape, PACK_FORMAT } from './shapes.ts';

const TITLES: Partial<Record<CardDesign['kind'], string>> = { character: 'Character', archenemy: 'Archenemy' };

function asWritten(design: CardDesign): object {
  const { id, name, kind, type, ...rest } = cardShape.parse(unvouched(design));
  return { id, name, type: TITLES[kind] ?? type, ...rest };
}

/** Short enough to read on one line. */
function isSmall(node: YAMLMap | YAMLSeq): boolean {
  return JSON.stringify(node).length <= 90 && !(isSeq(node) && node.items.some(isMap));
}

/** The built-in box as a pack file, for someone with the printed cards to correct. */
export function boxAsPack(): string {
  // With the stand-ins dropped, deleting one from the file takes it out of the game.
  const document = new Document({ format: PACK_FORMAT, name: 'My box', dropStandIns: true });
  const cards = BUILT_IN.map((design) => {
    const card = document.createNode(asWritten(design), { aliasDuplicateObjects: false });
    visit(card, {
      Collection(_, node) {
        node.flow = node !== card && isSmall(node);
      },
    });
    card.spaceBefore = true;
    card.commentBefore = `${standingText(design)}\n${cardText(design)}`.trim().replace(/^/gm, ' ');
    return card;
  });
  document.set('cards', cards);
  document.commentBefore = EXPORT_PREAMBLE.replace(/^/gm, ' ');
  return document.toString({ lineWidth: 0 });
}
