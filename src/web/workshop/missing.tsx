import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Page } from '../app/page.tsx';
import { Button } from '../design/button.tsx';
import shared from './workshop.module.css';

interface MissingProps {
  title: string;
  back: { to: string; label: string };
  children: ReactNode;
}

/** In place of a card or a deck that an address names and that is not there. */
export function Missing({ title, back, children }: MissingProps): ReactNode {
  return (
    <Page title={title}>
      <div className={shared.page}>
        <h1>{title}</h1>
        {children}
        <div>
          <Button variant="primary" asChild>
            <Link to={back.to}>{back.label}</Link>
          </Button>
        </div>
      </div>
    </Page>
  );
}
