import type { ReactNode } from 'react';
import { listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { List } from '../../../ui/kit/list.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useSeason } from './season-context.tsx';
import { MEASURE_NAMES } from './wording.ts';

export function OwnRules(): ReactNode {
  const club = useSeason().season.club.name;
  return <Hint>{t('{club} counts this table by its own rules. It is not an official ranking.', { club })}</Hint>;
}

export function RulesInWords(): ReactNode {
  const { points, placings, best, tiebreakers } = useSeason().season.rules;
  const order = tiebreakers.map((key) => t(MEASURE_NAMES[key]));
  return (
    <List look="bullets">
      <li>
        {t(
          'A night gives {attendance} for playing, {win} for each win, {draw} for a draw and {bye} for a bye.',
          points,
        )}
        {points.cutWin > 0 && ` ${t('A win in a Top Cut gives {cutWin}.', points)}`}
      </li>
      {placings.length > 0 && (
        <li>
          {t('{count, plural, one {First place adds} other {The first # places add}} {points}.', {
            count: placings.length,
            points: listed(placings.map(String)),
          })}
        </li>
      )}
      <li>
        {best === undefined
          ? t('Every night counts.')
          : t('Each player’s {best, plural, one {best night counts} other {best # nights count}}.', { best })}
      </li>
      <li>
        {order.length > 0
          ? t('Equal points are told apart by, in order: {order}. Players who are still level share a rank.', {
              order: order.join(', '),
            })
          : t('Players with equal points share a rank.')}
      </li>
      <li>
        {t('Someone who drops keeps what they earned. A no-show or a disqualification gives nothing that night.')}
      </li>
    </List>
  );
}
