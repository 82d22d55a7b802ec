import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import TrashCan from '~icons/game-icons/trash-can';
import { counted } from '../../../../core/phrase.ts';
import { BUILT_IN } from '../../../../games/shippuden/cards/built-in.ts';
import { type Draft, draftIn, freeName, fromBuiltIn } from '../../../../games/shippuden/packs/draft.ts';
import { examinePack, PACK_FILE_BYTES } from '../../../../games/shippuden/packs/read.ts';
import { problemText } from '../../../../games/shippuden/wording/pack-problems.ts';
import { textIn } from '../../../../text/text-file.ts';
import { useAction } from '../../../platform/api/use-action.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { Button, IconButton, LinkButton } from '../../../ui/kit/button.tsx';
import { FileButton } from '../../../ui/kit/file-button.tsx';
import { Narrow, Row } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { PageHeading, Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { Page } from '../../../ui/page/page.tsx';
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
      <Narrow>
        <PageHeading title="Card packs" />
        <p>
          Most of our Shippuden cards are stand-ins, because we could find few of the printed ones. If you own the box,
          enter its cards in a pack and play with those. Packs stay in this browser, and can be saved as files.
        </p>
        <Panel title="Start a pack">
          <Row align="start">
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
          </Row>
          <Hint>Inside a pack you can correct single built-in cards, or take a list from a spreadsheet.</Hint>
          {open.failure && <Note tone="bad">{open.failure}</Note>}
          {report && <ReportNote report={report} />}
        </Panel>
        <Panel title="Your packs">
          {unreadable.length > 0 && (
            <Note tone="warning">
              This release cannot read {counted(unreadable.length, 'pack')} in this browser. Nothing was changed or
              removed.
            </Note>
          )}
          {packs.length === 0 && <Hint>None yet.</Hint>}
          <List>
            {packs.map((kept) => {
              const { id } = kept;
              const name = nameOf(kept);
              return (
                <li key={id}>
                  <ItemText detail={standing(kept)}>
                    <b>{name}</b>
                  </ItemText>
                  <LinkButton to={`/shippuden/packs/${id}`} aria-label={`Edit ${name}`}>
                    Edit
                  </LinkButton>
                  <IconButton label={`Delete ${name}`} onClick={() => deletePack(kept)}>
                    <TrashCan aria-hidden />
                  </IconButton>
                </li>
              );
            })}
          </List>
        </Panel>
        <p>
          <Link to="/shippuden/setup">Set up a game</Link>, or use the{' '}
          <Link to="/shippuden/companion">companion for paper cards</Link>.
        </p>
      </Narrow>
    </Page>
  );
}
