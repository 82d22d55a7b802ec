import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { WithRecoveryCode } from '../../../protocol/accounts.ts';
import { t } from '../../../words/messages.ts';
import { saveFile } from '../../platform/device/save-file.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Row } from '../../ui/kit/layout.tsx';
import { LeavingGuard } from '../../ui/kit/leaving-guard.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { Panel } from '../../ui/kit/panel.tsx';
import { Switch } from '../../ui/kit/switch.tsx';
import { Hint } from '../../ui/kit/text.tsx';
import { CopyButton } from '../../ui/sharing/share-link.tsx';

import styles from './recovery-code.module.css';

function fileOf({ account, recoveryCode }: WithRecoveryCode): string {
  return [
    t('Shinobi Table recovery code'),
    '',
    t('Use it at: {address}', { address: `${location.origin}/account/recover` }),
    t('Username: {username}', { username: account?.username ?? '' }),
    t('Code: {code}', { code: recoveryCode }),
    '',
    t('It works once, and until you change your password. Whoever has it can take over your account.'),
    '',
  ].join('\n');
}

/** `news` says what else has just been done. */
export type IssuedCode = WithRecoveryCode & { news?: string };

interface RecoveryCodeProps {
  issued: IssuedCode;
  onKept(): void;
}

/** The one showing of a new code. Going on takes two steps, so that the tap which brought it up cannot dismiss it. */
export function RecoveryCode({ issued, onKept }: RecoveryCodeProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const code = useRef<HTMLParagraphElement>(null);

  const [isKept, setKept] = useState(false);
  useEffect(() => heading.current?.focus(), []);

  return (
    <Panel alone aria-label={t('Your recovery code')}>
      {!isKept && (
        <LeavingGuard
          title={t('Leave without the recovery code?')}
          loss={t('It cannot be shown again. You can get another under “Your account”, with your password.')}
        />
      )}
      {issued.news && <Note tone="good">{issued.news}</Note>}
      <h2 ref={heading} tabIndex={-1}>
        {t('Keep this recovery code')}
      </h2>
      <Hint>
        {t(
          'If you forget your password, this code lets you choose another. It is shown only now, and any earlier code no longer works.',
        )}
      </Hint>
      <p ref={code} className={styles.code} translate="no">
        {issued.recoveryCode}
      </p>
      <Row grow="all">
        <CopyButton select={() => code.current && getSelection()?.selectAllChildren(code.current)} />
        <Button onClick={() => saveFile('shinobi-table-recovery-code.txt', fileOf(issued))}>
          {t('Save as a file')}
        </Button>
      </Row>
      <Switch label={t('I have put it somewhere safe')} checked={isKept} onChange={setKept} />
      <Button variant="primary" disabled={!isKept} onClick={onKept}>
        {t('Continue')}
      </Button>
    </Panel>
  );
}
