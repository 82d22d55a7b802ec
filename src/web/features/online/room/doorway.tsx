import { type ReactNode, useEffect } from 'react';
import { t } from '../../../../words/messages.ts';
import { onlineTableOf } from '../../../play/client/registry.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { PageHeading } from '../../../ui/kit/panel.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { NeedsName } from '../../../ui/sign-in/needs-name.tsx';
import { settingsWords } from '../parts/wording.ts';
import { nameAt, useRoom } from './room-context.ts';

/** What a link shows a stranger: giving a name is all that it takes to be seated. */
export function Doorway({ onIntent }: { onIntent(intent: 'sit' | 'watch'): void }): ReactNode {
  const { info } = useRoom();
  useEffect(() => onIntent('sit'), [onIntent]);
  const game = onlineTableOf(info.settings.game).title;
  const title =
    info.owner === undefined
      ? t('Join a {game} table', { game })
      : t('Join {host}’s {game} table', { host: nameAt(info, info.owner), game });
  return (
    <Page title={title}>
      <PageHeading title={title} lead={settingsWords(info.settings)} />
      <NeedsName>{null}</NeedsName>
      <Row justify="center">
        <Button onClick={() => onIntent('watch')}>{t('Just watch')}</Button>
      </Row>
    </Page>
  );
}
