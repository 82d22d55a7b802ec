import { type ReactNode, useState } from 'react';
import { cardById } from '../../../../../games/mythos/cards/catalogue.ts';
import { titleOf } from '../../../../../games/mythos/decks/notation.ts';
import { idsOf, type Pull } from '../../../../../games/mythos/limited/booster.ts';
import { type Draft, directionAt, PACK_SIZE, PICKS } from '../../../../../games/mythos/limited/draft-state.ts';
import type { Connection } from '../../../../../protocol/messages.ts';
import { listed } from '../../../../../words/lists.ts';
import { type Label, messages, t } from '../../../../../words/messages.ts';
import { useTurnNotice } from '../../../../platform/device/use-turn-notice.ts';
import { richText } from '../../../../platform/language/rich-text.tsx';
import { Remarks } from '../../../../play/table/remarks.tsx';
import type { TableProps } from '../../../../play/table/table-props.ts';
import { Button } from '../../../../ui/kit/button.tsx';
import { Dialog } from '../../../../ui/kit/dialog.tsx';
import { Loading, TabTitle } from '../../../../ui/page/page.tsx';
import { CardBack } from '../../card/card-back.tsx';
import { CardStrip } from '../../table/card-strip.tsx';
import { CardDetail } from '../pull-card.tsx';
import styles from './draft-table.module.css';
import { Pack } from './pack.tsx';
import { Picks } from './picks.tsx';
import { Leave, PodBar } from './pod-bar.tsx';
import { type Pod, type Taken, useDraft, useLastMoment } from './use-draft.ts';

const REASONS: Record<Draft['reason']['code'], Label> = messages({
  alreadyPicked: 'You have already picked from this pack.',
  notInPack: 'That card is not in this pack.',
});

function tell({ card, how }: Taken): string {
  const { name } = cardById(card.id);
  if (how === 'timedOut') return t('Time ran out, so {card} was picked for you.', { card: name });
  return t(how === 'last' ? 'The last card, {card}, is yours too.' : 'You took {card}.', { card: name });
}

function newsOf({ status: { view, result }, taken }: Pod): string {
  const mission = !result && view.turn % PACK_SIZE === 0 ? view.own?.missions.at(-1) : undefined;
  const kept = mission ? [t('You keep this booster’s Mission, {card}.', { card: cardById(mission).name })] : [];
  return [...taken.map(tell), ...kept].join(' ');
}

function promptOf({ seats, status, sent }: Pod): string {
  if (status.result) return t('The draft is over.');
  if (status.decision) return t(sent === status.view.turn ? 'Sending your pick…' : 'Choose a card to keep.');
  return t('Waiting for {players}.', { players: listed(status.waitingOn.flatMap((seat) => seats[seat]?.name ?? [])) });
}

interface DraftTableProps extends Pick<TableProps<Draft>, 'tool' | 'banner' | 'absent' | 'leaveTo'> {
  connection: Connection<Draft>;
}

interface DraftScreenProps extends DraftTableProps {
  pod: Pod;
  pick(choice: Pull): void;
}

function DraftScreen({ connection, pod, pick, tool, banner, absent = [], leaveTo = '/' }: DraftScreenProps): ReactNode {
  const { status, sent, remark } = pod;
  const { own, turn, viewer } = status.view;
  const [selection, setSelection] = useState<{ turn: number; index: number }>();
  const standIn = status.standIns.find(({ seat }) => seat === viewer);
  const open = status.decision !== undefined && sent !== turn && !standIn;
  const selected = open && selection?.turn === turn ? selection.index : undefined;
  const chosen = selected === undefined ? undefined : own?.pack[selected];
  const pickChosen = (): void => chosen && pick(chosen);
  useLastMoment(status, pickChosen);
  useTurnNotice(open ? t('Your pick // it is your turn to pick') : undefined);
  const canGiveUp = own && status.botTakesOver && !standIn && !status.result;
  const leave = <Leave to={leaveTo} onGiveUp={canGiveUp ? () => connection.send({ type: 'concede' }) : undefined} />;
  const picks = own && <Picks cards={idsOf(own.picks)} missions={own.missions} />;
  return (
    <main className={styles.screen}>
      <TabTitle page={t('Booster Draft')} />
      <PodBar pod={pod} absent={absent} leave={leave} tool={tool} />
      <div className={styles.banner} role="status">
        {banner}
        {standIn && <p>{t('A bot is picking for you.')}</p>}
        {standIn?.left === false && (
          <Button onClick={() => connection.send({ type: 'return' })}>{t('Take my seat back')}</Button>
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
          {!own && <p>{t('You are watching. Packs and picks are secret.')}</p>}
        </div>
      )}
      {own && (
        <aside className={styles.side} aria-label={t('Your picks')}>
          <h2>
            {richText('Your picks <small>{picked} of {total}</small>', { picked: own.picks.length, total: PICKS })}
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
              title={t('Your picks')}
              trigger={<Button className={styles.seePicks}>{t('Picks ({count})', { count: own.picks.length })}</Button>}
            >
              {picks}
            </Dialog>
            <Dialog
              key={turn}
              title={chosen ? titleOf(cardById(chosen.id)) : t('Details')}
              trigger={<Button disabled={!chosen}>{t('Details')}</Button>}
            >
              {chosen && <CardDetail card={chosen.id} />}
            </Dialog>
            <Button variant="primary" className={styles.pick} disabled={!chosen} onClick={pickChosen}>
              <span data-clamped>
                {chosen ? t('Pick {card}', { card: cardById(chosen.id).name }) : t('Pick // a verb')}
              </span>
            </Button>
          </div>
        )}
      </div>
      {remark && <Remarks<Draft> remark={remark} explain={({ code }) => t(REASONS[code])} />}
    </main>
  );
}

/** A whole screen, for one seat of a draft or for a spectator. */
export function DraftTable(props: DraftTableProps): ReactNode {
  const { pod, pick } = useDraft(props.connection);
  return pod ? <DraftScreen {...props} pod={pod} pick={pick} /> : <Loading />;
}
