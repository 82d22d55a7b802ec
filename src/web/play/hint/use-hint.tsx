import { type ReactNode, useRef, useState } from 'react';
import Bulb from '~icons/game-icons/light-bulb';
import { messageOf } from '../../../core/error-message.ts';
import type { GameTypes } from '../../../core/rules.ts';
import { t } from '../../../words/messages.ts';
import { runBot } from '../bots/run-bot.ts';
import type { GameScreens } from '../client/game-screens.ts';
import type { Guide } from '../table/guide.ts';
import { useLiveTable } from '../table/live-table.ts';
import { ToolButton } from '../table/prompt-line.tsx';
import type { LivePlayback } from '../table/use-playback.ts';
import { type GivenHint, HintRow } from './hint-row.tsx';
import { useOpenAsking } from './use-open-asking.ts';

function HintButton({ onAsk }: { onAsk(shown: LivePlayback<GameTypes>): void }): ReactNode {
  // While the device changes hands this is the spectator's view, which has no decision.
  const { shown } = useLiveTable();
  const ask = useOpenAsking(onAsk);
  return (
    <ToolButton label={t('Hint')} disabled={!shown.status.decision || shown.held} onClick={ask}>
      <Bulb aria-hidden color="var(--guide)" />
    </ToolButton>
  );
}

/** What Kage would do, for a solo table: the button that asks, and the guide that answers. */
export function useHint(game: string, { describeChoice }: GameScreens): { button: ReactNode; guide?: Guide } {
  const [hint, setHint] = useState<GivenHint>();
  const latest = useRef<GivenHint>(undefined);
  const show = (next: GivenHint | undefined): void => {
    latest.current = next;
    setHint(next);
  };
  const ask = async ({ status, viewer, question, skip }: LivePlayback<GameTypes>): Promise<void> => {
    const { view, decision, waitingOn } = status;
    const seat = typeof viewer === 'number' ? viewer : waitingOn[0];
    const before = latest.current;
    // A search samples, so asking twice could give two answers to one question.
    const isAsked = before?.viewer === viewer && before.question === question && !before.failed;
    if (!decision || seat === undefined || isAsked) return;
    skip();
    const asked: GivenHint = { viewer, question, words: t('Kage is thinking…') };
    show(asked);
    const answer = await runBot({ game, bot: 'kage', seat, view, decision }).then(
      (move) => ({
        move,
        words: t('Kage suggests: {advice}', { advice: describeChoice(view, decision, move).replace(/[^”»]$/, '$&.') }),
      }),
      (error) => ({ failed: true, words: t('Kage could not answer. {reason}', { reason: messageOf(error) }) }),
    );
    if (latest.current === asked) show({ ...asked, ...answer });
  };
  const guide = hint && { ...hint, id: hint.words, panel: <HintRow hint={hint} onClose={() => show(undefined)} /> };
  return { button: <HintButton onAsk={ask} />, guide };
}
