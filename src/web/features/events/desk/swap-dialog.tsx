import { type ReactNode, useState } from 'react';
import type { MatchView, Named, RoundView } from '../../../../protocol/events.ts';
import { alphabetically } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { useEvent } from '../parts/event-context.tsx';
import { isFound } from '../parts/finding.ts';

/** With more tables than this, a menu of everyone would be too long to draw or to read. */
const MOST_TABLES_LISTED = 32;
const MOST_FOUND = 20;

interface Seated extends Named {
  match: MatchView;
}

function seatedAt(matches: MatchView[]): Seated[] {
  return matches.flatMap((match) => match.players.map(({ id, name }) => ({ id, name, match })));
}

function optionsOf(seated: Seated[]): { value: number; label: string }[] {
  return seated
    .map(({ id, name, match: { table, players } }) => ({
      value: id,
      label: t(players.length > 1 ? '{name} (table {table})' : '{name} (bye)', { name, table }),
    }))
    .sort((a, b) => alphabetically(a.label, b.label));
}

interface PlayerChoiceProps {
  label: string;
  matches: MatchView[];
  value: number | undefined;
  onChange(id: number | undefined): void;
}

function PlayerMenu({ matches, ...select }: PlayerChoiceProps): ReactNode {
  return <Select {...select} options={optionsOf(seatedAt(matches))} />;
}

/** The menu holds those found. When that is one person, they are chosen. */
function PlayerSearch({ label, matches, value, onChange }: PlayerChoiceProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [found, setFound] = useState<Seated[]>([]);
  const search = (text: string): void => {
    const fitting =
      text.trim() === '' ? [] : seatedAt(matches).filter(({ name, match }) => isFound(text, name, match.table));
    setTyped(text);
    setFound(fitting);
    onChange(fitting.length === 1 ? fitting[0]?.id : undefined);
  };
  return (
    <Stack gap={1}>
      <TextField
        type="search"
        label={label}
        placeholder={t('Find a player or a table')}
        value={typed}
        onText={search}
      />
      {found.length > 0 && (
        <Select
          label={t('Choose a player')}
          hideLabel
          options={optionsOf(found.slice(0, MOST_FOUND))}
          value={value}
          onChange={onChange}
        />
      )}
      {found.length > MOST_FOUND && (
        <Hint>
          {t('The menu has {shown} of the {count} found. Type more of the name.', {
            shown: MOST_FOUND,
            count: found.length,
          })}
        </Hint>
      )}
      {found.length === 0 && typed.trim() !== '' && <Hint>{t('Nothing fits that.')}</Hint>}
    </Stack>
  );
}

export function SwapDialog({ round }: { round: RoundView }): ReactNode {
  const { send, busy } = useEvent();
  const [open, setOpen] = useState(false);
  const [[one, other], setChosen] = useState<(number | undefined)[]>([]);
  const { matches } = round;
  const PlayerChoice = matches.length > MOST_TABLES_LISTED ? PlayerSearch : PlayerMenu;
  const toggle = (wanted: boolean): void => {
    setOpen(wanted);
    setChosen([]);
  };
  const swap = async (): Promise<void> => {
    if (
      one !== undefined &&
      other !== undefined &&
      (await send({ type: 'swap', round: round.number, entrants: [one, other] }))
    )
      setOpen(false);
  };
  const action = (
    <Button variant="primary" disabled={busy || one === undefined || other === undefined} onClick={swap}>
      {t('Swap')}
    </Button>
  );
  return (
    <Dialog
      title={t('Swap two players')}
      trigger={<Button>{t('Swap two players')}</Button>}
      open={open}
      onOpenChange={toggle}
      actions={action}
    >
      <Stack>
        <PlayerChoice
          label={t('This player')}
          matches={matches}
          value={one}
          onChange={(id) => setChosen([id, other])}
        />
        <PlayerChoice
          label={t('changes places with')}
          matches={matches}
          value={other}
          onChange={(id) => setChosen([one, id])}
        />
        <Hint>{t('A swap is yours to judge: it is not checked for rematches or second byes.')}</Hint>
      </Stack>
    </Dialog>
  );
}
