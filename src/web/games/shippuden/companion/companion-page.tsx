import type { ReactNode } from 'react';
import { t } from '../../../../words/messages.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { Narrow } from '../../../ui/kit/layout.tsx';
import { PageHeading } from '../../../ui/kit/panel.tsx';
import type { Option } from '../../../ui/kit/segmented.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { BoxTab } from './box-tab.tsx';
import { changeCompanion, companion } from './companion-state.ts';
import { ScoreTab } from './score-tab.tsx';
import { SetupTab } from './setup-tab.tsx';

function tabOptions(): Option<keyof typeof PANELS>[] {
  return [
    { value: 'setup', label: t('Set up') },
    { value: 'score', label: t('Score // count the points') },
    { value: 'box', label: t('Check a box') },
  ];
}

const PANELS = { setup: SetupTab, score: ScoreTab, box: BoxTab };

export function CompanionPage(): ReactNode {
  const form = useObservable(companion);
  const Tab = PANELS[form.tab];
  return (
    <Page title={t('Paper companion')}>
      <Narrow>
        <PageHeading title={t('Shippuden on paper')} />
        <Segmented
          label={t('Section')}
          hideLabel
          options={tabOptions()}
          value={form.tab}
          onChange={(tab) => changeCompanion({ tab })}
        />
        <Tab form={form} />
      </Narrow>
    </Page>
  );
}
