import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import Bulb from '~icons/game-icons/light-bulb';
import type { AdviceRequest } from '../../../analysis/advice.ts';
import type { GameTypes, Seat } from '../../../core/rules.ts';
import { t } from '../../../words/messages.ts';
import { Button } from '../../ui/kit/button.tsx';
import type { GameScreens } from '../client/game-screens.ts';
import { type Guide, useDueGuide } from '../table/guide.ts';
import { useLiveTable } from '../table/live-table.ts';
import { ToolButton } from '../table/prompt-line.tsx';
import type { LivePlayback } from '../table/use-playback.ts';
import { useAdvice } from './use-advice.tsx';
import { useCoaching } from './use-coaching.tsx';
import { useOpenAsking } from './use-open-asking.ts';

interface Asked extends Pick<Guide, 'viewer' | 'question'> {
  request: AdviceRequest<GameTypes>;
  isOpen: boolean;
}

function HintButton({ onAsk }: { onAsk(shown: LivePlayback<GameTypes>): void }): ReactNode {
  // While the device changes hands this is the spectator's view, which has no decision.
  const { table, shown } = useLiveTable();
  const ask = useOpenAsking(onAsk);
  const label = table.judging ? t('Analyse') : t('Hint');
  return (
    <ToolButton label={label} disabled={!shown.status.decision || shown.held} onClick={ask}>
      <Bulb aria-hidden color="var(--guide)" />
    </ToolButton>
  );
}

function PlayButton({ choice }: { choice: unknown }): ReactNode {
  const { shown } = useLiveTable();
  return (
    <Button
      variant="primary"
      data-lit
      data-lead
      onClick={() => shown.send({ type: 'choose', seq: shown.status.seq, choice })}
    >
      {t('Do it')}
    </Button>
  );
}

/** A hint ends once its question has been answered, taken back or covered. */
function WhileDue({ asked, onPast, children }: { asked: Asked; onPast(): void; children: ReactNode }): ReactNode {
  const { viewer, question } = useLiveTable().shown;
  const isPast = viewer !== asked.viewer || question !== asked.question;
  const end = useEffectEvent(onPast);
  useEffect(() => {
    if (isPast) end();
  }, [isPast]);
  return useDueGuide() && children;
}

/**
 * Sage's advice at a table in play: the button that asks, and the guide that answers.
 * A table that shows more than a seat may know gives `viewOf`.
 */
export function useHint(
  game: string,
  screens: GameScreens,
  viewOf?: (seat: Seat) => GameTypes['view'],
): { button: ReactNode; guide?: Guide } {
  const [latest, setLatest] = useState<Asked>();
  const asked = latest?.isOpen ? latest : undefined;
  const ask = ({ status, viewer, question, skip }: LivePlayback<GameTypes>): void => {
    const { decision, waitingOn } = status;
    const seat = typeof viewer === 'number' ? viewer : waitingOn[0];
    if (!decision || seat === undefined) return;
    skip();
    const isRepeat = latest?.viewer === viewer && latest.question === question;
    const request = isRepeat ? latest.request : { seat, view: viewOf?.(seat) ?? status.view, decision, seed: 'hint' };
    setLatest({ viewer, question, request, isOpen: true });
  };
  const close = (): void => setLatest((now) => now && { ...now, isOpen: false });

  const { advice, hasFailed, waiting } = useAdvice(game, asked?.request);
  const coaching = useCoaching(
    asked && {
      key: `${asked.viewer} ${asked.question}`,
      label: viewOf ? t('Analysis') : t('Hint'),
      screens,
      view: asked.request.view,
      decision: asked.request.decision,
      moves: advice?.moves,
      waiting,
      actions: (choice) => <PlayButton choice={choice} />,
      onClose: close,
    },
  );
  const button = <HintButton onAsk={ask} />;
  if (!asked || !coaching) return { button };
  const panel = (
    <WhileDue asked={asked} onPast={close}>
      {coaching.panel}
    </WhileDue>
  );
  const { viewer, question } = asked;
  return { button, guide: { ...coaching, panel, viewer, question, id: `${advice !== undefined} ${hasFailed}` } };
}
