import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** The text of a file that a person chose, or why it has none. */
export async function textIn(file: Blob, maxBytes: number): Promise<string | { code: 'tooLarge' | 'notText' }> {
  if (file.size > maxBytes) return { code: 'tooLarge' };
  const text = legacyHookDecode(await file.arrayBuffer());
  return text.includes('\0') ? { code: 'notText' } : text;
}
