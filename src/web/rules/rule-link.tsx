import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { bookOf, findRule } from '../../games/rulebooks.ts';
import { Explained } from '../design/explained.tsx';
import styles from './marks.module.css';
import { STANDINGS, StandingMark } from './standing.tsx';

/** A rule's number and standing, which opens its text in place and links to it in the rules. */
export function RuleLink({ number }: { number: string }): ReactNode {
  const { data: rule } = useQuery({
    queryKey: ['rule', number],
    queryFn: async () => (await findRule(number)) ?? null,
    staleTime: Number.POSITIVE_INFINITY,
  });
  const to = `/rules/${bookOf(number)}#${number}`;
  const note = (
    <>
      {rule && <p className={styles.lines}>{rule.text}</p>}
      {rule && <p className={styles.aside}>{STANDINGS[rule.standing].meaning}</p>}
      <Link to={to}>Read {number} in the rules</Link>
    </>
  );
  return (
    <Explained link label={`Rule ${number}`} note={note}>
      <Link to={to} className={styles.cited}>
        <span>{number}</span> {rule && <StandingMark standing={rule.standing} />}
      </Link>
    </Explained>
  );
}
