import type { ReactNode } from 'react';
import { t } from '../../../words/messages.ts';
import type { ListedGame } from '../../play/saved/stored-games.ts';
import { LinkButton } from '../../ui/kit/button.tsx';
import { Row } from '../../ui/kit/layout.tsx';
import { ItemText } from '../../ui/kit/list.tsx';
import { Panel } from '../../ui/kit/panel.tsx';
import { captionOf } from './game-row.tsx';

/** The last game played here, if it is unfinished. The list of games lies below the first screen. */
export function Resume({ latest }: { latest: ListedGame | undefined }): ReactNode {
  if (!latest?.summary || latest.summary.outcome) return null;
  return (
    <Panel aria-label={t('Your last game')}>
      <Row grow="first">
        <ItemText detail={captionOf(latest.summary)}>
          <b>{t('Your game is waiting.')}</b>
        </ItemText>
        <LinkButton variant="primary" to={`/play/${latest.id}`}>
          {t('Resume')}
        </LinkButton>
      </Row>
    </Panel>
  );
}
