import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Navigate } from 'react-router';
import { api } from '../../app/api.ts';
import { Message } from '../../app/error-pages.tsx';
import { Loading } from '../../app/page.tsx';
import { Button } from '../../design/button.tsx';
import { NamedPage } from '../named-page.tsx';

function Search(): ReactNode {
  const { mutate, data, error } = useMutation({
    mutationFn: () => api<{ code: string }>('/quick-match', 'POST'),
  });
  useEffect(() => mutate(), [mutate]);
  if (data) return <Navigate to={`/t/${data.code}`} replace />;
  if (!error) return <Loading />;
  return (
    <Message title="No quick match" text={error.message}>
      <Button onClick={() => mutate()}>Try again</Button>
    </Message>
  );
}

export function QuickMatchPage(): ReactNode {
  return (
    <NamedPage title="Quick match">
      <Search />
    </NamedPage>
  );
}
