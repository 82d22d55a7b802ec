import { type ReactNode, useState } from 'react';
import type { BotName } from '../../../bots/bots.ts';
import { t } from '../../../words/messages.ts';
import { type Noun, sayText } from '../../../words/phrase.ts';
import { useAction } from '../../platform/api/use-action.ts';
import { richText } from '../../platform/language/rich-text.tsx';
import { BotLevels } from '../../play/setup/bot-levels.tsx';
import { Button } from '../../ui/kit/button.tsx';
import { Dialog } from '../../ui/kit/dialog.tsx';
import { Stack } from '../../ui/kit/layout.tsx';
import { Note } from '../../ui/kit/note.tsx';
import styles from './review.module.css';

interface PlayOnProps {
  /** Whose game is taken up: "your", "Kage’s". */
  player: Noun<never>;
  severalBots: boolean;
  /** A clock had run out by now, so the game is taken up from just before that. */
  rewinds: boolean;
  disabled: boolean;
  start(bot: BotName): Promise<void>;
}

export function PlayOn({ player, severalBots, rewinds, disabled, start }: PlayOnProps): ReactNode {
  const [bot, setBot] = useState<BotName>('jonin');
  const begin = useAction(start);
  const trigger = (
    <Button variant="primary" aria-label={t('Play on from here')} disabled={disabled}>
      <span>
        {richText('Play on<wide> from here</wide> // a phone leaves out what is “wide”', {
          wide: (words) => <span className={styles.roomy}>{words}</span>,
        })}
      </span>
    </Button>
  );
  const action = (
    <Button variant="primary" disabled={begin.isPending} onClick={() => begin.run(bot)}>
      {t('Start playing')}
    </Button>
  );
  return (
    <Dialog title={t('Play on from here')} trigger={trigger} actions={action}>
      <Stack>
        <p>
          {sayText(
            'You take up {player_person, select, you {your} other {{player}’s}} game {rewinds, select, true {just before the time ran out} other {at this point}}, against {severalBots, select, true {bots} other {a bot}} and without a clock. The cards lie as they did. It is a new game, and the old one stays as it was.',
            { player, rewinds, severalBots },
          )}
        </p>
        <BotLevels label={t('The bot’s level')} value={bot} onChange={setBot} />
        {begin.failure && (
          <Note tone="bad">{t('The game could not start. {problem}', { problem: begin.failure })}</Note>
        )}
      </Stack>
    </Dialog>
  );
}
