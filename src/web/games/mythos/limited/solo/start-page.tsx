import type { ReactNode } from 'react';
import { Link, useLoaderData } from 'react-router';
import { RECORD_LIMITS } from '../../../../../core/record-file.ts';
import type { LimitedFormat } from '../../../../../games/mythos/limited/auto-build.ts';
import { BOOSTER_SETS, ODDS_NOTES, SET_TITLES } from '../../../../../games/mythos/limited/booster.ts';
import { type Label, messages, t } from '../../../../../words/messages.ts';
import { richText } from '../../../../platform/language/rich-text.tsx';
import { HAS_SERVER } from '../../../../platform/site/site.ts';
import { useLive } from '../../../../platform/storage/database.ts';
import { useObservable } from '../../../../platform/storage/observable.ts';
import { BotLevels } from '../../../../play/setup/bot-levels.tsx';
import { Panel } from '../../../../ui/kit/panel.tsx';
import { numberOptions, Segmented } from '../../../../ui/kit/segmented.tsx';
import { TextField } from '../../../../ui/kit/text-field.tsx';
import { SetupFrame } from '../../../../ui/page/setup-frame.tsx';
import { holdersOf, newRun, peopleOf, type RunForm, runForm, SEALED_PLAYERS } from './new-run.ts';
import { FORMAT_TITLES } from './run.ts';
import { RunList } from './run-list.tsx';
import styles from './start-page.module.css';
import { type ListedRun, listRuns, runsIn, storeRun } from './stored-runs.ts';
import { Wrapper } from './wrapper.tsx';

const LEADS: Record<LimitedFormat, Label> = messages({
  sealed: 'Open boosters, build a deck of 30 cards and 3 Missions from what you find, and play it.',
  draft: 'Pick a card and pass the rest, through four boosters. Then build 20 cards and 4 Missions, and play the pod.',
});

const PICK_SECONDS = [15, 30, 60];

interface Start {
  format: LimitedFormat;
  runs: ListedRun[];
}

export async function loadStart(format: LimitedFormat): Promise<Start> {
  return { format, runs: await listRuns() };
}

const { change } = runForm;

function Players({ form, format }: { form: RunForm; format: LimitedFormat }): ReactNode {
  const people = peopleOf(form, format);
  const opponents = [
    {
      value: false,
      label: t('Bots'),
      hint: t('{count} of them, each with boosters of its own.', { count: SEALED_PLAYERS - 1 }),
    },
    { value: true, label: t('A friend'), hint: t('Take turns at this screen to open, build and play.') },
  ];
  const rename = (seat: number, name: string): void =>
    change({ names: seat === 0 ? [name, form.names[1]] : [form.names[0], name] });
  return (
    <Panel title={t('The players')}>
      {format === 'sealed' ? (
        <Segmented
          label={t('Against')}
          options={opponents}
          value={form.friend}
          onChange={(friend) => change({ friend })}
        />
      ) : (
        <Segmented
          label={t('Pod size')}
          options={numberOptions(
            4,
            8,
            t('The pod’s size and the way packs are passed are our own reading of the rules.'),
          )}
          value={form.players}
          onChange={(players) => change({ players })}
        />
      )}
      {people.length === 1 && (
        <BotLevels label={t('Bot level')} hideLabel={false} value={form.bot} onChange={(bot) => change({ bot })} />
      )}
      {people.map((unnamed, seat) => (
        <TextField
          key={unnamed}
          label={t(seat === 0 ? 'Your name' : 'Your friend’s name')}
          placeholder={unnamed}
          maxLength={RECORD_LIMITS.nameLength}
          value={form.names[seat]}
          onText={(text) => rename(seat, text)}
        />
      ))}
      {HAS_SERVER && (
        <p>
          {richText('For people elsewhere, <link>open a table online</link>.', {
            link: (words) => <Link to="/online">{words}</Link>,
          })}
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
  const sets = BOOSTER_SETS.map((value) => ({
    value,
    label: `${value} · ${SET_TITLES[value]}`,
    hint: t(ODDS_NOTES[value]),
  }));
  const timers = [
    { value: 0, label: t('None // no timer') },
    ...PICK_SECONDS.map((seconds) => ({
      value: seconds,
      label: t('{seconds} s', { seconds }),
      hint: t('When it runs out, a card is picked for you.'),
    })),
  ];
  return (
    <SetupFrame
      title={t(FORMAT_TITLES[format])}
      lead={t(LEADS[format])}
      obstacles={new Set(names).size < names.length ? [t('The players need different names.')] : []}
      summary={
        sealed
          ? t('{count} boosters of Set {set}', { count: form.boosters, set: form.set })
          : t('{count} players, Set {set}', { count: form.players, set: form.set })
      }
      action={t(sealed ? 'Open boosters' : 'Start the draft')}
      start={() => storeRun(newRun(form, format))}
    >
      {runs.length > 0 && (
        <Panel title={t('In this browser')}>
          <RunList runs={runs} />
        </Panel>
      )}
      <Panel title={t('The boosters')}>
        <div className={styles.fan} aria-hidden>
          {[1, 2, 3, 4, 5, 6].slice(0, sealed ? form.boosters : 4).map((number) => (
            <Wrapper key={number} set={form.set} plain />
          ))}
        </div>
        <Segmented label={t('Set // of cards')} options={sets} value={form.set} onChange={(set) => change({ set })} />
        {sealed ? (
          <Segmented
            label={t('Boosters each')}
            options={numberOptions(4, 6, t('Six is the community’s custom.'))}
            value={form.boosters}
            onChange={(boosters) => change({ boosters })}
          />
        ) : (
          <Segmented
            label={t('Pick timer')}
            options={timers}
            value={form.seconds}
            onChange={(seconds) => change({ seconds })}
          />
        )}
      </Panel>
      <Players form={form} format={format} />
    </SetupFrame>
  );
}
