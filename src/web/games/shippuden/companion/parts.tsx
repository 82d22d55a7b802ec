import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Pack } from '../../../../games/shippuden/cards/card.ts';
import { t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Grid } from '../../../ui/kit/layout.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { PLAYER_COUNTS } from '../setup/rules-panel.tsx';
import { usePlayablePacks } from '../shelf/kept-packs.ts';
import { type Companion, changeCompanion, NO_GAME } from './companion-state.ts';

export function Players({ form: { players, names } }: { form: Companion }): ReactNode {
  return (
    <>
      <Segmented
        label={t('Players')}
        options={PLAYER_COUNTS}
        value={players}
        onChange={(players) => changeCompanion({ players })}
      />
      <Grid columns={2} gap={2}>
        {[...names.slice(0, players).entries()].map(([seat, name]) => (
          <TextField
            key={seat}
            label={t('Name of player {number}', { number: seat + 1 })}
            hideLabel
            placeholder={t('Player {number}', { number: seat + 1 })}
            maxLength={24}
            value={name}
            onText={(text) => changeCompanion({ names: names.with(seat, text) })}
          />
        ))}
      </Grid>
    </>
  );
}

export function useOwnersPack({ pack }: Companion): Pack | undefined {
  return usePlayablePacks().find(({ id }) => id === pack)?.pack;
}

export function PackChoice({ form }: { form: Companion }): ReactNode {
  const options = usePlayablePacks().map(({ id, pack }) => ({ value: id, label: pack.name }));
  const chosen = useOwnersPack(form) ? form.pack : '';
  if (options.length === 0) {
    return (
      <Hint>
        {richText('<link>Enter your cards in a pack</link>, and this page can name them.', {
          link: (words) => <Link to="/shippuden/packs">{words}</Link>,
        })}
      </Hint>
    );
  }
  return (
    <Select
      label={t('The pack that lists your cards')}
      options={[{ value: '', label: t('None') }, ...options]}
      value={chosen}
      onChange={(pack) => changeCompanion({ pack })}
    />
  );
}

export function NewGameButton(): ReactNode {
  return (
    <Confirm label={t('New game')} onConfirm={() => changeCompanion({ ...NO_GAME, tab: 'setup' })}>
      {t('This clears the deal and the scores. Names and options stay.')}
    </Confirm>
  );
}
