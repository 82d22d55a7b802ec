import type { ReactNode } from 'react';
import { type Label, t } from '../../../../words/messages.ts';
import { useAction } from '../../../platform/api/use-action.ts';
import { saveFile } from '../../../platform/device/save-file.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Note } from '../../../ui/kit/note.tsx';

interface ExportButtonsProps {
  /** Each button's label, by the name of its file. */
  files: Record<string, Label>;
  textOf(file: string): Promise<string>;
}

export function ExportButtons({ files, textOf }: ExportButtonsProps): ReactNode {
  const save = useAction(async (file: string) => saveFile(file, await textOf(file)), { keyOf: String });
  return (
    <>
      {Object.entries(files).map(([file, label]) => (
        <Button key={file} onClick={() => save.run(file)}>
          {t(label)}
        </Button>
      ))}
      {save.failure && <Note tone="bad">{save.failure}</Note>}
    </>
  );
}
