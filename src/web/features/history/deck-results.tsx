import { type ReactNode, useState } from 'react';
import type { LabelCounts, Results } from '../../../protocol/history.ts';
import { sayLabel } from '../../../text/placeholder-names.ts';
import { t } from '../../../words/messages.ts';
import { DataTable } from '../../ui/kit/data-table.tsx';
import styles from './history.module.css';

function Figures({ won, drew, lost }: LabelCounts): ReactNode {
  return (
    <>
      <td>{won}</td>
      <td>{drew}</td>
      <td>{lost}</td>
      <td>
        <b>{Math.round((100 * won) / (won + drew + lost))}%</b>
      </td>
    </>
  );
}

function DeckRows({ deck, isFirst }: { deck: Results['decks'][number]; isFirst: boolean }): ReactNode {
  const [open, setOpen] = useState(isFirst);
  return (
    <tbody>
      <tr>
        <th scope="row">
          <button type="button" className={styles.opener} aria-expanded={open} onClick={() => setOpen(!open)}>
            {sayLabel(deck.label)}
          </button>
        </th>
        <Figures {...deck} />
      </tr>
      {open &&
        deck.against.map((tally) => (
          <tr key={tally.label} className={styles.against}>
            <th scope="row">{t('against {deck}', { deck: sayLabel(tally.label) })}</th>
            <Figures {...tally} />
          </tr>
        ))}
    </tbody>
  );
}

export function DeckResults({ noun, decks }: Results & { noun: string }): ReactNode {
  return (
    <DataTable columns={[noun, t('Won'), t('Drew'), t('Lost'), t('Rate // the share of games won')]}>
      {decks.map((deck, index) => (
        <DeckRows key={deck.label} deck={deck} isFirst={index === 0} />
      ))}
    </DataTable>
  );
}
