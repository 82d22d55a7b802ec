import { memo, type ReactNode, useState } from 'react';
import { sameJson } from '../../../core/same-json.ts';
import { t } from '../../../words/messages.ts';
import { type CardIndex, SEARCH, SORT, type Sorting, withValues } from '../../play/card-search/search.ts';
import { Button } from '../../ui/kit/button.tsx';
import { ChoiceMenu } from '../../ui/kit/choice-menu.tsx';
import { Row, Stack } from '../../ui/kit/layout.tsx';
import { Hint } from '../../ui/kit/text.tsx';
import { SearchField } from '../../ui/kit/text-field.tsx';
import { useSteady } from '../../ui/kit/use-steady.ts';
import styles from './cards.module.css';

type Choose = (key: string, values: string[]) => void;

interface FacetMenuProps {
  facet: CardIndex<unknown>['facets'][number];
  chosen: string[];
  onChoose: Choose;
}

// The menus are memoised, since drawing them all again would be most of the cost of a key in the search.
const FacetMenu = memo(
  ({ facet: { key, label, values, nameOf }, chosen, onChoose }: FacetMenuProps): ReactNode => (
    <ChoiceMenu
      caption={
        chosen.length > 0 ? t('{filter}: {values}', { filter: label, values: chosen.map(nameOf).join(', ') }) : label
      }
      options={values.map((value) => ({ value, label: nameOf(value) }))}
      chosen={chosen}
      onChange={(next) => onChoose(key, next)}
    />
  ),
  (before, now) => before.facet === now.facet && sameJson(before.chosen, now.chosen),
);

type Order = Pick<Sorting<unknown>, 'key' | 'label'>;

const SortMenu = memo(
  ({ sortings, sorting, onChoose }: { sortings: Order[]; sorting: Order; onChoose: Choose }): ReactNode => (
    <ChoiceMenu
      single
      caption={t('Sort: {order}', { order: sorting.label })}
      options={sortings.map(({ key, label }) => ({ value: key, label }))}
      chosen={[sorting.key]}
      onChange={(next) => onChoose(SORT, next)}
    />
  ),
);

interface FiltersProps<Card> {
  index: CardIndex<Card>;
  query: URLSearchParams;
  onChange(query: URLSearchParams): void;
  found: number;
  /** Said beside the count. */
  hint?: ReactNode;
}

export function Filters<Card>({ index, query, onChange, found, hint }: FiltersProps<Card>): ReactNode {
  const { facets, sortings } = index;
  const [open, setOpen] = useState(false);
  const active = facets.filter(({ key }) => query.has(key)).length;
  const sorting = sortings.find(({ key }) => key === query.get(SORT)) ?? sortings[0];
  const choose = useSteady((key: string, values: string[]) => onChange(withValues(query, key, values)));
  return (
    <Stack as="search" gap={2} className={styles.filters} data-open={open}>
      <Row grow="first">
        <SearchField
          label={t('Search cards')}
          placeholder={t('Name, number or rules text')}
          value={query.get(SEARCH) ?? ''}
          onText={(text) => choose(SEARCH, [text])}
        />
        <Button className={styles.unfold} aria-expanded={open} onClick={() => setOpen(!open)}>
          {active > 0 ? t('Filters ({count})', { count: active }) : t('Filters')}
        </Button>
      </Row>
      <Row gap={1} className={styles.facets}>
        {facets.map((facet) => (
          <FacetMenu key={facet.key} facet={facet} chosen={query.getAll(facet.key)} onChoose={choose} />
        ))}
        <SortMenu sortings={sortings} sorting={sorting} onChoose={choose} />
      </Row>
      <Hint className={styles.count}>
        <b role="status">
          {found === 0 ? t('No card fits') : t('{count, plural, one {# card} other {# cards}}', { count: found })}
        </b>
        {(active > 0 || query.has(SEARCH)) && (
          <button type="button" onClick={() => onChange(new URLSearchParams())}>
            {t('Show all')}
          </button>
        )}
        {hint}
      </Hint>
    </Stack>
  );
}
