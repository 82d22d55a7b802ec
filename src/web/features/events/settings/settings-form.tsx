import { type FormEvent, type ReactNode, Suspense, useState } from 'react';
import { sameJson } from '../../../../core/same-json.ts';
import { LONGEST_NAME } from '../../../../text/name.ts';
import type { Settings } from '../../../../tournaments/settings.ts';
import { t } from '../../../../words/messages.ts';
import type { SettingsFieldsProps } from '../../../play/client/event-parts.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Grid, Row, Stack } from '../../../ui/kit/layout.tsx';
import { LeavingGuard } from '../../../ui/kit/leaving-guard.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Disclosure, Panel } from '../../../ui/kit/panel.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { useEdited } from '../../../ui/kit/use-edited.ts';
import { Loading } from '../../../ui/page/page.tsx';
import { DetailFields } from './detail-fields.tsx';
import { DeckFields, KindFields } from './kind-fields.tsx';
import { RoundFields } from './round-fields.tsx';
import { ScoringFields } from './scoring-fields.tsx';
import { WhenFields } from './when-fields.tsx';

const SIDE_BY_SIDE = '(width >= 700px)';

/** On a phone it starts folded, so that the usual event is one short screen. */
function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [open] = useState(() => matchMedia(SIDE_BY_SIDE).matches);
  return (
    <Panel aria-label={title}>
      <Disclosure label={title} open={open}>
        {children}
      </Disclosure>
    </Panel>
  );
}

interface SettingsFormProps {
  /** If it changes while the form is open, each field that has not been edited follows. */
  initial: Settings;
  /** Only what can still change is offered. */
  started?: boolean;
  /** For a template, which has a time but no date. */
  undated?: boolean;
  /** More fields, under the name. */
  lead?(fields: SettingsFieldsProps): ReactNode;
  /** Above the event's own panels, in the same form. */
  children?: ReactNode;
  action: string;
  busy: boolean;
  failure?: string;
  /** Shown for as long as the form holds what was saved. */
  done?: string;
  /** Resolves with whether they were saved. */
  onSave(settings: Settings): Promise<boolean>;
}

export function SettingsForm(props: SettingsFormProps): ReactNode {
  const { initial, started, undated, lead, action, busy, failure, done, onSave } = props;
  const [settings, setSettings] = useEdited(initial);
  const fields: SettingsFieldsProps = { settings, change: (part) => setSettings((before) => ({ ...before, ...part })) };
  const [saved, setSaved] = useState<Settings>();
  const [sent, setSent] = useEdited(initial);
  const save = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    // Before the answer, since that may lead to another page.
    setSent(settings);
    const isSaved = await onSave(settings);
    setSaved(isSaved ? settings : undefined);
    if (!isSaved) setSent(sent);
  };
  const hasTyping = !sameJson([settings.venue, settings.description], [sent.venue, sent.description]);
  return (
    <Suspense fallback={<Loading />}>
      <Stack as="form" onSubmit={save}>
        {props.children}
        <Grid gap={3}>
          <Panel title={t('The event')}>
            <TextField
              label={t('Name')}
              required
              maxLength={LONGEST_NAME}
              value={settings.name}
              onText={(text) => fields.change({ name: text })}
            />
            {lead?.(fields)}
            {!started && <WhenFields {...fields} undated={undated} />}
            {!started && <KindFields {...fields} />}
          </Panel>
          <Fold title={t('Venue, fee, seats and listing')}>
            <DetailFields {...fields} />
          </Fold>
          <Stack>
            <Fold title={t('Rounds')}>
              <RoundFields {...fields} />
              {!started && (
                <Disclosure label={t('Points, tiebreakers and pairing')}>
                  <ScoringFields {...fields} />
                </Disclosure>
              )}
            </Fold>
            {!started && (
              <Fold title={t('Decks')}>
                <DeckFields {...fields} />
              </Fold>
            )}
          </Stack>
        </Grid>
        {hasTyping && <LeavingGuard loss={t('The venue and the description have not been saved.')} />}
        <Row justify="end">
          {failure && <Note tone="bad">{failure}</Note>}
          {done && sameJson(saved, settings) && <Note tone="good">{done}</Note>}
          <Button type="submit" variant="primary" large disabled={busy}>
            {action}
          </Button>
        </Row>
      </Stack>
    </Suspense>
  );
}
