import { type ReactNode, useState } from 'react';
import { BUILT_IN } from '../../../../games/shippuden/cards/built-in.ts';
import { type DraftCard, fromBuiltIn, titleOf } from '../../../../games/shippuden/packs/draft.ts';
import { idFrom } from '../../../../games/shippuden/packs/tidy.ts';
import { typeName } from '../../../../games/shippuden/wording/lexicon.ts';
import { provenanceNote } from '../../../../games/shippuden/wording/pack-problems.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { Hint, Status } from '../../../ui/kit/text.tsx';
import { SearchField } from '../../../ui/kit/text-field.tsx';
import { SOURCES } from '../card/provenance-text.ts';
import styles from './editor.module.css';
import type { FormProblem } from './pack-store.ts';

function caption(card: DraftCard): string {
  const { level, cost, copies } = card;
  const parts = [
    typeName(String(titleOf(card) ?? '')),
    level && t('Level {level}', { level: String(level) }),
    cost !== undefined && t('cost {cost}', { cost: String(cost) }),
    copies !== undefined && `×${copies}`,
  ];
  return parts.filter(Boolean).join(' · ');
}

function matches(card: DraftCard, search: string, more = ''): boolean {
  const text = idFrom(`${card.name} ${caption(card)} ${more}`);
  return idFrom(search)
    .split('-')
    .every((word) => text.includes(word));
}

interface CardListProps {
  cards: DraftCard[];
  problems: FormProblem[];
  chosen: number | undefined;
  onChoose(index: number): void;
}

export function CardList({ cards, problems, chosen, onChoose }: CardListProps): ReactNode {
  const [search, setSearch] = useState('');
  const shown = [...cards.entries()].filter(([, card]) => matches(card, search));
  return (
    <>
      {(cards.length > 8 || search) && <SearchField label={t('Search this pack')} value={search} onText={setSearch} />}
      {search && shown.length === 0 && <Hint>{t('No such card in this pack.')}</Hint>}
      <ul className={styles.list} aria-label={t('Cards in the pack')}>
        {shown.map(([index, card]) => {
          const count = problems.filter(({ path }) => path[1] === index).length;
          return (
            <li key={index}>
              <button
                type="button"
                data-type={String(titleOf(card))}
                aria-current={index === chosen}
                onClick={() => onChoose(index)}
              >
                <b>{String(card.name ?? t('No name'))}</b>
                <Hint as="span">{caption(card)}</Hint>
                {count > 0 && (
                  <Status tone="bad">{t('{count, plural, one {# problem} other {# problems}}', { count })}</Status>
                )}
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}

export function BuiltInPicker({ cards, onPick }: { cards: DraftCard[]; onPick(card: DraftCard): void }): ReactNode {
  const [open, setOpen] = useState(false);
  const [search, setSearch] = useState('');
  const offered = BUILT_IN.filter(
    (design) =>
      open &&
      !cards.some(({ id }) => id === design.id) &&
      matches({ ...design }, search, t(SOURCES[design.provenance ?? 'stand-in'])),
  );
  const pick = (card: DraftCard): void => {
    setOpen(false);
    onPick(card);
  };
  return (
    <Dialog
      title={t('Correct a built-in card')}
      trigger={<Button>{t('Built-in card')}</Button>}
      open={open}
      onOpenChange={setOpen}
    >
      <Stack className={styles.picker}>
        <p>{t('Your version takes its place in the box, even under another name.')}</p>
        <SearchField label={t('Search: a name, Ally, stand-in…')} value={search} onText={setSearch} />
        {offered.length === 0 && <Hint>{t('No such card, or it is in the pack already.')}</Hint>}
        <ul className={styles.list}>
          {offered.map((design) => (
            <li key={design.id}>
              <button
                type="button"
                data-type={String(titleOf({ ...design }))}
                onClick={() => pick(fromBuiltIn(design))}
              >
                <b>{design.name}</b>
                <Hint as="span">
                  {caption({ ...design })} · {provenanceNote(design)}
                </Hint>
              </button>
            </li>
          ))}
        </ul>
      </Stack>
    </Dialog>
  );
}
