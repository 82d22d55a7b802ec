import { type ReactNode, useState } from 'react';
import type { MergePreview, Regular } from '../../../../protocol/clubs.ts';
import { listed } from '../../../../words/lists.ts';
import { t } from '../../../../words/messages.ts';
import { useApiQuery } from '../../../platform/api/reads.ts';
import { Awaited } from '../../../ui/kit/awaited.tsx';
import { Button } from '../../../ui/kit/button.tsx';
import { ClosingButton, Dialog } from '../../../ui/kit/dialog.tsx';
import { Stack } from '../../../ui/kit/layout.tsx';
import { ItemText, List } from '../../../ui/kit/list.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { useOfferUndo } from '../../../ui/kit/undo-notice.tsx';
import { regularWords } from '../parts/regular-words.ts';
import { useClub } from './club-context.tsx';

function Outcome({ kept, gone, shared }: { kept: Regular; gone: Regular } & Pick<MergePreview, 'shared'>): ReactNode {
  if (shared.length > 0) {
    return (
      <Note tone="bad">
        {t(
          'Both were entered in {events}, so they cannot be merged. If one of those entries was a mistake, remove it from the event, or choose “Not theirs” under that record’s nights.',
          {
            events: listed(
              shared.map(({ name, startsAt }) => t('{name} ({startsAt, date, medium})', { name, startsAt })),
            ),
          },
        )}
      </Note>
    );
  }
  return (
    <>
      <p>
        {t(
          'They become one record, called {name}, with {nights, plural, one {# night} other {# nights}}. Season tables follow, and you can undo it later.',
          { name: kept.name, nights: kept.nights + gone.nights },
        )}
      </p>
      {kept.membership && (
        <Note tone="warning">
          {gone.membership
            ? t(
                'Both have accounts. Only the account of the record that stays will have these nights and future entries.',
              )
            : t('Whoever has that account will see all these nights as theirs. Be sure that it is the same person.')}
        </Note>
      )}
    </>
  );
}

interface MergeDialogProps {
  pair: [Regular, Regular];
  onMerged(): void;
  onClose(): void;
}

export function MergeDialog({ pair, onMerged, onClose }: MergeDialogProps): ReactNode {
  const { params, send, ask, busy } = useClub();
  const offerUndo = useOfferUndo();
  const [wanted, setWanted] = useState(pair[0].id);
  const [first, second] = pair;
  const asked = { ...params, id: wanted, other: wanted === first.id ? second.id : first.id };
  const query = useApiQuery('clubMerge', { params: asked, gcTime: 0 });
  const preview = query.data;
  const [kept, gone] = (preview?.kept ?? wanted) === first.id ? [first, second] : [second, first];
  const isPossible = preview?.shared.length === 0;
  // A record with an account always outlasts one with none.
  const mayChoose = isPossible && Boolean(first.membership) === Boolean(second.membership);
  const merge = async (): Promise<void> => {
    if (!(await send({ type: 'merge', kept: kept.id, other: gone.id }))) return;
    offerUndo(t('Merged {gone} into {kept}.', { gone: gone.name, kept: kept.name }), () =>
      ask({ type: 'unmerge', regular: gone.id }),
    );
    onMerged();
    onClose();
  };
  const actions = (
    <>
      <ClosingButton>{t('Not now')}</ClosingButton>
      <Button variant="primary" disabled={busy || !isPossible} onClick={merge}>
        {t('Merge')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Merge two records')} open onOpenChange={onClose} actions={actions}>
      <Stack>
        <List>
          {pair.map((regular) => (
            <li key={regular.id}>
              <ItemText detail={regularWords(regular)}>{regular.name}</ItemText>
              {isPossible && regular === kept && <Hint as="span">{t('This one stays')}</Hint>}
              {mayChoose && regular === gone && (
                <Button onClick={() => setWanted(regular.id)}>{t('Keep this one')}</Button>
              )}
            </li>
          ))}
        </List>
        {preview ? <Outcome kept={kept} gone={gone} shared={preview.shared} /> : <Awaited query={query} />}
      </Stack>
    </Dialog>
  );
}
