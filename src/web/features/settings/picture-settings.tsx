import { type ReactNode, useState } from 'react';
import { messageOf } from '../../../core/error-message.ts';
import { counted } from '../../../core/phrase.ts';
import { removePictures, usePictures } from '../../platform/storage/pictures.ts';
import { Confirm } from '../../ui/kit/confirm.tsx';
import { FileButton } from '../../ui/kit/file-button.tsx';
import { Grid, Row } from '../../ui/kit/layout.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { Section } from '../../ui/kit/panel.tsx';
import { Hint } from '../../ui/kit/text.tsx';
import { loadPictures, PICTURE_ENDINGS, PICTURE_MEGABYTES, type PictureReport } from './picture-files.ts';
import styles from './picture-settings.module.css';

const NOTHING: PictureReport = { kept: 0, problems: [] };

export function PictureSettings(): ReactNode {
  const pictures = usePictures();
  const [{ kept, problems }, setReport] = useState(NOTHING);
  const cards = [...pictures.keys()].sort();
  const remove = (unwanted: string[]): Promise<void> =>
    removePictures(unwanted).then(
      () => setReport(NOTHING),
      (error) => setReport({ kept: 0, problems: [messageOf(error)] }),
    );
  return (
    <Section title="Your own card pictures" level={3}>
      <Hint>
        Name each file by its card’s id, such as <b>1-120.png</b> (at the foot of a Mythos card) or <b>rock-lee.png</b>{' '}
        (in Shippuden’s set-up, under Look through the cards). PNG, JPEG, WebP, AVIF or GIF, up to {PICTURE_MEGABYTES}{' '}
        MB each. They stay in this browser.
      </Hint>
      <Row>
        <FileButton accept={PICTURE_ENDINGS} multiple onFiles={(files) => loadPictures(files).then(setReport)}>
          Add pictures
        </FileButton>
        {cards.length > 1 && (
          <Confirm label={`Remove all ${cards.length}`} onConfirm={() => remove(cards)}>
            To have them back, you would need to add their files again.
          </Confirm>
        )}
      </Row>
      {kept > 0 && <Note tone="good">Added {counted(kept, 'picture')}.</Note>}
      {problems.length > 0 && (
        <Note tone="bad">
          <ul>
            {problems.map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
          </ul>
        </Note>
      )}
      {cards.length > 0 && (
        <Grid as="ul" tiles min={84} gap={2} className={styles.gallery}>
          {cards.map((card) => (
            <li key={card}>
              <Confirm
                label="Remove"
                title={`Remove the picture of ${card}?`}
                onConfirm={() => remove([card])}
                trigger={
                  <button type="button" aria-label={`Remove ${card}`}>
                    <img src={pictures.get(card)} alt="" loading="lazy" />
                    Remove {card}
                  </button>
                }
              >
                Your own file stays where it is.
              </Confirm>
            </li>
          ))}
        </Grid>
      )}
    </Section>
  );
}
