import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { parse } from 'yaml';
import { GAME_IDS } from '../../../games/registry.ts';
import { readScenario } from '../../../judge/position-file.ts';
import { clientOf } from '../../play/client/registry.ts';
import { Button } from '../../ui/kit/button.tsx';
import { Page } from '../../ui/page/page.tsx';
import { SetupPanel } from '../../ui/page/setup-frame.tsx';
import { Causes } from './causes.tsx';
import { OpenFile, useOpening, YamlDialog } from './opening.tsx';
import styles from './sandbox.module.css';

const FILES = import.meta.glob<string>('../../../examples/positions/*.yaml', {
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
    <Page title="The judge’s sandbox">
      <div className={styles.start}>
        <h1>The judge’s sandbox</h1>
        <div className={styles.head}>
          <p>Lay out any position, play both sides, and read what resolved and by which rule.</p>
          <OpenFile />
          <YamlDialog />
        </div>
        <div className={styles.games}>
          {GAME_IDS.map((id) => (
            <Button key={id} asChild variant="primary" large>
              <Link to={`/sandbox/${id}`}>Lay out a {clientOf(id).title} position</Link>
            </Button>
          ))}
        </div>
        <Causes lead="The example did not open." causes={causes} />
        <div className={styles.games}>
          {GAME_IDS.map((id) => (
            <SetupPanel key={id} title={`Worked examples: ${clientOf(id).title}`}>
              <ul>
                {EXAMPLES.filter(({ game }) => game === id).map(({ title, text }) => (
                  <li key={title}>
                    <button type="button" className={styles.example} onClick={() => open(readScenario(text))}>
                      {title}
                    </button>
                  </li>
                ))}
              </ul>
            </SetupPanel>
          ))}
        </div>
      </div>
    </Page>
  );
}
