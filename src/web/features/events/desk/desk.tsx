import { type ReactNode, useState } from 'react';
import { sayName } from '../../../../text/placeholder-names.ts';
import { sayAuditLine } from '../../../../tournaments/audit-words.ts';
import { t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { useDesk, usePart } from '../parts/use-parts.ts';
import { SettingsForm } from '../settings/settings-form.tsx';
import { Judging } from './judging.tsx';
import { Players } from './players.tsx';
import { Running } from './running.tsx';
import type { DeskTab } from './tabs.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'short', timeStyle: 'medium' });

function Log({ seed }: { seed: string }): ReactNode {
  const { seq } = useEvent().view;
  const [before, setBefore] = useState<number>();
  const query = usePart('eventLog', { before }, { version: before ?? seq });
  if (!query.data) return <Awaited query={query} />;
  const older = query.data.before;
  return (
    <Panel title={t('Who did what')}>
      <Hint>
        {richText('Every draw for pairings follows from this event’s seed, {seed}.', {
          seed: <code translate="no">{seed}</code>,
        })}
      </Hint>
      <List>
        {query.data.lines.map(({ seq: key, at, by, line }) => (
          <li key={key}>
            <ItemText detail={`${by ? sayName(by) : t('The server')}, ${WHEN.format(at)}`}>
              {sayAuditLine(line)}
            </ItemText>
          </li>
        ))}
      </List>
      <Row>
        {before !== undefined && <Button onClick={() => setBefore(undefined)}>{t('Newest')}</Button>}
        {older !== undefined && <Button onClick={() => setBefore(older)}>{t('Older')}</Button>}
      </Row>
    </Panel>
  );
}

function ChangeSettings(): ReactNode {
  const { view, send, busy } = useEvent();
  return (
    <>
      <SettingsForm
        initial={view.settings}
        started={view.stage !== 'registration'}
        action={t('Save')}
        done={t('Saved.')}
        busy={busy}
        onSave={(settings) => send({ type: 'settings', settings })}
      />
      <Row justify="end">
        <Confirm label={t('Cancel the event')} onConfirm={() => send({ type: 'cancel' })}>
          {t('This cannot be undone. To end early with standings, finish it from the desk instead.')}
        </Confirm>
      </Row>
    </>
  );
}

export function Desk({ tab }: { tab: DeskTab }): ReactNode {
  const query = useDesk();
  const desk = query.data;
  if (!desk) return <Awaited query={query} />;
  if (tab === 'players') return <Players desk={desk} />;
  if (tab === 'judging') return <Judging desk={desk} />;
  if (tab === 'log') return <Log seed={desk.seed} />;
  return tab === 'settings' ? <ChangeSettings /> : <Running desk={desk} />;
}
