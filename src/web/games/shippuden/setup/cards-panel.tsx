import type { ReactNode } from 'react';
import { boxOf } from '../../../../games/shippuden/cards/box.ts';
import type { Setup } from '../../../../games/shippuden/public/types.ts';
import { t } from '../../../../words/messages.ts';
import { Note } from '../../../ui/kit/note.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { BoxBrowser } from './box-browser.tsx';
import { mainDeckText, mixAdvice } from './findings.ts';
import { PackShelf } from './pack-shelf.tsx';

export function CardsPanel({ setup, obstacles }: { setup: Setup; obstacles: string[] }): ReactNode {
  const box = boxOf(setup);
  const size = box.mainDeck.length;
  const advice = mixAdvice(size);
  return (
    <Panel title={t('The cards')}>
      {obstacles.length > 0 && (
        <Note tone="bad">
          {obstacles.map((obstacle) => (
            <p key={obstacle}>{obstacle}</p>
          ))}
        </Note>
      )}
      <div>
        <b>{t('Main deck: {count, plural, one {# card} other {# cards}}', { count: size })}</b>
        <Hint>{mainDeckText(size)}</Hint>
      </div>
      {advice && <Note tone="warning">{advice}</Note>}
      <BoxBrowser box={box} />
      <PackShelf />
    </Panel>
  );
}
