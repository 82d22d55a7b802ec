import type { ReactNode } from 'react';
import { boxOf } from '../../../../games/shippuden/cards/box.ts';
import type { ShippudenVariant } from '../../../../games/shippuden/table-variant.ts';
import { t } from '../../../../words/messages.ts';
import { useRoom } from '../../../features/online/room/room-context.ts';
import { Panel } from '../../../ui/kit/panel.tsx';
import { BoxBrowser } from '../setup/box-browser.tsx';
import { standInsText } from '../setup/findings.ts';

export function BoxPanel(): ReactNode {
  const { variant, seats } = useRoom().info.settings;
  const setup = { ...(variant as ShippudenVariant), players: seats };
  return (
    <Panel title={t('The cards')} side={0}>
      <p>{standInsText(setup)}</p>
      <BoxBrowser box={boxOf(setup)} />
    </Panel>
  );
}
