// Between a position file's text and its fields.
import { Document, type ErrorCode, isCollection, isScalar, visit } from 'yaml';
import { fieldKey, quoted, type Written } from '../core/fields.ts';
import { Refused } from '../core/notation.ts';
import { parseYaml } from '../text/yaml.ts';

/** Room for a game's card packs. */
export const POSITION_FILE_BYTES = 256 * 1024;
export const TOO_LARGE = `A position file is at most ${POSITION_FILE_BYTES / 1024} KB.`;

/** Where the library's own words are for programmers. */
const YAML_SLIPS: Partial<Record<ErrorCode, string>> = {
  MULTIPLE_DOCS: 'A file holds one position, and “---” starts another',
  RESOURCE_EXHAUSTION: 'It is nested too deeply',
};

export function dataIn(text: string): unknown {
  if (text.length > POSITION_FILE_BYTES) throw new Refused([TOO_LARGE]);
  const { document, lineAt } = parseYaml(text);
  const refuse = (offset: number, cause: string): never => {
    throw new Refused([`Line ${lineAt(offset)}: ${cause}`]);
  };
  const [slip] = document.errors;
  if (slip) refuse(slip.pos[0], `this is not valid YAML. ${YAML_SLIPS[slip.code] ?? slip.message}.`);
  visit(document, {
    Alias: (_, { range }) => refuse(range?.[0] ?? 0, 'write the value out, in place of the alias.'),
    Map(_, { items }) {
      const met = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        const name = String(key.value);
        if (met.has(fieldKey(name))) refuse(key.range?.[0] ?? 0, `${quoted(name)} is given twice.`);
        met.add(fieldKey(name));
      }
    },
  });
  return document.toJS();
}

export function yamlOf(fields: Written): string {
  const document = new Document(fields, { aliasDuplicateObjects: false });
  const moveList = document.get('moves');
  visit(document, {
    Seq(_, list) {
      list.flow = list !== moveList && !list.items.some(isCollection);
    },
  });
  // The library would give a long list a line for each card.
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
