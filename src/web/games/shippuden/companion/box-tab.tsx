import type { ReactNode } from 'react';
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
          {several && ` ×\u00a0${whole.join(' or ')}`}
          {note && <Hint as="small">{note}</Hint>}
          {wrong && <Status tone="bad">{wrong}</Status>}
        </Checkbox>
      </ItemText>
      {several && (
        <NumberField
          className={styles.found}
          label={`${name} found`}
          hideLabel
          placeholder="Found"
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
  if (whole === items.length) return 'Every count matches.';
  return `${whole} of ${items.length} in order.${wrong.length > 0 ? ` ${wrong.length} with the wrong count.` : ''}`;
}

export function BoxTab({ form }: { form: Companion }): ReactNode {
  const counts = useObservable(boxCounts);
  const parts = checklistOf(useOwnersPack(form));
  const needed = parts.flatMap(({ extra, items }) => (extra ? [] : items));
  return (
    <>
      <p>For a used copy. Tick what is all there, or type how many you found.</p>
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
        <Confirm label="Start again" onConfirm={() => boxCounts.set({})}>
          This clears every tick and count.
        </Confirm>
      </ActionBar>
    </>
  );
}
