import { type ReactNode, useState } from 'react';
import { counted } from '../../../core/phrase.ts';
import { type CardIndex, SEARCH, SORT, withValues } from '../../play/card-search/search.ts';
import { Button } from '../../ui/kit/button.tsx';
import { ChoiceMenu } from '../../ui/kit/choice-menu.tsx';
import { TextField } from '../../ui/kit/text-field.tsx';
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
    <search className={styles.filters} data-open={open}>
      <div className={styles.words}>
        <TextField
          label="Search cards"
          hideLabel
          type="search"
          placeholder="Name, number or rules text"
          value={query.get(SEARCH) ?? ''}
          onChange={({ target }) => onChange(withValues(query, SEARCH, [target.value]))}
        />
        <Button className={styles.unfold} aria-expanded={open} onClick={() => setOpen(!open)}>
          Filters{active > 0 && ` (${active})`}
        </Button>
      </div>
      <div className={styles.facets}>
        {facets.map(({ key, label, values }) => (
          <ChoiceMenu
            key={key}
            caption={query.has(key) ? `${label}: ${query.getAll(key).join(', ')}` : label}
            options={values.map((value) => ({ value, label: value }))}
            chosen={query.getAll(key)}
            onChange={(chosen) => onChange(withValues(query, key, chosen))}
          />
        ))}
        <ChoiceMenu
          single
          caption={`Sort: ${sorting.label}`}
          options={sortings.map(({ key, label }) => ({ value: key, label }))}
          chosen={[sorting.key]}
          onChange={(chosen) => onChange(withValues(query, SORT, chosen))}
        />
      </div>
      <p className={styles.count}>
        <b role="status">{found === 0 ? 'No card fits' : counted(found, 'card')}</b>
        {(active > 0 || query.has(SEARCH)) && (
          <button type="button" onClick={() => onChange(new URLSearchParams())}>
            Show all
          </button>
        )}
        {hint}
      </p>
    </search>
  );
}
