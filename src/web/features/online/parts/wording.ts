import type { TableSettings } from '../../../../protocol/online.ts';
import { t } from '../../../../words/messages.ts';
import { onlineTableOf } from '../../../play/client/registry.ts';

export function settingsWords({ game, variant, rated, listed, terms }: TableSettings): string {
  const table = onlineTableOf(game);
  return [
    ...table.describeVariant(variant),
    table.describeTiming(terms) || t('No clock'),
    rated ? t('Rated') : t('Unrated'),
    terms.takeBacks === 'byConsent' && table.hasTakeBacks && t('Take-backs by consent'),
    terms.hints && t('Hints allowed'),
    listed ? t('Listed in the lobby') : t('Private'),
  ]
    .filter(Boolean)
    .join(' · ');
}
