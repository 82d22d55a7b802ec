import type { ReactNode } from 'react';
import { Link, useLoaderData } from 'react-router';
import { BOT_NAMES } from '../../../../../bots/bots.ts';
import { RECORD_LIMITS } from '../../../../../core/record-file.ts';
import type { LimitedFormat } from '../../../../../games/mythos/limited/auto-build.ts';
import { BOOSTER_SETS, ODDS_NOTES, SET_TITLES } from '../../../../../games/mythos/limited/booster.ts';
import { HAS_SERVER } from '../../../../platform/site/site.ts';
import { useLive } from '../../../../platform/storage/database.ts';
import { useObservable } from '../../../../platform/storage/observable.ts';
import { BOT_DESCRIPTIONS, BOT_TITLES } from '../../../../play/setup/seats.ts';
import { Panel } from '../../../../ui/kit/panel.tsx';
import { Segmented } from '../../../../ui/kit/segmented.tsx';
import { TextField } from '../../../../ui/kit/text-field.tsx';
import { SetupFrame } from '../../../../ui/page/setup-frame.tsx';
import { holdersOf, newRun, peopleOf, type RunForm, runForm, SEALED_PLAYERS } from './new-run.ts';
import { FORMAT_TITLES } from './run.ts';
import { RunList } from './run-list.tsx';
import styles from './start-page.module.css';
import { type ListedRun, listRuns, runsIn, storeRun } from './stored-runs.ts';
import { Wrapper } from './wrapper.tsx';

const LEADS: Record<LimitedFormat, string> = {
  sealed: 'Open boosters, build a deck of 30 cards and 3 Missions from what you find, and play it.',
  draft: 'Pick a card and pass the rest, through four boosters. Then build 20 cards and 4 Missions, and play the pod.',
};

const SETS = BOOSTER_SETS.map((value) => ({
  value,
  label: `${value} · ${SET_TITLES[value]}`,
  hint: ODDS_NOTES[value],
}));
const BOOSTER_COUNTS = [4, 5, 6].map((value) => ({ value, label: `${value}`, hint: 'Six is the community’s custom.' }));
const POD_SIZES = [4, 5, 6, 7, 8].map((value) => ({
  value,
  label: `${value}`,
  hint: 'The pod’s size and the way packs are passed are our own reading of the rules.',
}));
const TIMERS = [
  { value: 0, label: 'None' },
  ...[15, 30, 60].map((value) => ({ value, label: `${value} s`, hint: 'When it runs out, a card is picked for you.' })),
];
const OPPONENTS = [
  { value: false, label: 'Bots', hint: `${SEALED_PLAYERS - 1} of them, each with boosters of its own.` },
  { value: true, label: 'A friend', hint: 'Take turns at this screen to open, build and play.' },
];
const LEVELS = BOT_NAMES.map((value) => ({ value, label: BOT_TITLES[value], hint: BOT_DESCRIPTIONS[value] }));

interface Start {
  format: LimitedFormat;
  runs: ListedRun[];
}

export async function loadStart(format: LimitedFormat): Promise<Start> {
  return { format, runs: await listRuns() };
}

function change(part: Partial<RunForm>): void {
  runForm.update((now) => ({ ...now, ...part }));
}

function Players({ form, format }: { form: RunForm; format: LimitedFormat }): ReactNode {
  const people = peopleOf(form, format);
  const rename = (seat: number, name: string): void =>
    change({ names: seat === 0 ? [name, form.names[1]] : [form.names[0], name] });
  return (
    <Panel title="The players">
      {format === 'sealed' ? (
        <Segmented label="Against" options={OPPONENTS} value={form.friend} onChange={(friend) => change({ friend })} />
      ) : (
        <Segmented
          label="Pod size"
          options={POD_SIZES}
          value={form.players}
          onChange={(players) => change({ players })}
        />
      )}
      {people.length === 1 && (
        <Segmented label="Bot level" options={LEVELS} value={form.bot} onChange={(bot) => change({ bot })} />
      )}
      {people.map((unnamed, seat) => (
        <TextField
          key={unnamed}
          label={seat === 0 ? 'Your name' : 'Your friend’s name'}
          placeholder={unnamed}
          maxLength={RECORD_LIMITS.nameLength}
          value={form.names[seat]}
          onText={(text) => rename(seat, text)}
        />
      ))}
      {HAS_SERVER && (
        <p>
          For people elsewhere, <Link to="/online">open a table online</Link>.
        </p>
      )}
    </Panel>
  );
}

export function StartPage(): ReactNode {
  const { format, runs: loaded } = useLoaderData<Start>();
  const runs = useLive(runsIn, loaded).filter(({ run }) => !run || run.format === format);
  const form = useObservable(runForm);
  const names = holdersOf(form, format).map(({ name }) => name);
  const sealed = format === 'sealed';
  return (
    <SetupFrame
      title={FORMAT_TITLES[format]}
      lead={LEADS[format]}
      obstacles={new Set(names).size < names.length ? ['The players need different names.'] : []}
      summary={sealed ? `${form.boosters} boosters of Set ${form.set}` : `${form.players} players, Set ${form.set}`}
      action={sealed ? 'Open boosters' : 'Start the draft'}
      start={() => storeRun(newRun(form, format))}
    >
      {runs.length > 0 && (
        <Panel title="In this browser">
          <RunList runs={runs} />
        </Panel>
      )}
      <Panel title="The boosters">
        <div className={styles.fan} aria-hidden>
          {[1, 2, 3, 4, 5, 6].slice(0, sealed ? form.boosters : 4).map((number) => (
            <Wrapper key={number} set={form.set} plain />
          ))}
        </div>
        <Segmented label="Set" options={SETS} value={form.set} onChange={(set) => change({ set })} />
        {sealed ? (
          <Segmented
            label="Boosters each"
            options={BOOSTER_COUNTS}
            value={form.boosters}
            onChange={(boosters) => change({ boosters })}
          />
        ) : (
          <Segmented
            label="Pick timer"
            options={TIMERS}
            value={form.seconds}
            onChange={(seconds) => change({ seconds })}
          />
        )}
      </Panel>
      <Players form={form} format={format} />
    </SetupFrame>
  );
}
