import { type ChangeEvent, type ReactNode, useRef } from 'react';
import { Button } from './button.tsx';

interface FileButtonProps {
  accept: string;
  multiple?: boolean;
  onFiles(files: [File, ...File[]]): void;
  children: ReactNode;
}

export function FileButton({ accept, multiple, onFiles, children }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const [first, ...rest] = target.files ?? [];
    // Cleared, so that choosing the same file again after mending it counts as a change.
    target.value = '';
    if (first) onFiles([first, ...rest]);
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>{children}</Button>
      <input ref={input} type="file" hidden accept={accept} multiple={multiple} onChange={take} />
    </>
  );
}
