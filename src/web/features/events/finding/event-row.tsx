import type { ReactNode } from 'react';
import type { When } from '../../../../tournaments/schedule.ts';
import { t } from '../../../../words/messages.ts';
import { LinkButton } from '../../../ui/kit/button.tsx';
import { ItemText } from '../../../ui/kit/list.tsx';
import { whenWords } from '../parts/when.ts';

interface EventRowProps {
  event: When & { code: string; name: string; startsAt: number };
  /** Under its date. Each is a line of parts, of which the empty are left out. */
  lines: (string | false | undefined)[][];
  /** A button before the one that opens it. */
  children?: ReactNode;
}

export function EventRow({ event, lines, children }: EventRowProps): ReactNode {
  const { code, name, startsAt } = event;
  const texts = lines.map((parts) => parts.filter(Boolean).join(' · ')).filter(Boolean);
  return (
    <li>
      <ItemText detail={texts.map((text) => <div key={text}>{text}</div>)}>
        <b>{name}</b>
        <div>{whenWords(event, startsAt)}</div>
      </ItemText>
      {children}
      <LinkButton to={`/e/${code}`} aria-label={t('Open {name}', { name })}>
        {t('Open // a button: show it')}
      </LinkButton>
    </li>
  );
}
