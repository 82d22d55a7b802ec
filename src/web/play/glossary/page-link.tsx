import { type ComponentProps, createContext, type ReactNode, use } from 'react';
import { Link } from 'react-router';

/** True where following a link would cost the reader their place, as at a table or in a dialog. */
export const StaysPut = createContext(false);

export function PageLink(props: ComponentProps<typeof Link>): ReactNode {
  return <Link target={use(StaysPut) ? '_blank' : undefined} {...props} />;
}
