import { type ReactNode, useState } from 'react';
import type { BotName } from '../../../bots/bots.ts';
import { useAction } from '../../platform/api/use-action.ts';
import { BotLevels } from '../../play/setup/bot-levels.tsx';
import { Button } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { Stack } from '../../ui/kit/layout.tsx';
import { Note } from '../../ui/kit/note.tsx';
import styles from './review.module.css';

interface PlayOnProps {
  /** Whose game is taken up: "your", "Kage’s". */
  whose: string;
  severalBots: boolean;
  /** A clock had run out by now, so the game is taken up from just before that. */
  rewinds: boolean;
  disabled: boolean;
  start(bot: BotName): Promise<void>;
}

export function PlayOn({ whose, severalBots, rewinds, disabled, start }: PlayOnProps): ReactNode {
  const [bot, setBot] = useState<BotName>('jonin');
  const begin = useAction(start);
  const trigger = (
    <Button variant="primary" aria-label="Play on from here" disabled={disabled}>
      <span>
        Play on<span className={styles.roomy}> from here</span>
      </span>
    </Button>
  );
  const action = (
    <Button variant="primary" disabled={begin.isPending} onClick={() => begin.run(bot)}>
      Start playing
    </Button>
  );
  return (
    <Dialog title="Play on from here" trigger={trigger} actions={action}>
      <Stack>
        <p>
          You take up {whose} game {rewinds ? 'just before the time ran out' : 'at this point'}, against{' '}
          {severalBots ? 'bots' : 'a bot'} and without a clock. The cards lie as they did. It is a new game, and the old
          one stays as it was.
        </p>
        <BotLevels label="The bot’s level" value={bot} onChange={setBot} />
        {begin.failure && <Note tone="bad">The game could not start. {begin.failure}</Note>}
      </Stack>
    </Dialog>
  );
}
