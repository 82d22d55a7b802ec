import { type ReactNode, useState } from 'react';
import { messageOf } from '../../../core/error-message.ts';
import { t } from '../../../words/messages.ts';
import { richText } from '../../platform/language/rich-text.tsx';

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
    <Section title={t('Your own card pictures')} level={3}>
      <Hint>
        {richText(
          'Name each file by its card’s id, such as <b>1-120.png</b> (at the foot of a Mythos card) or <b>rock-lee.png</b> (in Shippuden’s set-up, under Look through the cards). PNG, JPEG, WebP, AVIF or GIF, up to {size} MB each. They stay in this browser.',
          { size: PICTURE_MEGABYTES },
        )}
      </Hint>
      <Row>
        <FileButton accept={PICTURE_ENDINGS} multiple onFiles={(files) => loadPictures(files).then(setReport)}>
          {t('Add pictures')}
        </FileButton>
        {cards.length > 1 && (
          <Confirm label={t('Remove all {count}', { count: cards.length })} onConfirm={() => remove(cards)}>
            {t('To have them back, you would need to add their files again.')}
          </Confirm>
        )}
      </Row>
      {kept > 0 && (
        <Note tone="good">{t('Added {count, plural, one {# picture} other {# pictures}}.', { count: kept })}</Note>
      )}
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
                label={t('Remove')}
                title={t('Remove the picture of {card}?', { card })}
                onConfirm={() => remove([card])}
                trigger={
                  <button type="button" aria-label={t('Remove {name}', { name: card })}>
                    <img src={pictures.get(card)} alt="" loading="lazy" />
                    {t('Remove {name}', { name: card })}
                  </button>
                }
              >
                {t('Your own file stays where it is.')}
              </Confirm>
            </li>
          ))}
        </Grid>
      )}
    </Section>
  );
}
