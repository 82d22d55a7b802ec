import { useState } from 'react';
import { useLocation, useNavigationType, useSearchParams } from 'react-router';

/** The address's parameters, as state. The router answers a moment late, which would lose keystrokes in a field. */
export function useAddressQuery(): [URLSearchParams, (query: URLSearchParams) => void] {
  const [address, setAddress] = useSearchParams();
  const { key } = useLocation();
  const ours = useNavigationType() === 'REPLACE';
  const [held, setHeld] = useState({ key, query: address });
  if (!ours && held.key !== key) setHeld({ key, query: address });
  const change = (query: URLSearchParams): void => {
    setHeld({ key, query });
    setAddress(query, { replace: true, preventScrollReset: true });
  };
  return [held.query, change];
}
