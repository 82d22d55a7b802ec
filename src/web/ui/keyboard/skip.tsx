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

/** Lets a keyboard pass a long run of controls, in either direction. `what` is such as "the deck list". */
export function Skippable({ what, children }: { what: string; children: ReactNode }): ReactNode {
  const before = useRef<HTMLButtonElement>(null);
  const after = useRef<HTMLButtonElement>(null);
  return (
    <div className={styles.skippable}>
      <Skip ref={before} onClick={() => after.current?.focus()}>
        Skip to the end of {what}
      </Skip>
      {children}
      <Skip ref={after} onClick={() => before.current?.focus()}>
        Back to the start of {what}
      </Skip>
    </div>
  );
}
