import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { type LoaderFunctionArgs, useLoaderData, useRevalidator, useSearchParams } from 'react-router';
import { present } from '../../../../../core/assert.ts';
import type { GameRecord } from '../../../../../core/record.ts';
import { checkRecord } from '../../../../../core/record-file.ts';
import type { Seat } from '../../../../../core/rules.ts';
import { cardById } from '../../../../../games/mythos/cards/catalogue.ts';
import { draft } from '../../../../../games/mythos/limited/draft-game.ts';
import type { Draft } from '../../../../../games/mythos/limited/draft-state.ts';
import type { Deck } from '../../../../../games/mythos/public/types.ts';
import { findGame } from '../../../../../games/registry.ts';
import { Host } from '../../../../../host/host.ts';
import { t } from '../../../../../words/messages.ts';
import { useAction } from '../../../../platform/api/use-action.ts';
import { runBot } from '../../../../play/bots/run-bot.ts';
import { Button } from '../../../../ui/kit/button.tsx';
import { Stack } from '../../../../ui/kit/layout.tsx';
import { Note } from '../../../../ui/kit/note.tsx';
import { PageHeading } from '../../../../ui/kit/panel.tsx';
import { Page } from '../../../../ui/page/page.tsx';
import { CardBack } from '../../card/card-back.tsx';
import { DraftTable } from '../draft/draft-table.tsx';
import { PoolBuilder } from '../pool-builder.tsx';
import { BoosterOpening } from './booster-opening.tsx';
import { Games } from './games.tsx';
import { builderOf, FORMAT_TITLES, type Player, playerAt, type Run, withPlayer } from './run.ts';
import styles from './run-page.module.css';
import { changeRun, draftStore, storedRun } from './stored-runs.ts';

interface Loaded {
  id: string;
  run: Run;
  /** While the draft lasts. */
  host?: Host<Draft>;
}

export async function loadRun({ params }: LoaderFunctionArgs): Promise<Loaded> {
  const id = present(params.id, 'id');
  const run = await storedRun(id);
  if (!run.draft) return { id, run };
  const record = (await checkRecord(run.draft, findGame)) as GameRecord<Draft>;
  const host = await Host.open(draft, record, {
    store: draftStore(id),
    runBot: async (request) => draft.schemas.choice.parse(await runBot(request)),
  });
  return { id, run, host };
}

function Drafting({ host }: { host: Host<Draft> }): ReactNode {
  const { revalidate } = useRevalidator();
  const connection = useMemo(() => host.connect(0), [host]);
  useEffect(
    () =>
      host.listen('spectator', (message) => {
        if ('status' in message && message.status.result) revalidate();
      }),
    [host, revalidate],
  );
  useEffect(
    () => () => {
      host.close();
    },
    [host],
  );
  return <DraftTable connection={connection} leaveTo="/mythos/draft" />;
}

/** One person's boosters and deck. With a friend at the screen, it starts covered. */
function Building({ id, run, seat }: Loaded & { seat: Seat }): ReactNode {
  const { name, pool, unopened, deck } = playerAt(run, seat);
  const shared = run.players.every(({ bot }) => bot === undefined);
  const [covered, setCovered] = useState(shared);
  const [, setSearch] = useSearchParams();
  const { revalidate } = useRevalidator();
  const saving = useAction(
    async ({ change, next }: { change: Partial<Player>; next(): unknown }) => {
      await changeRun(id, (latest) => withPlayer(latest, seat, change));
      await next();
    },
    { keyOf: ({ change }) => JSON.stringify(change) },
  );
  const save = (change: Partial<Player>, next: () => unknown): void => void saving.run({ change, next });
  const leave = (): void => setSearch({}, { replace: true });
  const finish = (built: Deck): void => save({ deck: built }, leave);
  const boosterTitle = (number: number, total: number): string =>
    t(shared ? '{player}’s booster {number} of {total}' : 'Booster {number} of {total}', {
      player: name,
      number,
      total,
    });
  return (
    <Page title={t(FORMAT_TITLES[run.format])}>
      {saving.failure && <Note tone="bad">{t('That could not be saved. {reason}', { reason: saving.failure })}</Note>}
      {covered && (
        <Stack className={styles.handover}>
          <div>
            <CardBack />
          </div>
          <h1>{t('Pass the screen to {player}', { player: name })}</h1>
          <p>{t('Pools and decks are secret, so the other player should look away.')}</p>
          <Button variant="primary" large onClick={() => setCovered(false)}>
            {t('I am {player}: show my cards', { player: name })}
          </Button>
        </Stack>
      )}
      {!covered && unopened.length > 0 && (
        <BoosterOpening
          titleOfBooster={boosterTitle}
          set={run.set}
          boosters={unopened}
          total={pool.filter((card) => cardById(card).type === 'mission').length}
          onSeen={(left) => save({ unopened: unopened.slice(unopened.length - left) }, revalidate)}
        />
      )}
      {!covered && unopened.length === 0 && (
        <>
          <PageHeading
            title={shared ? t('{player}’s deck', { player: name }) : t('Your deck')}
            lead={!deck && t('It starts as the auto-build from the pool. Change what you like.')}
          >
            {deck && <Button onClick={leave}>{t('Back to the games')}</Button>}
          </PageHeading>
          <PoolBuilder pool={pool} format={run.format} initial={deck} onDone={finish} />
        </>
      )}
    </Page>
  );
}

export function RunPage(): ReactNode {
  const { id, run, host } = useLoaderData<Loaded>();
  const [search] = useSearchParams();
  if (host) return <Drafting key={id} host={host} />;
  const editing = run.players.findIndex(({ bot }, seat) => bot === undefined && `${seat}` === search.get('deck'));
  const seat = builderOf(run) ?? editing;
  return seat < 0 ? <Games id={id} run={run} /> : <Building key={`${id} ${seat}`} id={id} run={run} seat={seat} />;
}
