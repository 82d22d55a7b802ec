import { type ReactNode, useState } from 'react';
import type { LabelCounts, Results } from '../../../protocol/history.ts';
import tables from '../../ui/page/tables.module.css';

export function labelText(label: string): string {
  return label || 'Unnamed deck';
}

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
          <button type="button" className={tables.opener} aria-expanded={open} onClick={() => setOpen(!open)}>
            {labelText(deck.label)}
          </button>
        </th>
        <Figures {...deck} />
      </tr>
      {open &&
        deck.against.map((tally) => (
          <tr key={tally.label} className={tables.against}>
            <th scope="row">against {labelText(tally.label)}</th>
            <Figures {...tally} />
          </tr>
        ))}
    </tbody>
  );
}

export function DeckResults({ noun, decks }: Results & { noun: string }): ReactNode {
  return (
    <table className={tables.table}>
      <thead>
        <tr>
          <th className={tables.words}>{noun}</th>
          <th>Won</th>
          <th>Drew</th>
          <th>Lost</th>
          <th>Rate</th>
        </tr>
      </thead>
      {decks.map((deck, index) => (
        <DeckRows key={deck.label} deck={deck} isFirst={index === 0} />
      ))}
    </table>
  );
}
