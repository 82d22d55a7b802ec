import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link, Navigate, useParams, useSearchParams } from 'react-router';
import { type Draft, type DraftCard, newCard, withValue } from '../../../../games/shippuden/packs/draft.ts';
import { idFrom } from '../../../../games/shippuden/packs/tidy.ts';
import { writePack } from '../../../../games/shippuden/packs/write.ts';
import { t } from '../../../../words/messages.ts';
import { saveFile } from '../../../platform/device/save-file.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Checkbox } from '../../../ui/kit/checkbox.tsx';
import { Problems } from '../../../ui/kit/field.tsx';
import { ActionBar, Row, Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { PageHeading } from '../../../ui/kit/panel.tsx';
import { REPEATABLE } from '../../../ui/kit/stray-presses.ts';
import { Empty } from '../../../ui/kit/text.tsx';
import { useHistory } from '../../../ui/kit/use-undo-history.ts';
import { Page } from '../../../ui/page/page.tsx';
import { isPlayable, type KeptPack, keptPacks, switchPack } from '../shelf/kept-packs.ts';
import { CardForm } from './card-form.tsx';
import { BuiltInPicker, CardList } from './card-list.tsx';
import styles from './editor.module.css';
import { type Form, FormContext, PackText } from './fields.tsx';
import { editable, type FormProblem, problemsOf, storePack } from './pack-store.ts';
import { SheetDialog } from './sheet-dialog.tsx';

interface StatusProps {
  id: string;
  problems: FormProblem[];
  onShow(problem: FormProblem): void;
}

function PackStatus({ id, problems, onShow }: StatusProps): ReactNode {
  const [first] = problems;
  if (useObservable(keptPacks.refused))
    return <Note tone="bad">{t('This browser would not store the pack. Save the file before you leave.')}</Note>;
  if (!first) {
    return (
      <p role="status">
        <span className={styles.aside}>{t('Every change is kept in this browser.')} </span>
        <Link to="/shippuden/setup" onClick={() => switchPack(id, true)}>
          {t('Play with it')}
        </Link>
      </p>
    );
  }
  return (
    <p role="status">
      <button type="button" className={styles.problemCount} onClick={() => onShow(first)}>
        {t('{count, plural, one {# problem} other {# problems}}', { count: problems.length })}
      </button>
      <span className={styles.aside}> {t('Kept as a draft, which games do not use.')}</span>
    </p>
  );
}

function Editor({ kept }: { kept: KeptPack }): ReactNode {
  const { id } = kept;
  const draft = editable(kept);
  const unfinished = !isPlayable(kept);
  const [query, setQuery] = useSearchParams();
  // Counts the times that the card in view may have become another, so that its form starts afresh.
  const [opened, setOpened] = useState(0);
  const { commit, undo, redo } = useHistory(draft, (next) => storePack(id, next));
  const problems = unfinished ? problemsOf(id, draft) : [];
  const mended = unfinished && problems.length === 0;
  useEffect(() => {
    // Its problem was with another pack, which has since gone.
    if (mended) storePack(id, draft);
  }, [mended, id, draft]);

  const index = Number(query.get('card')) - 1;
  const card = draft.cards[index];
  const sheet = useRef<HTMLDivElement>(null);
  const show = (at?: number): void => {
    setQuery(at === undefined ? {} : { card: String(at + 1) });
    sheet.current?.focus({ preventScroll: true });
  };
  const add = (added: DraftCard): void => {
    commit({ ...draft, cards: [...draft.cards, added] });
    setOpened(opened + 1);
    show(draft.cards.length);
  };
  const form: Form = {
    problemsAt: (path) => problems.filter((each) => each.path.join() === path.join()).map(({ message }) => message),
    change: (path, value, typed) => commit(withValue(draft, path, value) as Draft, typed ? path.join() : undefined),
  };
  const remove = (): void => {
    form.change(['cards', index], undefined);
    show();
  };
  const travel = (step: () => void): void => {
    step();
    setOpened(opened + 1);
  };
  const name = draft.name ?? t('Unnamed pack');

  return (
    <Page title={name}>
      <PageHeading
        title={
          <>
            <Link to="/shippuden/packs">{t('Card packs')}</Link> / {name}
          </>
        }
      />
      <div className={styles.editor} data-open={card !== undefined}>
        <Stack as="section" className={styles.side} aria-label={t('Pack')}>
          <div>
            <PackText
              label={t('Pack name')}
              value={draft.name}
              problems={form.problemsAt(['name'])}
              onChange={(next) => form.change(['name'], next, true)}
            />
            <Checkbox
              checked={draft.dropStandIns === true}
              onChange={(on) => form.change(['dropStandIns'], on || undefined)}
            >
              {t('Drop the stand-ins that are not in this pack')}
            </Checkbox>
            <Problems problems={[...form.problemsAt([]), ...form.problemsAt(['cards'])]} />
          </div>
          <Row grow="all">
            <Button onClick={() => add(newCard(draft))}>{t('New card')}</Button>
            <BuiltInPicker cards={draft.cards} onPick={add} />
            <SheetDialog draft={draft} onApply={(next) => commit(next)} />
          </Row>
          <CardList cards={draft.cards} problems={problems} chosen={index} onChoose={show} />
        </Stack>
        <div ref={sheet} tabIndex={-1} className={styles.sheet}>
          {card ? (
            <FormContext value={form}>
              <CardForm key={`${index} ${opened}`} card={card} path={['cards', index]} packName={name}>
                <Button className={styles.back} onClick={() => show()}>
                  {t('All cards')}
                </Button>
                <Button {...REPEATABLE} disabled={index + 1 >= draft.cards.length} onClick={() => show(index + 1)}>
                  {t('Next card')}
                </Button>
                <Button variant="danger" onClick={remove}>
                  {t('Delete card')}
                </Button>
              </CardForm>
            </FormContext>
          ) : (
            <Empty>
              {draft.cards.length > 0
                ? t('Choose a card to edit it.')
                : t('Add a new card, correct a built-in one, or take a whole list from a spreadsheet.')}
            </Empty>
          )}
        </div>
      </div>
      <ActionBar
        start={
          <PackStatus
            id={id}
            problems={problems}
            onShow={({ path: [, at] }) => show(typeof at === 'number' ? at : undefined)}
          />
        }
      >
        <Button className={styles.tight} {...REPEATABLE} disabled={!undo} onClick={() => undo && travel(undo)}>
          {t('Undo')}
        </Button>
        <Button className={styles.tight} {...REPEATABLE} disabled={!redo} onClick={() => redo && travel(redo)}>
          {t('Redo')}
        </Button>
        <Button
          className={styles.tight}
          variant="primary"
          onClick={() => saveFile(`${idFrom(name) || 'pack'}.yaml`, writePack(draft))}
        >
          {t('Save the file')}
        </Button>
      </ActionBar>
    </Page>
  );
}

export function EditorPage(): ReactNode {
  const { id } = useParams();
  const kept = useObservable(keptPacks).entries.find((each) => each.id === id);
  return kept ? <Editor key={id} kept={kept} /> : <Navigate to="/shippuden/packs" replace />;
}
