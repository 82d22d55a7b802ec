// Between a position file's text and its fields.

import { Document, type ErrorCode, isCollection, isScalar, visit } from 'yaml';
import { fieldKey, quoted, type Written } from '../core/fields.ts';
import { Refused } from '../core/notation.ts';
import { parseYaml } from '../text/yaml.ts';
import { type Label, messages, t } from '../words/messages.ts';

/** Room for a game's card packs. */
export const POSITION_FILE_BYTES = 256 * 1024;

export function tooLarge(): string {
  return t('A position file is at most {size} KB.', { size: POSITION_FILE_BYTES / 1024 });
}

/** Where the library's own words are for programmers. */
const YAML_ERRORS: Partial<Record<ErrorCode, Label>> = messages({
  MULTIPLE_DOCS: 'A file holds one position, and “---” starts another',
  RESOURCE_EXHAUSTION: 'It is nested too deeply',
});

export function dataIn(text: string): unknown {
  if (text.length > POSITION_FILE_BYTES) throw new Refused([tooLarge()]);
  const { document, lineAt } = parseYaml(text);
  const refuse = (offset: number, cause: string): never => {
    throw new Refused([t('Line {line}: {cause}', { line: String(lineAt(offset)), cause })]);
  };
  const [error] = document.errors;
  if (error) {
    const plainer = YAML_ERRORS[error.code];
    refuse(error.pos[0], t('this is not valid YAML. {detail}.', { detail: plainer ? t(plainer) : error.message }));
  }
  visit(document, {
    Alias: (_, { range }) => refuse(range?.[0] ?? 0, t('write the value out, in place of the alias.')),
    Map(_, { items }) {
      const met = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) continue;
        const name = String(key.value);
        if (met.has(fieldKey(name))) refuse(key.range?.[0] ?? 0, t('{name} is given twice.', { name: quoted(name) }));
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
