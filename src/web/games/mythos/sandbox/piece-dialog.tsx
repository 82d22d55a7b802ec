import type { ReactNode } from 'react';
import { playerName } from '../../../../core/notation.ts';
import { compiled } from '../../../../games/mythos/cards/pinned.ts';
import type { Position } from '../../../../games/mythos/positions/position.ts';
import { RANKS, SIDES } from '../../../../games/mythos/public/constants.ts';
import { HAS } from '../../../../games/mythos/public/queries.ts';
import type { Side } from '../../../../games/mythos/public/types.ts';
import { type Label, msg, t } from '../../../../words/messages.ts';
import { CardSearch } from '../../../features/sandbox/card-search.tsx';
import { Fields, SeatChoice } from '../../../features/sandbox/fields.tsx';
import { Pile, PlaceSelect } from '../../../features/sandbox/pile.tsx';
import { CardDialog } from '../../../features/sandbox/tiles.tsx';
import type { EditorProps } from '../../../play/client/game-client.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { ClosingButton } from '../../../ui/kit/dialog.tsx';
import { Disclosure } from '../../../ui/kit/panel.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Select } from '../../../ui/kit/select.tsx';
import { Stepper } from '../../../ui/kit/stepper.tsx';
import { Switch } from '../../../ui/kit/switch.tsx';
import {
  type Attachment,
  attachedTo,
  type Character,
  type Deed,
  holders,
  ownerOf,
  type Placed,
  topCard,
  withArrival,
  withAttachment,
  withCharacter,
  withDeed,
  withoutPiece,
} from './edits.ts';
import { ATTACHMENTS, CHARACTERS, DECK_CARDS } from './kits.tsx';

interface PieceProps extends EditorProps<Position> {
  /** A Character's or an Attachment's id. */
  piece: number;
  /** Turns to another piece, or closes. */
  open(piece: number | undefined): void;
}

const DEEDS: [Deed, Label][] = [
  ['played', msg('Played last turn')],
  ['discounted', msg('Played for less last turn')],
  ['moved', msg('Moved last turn')],
];

function optionFor(character: Character): { value: number; label: string } {
  const { id, controller, mission, hidden } = character;
  const name = DECK_CARDS.name(topCard(character));
  return {
    value: id,
    label: t(hidden ? '{player}’s hidden {card} at {mission}' : '{player}’s {card} at {mission}', {
      player: playerName(controller),
      card: name,
      mission,
    }),
  };
}

function orNobody(characters: Character[]): { value: number | undefined; label: string }[] {
  return [{ value: undefined, label: t('Nobody') }, ...characters.map(optionFor)];
}

interface ControlProps {
  position: Position;
  piece: Character | Attachment;
  owner: Side;
  onChange(change: Partial<Pick<Character, 'controller' | 'holds'>>): void;
  onOwner(owner: Side): void;
}

function Control({
  position,
  piece: { id, controller, holds = [] },
  owner,
  onChange,
  onOwner,
}: ControlProps): ReactNode {
  return (
    <Fields>
      <SeatChoice
        label={t('Controller')}
        seats={SIDES}
        value={controller}
        onChange={(side) => onChange({ controller: side })}
      />
      <SeatChoice label={t('Owner')} seats={SIDES} value={owner} onChange={onOwner} />
      {(owner !== controller || holds.length > 0) && (
        <Select
          label={t('Taken by')}
          options={orNobody(holders(position, id, controller))}
          value={holds.at(-1)?.by}
          onChange={(by) =>
            onChange({ holds: by === undefined ? [] : [...holds.slice(0, -1), { side: controller, by }] })
          }
        />
      )}
    </Fields>
  );
}

