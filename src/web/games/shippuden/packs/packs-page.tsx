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
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { FileButton } from '../../../ui/kit/file-button.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { SetupPanel } from '../../../ui/page/setup-frame.tsx';
import shared from '../forms/forms.module.css';
import { type Report, ReportNote, useDroppedFiles } from '../setup/pack-shelf.tsx';
import { newPackId } from '../shelf/kept-packs.ts';
import { deletePack, type Entry, storePack, usePacks } from './pack-store.ts';

function standing({ draft, kept, unfinished }: Entry): string {
  const use = kept?.on ? 'Switched on for play' : 'Switched off for play';
  return `${counted(draft.cards.length, 'design')} · ${unfinished ? 'Draft, with problems to mend' : use}`;
}

export function PacksPage(): ReactNode {
  const packs = usePacks();
  const navigate = useNavigate();
  const [report, setReport] = useState<Report>();
  const [deleted, setDeleted] = useState<{ id: string; name: string; undo(): void }[]>([]);
  const edit = (draft: Draft): void => {
    const id = newPackId();
    storePack(id, draft);
    navigate(`/shippuden/packs/${id}`);
  };
  const named = (stem: string): string => freeName(stem, (name) => packs.some(({ draft }) => draft.name === name));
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
  const restore = (gone: (typeof deleted)[number]): void => {
    gone.undo();
    setDeleted(deleted.filter((each) => each !== gone));
  };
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
          {packs.length === 0 && <p className={shared.hint}>None yet.</p>}
          <ul className={shared.lines}>
            {packs.map((entry) => {
              const {
                id,
                draft: { name = 'Unnamed pack' },
              } = entry;
              return (
                <li key={id}>
                  <p>
                    <b>{name}</b>
                    <small className={shared.hint}>{standing(entry)}</small>
                  </p>
                  <Button asChild>
                    <Link to={`/shippuden/packs/${id}`} aria-label={`Edit ${name}`}>
                      Edit
                    </Link>
                  </Button>
                  <IconButton
                    label={`Delete ${name}`}
                    onClick={() => setDeleted([...deleted, { id, name, undo: deletePack(entry) }])}
                  >
                    <TrashCan aria-hidden />
                  </IconButton>
                </li>
              );
            })}
            {deleted.map((gone) => (
              <li key={`deleted ${gone.id}`}>
                <p role="status">Deleted {gone.name}. You can undo this until you leave the page.</p>
                <Button onClick={() => restore(gone)}>Undo</Button>
              </li>
            ))}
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
