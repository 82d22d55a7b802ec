import { type ReactNode, useRef, useState } from 'react';
import { t } from '../../../words/messages.ts';
import { useApiQuery } from '../../platform/api/reads.ts';
import { Button } from '../kit/button.tsx';
import { Row } from '../kit/layout.tsx';
import { TextField } from '../kit/text-field.tsx';

/** The address of one of our pages as other devices can reach it. Undefined until the server has been asked. */
export function useShareLink(path: string): URL | undefined {
  const { data, isPending } = useApiQuery('shareAddress');
  return isPending ? undefined : new URL(path, data?.origin ?? location.origin);
}

/** Copies what `select` selects. The clipboard API is withheld on plain HTTP. If this fails too, the text stays selected. */
export function CopyButton({ select }: { select(): void }): ReactNode {
  const [copied, setCopied] = useState(false);
  const copy = (): void => {
    select();
    setCopied(document.execCommand('copy'));
  };
  return (
    <Button onClick={copy} aria-live="polite">
      {copied ? t('Copied') : t('Copy // to the clipboard')}
    </Button>
  );
}

export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  return (
    <Row grow="first" align="end">
      <TextField ref={field} label={label} readOnly value={value} />
      <CopyButton select={() => field.current?.select()} />
    </Row>
  );
}
