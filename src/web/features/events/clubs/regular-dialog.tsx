import { type ReactNode, useEffect, useState } from 'react';
import type { Regular, RegularView } from '../../../../protocol/clubs.ts';
import { LONGEST_NAME } from '../../../../text/name.ts';
import { messages, t } from '../../../../words/messages.ts';
import { queries } from '../../../platform/api/api.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { Confirm } from '../../../ui/kit/confirm.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { PagedList } from '../../../ui/kit/paged-list.tsx';
import { Section } from '../../../ui/kit/panel.tsx';
import { Segmented } from '../../../ui/kit/segmented.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { regularFits, regularWords } from '../parts/regular-words.ts';
import { Ticket } from '../parts/ticket.tsx';
import { useClub, WHILE_A_LINK_SHOWS } from './club-context.tsx';
import { Nights } from './event-lists.tsx';

const PARTS = ['record', 'nights', 'merge'] as const;
const PART_NAMES = messages({ record: 'Record // of a club’s regular', nights: 'Nights', merge: 'Merge' });
const CANDIDATES_A_PAGE = 8;

function Phone({ regular: { id, name, membership }, linkKey }: { regular: Regular; linkKey?: string }): ReactNode {
  const { club, send } = useClub();
  // A link that has gone may have been used.
  useEffect(() => () => void (linkKey && queries.invalidateQueries({ queryKey: ['clubRoster'] })), [linkKey]);
  if (linkKey) {
    return (
      <>
        <Ticket label={t('For {name} alone. It works once.', { name })} path={`/c/${club.code}?key=${linkKey}`} />
        <Button onClick={() => send({ type: 'link', regular: id, isOpen: false })}>{t('Cancel the link')}</Button>
      </>
    );
  }
  return (
    <Row>
      <Button variant="primary" onClick={() => send({ type: 'link', regular: id, isOpen: true })}>
        {membership ? t('Move to another phone') : t('Put it on their phone')}
      </Button>
      {membership && (
        <Confirm label={t('Wrong account')} onConfirm={() => send({ type: 'release', regular: id })}>
          {t('That account loses the record of {name}, and its entries in events that are not over. The nights stay.', {
            name,
          })}
        </Confirm>
      )}
    </Row>
  );
}

function Record({
  regular,
  view,
  onClose,
}: { view: RegularView } & Pick<RegularDialogProps, 'regular' | 'onClose'>): ReactNode {
  const { send } = useClub();
  const { id, name, retired, nights } = regular;
  const [typed, setTyped] = useState(name);
  const remove = (): Promise<boolean> => {
    onClose();
    return send({ type: 'remove', regular: id });
  };
  return (
    <>
      <Row grow="first" align="end">
        <TextField label={t('Name')} maxLength={LONGEST_NAME} value={typed} onText={setTyped} />
        <Button disabled={typed.trim() === name} onClick={() => send({ type: 'rename', regular: id, name: typed })}>
          {t('Rename')}
        </Button>
      </Row>
      <Phone regular={regular} linkKey={view.key} />
      <Row>
        <Button onClick={() => send({ type: 'retire', regular: id, retired: !retired })}>
          {retired ? t('Bring back') : t('Retire // a club’s regular')}
        </Button>
        {nights === 0 && view.merged.length === 0 && (
          <Confirm label={t('Remove')} onConfirm={remove}>
            {t('The record of {name} has no nights, and will be erased.', { name })}
          </Confirm>
        )}
      </Row>
      <Hint>
        {t(
          'A retired regular keeps their results, and goes to the end of the desk’s lists. They no longer see unlisted events.',
        )}
      </Hint>
    </>
  );
}

function TheirNights({ regular: { id, name } }: { regular: Regular }): ReactNode {
  const { send } = useClub();
  return (
    <Nights
      id={id}
      tool={({ code }) => (
        <Confirm label={t('Not theirs')} onConfirm={() => send({ type: 'splitNight', regular: id, event: code })}>
          {t('This night leaves {name} for a new record, which you can then merge with the right person’s.', { name })}
        </Confirm>
      )}
    />
  );
}

interface RegularDialogProps {
  regular: Regular;
  others: Regular[];
  onMerge(other: Regular): void;
  onClose(): void;
}

function Merging({ others, onMerge, merged }: Pick<RegularDialogProps, 'others' | 'onMerge'> & RegularView): ReactNode {
  const { send } = useClub();
  return (
    <>
      {merged.length > 0 && (
        <Section level={3} title={t('Merged into this record')}>
          <List>
            {merged.map(({ id, name, at }) => (
              <li key={id}>
                <ItemText detail={t('Merged on {at, date, medium}', { at })}>{name}</ItemText>
                <Button onClick={() => send({ type: 'unmerge', regular: id })}>{t('Undo the merge')}</Button>
              </li>
            ))}
          </List>
        </Section>
      )}
      <Section level={3} title={t('Their other record')}>
        {others.length === 0 && <Hint>{t('Nobody else is on the roster.')}</Hint>}
        <PagedList rows={others} perPage={CANDIDATES_A_PAGE} label={t('Find the other record')} fits={regularFits}>
          {(shown) => (
            <List>
              {shown.map((other) => (
                <li key={other.id}>
                  <ItemText detail={regularWords(other)}>{other.name}</ItemText>
                  <Button aria-label={t('Compare with {name}', { name: other.name })} onClick={() => onMerge(other)}>
                    {t('Compare')}
                  </Button>
                </li>
              ))}
            </List>
          )}
        </PagedList>
      </Section>
    </>
  );
}

export function RegularDialog({ regular, others, onMerge, onClose }: RegularDialogProps): ReactNode {
  const [part, setPart] = useState<(typeof PARTS)[number]>('record');
  const query = useApiQuery('clubRegular', { params: { ...useClub().params, id: regular.id }, ...WHILE_A_LINK_SHOWS });
  const view = query.data;
  return (
    <Dialog title={regular.name} open onOpenChange={onClose}>
      <Stack>
        <Hint role="status">{regularWords(regular)}</Hint>
        <Segmented
          label={t('Part // of a dialog')}
          hideLabel
          options={PARTS.map((value) => ({ value, label: t(PART_NAMES[value]) }))}
          value={part}
          onChange={setPart}
        />
        {!view && <Awaited query={query} />}
        {view && part === 'record' && <Record regular={regular} view={view} onClose={onClose} />}
        {view && part === 'nights' && <TheirNights regular={regular} />}
        {view && part === 'merge' && <Merging others={others} onMerge={onMerge} merged={view.merged} />}
      </Stack>
    </Dialog>
  );
}
