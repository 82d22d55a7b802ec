import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { t } from '../../../words/messages.ts';
import { useAction } from '../../platform/api/use-action.ts';
import { Button } from '../kit/button.tsx';
import { ActionBar, Grid } from '../kit/layout.tsx';
import { Note } from '../kit/note.tsx';
import { PageHeading } from '../kit/panel.tsx';
import { Page } from './page.tsx';

interface SetupLayoutProps {
  title: string;
  /** What a player should know before anything else. */
  lead?: string;
  /** Across the page, after the panels. */
  below?: ReactNode;
  /** A line of text and the buttons that lead on. */
  bar: ReactNode;
  /** The way out, at the far end of the bar from the way on. */
  leave?: ReactNode;
  children: ReactNode;
}

/** Panels side by side, over a bar that stays in view. */
export function SetupLayout({ title, lead, below, bar, leave, children }: SetupLayoutProps): ReactNode {
  return (
    <Page title={title}>
      <PageHeading title={title} lead={lead} />
      <Grid align="stretch">{children}</Grid>
      {below}
      <ActionBar start={leave}>{bar}</ActionBar>
    </Page>
  );
}

interface SetupFrameProps extends Pick<SetupLayoutProps, 'title' | 'lead' | 'children'> {
  /** Why the game cannot start, each as a sentence. */
  obstacles: string[];
  summary: string;
  /** The button's words. */
  action?: string;
  /** Returns the game's address. */
  start(): Promise<string>;
}

/** A set-up screen, whose bar starts the game. */
export function SetupFrame({
  obstacles,
  summary,
  action = t('Start game'),
  start,
  ...layout
}: SetupFrameProps): ReactNode {
  const navigate = useNavigate();
  const begin = useAction(async () => navigate(await start()));
  const bar = (
    <>
      {begin.failure ? (
        <Note tone="bad">{t('The game could not start. {problem}', { problem: begin.failure })}</Note>
      ) : (
        <p>{obstacles.join(' ') || summary}</p>
      )}
      <Button variant="primary" large disabled={begin.isPending || obstacles.length > 0} onClick={() => begin.run()}>
        {action}
      </Button>
    </>
  );
  return <SetupLayout {...layout} bar={bar} />;
}
