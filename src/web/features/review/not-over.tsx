import type { ReactNode } from 'react';
import { Message } from '../../ui/page/error-pages.tsx';

export function NotOver({ id, text }: { id: string; text: string }): ReactNode {
  return <Message title="This game is not over" text={text} back={{ to: `/play/${id}`, label: 'Back to the game' }} />;
}
