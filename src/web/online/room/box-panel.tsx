import type { ReactNode } from 'react';
import { boxOf } from '../../../games/shippuden/cards/box.ts';
import type { ShippudenVariant } from '../../../games/shippuden/table-variant.ts';
import { BoxBrowser } from '../../shippuden/setup/box-browser.tsx';
import { standInsText } from '../../shippuden/setup/findings.ts';
import { SetupPanel } from '../../solo/setup-frame.tsx';
import { useRoom } from './room-context.ts';

export function BoxPanel(): ReactNode {
  const { variant, seats } = useRoom().info.settings;
  const setup = { ...(variant as ShippudenVariant), players: seats };
  return (
    <SetupPanel title="The cards" side={0}>
      <p>{standInsText(setup)}</p>
      <BoxBrowser box={boxOf(setup)} />
    </SetupPanel>
  );
}
