import type { ReactNode } from 'react';
import { parse } from 'yaml';
import { GAME_IDS } from '../../../games/registry.ts';
import { readScenario } from '../../../judge/position-file.ts';
import { t } from '../../../words/messages.ts';
import { clientOf } from '../../play/client/registry.ts';
import { LinkButton } from '../../ui/kit/button.tsx';
import { Grid } from '../../ui/kit/layout.tsx';
import { PageHeading, Panel } from '../../ui/kit/panel.tsx';
import { Page } from '../../ui/page/page.tsx';
import { Causes } from './causes.tsx';
import { OpenFile, useOpening, YamlDialog } from './opening.tsx';
import styles from './sandbox.module.css';

const FILES = import.meta.glob<string>('../../../../examples/positions/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const EXAMPLES = Object.entries(FILES)
  .sort(([one], [other]) => one.localeCompare(other, 'en', { numeric: true }))
  .map(([, text]) => {
    const { game, title }: { game: string; title: string } = parse(text);
    return { game, title, text };
  });

export function StartPage(): ReactNode {
  const { causes, open } = useOpening();
  return (
    <Page title={t('The judge’s sandbox')}>
      <PageHeading
        title={t('The judge’s sandbox')}
        lead={t('Lay out any position, play both sides, and read what resolved and by which rule.')}
      >
        <OpenFile />
        <YamlDialog />
      </PageHeading>
      <Grid min={380} gap={3}>
        {GAME_IDS.map((id) => (
          <LinkButton key={id} to={`/sandbox/${id}`} variant="primary" large>
            {t('Lay out a {game} position', { game: clientOf(id).title })}
          </LinkButton>
        ))}
      </Grid>
      <Causes lead={t('The example did not open.')} causes={causes} />
      <Grid min={380} gap={3}>
        {GAME_IDS.map((id) => (
          <Panel key={id} title={t('Worked examples: {game}', { game: clientOf(id).title })}>
            <ul>
              {EXAMPLES.filter(({ game }) => game === id).map(({ title, text }) => (
                <li key={title}>
                  <button type="button" lang="en" className={styles.example} onClick={() => open(readScenario(text))}>
                    {title}
                  </button>
                </li>
              ))}
            </ul>
          </Panel>
        ))}
      </Grid>
    </Page>
  );
}
