import { type ReactNode, useState } from 'react';
import { series } from '../../../../../core/phrase.ts';
import { cardById } from '../../../../../games/mythos/cards/catalogue.ts';
import { titleOf } from '../../../../../games/mythos/decks/notation.ts';
import { idsOf, type Pull } from '../../../../../games/mythos/limited/booster.ts';
import { type Draft, directionAt, PACK_SIZE, PICKS } from '../../../../../games/mythos/limited/draft-state.ts';
import type { Connection } from '../../../../../protocol/messages.ts';
import { useTurnNotice } from '../../../../platform/device/use-turn-notice.ts';
import { Remarks } from '../../../../play/table/remarks.tsx';
import type { TableProps } from '../../../../play/table/table-props.ts';
import { Button } from '../../../../ui/kit/button.tsx';
import { Dialog } from '../../../../ui/kit/dialog.tsx';
import { Loading } from '../../../../ui/page/page.tsx';
import { CardBack } from '../../card/card-back.tsx';
import { CardStrip } from '../../table/card-strip.tsx';
import { CardDetail } from '../pull-card.tsx';
import styles from './draft-table.module.css';
import { Pack } from './pack.tsx';
import { Picks } from './picks.tsx';
import { Leave, PodBar } from './pod-bar.tsx';
import { type Pod, type Taken, useDraft, useLastMoment } from './use-draft.ts';

const REASONS: Record<Draft['reason']['code'], string> = {
  alreadyPicked: 'You have already picked from this pack.',
  notInPack: 'That card is not in this pack.',
};

function tell({ card, how }: Taken): string {
  const { name } = cardById(card.id);
  if (how === 'timedOut') return `Time ran out, so ${name} was picked for you.`;
  return how === 'last' ? `The last card, ${name}, is yours too.` : `You took ${name}.`;
}

function newsOf({ status: { view, result }, taken }: Pod): string {
  const mission = !result && view.turn % PACK_SIZE === 0 ? view.own?.missions.at(-1) : undefined;
  const kept = mission ? [`You keep this booster’s Mission, ${cardById(mission).name}.`] : [];
  return [...taken.map(tell), ...kept].join(' ');
}

function promptOf({ seats, status, sent }: Pod): string {
  if (status.result) return 'The draft is over.';
  if (status.decision) return sent === status.view.turn ? 'Sending your pick…' : 'Choose a card to keep.';
  return `Waiting for ${series(status.waitingOn.map((seat) => [`${seats[seat]?.name}`])).join('')}.`;
}

interface DraftTableProps extends Pick<TableProps<Draft>, 'tool' | 'banner' | 'absent' | 'leaveTo'> {
  connection: Connection<Draft>;
}

interface SittingProps extends DraftTableProps {
  pod: Pod;
  pick(choice: Pull): void;
}

function Sitting({ connection, pod, pick, tool, banner, absent = [], leaveTo = '/' }: SittingProps): ReactNode {
  const { status, sent, remark } = pod;
  const { own, turn, viewer } = status.view;
  const [selection, setSelection] = useState<{ turn: number; index: number }>();
  const standIn = status.standIns.find(({ seat }) => seat === viewer);
  const open = status.decision !== undefined && sent !== turn && !standIn;
  const selected = open && selection?.turn === turn ? selection.index : undefined;
  const chosen = selected === undefined ? undefined : own?.pack[selected];
  const pickChosen = (): void => chosen && pick(chosen);
  useLastMoment(status, pickChosen);
  useTurnNotice(open ? 'Your pick' : undefined);
  const canGiveUp = own && status.botTakesOver && !standIn && !status.result;
  const leave = <Leave to={leaveTo} onGiveUp={canGiveUp ? () => connection.send({ type: 'concede' }) : undefined} />;
  const picks = own && <Picks cards={idsOf(own.picks)} missions={own.missions} />;
  return (
    <main className={styles.screen}>
      <title>Booster Draft · Shinobi Table</title>
      <PodBar pod={pod} absent={absent} leave={leave} tool={tool} />
      <div className={styles.banner} role="status">
        {banner}
        {standIn && <p>A bot is picking for you.</p>}
        {standIn?.left === false && (
          <Button onClick={() => connection.send({ type: 'return' })}>Take my seat back</Button>
        )}
      </div>
      {own && !status.result ? (
        <Pack
          key={turn}
          pack={own.pack}
          picks={idsOf(own.picks)}
          direction={directionAt(turn)}
          open={open}
          selected={selected}
          onSelect={(index) => setSelection({ turn, index })}
          onPick={pick}
        />
      ) : (
        <div className={styles.watching}>
          <div>
            <CardBack />
          </div>
          {!own && <p>You are watching. Packs and picks are secret.</p>}
        </div>
      )}
      {own && (
        <aside className={styles.side} aria-label="Your picks">
          <h2>
            Your picks <small>{`${own.picks.length} of ${PICKS}`}</small>
          </h2>
          {picks}
        </aside>
      )}
      <div className={styles.foot}>
        <div className={styles.words} role="status" data-reading={chosen !== undefined}>
          <p>
            <b>{promptOf(pod)}</b> {newsOf(pod)}
          </p>
          {chosen && <CardStrip card={chosen.id} />}
        </div>
        {own && (
          <div className={styles.actions}>
            <Dialog
              title="Your picks"
              trigger={<Button className={styles.seePicks}>Picks ({own.picks.length})</Button>}
            >
              {picks}
            </Dialog>
            <Dialog
              key={turn}
              title={chosen ? titleOf(cardById(chosen.id)) : 'Details'}
              trigger={<Button disabled={!chosen}>Details</Button>}
            >
              {chosen && <CardDetail card={chosen.id} />}
            </Dialog>
            <Button variant="primary" className={styles.pick} disabled={!chosen} onClick={pickChosen}>
              <span>Pick {chosen && cardById(chosen.id).name}</span>
            </Button>
          </div>
        )}
      </div>
      {remark && <Remarks<Draft> remark={remark} explain={({ code }) => REASONS[code]} />}
    </main>
  );
}

/** A whole screen, for one seat of a draft or for a spectator. */
export function DraftTable(props: DraftTableProps): ReactNode {
  const { pod, pick } = useDraft(props.connection);
  return pod ? <Sitting {...props} pod={pod} pick={pick} /> : <Loading />;
}
