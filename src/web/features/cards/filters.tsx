import { type ReactNode, useState } from 'react';
import { t } from '../../../words/messages.ts';
import { type CardIndex, SEARCH, SORT, withValues } from '../../play/card-search/search.ts';
import { Button } from '../../ui/kit/button.tsx';
import { ChoiceMenu } from '../../ui/kit/choice-menu.tsx';
import { Row, Stack } from '../../ui/kit/layout.tsx';
import { Hint } from '../../ui/kit/text.tsx';
import { SearchField } from '../../ui/kit/text-field.tsx';
import styles from './cards.module.css';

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
  return (
    <Stack as="search" gap={2} className={styles.filters} data-open={open}>
      <Row grow="first">
        <SearchField
          label={t('Search cards')}
          placeholder={t('Name, number or rules text')}
          value={query.get(SEARCH) ?? ''}
          onText={(text) => onChange(withValues(query, SEARCH, [text]))}
        />
        <Button className={styles.unfold} aria-expanded={open} onClick={() => setOpen(!open)}>
          {active > 0 ? t('Filters ({count})', { count: active }) : t('Filters')}
        </Button>
      </Row>
      <Row gap={1} className={styles.facets}>
        {facets.map(({ key, label, values, nameOf }) => (
          <ChoiceMenu
            key={key}
            caption={
              query.has(key)
                ? t('{filter}: {values}', { filter: label, values: query.getAll(key).map(nameOf).join(', ') })
                : label
            }
            options={values.map((value) => ({ value, label: nameOf(value) }))}
            chosen={query.getAll(key)}
            onChange={(chosen) => onChange(withValues(query, key, chosen))}
          />
        ))}
        <ChoiceMenu
          single
          caption={t('Sort: {order}', { order: sorting.label })}
          options={sortings.map(({ key, label }) => ({ value: key, label }))}
          chosen={[sorting.key]}
          onChange={(chosen) => onChange(withValues(query, SORT, chosen))}
        />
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
