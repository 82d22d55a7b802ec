import type { ReactNode } from 'react';
import { t } from '../../../words/messages.ts';
import { Button, LinkButton } from '../../ui/kit/button.tsx';
import { Narrow, Row } from '../../ui/kit/layout.tsx';
import { ItemText, List } from '../../ui/kit/list.tsx';
import { PageHeading } from '../../ui/kit/panel.tsx';
import { Status } from '../../ui/kit/text.tsx';
import { Page } from '../../ui/page/page.tsx';
import type { Exercise } from './retry-progress.ts';
import { gradeOf } from './wording.ts';

interface TallyProps {
  exercises: Exercise[];
  timeAt(at: number): string;
  /** The address of the review. */
  back: string;
  onRestart(): void;
}

export function Tally({ exercises, timeAt, back, onRestart }: TallyProps): ReactNode {
  const found = exercises.filter(({ result }) => result === 'found').length;
  const title = t('You put {found} of {count} right', { found, count: exercises.length });
  return (
    <Page title={title}>
      <Narrow>
        <PageHeading title={title} />
        <List>
          {exercises.map(({ at, lost, misses, result }) => (
            <li key={at}>
              <ItemText detail={timeAt(at)}>
                {gradeOf(lost)} {t('−{points}%', { points: lost })}
              </ItemText>
              {result === 'found' ? (
                <Status tone="good">
                  {t('{tries, plural, one {Found at once} other {Found in # tries}}', { tries: misses + 1 })}
                </Status>
              ) : (
                <Status>{t('Answer shown')}</Status>
              )}
            </li>
          ))}
        </List>
        <Row grow="all">
          <LinkButton variant="primary" to={back}>
            {t('Back to the review')}
          </LinkButton>
          <Button onClick={onRestart}>{t('Start again')}</Button>
        </Row>
      </Narrow>
    </Page>
  );
}
