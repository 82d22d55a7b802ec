import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Scenario } from '../../../core/notation.ts';
import { linkTo } from '../../../judge/link.ts';
import { writeScenario } from '../../../judge/position-file.ts';
import { wordsIn } from '../../../text/vocabulary.ts';
import { t } from '../../../words/messages.ts';
import { saveFile } from '../../platform/device/save-file.ts';
import { absoluteLink } from '../../platform/site/site.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { Stack } from '../../ui/kit/layout.tsx';
import { Hint } from '../../ui/kit/text.tsx';
import { TextArea, TextField } from '../../ui/kit/text-field.tsx';
import { CopyField } from '../../ui/sharing/share-link.tsx';
import { Causes, causesOf } from './causes.tsx';

interface SharingProps {
  scenario: Scenario;
  /** `typing` names the field. */
  onChange(scenario: Scenario, typing: string): void;
}

function Sharing({ scenario, onChange }: SharingProps): ReactNode {
  const { game, title = '', notes = '' } = scenario;
  const { data: link, error } = useQuery({
    queryKey: ['sandbox', scenario],
    queryFn: async () => absoluteLink(await linkTo(scenario)),
    placeholderData: (earlier) => earlier,
    gcTime: 0,
    retry: false,
  });
  const type = (field: 'title' | 'notes', text: string): void =>
    onChange({ ...scenario, [field]: text || undefined }, field);
  const fileName = `${wordsIn(title).join('-').slice(0, 60) || `${game}-position`}.yaml`;
  return (
    <Stack>
      <TextField
        label={t('Title // of a position')}
        maxLength={120}
        value={title}
        onText={(text) => type('title', text)}
      />
      <div>
        <b aria-hidden>{t('Notes')}</b>
        <TextArea
          aria-label={t('Notes')}
          rows={3}
          wrap="soft"
          maxLength={2000}
          placeholder={t('The question, and your ruling')}
          value={notes}
          onChange={({ target }) => type('notes', target.value)}
        />
      </div>
      <Causes lead={t('This cannot be shared.')} causes={error ? causesOf(error) : []} />
      <CopyField key={link} label={t('Link')} value={link ?? ''} />
      <Button disabled={error !== null} onClick={async () => saveFile(fileName, await writeScenario(scenario))}>
        {t('Save as YAML')}
      </Button>
      <Hint>{t('Both hold the position and its moves, and show every card, hidden or not.')}</Hint>
    </Stack>
  );
}

export function ShareDialog(props: SharingProps): ReactNode {
  return (
    <Dialog title={t('Share this position')} trigger={<Button>{t('Share')}</Button>}>
      <Sharing {...props} />
    </Dialog>
  );
}
