import type { ReactNode } from 'react';
import { listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { useObservable } from '../../../platform/storage/observable.ts';
import { Checkbox } from '../../../ui/kit/checkbox.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { ActionBar } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { NumberField } from '../../../ui/kit/number-field.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint, Status } from '../../../ui/kit/text.tsx';
import { checklistOf, discrepancy, type Item } from './checklist.ts';
import styles from './companion.module.css';
import { boxCounts, type Companion, within } from './companion-state.ts';
import { PackChoice, useOwnersPack } from './parts.tsx';

function count(key: string, found: number | undefined): void {
  boxCounts.update(({ [key]: _old, ...others }) => (found === undefined ? others : { ...others, [key]: found }));
}

function Line({ item, found }: { item: Item; found: number | undefined }): ReactNode {
  const { key, name, note, whole } = item;
  const several = whole[0] > 1;
  const wrong = discrepancy(item, found);
  return (
    <li>
      <ItemText>
        <Checkbox checked={found !== undefined && !wrong} onChange={(on) => count(key, on ? whole[0] : undefined)}>
          <b>{name}</b>
          {several && ` ×\u00a0${listed(whole.map(String), 'or')}`}
          {note && <Hint as="small">{note}</Hint>}
          {wrong && <Status tone="bad">{wrong}</Status>}
        </Checkbox>
      </ItemText>
      {several && (
        <NumberField
          className={styles.found}
          label={t('{name} found', { name })}
          hideLabel
          placeholder={t('Found // how many were counted')}
          min={0}
          value={found}
          onChange={(next) => count(key, within(next, [0, 999]))}
        />
      )}
    </li>
  );
}

function summary(items: Item[], counts: Record<string, number>): string {
  const wrong = items.filter((item) => discrepancy(item, counts[item.key]));
  const whole = items.filter(({ key }) => counts[key] !== undefined).length - wrong.length;
  if (whole === items.length) return t('Every count matches.');
  const tally = t('{whole} of {count} in order.', { whole, count: items.length });
  return wrong.length > 0 ? `${tally} ${t('{count} with the wrong count.', { count: wrong.length })}` : tally;
}

export function BoxTab({ form }: { form: Companion }): ReactNode {
  const counts = useObservable(boxCounts);
  const parts = checklistOf(useOwnersPack(form));
  const needed = parts.flatMap(({ extra, items }) => (extra ? [] : items));
  return (
    <>
      <p>{t('For a used copy. Tick what is all there, or type how many you found.')}</p>
      <PackChoice form={form} />
      {parts.map(({ title, note, items }) => (
        <Panel key={title} title={title}>
          {note && <Hint>{note}</Hint>}
          <List>
            {items.map((item) => (
              <Line key={item.key} item={item} found={counts[item.key]} />
            ))}
          </List>
        </Panel>
      ))}
      <ActionBar
        start={
          <p role="status">
            <b>{summary(needed, counts)}</b>
          </p>
        }
      >
        <Confirm label={t('Start again')} onConfirm={() => boxCounts.set({})}>
          {t('This clears every tick and count.')}
        </Confirm>
      </ActionBar>
    </>
  );
}
