import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import QuillInk from '~icons/game-icons/quill-ink';
import TrashCan from '~icons/game-icons/trash-can';
import { sameJson } from '../../../../core/same-json.ts';
import { type PackProblem, readPackFile } from '../../../../games/shippuden/packs/read.ts';
import { MAX_PACKS } from '../../../../games/shippuden/public/constants.ts';
import { t } from '../../../../words/messages.ts';
import { useAction } from '../../../platform/api/use-action.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { useObservable } from '../../../platform/storage/observable.ts';
import { bringIntoView } from '../../../ui/kit/bring-into-view.ts';
import { IconButton } from '../../../ui/kit/button.tsx';
import { FileButton } from '../../../ui/kit/file-button.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Section } from '../../../ui/kit/panel.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useOfferUndo } from '../../../ui/kit/undo-notice.tsx';
import { useDroppedFiles } from '../../../ui/kit/use-dropped-files.ts';
import {
  changePacks,
  isPlayable,
  type KeptPack,
  keptPacks,
  nameOf,
  newPackId,
  obstacleTo,
  switchPack,
  useDeletePack,
  withPack,
} from '../shelf/kept-packs.ts';
import { PackHelp } from './pack-help.tsx';

export interface Report {
  headline: string;
  /** Absent if the pack was kept. */
  problems?: PackProblem[];
}

/** A pack takes the place of one with its name, so that a mended file can simply be loaded again. */
async function load(file: File, offerUndo: ReturnType<typeof useOfferUndo>): Promise<Report> {
  const { pack, problems } = await readPackFile(file);
  if (!pack)
    return {
      headline: t('{file} was not loaded: {count, plural, one {# problem} other {# problems}}.', {
        file: file.name,
        count: problems.length,
      }),
      problems,
    };
  const packs = keptPacks.get().entries;
  const namesakes = packs.filter((each) => nameOf(each).trim() === pack.name.trim());
  const old = namesakes.find(isPlayable) ?? namesakes[0];
  const id = old?.id ?? newPackId();
  if (obstacleTo(packs, id, pack.name)) {
    return {
      headline: t('{file} was not loaded. Remove one of your {most} packs first.', {
        file: file.name,
        most: MAX_PACKS,
      }),
      problems: [],
    };
  }
  changePacks((latest) => withPack(latest, { id, pack, on: true }));
  if (old && !(isPlayable(old) && sameJson(old.pack, pack))) {
    offerUndo(t('{file} replaced your {pack}.', { file: file.name, pack: pack.name }), () =>
      changePacks((latest) => withPack(latest, old)),
    );
  }
  return { headline: t(old ? 'Updated {pack}.' : 'Added {pack}.', { pack: pack.name }) };
}

export function ReportNote({ report: { headline, problems } }: { report: Report }): ReactNode {
  if (!problems) return <Note tone="good">{headline}</Note>;
  return (
    <Note tone="bad">
      <b>{headline}</b>
      <List look="bullets">
        {[...problems.entries()].map(([index, { line, card, field, message }]) => {
          const place = [line && t('Line {line}', { line }), card, field].filter(Boolean).join(' · ');
          return (
            <li key={index}>
              {place && <b>{place}: </b>}
              {message}
            </li>
          );
        })}
      </List>
    </Note>
  );
}

function hintFor(kept: KeptPack): string {
  if (!isPlayable(kept)) return t('Has problems to mend before a game can use it');
  const { cards, dropStandIns } = kept.pack;
  return t(
    dropStandIns
      ? '{count, plural, one {# design} other {# designs}}, in place of our stand-ins'
      : '{count, plural, one {# design} other {# designs}}',
    { count: cards.length },
  );
}

function PackRow({ kept, onChange }: { kept: KeptPack; onChange(): void }): ReactNode {
  const deletePack = useDeletePack();
  const name = nameOf(kept);
  const playable = isPlayable(kept);
  const turn = (on: boolean): void => {
    switchPack(kept.id, on);
    onChange();
  };
  const remove = (): void => {
    deletePack(kept);
    onChange();
  };
  return (
    <li>
      <ItemText>
        <Switch label={name} hint={hintFor(kept)} checked={playable && kept.on} disabled={!playable} onChange={turn} />
      </ItemText>
      <IconButton label={t('Edit {name}', { name })} asChild>
        <Link to={`/shippuden/packs/${kept.id}`}>
          <QuillInk aria-hidden />
        </Link>
      </IconButton>
      <IconButton label={t('Remove {name}', { name })} onClick={remove}>
        <TrashCan aria-hidden />
      </IconButton>
    </li>
  );
}

export function PackShelf(): ReactNode {
  const packs = useObservable(keptPacks).entries;
  const offerUndo = useOfferUndo();
  const [reports, setReports] = useState<Report[]>([]);
  const loadAll = useAction(async (files: File[]) => {
    const made: Report[] = [];
    setReports([]);
    for (const file of files) made.push(await load(file, offerUndo));
    setReports(made);
  });
  useDroppedFiles(loadAll.run);
  return (
    <>
      <Section title={t('Card packs')} level={3}>
        <Hint>
          {richText(
            'Own the box, or a sister game? <link>Enter its cards</link>, or drop a pack file here. It stays in this browser.',
            { link: (words) => <Link to="/shippuden/packs">{words}</Link> },
          )}
        </Hint>
      </Section>
      {packs.length > 0 && (
        <List look="boxed" aria-label={t('Card packs')}>
          {packs.map((kept) => (
            <PackRow key={kept.id} kept={kept} onChange={() => setReports([])} />
          ))}
        </List>
      )}
      <Row grow="all">
        <FileButton accept=".yaml,.yml,.json,.txt" multiple onFiles={loadAll.run}>
          {t('Load a pack')}
        </FileButton>
        <PackHelp />
      </Row>
      {loadAll.failure && <Note tone="bad">{loadAll.failure}</Note>}
      {reports.length > 0 && (
        <Stack gap={2} ref={bringIntoView}>
          {[...reports.entries()].map(([index, report]) => (
            <ReportNote key={index} report={report} />
          ))}
        </Stack>
      )}
    </>
  );
}
