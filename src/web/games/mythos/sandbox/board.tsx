import { type ReactNode, useState } from 'react';
import { playerName } from '../../../../core/notation.ts';
import { cardById } from '../../../../games/mythos/cards/catalogue.ts';
import { fromPosition, type Position } from '../../../../games/mythos/positions/position.ts';
import { RANKS, SIDES } from '../../../../games/mythos/public/constants.ts';
import { view } from '../../../../games/mythos/public/queries.ts';
import type { Figures, Rank, Side } from '../../../../games/mythos/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { CardSearch } from '../../../features/sandbox/card-search.tsx';
import { TileButton, TileRow } from '../../../features/sandbox/tiles.tsx';
import type { EditorProps } from '../../../play/client/game-client.ts';
import { ClosingButton } from '../../../ui/kit/dialog.tsx';
import { Glyph } from '../../../ui/kit/glyph.tsx';
import { Grid } from '../../../ui/kit/layout.tsx';
import type { Option } from '../../../ui/kit/segmented.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Tile } from '../table/tile.tsx';
import styles from './board.module.css';
import { type Attachment, type Character, laidAt, ownerOf, sideOf, spareCard, topCard } from './edits.ts';
import { DECK_CARDS, MISSIONS } from './kits.tsx';
import { PieceDialog } from './piece-dialog.tsx';

interface LaneProps extends EditorProps<Position> {
  mission: Rank;
  figures: Figures;
  open(piece: number): void;
}

function faceOptions(): Option<boolean>[] {
  return [
    { value: false, label: t('Face-up') },
    { value: true, label: t('Hidden') },
  ];
}

function Adder({ position, onChange, mission, side }: LaneProps & { side: Side }): ReactNode {
  const [hidden, setHidden] = useState(false);
  const place = { player: playerName(side), mission };
  const lay = (card: string, faceDown: boolean): string => {
    const laid = laidAt(position, card, { mission, side, hidden: faceDown });
    if (laid.position !== position) onChange(laid.position);
    return laid.outcome;
  };
  const actions = (
    <>
      <ClosingButton onClick={() => lay(spareCard(position), true)}>{t('Any hidden card')}</ClosingButton>
      <ClosingButton variant="primary">{t('Done')}</ClosingButton>
    </>
  );
  return (
    <CardSearch
      title={t('{player} at Mission {mission}', place)}
      trigger={<TileButton label={t('Add for {player} at Mission {mission}', place)} />}
      kit={DECK_CARDS}
      onOpen={() => setHidden(false)}
      onPick={(card, turned) => lay(card, hidden !== turned)}
      actions={actions}
    >
      <Segmented label={t('Lay it')} hideLabel options={faceOptions()} value={hidden} onChange={setHidden} />
    </CardSearch>
  );
}

function SideRow(props: LaneProps & { side: Side }): ReactNode {
  const { position, mission, side, figures, open } = props;
  const { attachments = [] } = position;
  const attachmentTile = ({ id, card, host, controller }: Attachment): ReactNode => {
    const where = host === mission ? t('On Mission') : t('Attached');
    return (
      <TileButton
        key={id}
        label={`${DECK_CARDS.name(card)}, ${where}`}
        caption={
          controller === side ? where : t('{player}’s // a card that is theirs', { player: playerName(controller) })
        }
        onClick={() => open(id)}
      >
        <Tile card={card} />
      </TileButton>
    );
  };
  const characterTiles = (character: Character): ReactNode[] => {
    const { id, hidden, tokens, stack } = character;
    const card = topCard(character);
    const power = figures.power[id]?.total ?? tokens;
    const marks = [
      hidden ? t('Hidden') : [],
      stack.length > 1 ? t('Stack of {count}', { count: stack.length }) : [],
      ownerOf(character) === side
        ? []
        : t('{player}’s // a card that is theirs', { player: playerName(ownerOf(character)) }),
    ].flat();
    return [
      <TileButton
        key={id}
        label={[DECK_CARDS.name(card), ...marks, t('Power {power}', { power })].join(', ')}
        caption={marks.join(', ')}
        onClick={() => open(id)}
      >
        <Tile card={card} inPlay={{ power, hidden, tokens, stack: stack.length, blank: false }} />
      </TileButton>,
      ...attachments.filter(({ host }) => host === id).map(attachmentTile),
    ];
  };
  const total = figures.missions[RANKS.indexOf(mission)]?.totals[side];
  return (
    <div className={styles.side} data-side={side}>
      <TileRow label={playerName(side)} aside={total === undefined ? undefined : t('{total} Power', { total })}>
        <Adder {...props} />
        {sideOf(position, mission, side).flatMap(characterTiles)}
        {attachments.filter(({ host, controller }) => host === mission && controller === side).map(attachmentTile)}
      </TileRow>
    </div>
  );
}

function Lane(props: LaneProps): ReactNode {
  const { position, onChange, mission, figures } = props;
  const { round, missions, characters, attachments = [] } = position;
  const slot = RANKS.indexOf(mission);
  const card = missions[slot] ?? '';
  const value = figures.missions[slot]?.value;
  // Cards left on a Mission that is not in play must stay in reach, to be moved.
  const isUsed =
    slot < round ||
    characters.some((one) => one.mission === mission) ||
    attachments.some(({ host }) => host === mission);
  const choose = (picked: string): string => {
    onChange({ ...position, missions: missions.with(slot, picked) });
    return '';
  };
  const plate = (
    <button type="button" className={styles.plate} title={t('Change the Mission')}>
      <span>{MISSIONS.tile(card)}</span>
      <span>
        <small>
          {t('Mission {mission}', { mission })} ·{' '}
          {value === undefined
            ? t('face down until round {round}', { round: slot + 1 })
            : t('{count, plural, one {# point} other {# points}}', { count: value })}
        </small>{' '}
        <b>{cardById(card).name}</b>
      </span>
      <Glyph name="down" />
    </button>
  );
  return (
    <section className={styles.lane} aria-label={t('Mission {mission}', { mission })} data-used={isUsed}>
      <CardSearch
        single
        title={t('Mission {mission}', { mission })}
        trigger={plate}
        kit={MISSIONS}
        onPick={choose}
        actions={<ClosingButton>{t('Keep {card}', { card: cardById(card).name })}</ClosingButton>}
      />
      {isUsed && SIDES.map((side) => <SideRow key={side} side={side} {...props} />)}
    </section>
  );
}

/** The four Missions, with Power worked out by the rules as the cards go down. */
export function Board({ position, onChange }: EditorProps<Position>): ReactNode {
  const [opened, setOpened] = useState<number>();
  const { figures } = view(fromPosition(position), 'referee');
  const { characters, attachments = [] } = position;
  if (opened !== undefined && ![...characters, ...attachments].some(({ id }) => id === opened)) setOpened(undefined);
  return (
    <Grid min={270} gap={2}>
      {RANKS.map((mission) => (
        <Lane key={mission} {...{ position, onChange, mission, figures }} open={setOpened} />
      ))}
      {opened !== undefined && <PieceDialog {...{ position, onChange }} piece={opened} open={setOpened} />}
    </Grid>
  );
}
