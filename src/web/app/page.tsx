import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { SettingsButton } from '../settings/settings-button.tsx';
import styles from './page.module.css';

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
          Shinobi Table
        </Link>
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
