import { type Document, LineCounter, parseDocument } from 'yaml';

/**
 * YAML as people type it or paste it from a chat. Every scalar is read as text, and its field decides what it is:
 * a card may be called 007 or No. The library's check for repeated keys compares every pair, so a caller whose files
 * can be long makes its own.
 */
export function parseYaml(text: string, uniqueKeys = false): { document: Document; lineAt(offset: number): number } {
  const lineCounter = new LineCounter();
  const source = text
    .replace(/\r\n?/g, '\n')
    .replace(/^```.*/gm, '')
    .replaceAll('\u00a0', ' ');
  const document = parseDocument(source, {
    schema: 'failsafe',
    customTags: ['null'],
    resolveKnownTags: false,
    merge: true,
    stringKeys: true,
    uniqueKeys,
    prettyErrors: false,
    logLevel: 'error',
    lineCounter,
  });
  return { document, lineAt: (offset) => lineCounter.linePos(offset).line };
}
