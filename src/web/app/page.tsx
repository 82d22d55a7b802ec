import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import { AccountLink } from '../account/account-link.tsx';
import { SettingsButton } from '../settings/settings-button.tsx';
import styles from './page.module.css';

const SECTIONS = [
  ['/online', 'Online'],
  ['/events', 'Events'],
  ['/decks', 'Decks'],
  ['/cards', 'Cards'],
] as const;

interface PageProps {
  title?: string;
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of every screen but the table. */
export function Page({ title, footer, children }: PageProps): ReactNode {
  return (
    <div className={styles.page}>
      <title>{title ? `${title} · Shinobi Table` : 'Shinobi Table'}</title>
      <header className={styles.bar}>
        <Link to="/" className={styles.home}>
          <img src="/seal.svg" alt="" width={30} height={30} />
          <span>Shinobi Table</span>
        </Link>
        <nav className={styles.nav} aria-label="Site">
          {SECTIONS.map(([path, name]) => (
            <NavLink key={path} to={path}>
              {name}
            </NavLink>
          ))}
        </nav>
        <AccountLink />
        <SettingsButton />
      </header>
      <main className={styles.main}>{children}</main>
      {footer && <footer className={styles.footer}>{footer}</footer>}
    </div>
  );
}

export function Loading(): ReactNode {
  return <img className={styles.loading} src="/seal.svg" alt="Loading" width={56} height={56} />;
}
