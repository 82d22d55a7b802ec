import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { NightView } from '../../../../protocol/seasons.ts';
import { t } from '../../../../words/messages.ts';
import { Button } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Row } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { PagedList } from '../../../ui/kit/paged-list.tsx';
import { Panel } from '../../../ui/kit/panel.tsx';
import { isFound, ROWS_A_PAGE } from '../parts/finding.ts';
import { ChangeNight, CountIn, PlanForm, WhenForm } from './night-dialogs.tsx';
import { useSeason } from './season-context.tsx';
import { nightName, nightState, nightWhen } from './wording.ts';

interface ToolProps {
  label: string;
  title?: string;
  children(done: () => void): ReactNode;
}

function Tool({ label, title = label, children }: ToolProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Dialog title={title} trigger={<Button aria-label={title}>{label}</Button>} open={open} onOpenChange={setOpen}>
      {children(() => setOpen(false))}
    </Dialog>
  );
}

function NightRow({ night }: { night: NightView }): ReactNode {
  const { next, settings } = useSeason().season;
  const { number, event, stage } = night;
  const Mark = number === undefined ? 's' : 'span';
  const detail = [number !== undefined && t('Night {number}', { number }), nightState(night)];
  return (
    <li aria-current={night.id === next?.id}>
      <ItemText detail={detail.filter(Boolean).join(' · ')}>
        <Mark>{event ? <Link to={`/e/${event}`}>{nightWhen(night)}</Link> : nightWhen(night)}</Mark>
      </ItemText>
      {settings && stage !== 'cancelled' && (
        <Tool label={t('Change')} title={t('Change {night}', { night: nightName(night) })}>
          {(done) => <ChangeNight night={night} done={done} />}
        </Tool>
      )}
    </li>
  );
}

export function NightsTab(): ReactNode {
  const { nights, zone, settings } = useSeason().season;
  return (
    <Panel title={t('Nights')} hint={t('Days and times are those of {zone}.', { zone: zone.replaceAll('_', ' ') })}>
      {settings && (
        <Row>
          <Tool label={t('Add a night')}>{(done) => <WhenForm done={done} />}</Tool>
          <Tool label={t('Count an event in')}>{() => <CountIn />}</Tool>
          <Tool label={t('Plan the rest again')}>{(done) => <PlanForm done={done} />}</Tool>
        </Row>
      )}
      <PagedList
        rows={nights}
        perPage={ROWS_A_PAGE}
        label={t('Find a night')}
        fits={(night, typed) => isFound(typed, nightName(night))}
      >
        {(shown) => (
          <List>
            {shown.map((night) => (
              <NightRow key={night.id} night={night} />
            ))}
          </List>
        )}
      </PagedList>
    </Panel>
  );
}
