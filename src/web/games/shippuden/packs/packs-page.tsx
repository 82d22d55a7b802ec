import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import TrashCan from '~icons/game-icons/trash-can';
import { BUILT_IN } from '../../../../games/shippuden/cards/built-in.ts';
import { type Draft, draftIn, freeName, fromBuiltIn } from '../../../../games/shippuden/packs/draft.ts';
import { examinePack, PACK_FILE_BYTES } from '../../../../games/shippuden/packs/read.ts';
import { problemText } from '../../../../games/shippuden/wording/pack-problems.ts';
import { textIn } from '../../../../text/text-file.ts';
import { t } from '../../../../words/messages.ts';
import { useAction } from '../../../platform/api/use-action.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { useObservable } from '../../../platform/storage/observable.ts';
import { Button, IconButton, LinkButton } from '../../../ui/kit/button.tsx';
import { FileButton } from '../../../ui/kit/file-button.tsx';
import { Narrow, Row } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { PageHeading, Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useDroppedFiles } from '../../../ui/kit/use-dropped-files.ts';
import { Page } from '../../../ui/page/page.tsx';
import { type Report, ReportNote } from '../setup/pack-shelf.tsx';
import { isPlayable, type KeptPack, keptPacks, nameOf, newPackId, useDeletePack } from '../shelf/kept-packs.ts';
import { editable, storePack } from './pack-store.ts';

function packDetail(kept: KeptPack): string {
  const use = kept.on ? t('Switched on for play') : t('Switched off for play');
  const designs = t('{count, plural, one {# design} other {# designs}}', { count: editable(kept).cards.length });
  return [designs, isPlayable(kept) ? use : t('Draft, with problems to mend')].join(' · ');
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
  const open = useAction(async ([file]: [File, ...File[]]) => {
    setReport(undefined);
    if (/\.[ct]sv$/i.test(file.name))
      throw new Error(t('To use a spreadsheet, open a pack and choose Spreadsheet there.'));
    const text = await textIn(file, PACK_FILE_BYTES);
    if (typeof text !== 'string') throw new Error(problemText(text));
    const { written, problems } = examinePack(text);
    const draft = draftIn(written, problems);
    if (draft) edit(draft);
    else setReport({ headline: t('{file} could not be opened.', { file: file.name }), problems });
  });
  useDroppedFiles(open.run);
  return (
    <Page title={t('Card packs')}>
      <Narrow>
        <PageHeading title={t('Card packs')} />
        <p>
          {t(
            'Most of our Shippuden cards are stand-ins, because we could find few of the printed ones. If you own the box, enter its cards in a pack and play with those. Packs stay in this browser, and can be saved as files.',
          )}
        </p>
        <Panel title={t('Start a pack')}>
          <Row align="start">
            <Button variant="primary" onClick={() => edit({ name: named(t('My cards')), cards: [] })}>
              {t('New pack')}
            </Button>
            <Button
              onClick={() => edit({ name: named(t('My box')), dropStandIns: true, cards: BUILT_IN.map(fromBuiltIn) })}
            >
              {t('Copy the built-in box')}
            </Button>
            <FileButton accept=".yaml,.yml,.json,.txt" onFiles={open.run}>
              {t('Open a pack file')}
            </FileButton>
          </Row>
          <Hint>{t('Inside a pack you can correct single built-in cards, or take a list from a spreadsheet.')}</Hint>
          {open.failure && <Note tone="bad">{open.failure}</Note>}
          {report && <ReportNote report={report} />}
        </Panel>
        <Panel title={t('Your packs')}>
          {unreadable.length > 0 && (
            <Note tone="warning">
              {t(
                'This release cannot read {count, plural, one {# pack} other {# packs}} in this browser. Nothing was changed or removed.',
                { count: unreadable.length },
              )}
            </Note>
          )}
          {packs.length === 0 && <Hint>{t('None yet.')}</Hint>}
          <List>
            {packs.map((kept) => {
              const { id } = kept;
              const name = nameOf(kept);
              return (
                <li key={id}>
                  <ItemText detail={packDetail(kept)}>
                    <b>{name}</b>
                  </ItemText>
                  <LinkButton to={`/shippuden/packs/${id}`} aria-label={t('Edit {name}', { name })}>
                    {t('Edit')}
                  </LinkButton>
                  <IconButton label={t('Delete {name}', { name })} onClick={() => deletePack(kept)}>
                    <TrashCan aria-hidden />
                  </IconButton>
                </li>
              );
            })}
          </List>
        </Panel>
        <p>
          {richText('<setup>Set up a game</setup>, or use the <companion>companion for paper cards</companion>.', {
            setup: (words) => <Link to="/shippuden/setup">{words}</Link>,
            companion: (words) => <Link to="/shippuden/companion">{words}</Link>,
          })}
        </p>
      </Narrow>
    </Page>
  );
}