function CharacterControls({ position, onChange, open, character }: PieceProps & { character: Character }): ReactNode {
  const { characters, previousTurn, round } = position;
  const { id, mission, controller, hidden, tokens, stack, suppressing } = character;
  const change = (part: Partial<Character>): void => onChange(withCharacter(position, id, part));
  const attach = (card: string): string => {
    onChange(attachedTo(position, card, character));
    return '';
  };
  const ranks = RANKS.filter((rank, slot) => slot < round || rank === mission);
  const place = characters.indexOf(character);
  return (
    <>
      <Fields>
        <Stepper label={t('Power tokens')} value={tokens} onChange={(next) => change({ tokens: next })} />
        <Switch label={t('Hidden')} checked={hidden} onChange={(on) => change({ hidden: on })} />
        <Segmented
          label={t('Mission')}
          options={ranks.map((rank) => ({ value: rank, label: rank }))}
          value={mission}
          onChange={(next) => change({ mission: next })}
        />
      </Fields>
      <Control
        {...{ position }}
        piece={character}
        owner={ownerOf(character)}
        onChange={change}
        onOwner={(owner) => onChange(withCharacter(position, id, {}, owner))}
      />
      {!hidden && (compiled(position, topCard(character)).has & HAS.unfixed) !== 0 && (
        <Select
          label={t('Holds at 0 Power')}
          options={orNobody(characters.filter((other) => other.mission === mission && other.controller !== controller))}
          value={suppressing}
          onChange={(next) => change({ suppressing: next })}
        />
      )}
      <Pile<Placed>
        stacked
        label={t('Upgrade stack')}
        kit={CHARACTERS}
        cards={stack}
        itemFor={(card) => card}
        onChange={(next) => (next.length > 0 ? change({ stack: next }) : onChange(withoutPiece(position, id)))}
      />
      <Fields>
        <CardSearch
          single
          title={t('Attach a card')}
          trigger={<Button>{t('Attach a card')}</Button>}
          kit={ATTACHMENTS}
          onPick={attach}
          actions={<ClosingButton>{t('Cancel')}</ClosingButton>}
        />
        <PlaceSelect
          label={t('Order of arrival')}
          count={characters.length}
          place={place}
          onChange={(to) => {
            onChange(withArrival(position, place, to));
            open(characters[to]?.id);
          }}
        />
      </Fields>
      <Disclosure label={t('In the opponent’s last turn')}>
        {DEEDS.map(([deed, label]) => (
          <Switch
            key={deed}
            label={t(label)}
            checked={previousTurn?.[deed]?.includes(id) ?? false}
            onChange={(on) => onChange(withDeed(position, id, deed, on))}
          />
        ))}
      </Disclosure>
    </>
  );
}

function AttachmentControls({ position, onChange, attachment }: PieceProps & { attachment: Attachment }): ReactNode {
  const change = (part: Partial<Attachment>): void => onChange(withAttachment(position, attachment.id, part));
  const hosts =
    typeof attachment.host === 'number'
      ? position.characters.map(optionFor)
      : RANKS.map((rank) => ({ value: rank, label: t('Mission {mission}', { mission: rank }) }));
  return (
    <>
      <Select<Attachment['host']>
        label={t('Attached to')}
        options={hosts}
        value={attachment.host}
        onChange={(host) => change({ host })}
      />
      <Control
        {...{ position }}
        piece={attachment}
        owner={attachment.owner}
        onChange={change}
        onOwner={(owner) => change({ owner })}
      />
    </>
  );
}

export function PieceDialog(props: PieceProps): ReactNode {
  const { position, onChange, piece, open } = props;
  const character = position.characters.find(({ id }) => id === piece);
  const attachment = position.attachments?.find(({ id }) => id === piece);
  const card = character ? topCard(character) : attachment?.card;
  if (card === undefined) return null;
  return (
    <CardDialog
      title={DECK_CARDS.name(card)}
      face={DECK_CARDS.face(card)}
      onClose={() => open(undefined)}
      onRemove={() => onChange(withoutPiece(position, piece))}
    >
      {character && <CharacterControls {...props} character={character} />}
      {attachment && <AttachmentControls {...props} attachment={attachment} />}
    </CardDialog>
  );
}
