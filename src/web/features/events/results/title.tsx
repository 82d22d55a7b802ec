// What every screen says of who won, and of how the cut orders the standings.
import type { ReactNode } from 'react';
import type { StandingRow, StandingsView } from '../../../../protocol/events.ts';
import type { NoChampion } from '../../../../tournaments/champion.ts';
import { roundName } from '../../../../tournaments/tournament.ts';
import { type Label, messages, t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { Headline } from '../parts/headline.tsx';
import { useStandings } from '../parts/use-parts.ts';

export const NO_CHAMPION: Record<NoChampion, Label> = messages({
  noCut: 'The Top Cut was not played.',
  noFinal: 'The final was not played.',
  bothLost: 'Both players lost the final.',
  bye: 'The final had only one player.',
  disqualified: 'The winner was disqualified.',
  noWins: 'The leader won no match.',
});

/** Nothing until the event has finished. */
export function Winner(): ReactNode {
  const { title, rows = [] } = useStandings().data ?? {};
  if (!title) return null;
  if (title.champion === undefined)
    return <p>{richText('<b>There is no champion.</b> {reason}', { reason: t(NO_CHAMPION[title.why]) })}</p>;
  const name = rows.find(({ id }) => id === title.champion)?.name ?? '';
  return <Headline>{richText('<b>{name}</b> won', { name })}</Headline>;
}

/** How far a player got. Empty for someone who was not in the cut. */
export function cutWords({ id, top }: StandingRow, title: StandingsView['title']): string {
  if (top === undefined) return '';
  return title?.champion === id ? t('Won the final') : roundName({ number: 0, top });
}

/** Why someone with fewer points can stand above someone with more. */
export function CutOrder(): ReactNode {
  const { rounds, seeding } = useEvent().view;
  const top = rounds.find((round) => round.top !== undefined)?.top;
  if (top === undefined) return null;
  if (seeding?.use === 'bracket') return <Hint>{t('By how far each got, and then by rank in the season.')}</Hint>;
  return (
    <Hint>
      {t('The Top {top} come first, by how far they got in the cut. Points and records count only Swiss rounds.', {
        top,
      })}
    </Hint>
  );
}
