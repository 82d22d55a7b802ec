import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { GAME_IDS, type GameId } from '../../../games/registry.ts';
import { t } from '../../../words/messages.ts';
import { richText } from '../../platform/language/rich-text.tsx';
import { clientOf } from '../../play/client/registry.ts';
import { GameCard, GameCards, Welcome } from '../../play/game-card/game-card.tsx';
import { Button } from '../../ui/kit/button.tsx';
import { Glyph } from '../../ui/kit/glyph.tsx';
import { Row } from '../../ui/kit/layout.tsx';
import { List } from '../../ui/kit/list.tsx';
import { Status } from '../../ui/kit/text.tsx';
import { Page } from '../../ui/page/page.tsx';
import { LessonLink } from './lesson-link.tsx';
import { useProgress } from './progress.ts';

function LessonCard({ game }: { game: GameId }): ReactNode {
  const place = useProgress().lessons[game];
  const isMidway = place !== undefined && place.step > 0 && !place.atEnd;
  const start = t(place?.finished ? 'Take it again' : 'Start the lesson');
  return (
    <GameCard game={game}>
      <List look="numbers">
        {clientOf(game).lesson.topics.map((topic) => (
          <li key={topic.english}>{t(topic)}</li>
        ))}
      </List>
      <Row>
        <Button variant={place?.finished && !isMidway ? 'plain' : 'primary'} large asChild>
          <LessonLink game={game}>
            {isMidway ? t('Continue at step {step}', { step: place.step + 1 }) : start}
          </LessonLink>
        </Button>
        {isMidway && (
          <Button variant="quiet" asChild>
            <LessonLink game={game} afresh>
              {t('Start again')}
            </LessonLink>
          </Button>
        )}
        {place?.finished && (
          <Status tone="good">
            <Glyph name="tick" /> {t('Finished')}
          </Status>
        )}
      </Row>
    </GameCard>
  );
}

export function LessonsPage(): ReactNode {
  return (
    <Page title={t('Learn to play')}>
      <Welcome title={t('Learn by playing')}>
        {richText('A guided game of under ten minutes for each. Or read <rules>the rules</rules>.', {
          rules: (words) => <Link to="/rules">{words}</Link>,
        })}
      </Welcome>
      <GameCards>
        {GAME_IDS.map((game) => (
          <LessonCard key={game} game={game} />
        ))}
      </GameCards>
    </Page>
  );
}
