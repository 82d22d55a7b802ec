import { type ReactNode, use } from 'react';
import { Link, NavLink } from 'react-router';
import { msg, t } from '../../../words/messages.ts';
import { HAS_SERVER, publicFile } from '../../platform/site/site.ts';
import { CONTENT_ID } from '../keyboard/keep-focus.ts';
import { SkipToContent } from '../keyboard/skip.tsx';
import { HeaderSlot } from './header-slot.ts';
import styles from './page.module.css';

const PRODUCT = 'Shinobi Table';

const WITH_SERVER = [
  ['/online', msg('Online')],
  ['/events', msg('Events')],
] as const;
const WITHOUT_SERVER = [['/scorekeeper', msg('Scorekeeper')]] as const;

const SECTIONS = [
  ...(HAS_SERVER ? WITH_SERVER : WITHOUT_SERVER),
  ['/decks', msg('Decks')],
  ['/cards', msg('Cards')],
  ['/rules', msg('Rules')],
] as const;

export function TabTitle({ page }: { page?: string }): ReactNode {
  return <title>{[page, PRODUCT].filter(Boolean).join(' · ')}</title>;
}

interface PageProps {
  title?: string;
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of every screen but the table. */
export function Page({ title, footer, children }: PageProps): ReactNode {
  return (
    <div className={styles.page}>
      <TabTitle page={title} />
      <header className={styles.bar}>
        <SkipToContent />
        <Link to="/" className={styles.home}>
          <img src={publicFile('seal.svg')} alt="" width={30} height={30} />
          <span translate="no">{PRODUCT}</span>
        </Link>
        <nav className={styles.nav} aria-label={t('Site')}>
          {SECTIONS.map(([path, name]) => (
            <NavLink key={path} to={path}>
              {t(name)}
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
  return <img className={styles.loading} src={publicFile('seal.svg')} alt={t('Loading')} width={56} height={56} />;
}
