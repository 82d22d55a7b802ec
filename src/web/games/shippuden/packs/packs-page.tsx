import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import TrashCan from '~icons/game-icons/trash-can';
import { counted } from '../../../../core/phrase.ts';
import { textIn } from '../../../../core/text-file.ts';
import { BUILT_IN } from '../../../../games/shippuden/cards/built-in.ts';
import { type Draft, draftIn, freeName, fromBuiltIn } from '../../../../games/shippuden/packs/draft.ts';
import { examinePack, PACK_FILE_BYTES } from '../../../../games/shippuden/packs/read.ts';
import { problemText } from '../../../../games/shippuden/wording/pack-problems.ts';
import { useAction } from '../../../platform/api/use-action.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { FileButton } from '../../../ui/kit/file-button.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { SetupPanel } from '../../../ui/page/setup-frame.tsx';
import shared from '../forms/forms.module.css';
import { type Report, ReportNote, useDroppedFiles } from '../setup/pack-shelf.tsx';
import { isPlayable, type KeptPack, keptPacks, nameOf, newPackId, useDeletePack } from '../shelf/kept-packs.ts';
import { editable, storePack } from './pack-store.ts';

function standing(kept: KeptPack): string {
  const use = kept.on ? 'Switched on for play' : 'Switched off for play';
  return `${counted(editable(kept).cards.length, 'design')} · ${isPlayable(kept) ? use : 'Draft, with problems to mend'}`;
}

export function PacksPage(): ReactNode {
  const { entries: packs, unreadable } = useObservable(keptPacks);
  const deletePack = useDeletePack();
  const navigate = useNavigate();
  const [report, setReport] = useState<Report>();
  const edit = (draft: Draft): void => {
    const id = newPackId();
    storePack(id, draft);
    navigate(`/shippuden/packs/${id}`);
  };
  const named = (stem: string): string => freeName(stem, (name) => packs.some((kept) => nameOf(kept) === name));
  const open = useAction(async ([file]: File[]) => {
    setReport(undefined);
    if (!file) return;
    if (/\.[ct]sv$/i.test(file.name))
      throw new Error('To use a spreadsheet, open a pack and choose Spreadsheet there.');
    const text = await textIn(file, PACK_FILE_BYTES);
    if (typeof text !== 'string') throw new Error(problemText(text));
    const { written, problems } = examinePack(text);
    const draft = draftIn(written, problems);
    if (draft) edit(draft);
    else setReport({ headline: `${file.name} could not be opened.`, problems });
  });
  useDroppedFiles(open.run);
  return (
    <Page title="Card packs">
      <div className={`${shared.narrow} ${shared.stack}`}>
        <h1 className={shared.title}>Card packs</h1>
        <p>
          Most of our Shippuden cards are stand-ins, because we could find few of the printed ones. If you own the box,
          enter its cards in a pack and play with those. Packs stay in this browser, and can be saved as files.
        </p>
        <SetupPanel title="Start a pack">
          <div className={shared.row}>
            <Button variant="primary" onClick={() => edit({ name: named('My cards'), cards: [] })}>
              New pack
            </Button>
            <Button
              onClick={() => edit({ name: named('My box'), dropStandIns: true, cards: BUILT_IN.map(fromBuiltIn) })}
            >
              Copy the built-in box
            </Button>
            <FileButton accept=".yaml,.yml,.json,.txt" onFiles={open.run}>
              Open a pack file
            </FileButton>
          </div>
          <p className={shared.hint}>
            Inside a pack you can correct single built-in cards, or take a list from a spreadsheet.
          </p>
          {open.failure && <Note tone="bad">{open.failure}</Note>}
          {report && <ReportNote report={report} />}
        </SetupPanel>
        <SetupPanel title="Your packs">
          {unreadable.length > 0 && (
            <Note tone="warning">
              This release cannot read {counted(unreadable.length, 'pack')} in this browser. Nothing was changed or
              removed.
            </Note>
          )}
          {packs.length === 0 && <p className={shared.hint}>None yet.</p>}
          <ul className={shared.lines}>
            {packs.map((kept) => {
              const { id } = kept;
              const name = nameOf(kept);
              return (
                <li key={id}>
                  <p>
                    <b>{name}</b>
                    <small className={shared.hint}>{standing(kept)}</small>
                  </p>
                  <Button asChild>
                    <Link to={`/shippuden/packs/${id}`} aria-label={`Edit ${name}`}>
                      Edit
                    </Link>
                  </Button>
                  <IconButton label={`Delete ${name}`} onClick={() => deletePack(kept)}>
                    <TrashCan aria-hidden />
                  </IconButton>
                </li>
              );
            })}
          </ul>
        </SetupPanel>
        <p>
          <Link to="/shippuden/setup">Set up a game</Link>, or use the{' '}
          <Link to="/shippuden/companion">companion for paper cards</Link>.
        </p>
      </div>
    </Page>
  );
}
