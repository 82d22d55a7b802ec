import type { ReactNode } from 'react';
import { useObservable } from '../../../platform/storage/observable.ts';
import { Narrow } from '../../../ui/kit/layout.tsx';
import { PageHeading } from '../../../ui/kit/panel.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { BoxTab } from './box-tab.tsx';
import { changeCompanion, companion } from './companion-state.ts';
import { ScoreTab } from './score-tab.tsx';
import { SetupTab } from './setup-tab.tsx';

const TABS = [
  { value: 'setup', label: 'Set up' },
  { value: 'score', label: 'Score' },
  { value: 'box', label: 'Check a box' },
] as const;

const PANELS = { setup: SetupTab, score: ScoreTab, box: BoxTab };

export function CompanionPage(): ReactNode {
  const form = useObservable(companion);
  const Tab = PANELS[form.tab];
  return (
    <Page title="Paper companion">
      <Narrow>
        <PageHeading title="Shippuden on paper" />
        <Segmented
          label="Section"
          hideLabel
          options={TABS}
          value={form.tab}
          onChange={(tab) => changeCompanion({ tab })}
        />
        <Tab form={form} />
      </Narrow>
    </Page>
  );
}
