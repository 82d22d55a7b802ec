import { type ReactNode, useEffect } from 'react';
import { onlineTableOf } from '../../../play/client/registry.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { NeedsName } from '../../../ui/sign-in/needs-name.tsx';
import shared from '../parts/online.module.css';
import { settingsWords } from '../parts/wording.ts';
import styles from './room.module.css';
import { nameAt, useRoom } from './room-context.ts';

/** What a link shows a stranger: giving a name is all that it takes to be seated. */
export function Doorway({ onIntent }: { onIntent(intent: 'sit' | 'watch'): void }): ReactNode {
  const { info } = useRoom();
  useEffect(() => onIntent('sit'), [onIntent]);
  const whose = info.owner === undefined ? 'a' : `${nameAt(info, info.owner)}’s`;
  const title = `Join ${whose} ${onlineTableOf(info.settings.game).title} table`;
  return (
    <Page title={title}>
      <div className={styles.doorway}>
        <h1 className={shared.centredTitle}>{title}</h1>
        <p className={shared.hint}>{settingsWords(info.settings)}</p>
        <NeedsName>{null}</NeedsName>
        <Button onClick={() => onIntent('watch')}>Just watch</Button>
      </div>
    </Page>
  );
}
