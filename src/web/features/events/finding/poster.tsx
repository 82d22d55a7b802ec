// One sheet for the store's door. It fits both A4 and Letter, whatever its texts.

import type { ReactNode } from 'react';
import { formatName, TIER_NAMES } from '../../../../tournaments/setting-words.ts';
import { t } from '../../../../words/messages.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { QrCode, ReachWarning } from '../../../ui/sharing/qr-code.tsx';
import { useShareLink } from '../../../ui/sharing/share-link.tsx';
import { spokenCode } from '../../../ui/sharing/typed-code.ts';
import { Details, whereWords } from '../parts/about.tsx';
import { EventProvider, useEvent } from '../parts/event-context.tsx';
import { venueTime } from '../parts/when.ts';
import styles from './poster.module.css';

/** Above this, the text is set smaller. `bulk` counts characters, each by about the room that its type takes. */
const ROOMY = { bulk: 450, lines: 5 };

function Poster(): ReactNode {
  const { code, settings, schedule, club } = useEvent().view;
  const { name, tier, format, play, fee, capacity, description = '' } = settings;
  const address = useShareLink(`/e/${code}`);
  const where = whereWords(settings);
  const bulk = 4 * name.length + 2 * [club?.name, where, fee].join('').length + description.length;
  const isLong = bulk > ROOMY.bulk || description.split('\n').length > ROOMY.lines;
  return (
    <main className={styles.page}>
      <title>{t('{event}: poster', { event: name })}</title>
      <Row justify="end" className={styles.controls}>
        {address && <ReachWarning address={address} />}
        <Button variant="primary" disabled={!address} onClick={() => print()}>
          {t('Print')}
        </Button>
      </Row>
      <div className={styles.frame}>
        <article className={styles.poster} data-long={isLong}>
          <header>
            <p>{[t('NARUTO Mythos TCG'), t(TIER_NAMES[tier]), formatName(format)].join(' · ')}</p>
            <h1>{name}</h1>
          </header>
          <Details
            rows={[
              [t('Run by'), club?.name],
              [t('When'), schedule && venueTime(settings, schedule.startsAt, play === 'online')],
              [t('Where'), play === 'online' ? t('Online') : where],
              [t('Entry fee'), fee],
              [t('Seats // how many players an event takes'), capacity?.toString()],
            ]}
          />
          <p className={styles.description}>{description}</p>
          {address && (
            <footer>
              <QrCode address={address} />
              <div>
                <h2>{t('Scan to enter')}</h2>
                <p>
                  {richText('Or type {code} at {site}', {
                    code: <b translate="no">{spokenCode(code)}</b>,
                    site: <span translate="no">{`${address.host}/events`}</span>,
                  })}
                </p>
              </div>
            </footer>
          )}
        </article>
      </div>
    </main>
  );
}

export function PosterPage(): ReactNode {
  return (
    <EventProvider>
      <Poster />
    </EventProvider>
  );
}
