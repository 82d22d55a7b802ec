import type { ReactNode } from 'react';
import { useObservable } from '../../../platform/storage/observable.ts';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Page } from '../../../ui/page/page.tsx';
import shared from '../forms/forms.module.css';
import { BoxTab } from './box-tab.tsx';
import styles from './companion.module.css';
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
  const Panel = PANELS[form.tab];
  return (
    <Page title="Paper companion">
      <div className={`${shared.narrow} ${shared.stack} ${styles.page}`}>
        <h1 className={shared.title}>Shippuden on paper</h1>
        <Segmented
          label="Section"
          hideLabel
          options={TABS}
          value={form.tab}
          onChange={(tab) => changeCompanion({ tab })}
        />
        <Panel form={form} />
      </div>
    </Page>
  );
}
