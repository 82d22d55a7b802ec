// A position file, deflated into the fragment of a link, which no server is sent.

import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { Refused, type Scenario } from '../core/notation.ts';
import { t } from '../words/messages.ts';
import { playablePart, readPositionText, writeScenario } from './position-file.ts';
import { POSITION_FILE_BYTES, tooLarge } from './position-yaml.ts';

export async function linkTo(scenario: Scenario): Promise<string> {
  const deflated = new Blob([await writeScenario(scenario)]).stream().pipeThrough(new CompressionStream('deflate'));
  return `/sandbox/${scenario.game}#${toBase64url(new Uint8Array(await new Response(deflated).arrayBuffer()))}`;
}

async function inflate(code: string): Promise<string> {
  const stream = new Blob([fromBase64url(code)]).stream().pipeThrough(new DecompressionStream('deflate'));
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += part.value;
    if (text.length > POSITION_FILE_BYTES) throw new Refused([tooLarge()]);
  }
  return text;
}

/** The layout may still be impossible, and then has no moves. */
export async function readLink(fragment: string): Promise<Scenario> {
  const text = await inflate(fragment.replace(/^#/, '')).catch((error: unknown) => {
    throw error instanceof Refused ? error : new Refused([t('This link is damaged or cut short. Ask for it again.')]);
  });
  return playablePart(await readPositionText(text));
}
