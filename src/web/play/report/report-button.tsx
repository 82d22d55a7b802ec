import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import type { GameTypes } from '../../../core/rules.ts';
import type { GameId } from '../../../games/registry.ts';
import type { Witness } from '../../../judge/report.ts';
import { t } from '../../../words/messages.ts';
import { useAction } from '../../platform/api/use-action.ts';
import { saveFile } from '../../platform/device/save-file.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { Stack } from '../../ui/kit/layout.tsx';
import { Note } from '../../ui/kit/note.tsx';
import { TextArea } from '../../ui/kit/text-field.tsx';
import { useLastingState } from '../../ui/kit/use-lasting-state.ts';

const LONGEST_PROBLEM = 2000;

async function reportText(game: GameId, witness: Witness<GameTypes>, problem: string): Promise<string> {
  const [{ loadNotatedGame, writeScenario }, { reportOf }] = await Promise.all([
    import('../../../judge/position-file.ts'),
    import('../../../judge/report.ts'),
  ]);
  return writeScenario(reportOf(await loadNotatedGame(game), witness, problem));
}

export function ReportButton({ game, witness }: { game: GameId; witness: Witness<GameTypes> }): ReactNode {
  const [problem, setProblem] = useLastingState(`${game} problem`, z.string(), '');
  const [saved, setSaved] = useState(false);
  const name = `${game}-problem.yaml`;
  const save = useAction(async () => {
    saveFile(name, await reportText(game, witness, problem.trim()));
    setSaved(true);
  });
  return (
    <Dialog
      title={t('Report a problem')}
      trigger={<Button>{t('Report a problem')}</Button>}
      onOpenChange={() => {
        if (saved) setProblem('');
        setSaved(false);
      }}
      actions={
        <Button variant="primary" disabled={save.isPending} onClick={() => save.run()}>
          {t('Save the report')}
        </Button>
      }
    >
      <Stack>
        <p>
          {witness.viewer === 'spectator'
            ? t(
                'This saves the last few moves as a file that a judge can open in the sandbox. It holds only what you have seen. Every other card is invented. Nothing is sent anywhere.',
              )
            : t(
                'This saves the last few moves as a file that a judge can open in the sandbox. It holds only what you have seen, your own cards included. Every other card is invented. Nothing is sent anywhere.',
              )}
        </p>
        <TextArea
          aria-label={t('What went wrong?')}
          placeholder={t('What went wrong, and what did you expect?')}
          rows={4}
          wrap="soft"
          spellCheck
          autoCapitalize="sentences"
          maxLength={LONGEST_PROBLEM}
          value={problem}
          onChange={({ target }) => setProblem(target.value)}
        />
        <p role="status">
          {saved && t('Saved as {name}. Give it to your judge, or to whoever runs this table.', { name })}
        </p>
        {save.failure && (
          <Note tone="bad">{t('The report could not be made. {reason}', { reason: save.failure })}</Note>
        )}
      </Stack>
    </Dialog>
  );
}
