import { type ReactNode, useState } from 'react';
import { useLoaderData } from 'react-router';
import type { Scenario } from '../../../core/notation.ts';
import { t } from '../../../words/messages.ts';
import { StaysPut } from '../../play/glossary/page-link.tsx';
import { useHistory } from '../../ui/kit/use-undo-history.ts';
import { Loading } from '../../ui/page/page.tsx';
import { Causes } from './causes.tsx';
import { Layout } from './layout.tsx';
import { Play } from './play.tsx';
import { ShareDialog } from './share-dialog.tsx';
import { useAddress } from './use-address.ts';
import type { Workbench } from './workbench.ts';

function Sandbox({ bench }: { bench: Workbench }): ReactNode {
  const { id, notation } = bench;
  const [blank] = useState((): Scenario => ({ game: id, position: notation.blank(), moves: [] }));
  const [scenario, setScenario] = useState(blank);
  const [playing, setPlaying] = useState(false);
  const history = useHistory(scenario, setScenario);
  const { ready, causes } = useAddress(scenario, playing, blank, (linked, atTable) => {
    if (scenario === blank) setScenario(linked);
    else history.commit(linked);
    setPlaying(atTable && notation.problems(linked.position).length === 0);
  });
  if (!ready) return <Loading />;

  const share = <ShareDialog scenario={scenario} onChange={history.commit} />;
  const badLink = <Causes lead={t('The link in the address does not work.')} causes={causes} />;
  if (!playing) {
    return (
      <Layout {...{ bench, scenario, history, share }} onPlay={() => setPlaying(true)}>
        {badLink}
      </Layout>
    );
  }
  return (
    <Play
      {...{ bench, scenario, share }}
      onMoves={(moves) => setScenario((now) => ({ ...now, moves }))}
      onLayout={(position) => {
        if (position) history.commit({ ...scenario, position, moves: [] });
        setPlaying(false);
      }}
    >
      {badLink}
    </Play>
  );
}

export function SandboxPage(): ReactNode {
  const loaded = useLoaderData<Workbench>();
  // A loader may run again for the same game, which must not restart its table.
  const [bench, setBench] = useState(loaded);
  if (bench.id !== loaded.id) setBench(loaded);
  return (
    <StaysPut value>
      <Sandbox key={bench.id} bench={bench} />
    </StaysPut>
  );
}
