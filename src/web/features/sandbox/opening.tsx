// Whatever is opened becomes a link, so that the browser's Back button returns to what was there before.

import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import { z } from 'zod';
import type { Scenario } from '../../../core/notation.ts';
import { linkTo } from '../../../judge/link.ts';
import { playablePart, readPositionFile, readScenario, writeScenario } from '../../../judge/position-file.ts';
import { t } from '../../../words/messages.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { FileButton } from '../../ui/kit/file-button.tsx';
import { TextArea } from '../../ui/kit/text-field.tsx';
import { useLastingState } from '../../ui/kit/use-lasting-state.ts';
import { Causes, causesOf } from './causes.tsx';
import styles from './sandbox.module.css';

const FIRST_LINE = 'game: mythos';

const draftSchema = z.object({ original: z.string().optional(), text: z.string() });

interface Opening {
  causes: string[];
  /** Resolves with whether it could be opened. */
  open(reading: Promise<Scenario>): Promise<boolean>;
  dismiss(): void;
}

export function useOpening(): Opening {
  const navigate = useNavigate();
  const [causes, setCauses] = useState<string[]>([]);
  const open = async (reading: Promise<Scenario>): Promise<boolean> => {
    setCauses([]);
    try {
      await navigate(await linkTo(await reading));
      return true;
    } catch (error) {
      setCauses(causesOf(error));
      return false;
    }
  };
  return { causes, open, dismiss: () => setCauses([]) };
}

export function OpenFile(): ReactNode {
  const { causes, open, dismiss } = useOpening();
  return (
    <>
      <FileButton accept=".yaml,.yml,.txt,text/*" onFiles={([file]) => open(readPositionFile(file).then(playablePart))}>
        {t('Open a file')}
      </FileButton>
      <Dialog title={t('The file was not opened')} open={causes.length > 0} onOpenChange={dismiss}>
        <Causes lead={t('Nothing here has changed.')} causes={causes} />
      </Dialog>
    </>
  );
}

/** Without a scenario, it starts empty, to be pasted into. */
export function YamlDialog({ scenario }: { scenario?: Scenario }): ReactNode {
  const { causes, open, dismiss } = useOpening();
  const [shown, setShown] = useState(false);
  const [draft, setDraft] = useLastingState(scenario ? 'edited YAML' : 'pasted YAML', draftSchema, { text: '' });
  const show = async (wanted: boolean): Promise<void> => {
    // Unfinished text outlasts a closing of the dialog, until the scenario itself changes.
    const original = wanted && scenario && (await writeScenario(scenario));
    if (original && draft.original !== original) {
      setDraft({ original, text: original });
      dismiss();
    }
    setShown(wanted);
  };
  const discard = (): void => {
    setDraft({ text: '' });
    dismiss();
    setShown(false);
  };
  const apply = async (): Promise<void> => {
    if (await open(readScenario(draft.text))) discard();
  };
  const actions = (
    <>
      <Button onClick={discard}>{t('Discard changes')}</Button>
      <Button variant="primary" onClick={apply}>
        {scenario ? t('Apply') : t('Open // a verb')}
      </Button>
    </>
  );
  return (
    <Dialog
      wide
      title={t('The position as YAML')}
      trigger={<Button>{scenario ? t('Edit YAML') : t('Paste YAML')}</Button>}
      open={shown}
      onOpenChange={show}
      actions={actions}
    >
      <div className={styles.yaml}>
        <TextArea
          aria-label={t('YAML')}
          placeholder={FIRST_LINE}
          translate="no"
          value={draft.text}
          onChange={({ target }) => setDraft({ ...draft, text: target.value })}
        />
        <Causes lead={t('This cannot be opened.')} causes={causes} />
      </div>
    </Dialog>
  );
}
