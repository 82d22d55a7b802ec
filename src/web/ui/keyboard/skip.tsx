import { type ComponentProps, type ReactNode, useRef } from 'react';
import { present } from '../../../core/assert.ts';
import { t } from '../../../words/messages.ts';
import { CONTENT_ID, restOn } from './keep-focus.ts';
import styles from './skip.module.css';

/** Seen only while it has the focus. It is no link, since the static site keeps its route in the fragment. */
function Skip(props: ComponentProps<'button'>): ReactNode {
  return <button type="button" className={styles.skip} data-skip {...props} />;
}

export function SkipToContent(): ReactNode {
  const skip = (): void => restOn(present(document.getElementById(CONTENT_ID), 'content'));
  return <Skip onClick={skip}>{t('Skip to the content')}</Skip>;
}

interface SkippableProps {
  /** The words of the button before the run, and of the one after it. */
  toEnd: string;
  toStart: string;
  children: ReactNode;
}

/** Lets a keyboard pass a long run of controls, in either direction. */
export function Skippable({ toEnd, toStart, children }: SkippableProps): ReactNode {
  const before = useRef<HTMLButtonElement>(null);
  const after = useRef<HTMLButtonElement>(null);
  return (
    <div className={styles.skippable}>
      <Skip ref={before} onClick={() => after.current?.focus()}>
        {toEnd}
      </Skip>
      {children}
      <Skip ref={after} onClick={() => before.current?.focus()}>
        {toStart}
      </Skip>
    </div>
  );
}
