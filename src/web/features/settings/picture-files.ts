import { messageOf } from '../../../core/error-message.ts';
import { t } from '../../../words/messages.ts';
import { keepPicture } from '../../platform/storage/pictures.ts';
import { allClients } from '../../play/client/registry.ts';

export const PICTURE_MEGABYTES = 5;

// No SVG: opened on its own, one could run a script as this site.
const MEDIA_TYPES = new Map([
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['webp', 'image/webp'],
  ['avif', 'image/avif'],
  ['gif', 'image/gif'],
]);

export const PICTURE_ENDINGS = [...MEDIA_TYPES.keys()].map((ending) => `.${ending}`).join(',');

async function cardIdIn(stem: string): Promise<string | undefined> {
  for (const { cards } of allClients()) {
    const id = await cards.findId(stem);
    if (id) return id;
  }
  return undefined;
}

async function pictureIn(file: File): Promise<{ card: string; picture: Blob }> {
  const [, stem = '', ending = ''] = /^(.*)\.(\w+)$/.exec(file.name) ?? [];
  const type = MEDIA_TYPES.get(ending.toLowerCase());
  if (!type) throw new Error(t('not a PNG, JPEG, WebP, AVIF or GIF file.'));
  const card = await cardIdIn(stem);
  if (!card) throw new Error(t('its name is not a card id, such as 1-120, 1-M04 or rock-lee.'));
  if (file.size > PICTURE_MEGABYTES * 2 ** 20)
    throw new Error(t('larger than {size} MB.', { size: PICTURE_MEGABYTES }));
  const picture = new Blob([await file.arrayBuffer()], { type });
  try {
    (await createImageBitmap(picture)).close();
  } catch (cause) {
    throw new Error(t('this browser cannot read it as a picture.'), { cause });
  }
  return { card, picture };
}

export interface PictureReport {
  kept: number;
  problems: string[];
}

/** Keeps every file that is a card's picture, and says what is wrong with each of the others. */
export async function loadPictures(files: File[]): Promise<PictureReport> {
  const kept = new Map<string, string>();
  const problems: string[] = [];
  for (const file of files) {
    try {
      const { card, picture } = await pictureIn(file);
      const earlier = kept.get(card);
      if (earlier) throw new Error(t('{file} is for the same card.', { file: earlier }));
      await keepPicture(card, picture);
      kept.set(card, file.name);
    } catch (error) {
      problems.push(t('{file}: {problem}', { file: file.name, problem: messageOf(error) }));
    }
  }
  return { kept: kept.size, problems };
}
