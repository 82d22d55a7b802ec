import { type ReactNode, useEffect } from 'react';
import { messages, t } from '../../../words/messages.ts';

import { saveFile } from '../../platform/device/save-file.ts';
import { useLive } from '../../platform/storage/database.ts';
import { useObservable } from '../../platform/storage/observable.ts';
import { askForPersistence, checkPersistence, persistence } from '../../platform/storage/persistence.ts';
import type { Database } from '../../platform/storage/tables.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Row, Stack } from '../../ui/kit/layout.tsx';
import { Hint } from '../../ui/kit/text.tsx';

const PERSISTENCE = messages({
  granted: 'This browser has agreed to keep your games, decks and packs until you clear them.',
  notGranted: 'This browser has not agreed to keep your games, decks and packs, and may delete them to make room.',
  refused:
    'This browser declined to keep your games, decks and packs, and may delete them to make room. Installing the app can change its mind. Until then, save what matters as files.',
  unavailable:
    'This browser cannot be asked here to keep your games, decks and packs, and may delete them to make room. Save what matters as files.',
});

function setAsideIn(db: Database): Promise<unknown[]> {
  return db.setAside.toArray();
}

export function StorageSettings(): ReactNode {
  const answer = useObservable(persistence);
  const setAside = useLive(setAsideIn, []);
  useEffect(() => void checkPersistence(), []);
  return (
    <Stack>
      <Hint>{t(PERSISTENCE[answer])}</Hint>
      {answer === 'notGranted' && (
        <Row>
          <Button onClick={askForPersistence}>{t('Ask it to keep them')}</Button>
        </Row>
      )}
      {setAside.length > 0 && (
        <Row>
          <Hint>
            {t(
              'Set aside as unreadable, or after a clash between tabs: {count, plural, one {# item} other {# items}}.',
              { count: setAside.length },
            )}
          </Hint>
          <Button onClick={() => saveFile('shinobi-table-set-aside.json', JSON.stringify(setAside))}>
            {t('Save as a file')}
          </Button>
        </Row>
      )}
    </Stack>
  );
}
