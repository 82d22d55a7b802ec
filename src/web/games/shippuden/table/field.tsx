import type { ReactNode } from 'react';
import Fist from '~icons/game-icons/punch-blast';
import Swirl from '~icons/game-icons/vortex';
import { cardOf } from '../../../../games/shippuden/cards/box.ts';
import { playerAt } from '../../../../games/shippuden/public/queries.ts';
import { tallied } from '../../../../games/shippuden/wording/phrase.ts';
import { turnHeading } from '../../../../games/shippuden/wording/prompts.ts';
import { t } from '../../../../words/messages.ts';
import { Counter } from '../../../play/table/counter.tsx';
import { useMarks } from '../../../play/table/guide.ts';
import { TileGrid } from '../../../play/table/tile-grid.tsx';
import { useDropZone } from './drop-zone.ts';
import styles from './field.module.css';
import { InPlay, Mat } from './mat.tsx';
import { AttackBanner, Recap, recapOf } from './news.tsx';
import { fillsPoint } from './offers.ts';
import { QuestionPanel } from './questions.tsx';
import { useScene } from './scene.ts';

const LARGEST = { width: 120, height: 160 };

function Pools(): ReactNode {
  const { power, chakra, chakraFactor } = useScene().view.turn;
  const marks = useMarks();
  return (
    <div className={styles.pools}>
      <p
        className={styles.pool}
        {...marks({ spot: 'power' })}
        data-pool="power"
        role="img"
        aria-label={t('{power} Power', { power })}
      >
        <Fist aria-hidden />
        <b>
          <Counter value={power} />
        </b>
        {t('Power')}
      </p>
      <p
        className={styles.pool}
        {...marks({ spot: 'chakra' })}
        data-pool="chakra"
        role="img"
        aria-label={t('{chakra} Chakra', { chakra })}
      >
        <Swirl aria-hidden />
        <b>
          <Counter value={chakra} />
        </b>
        {t('Chakra')}
        {chakraFactor > 1 && ` ×${chakraFactor}`}
      </p>
    </div>
  );
}

/** Locations, then what was played outside the points. Copies lie in one pile. */
function Played(): ReactNode {
  const scene = useScene();
  const { view, teller, question } = scene;
  const zone = useDropZone('hand', (offers) => offers.find(({ choice }) => !fillsPoint(choice)));
  const loose = view.turn.played.filter(({ card, point }) => point === null && cardOf(view, card).type !== 'Location');
  const piles = (stopped: boolean, first: readonly string[]): ReactNode[] =>
    tallied([...first, ...loose.flatMap((entry) => (entry.stopped === stopped ? [entry.card] : []))]).map(
      ([id, count]) => (
        <li key={`${id} ${stopped}`}>
          <InPlay id={id} count={count} stopped={stopped} />
        </li>
      ),
    );
  const cards = [...piles(false, playerAt(view, view.turn.seat).locations), ...piles(true, [])];
  const recap = recapOf(scene);
  const hasPanel = question?.prompt.kind === 'choose' || question?.prompt.kind === 'manual';
  return (
    <div {...zone} className={styles.played} data-anchor="played">
      {view.phase === 'turn' ? (
        <h2 className={styles.heading}>{turnHeading(view, teller)}</h2>
      ) : (
        <p className={styles.heading}>{'\u00a0'}</p>
      )}
      {hasPanel && <QuestionPanel question={question} />}
      {!hasPanel && recap.length > 0 && <Recap items={recap} />}
      {!hasPanel && cards.length > 0 && (
        <div className={styles.cards} data-squeezed={recap.length > 0}>
          <TileGrid label={t('In play')} largest={LARGEST}>
            {cards}
          </TileGrid>
        </div>
      )}
    </div>
  );
}

/** The turn in progress, whoever's it is. */
export function Field(): ReactNode {
  return (
    <div className={styles.field}>
      <Mat />
      <Pools />
      <Played />
      <AttackBanner />
    </div>
  );
}
