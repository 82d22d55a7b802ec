import type { ReactNode } from 'react';
import type { Clock, Terms } from '../../../../core/terms.ts';
import { t } from '../../../../words/messages.ts';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';

const MINUTE = 60;

const USUAL_SECONDS = { game: 30 * MINUTE, chess: 15 * MINUTE };
const CHESS_MINUTES = [10, 11, 12, 13, 14, 15];

/** The clock and the length of the match, as fields for a column. Take-backs are left as they are. */
export function TermsFields({ terms, onChange }: { terms: Terms; onChange(terms: Terms): void }): ReactNode {
  const { clock, bestOf } = terms;
  const setClock = (next: Clock | undefined): void => onChange({ ...terms, clock: next });
  const clocks = [
    { value: undefined, label: t('None // no timer') },
    {
      value: 'game',
      label: t('30 minutes'),
      hint: t(
        'One limit for the game, as in Swiss rounds. At time, each player gets a last action and the Missions are scored.',
      ),
    },
    {
      value: 'chess',
      label: t('Chess clock'),
      hint: t('As in a Top Cut. A player who runs out is made to pass, and does not take the Edge by it.'),
    },
  ] as const;
  const chessTimes = CHESS_MINUTES.map((minutes) => ({
    value: minutes * MINUTE,
    label: String(minutes),
    hint: t('The tournament rules allow 10 to 15. Starting from 15, afresh each game, is our ruling.'),
  }));
  return (
    <>
      <Segmented<'game' | 'chess' | undefined>
        label={t('Clock')}
        options={clocks}
        value={clock?.kind === 'turn' ? undefined : clock?.kind}
        onChange={(kind) => setClock(kind && { kind, seconds: USUAL_SECONDS[kind] })}
      />
      {clock?.kind === 'chess' && (
        <Segmented
          label={t('Minutes each')}
          options={chessTimes}
          value={clock.seconds}
          onChange={(seconds) => setClock({ kind: 'chess', seconds })}
        />
      )}
      <Switch
        label={t('Best of three')}
        hint={t('The first to win two games. The loser of a game chooses who starts the next.')}
        checked={bestOf === 3}
        onChange={(three) => onChange({ ...terms, bestOf: three ? 3 : 1 })}
      />
    </>
  );
}
