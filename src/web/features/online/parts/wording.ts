import type { TableSettings } from '../../../../protocol/online.ts';
import { onlineTableOf } from '../../../play/client/registry.ts';

export function settingsWords({ game, variant, rated, listed, terms }: TableSettings): string {
  const table = onlineTableOf(game);
  return [
    ...table.describeVariant(variant),
    table.describeTiming(terms) || 'No clock',
    rated ? 'Rated' : 'Unrated',
    terms.takeBacks === 'byConsent' && table.hasTakeBacks && 'Take-backs by consent',
    listed ? 'Listed in the lobby' : 'Private',
  ]
    .filter(Boolean)
    .join(' · ');
}
