import type { ReactNode } from 'react';
import { GAME_IDS } from '../../../games/registry.ts';
import { t } from '../../../words/messages.ts';
import { LessonLink } from '../../features/learn/lesson-link.tsx';
import { declineOffer, useProgress } from '../../features/learn/progress.ts';
import { richText } from '../../platform/language/rich-text.tsx';
import { clientOf } from '../../play/client/registry.ts';
import { Button, IconButton } from '../../ui/kit/button.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import { Row } from '../../ui/kit/layout.tsx';
import styles from './lesson-offer.module.css';

/** For someone who has neither finished both lessons nor said no. */
export function LessonOffer(): ReactNode {
  const { offerDeclined, lessons } = useProgress();
  if (offerDeclined || GAME_IDS.every((game) => lessons[game]?.finished)) return null;
  return (
    <section className={styles.offer} aria-label={t('Lessons')}>
      <p>{richText('<b>New here?</b> A coach takes you through a first game in under ten minutes.')}</p>
      <Row grow="all" className={styles.lessons}>
        {GAME_IDS.map((game) => (
          <Button key={game} asChild>
            <LessonLink game={game}>{t('Learn {game}', { game: clientOf(game).title })}</LessonLink>
          </Button>
        ))}
      </Row>
      <IconButton label={t('No lesson, thanks')} className={styles.decline} onClick={declineOffer}>
        <Glyph name="close" />
      </IconButton>
    </section>
  );
}
