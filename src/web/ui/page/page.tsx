import { type ReactNode, use } from 'react';
import { Link, NavLink } from 'react-router';
import { HAS_SERVER, publicFile } from '../../platform/site/site.ts';
import { CONTENT_ID } from '../keyboard/keep-focus.ts';
import { SkipToContent } from '../keyboard/skip.tsx';
import { HeaderSlot } from './header-slot.ts';
import styles from './page.module.css';

const WITH_SERVER = [
  ['/online', 'Online'],
  ['/events', 'Events'],
] as const;
const WITHOUT_SERVER = [['/scorekeeper', 'Scorekeeper']] as const;

const SECTIONS = [
  ...(HAS_SERVER ? WITH_SERVER : WITHOUT_SERVER),
  ['/decks', 'Decks'],
  ['/cards', 'Cards'],
  ['/rules', 'Rules'],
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
        <SkipToContent />
        <Link to="/" className={styles.home}>
          <img src={publicFile('seal.svg')} alt="" width={30} height={30} />
          <span>Shinobi Table</span>
        </Link>
        <nav className={styles.nav} aria-label="Site">
          {SECTIONS.map(([path, name]) => (
            <NavLink key={path} to={path}>
              {name}
            </NavLink>
          ))}
        </nav>
        {use(HeaderSlot)}
      </header>
      <main id={CONTENT_ID} className={styles.main}>
        {children}
      </main>
      {footer && <footer className={styles.footer}>{footer}</footer>}
    </div>
  );
}

export function Loading(): ReactNode {
  return <img className={styles.loading} src={publicFile('seal.svg')} alt="Loading" width={56} height={56} />;
}
