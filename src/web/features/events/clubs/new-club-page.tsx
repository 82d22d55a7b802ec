import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { ClubDetails } from '../../../../protocol/clubs.ts';
import { t } from '../../../../words/messages.ts';
import { write } from '../../../platform/api/writes.ts';
import { Narrow } from '../../../ui/kit/layout.tsx';
import { PageHeading, Panel } from '../../../ui/kit/panel.tsx';
import { Page } from '../../../ui/page/page.tsx';
import { NeedsName } from '../../../ui/sign-in/needs-name.tsx';
import { DetailsForm } from './details-form.tsx';

const BLANK: ClubDetails = { name: '', kind: 'store', place: '', description: '', listed: false };

export function NewClubPage(): ReactNode {
  const navigate = useNavigate();
  const create = async (body: ClubDetails): Promise<void> => {
    const { code } = await write('createClub', { body });
    await navigate(`/c/${code}`, { replace: true });
  };
  return (
    <Page title={t('New club')}>
      <Narrow>
        <PageHeading title={t('New club')} />
        <NeedsName>
          <Panel>
            <DetailsForm initial={BLANK} action={t('Create the club')} save={create} />
          </Panel>
        </NeedsName>
      </Narrow>
    </Page>
  );
}
