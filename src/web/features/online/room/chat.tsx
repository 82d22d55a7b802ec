import { type ReactNode, type SubmitEvent, useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { z } from 'zod';
import ChatBubble from '~icons/game-icons/chat-bubble';
import SpeakerOff from '~icons/game-icons/speaker-off';
import { type ChatLine, LONGEST_CHAT_LINE } from '../../../../protocol/online.ts';
import { sayName } from '../../../../text/placeholder-names.ts';
import { t } from '../../../../words/messages.ts';
import { useAccount } from '../../../platform/api/use-account.ts';
import { useAction } from '../../../platform/api/use-action.ts';
import { richText } from '../../../platform/language/rich-text.tsx';
import { useObservable } from '../../../platform/storage/observable.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import { Button, IconButton } from '../../../ui/kit/button.tsx';
import { Dialog } from '../../../ui/kit/dialog.tsx';
import { Row, Stack } from '../../../ui/kit/layout.tsx';
import { Note } from '../../../ui/kit/note.tsx';
import { Hint } from '../../../ui/kit/text.tsx';
import { TextField } from '../../../ui/kit/text-field.tsx';
import { NeedsName } from '../../../ui/sign-in/needs-name.tsx';
import styles from './chat.module.css';
import { useRoom } from './room-context.ts';
import { TablePeopleButton, useBlockedSpeakers } from './table-people.tsx';

const MOST_REMEMBERED = 200;

const muted = storedValue<string[]>('chat-muted', z.array(z.string()), []);
/** The last line read at each table. */
const bookmarks = storedValue('chat-read', z.array(z.object({ table: z.string(), line: z.string() })), []);

function useChat(): { heard: ChatLine[]; silenced: ChatLine[]; unread: ChatLine[] } {
  const { link, info } = useRoom();
  const lines = useObservable(link.chat);
  const blocked = useBlockedSpeakers();
  const speakers = useObservable(muted);
  const bookmark = useObservable(bookmarks).find(({ table }) => table === info.code);
  const isMuted = ({ speaker }: ChatLine): boolean => speakers.includes(speaker);
  const isHeard = (line: ChatLine): boolean => !isMuted(line) && !blocked.includes(line.speaker);
  return {
    heard: lines.filter(isHeard),
    silenced: [...new Map(lines.filter(isMuted).map((line) => [line.speaker, line])).values()],
    unread: lines.slice(lines.findIndex(({ id }) => id === bookmark?.line) + 1).filter(isHeard),
  };
}

function SayForm(): ReactNode {
  const { link } = useRoom();
  const [text, setText] = useState('');
  const send = useAction(
    async (line: string) => {
      setText('');
      try {
        await link.act({ type: 'say', text: line });
      } catch (error) {
        setText((typedSince) => typedSince || line);
        throw error;
      }
    },
    { keyOf: (line) => line },
  );
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (text.trim() !== '') void send.run(text);
  };
  return (
    <Stack as="form" gap={2} onSubmit={submit}>
      <Row grow="first" align="end">
        <TextField
          label={t('Message')}
          hideLabel
          placeholder={t('Say something')}
          enterKeyHint="send"
          maxLength={LONGEST_CHAT_LINE}
          value={text}
          onText={setText}
        />
        <Button type="submit">{t('Send')}</Button>
      </Row>
      {send.failure && <Note tone="bad">{send.failure}</Note>}
    </Stack>
  );
}

function Said({ line: { name, seat, text } }: { line: ChatLine }): ReactNode {
  const values = { name: <bdi>{sayName(name)}</bdi>, text: <bdi translate="no">{text}</bdi> };
  return (
    <p>
      {seat === undefined
        ? richText('<b>{name} (watching):</b> {text}', values)
        : richText('<b>{name}:</b> {text}', values)}
    </p>
  );
}

export function Chat(): ReactNode {
  const { info } = useRoom();
  const { account } = useAccount();
  const { heard, silenced, unread } = useChat();
  const [table, line] = [info.code, unread.at(-1)?.id];
  useEffect(() => {
    if (!line) return;
    bookmarks.update((all) => [...all.filter((each) => each.table !== table), { table, line }].slice(-MOST_REMEMBERED));
  }, [table, line]);
  const isOwn = ({ seat, name }: ChatLine): boolean =>
    seat === undefined ? name === account?.name && !info.you : seat === info.you?.seat;
  return (
    <div className={styles.chat}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className={styles.lines} role="log" aria-label={t('Messages')} tabIndex={0}>
        <ul>
          {heard.length === 0 && <Hint as="li">{t('No messages.')}</Hint>}
          {heard.map((said, at) => (
            <li key={said.id}>
              <Said line={said} />
              {!isOwn(said) && said.speaker !== heard[at - 1]?.speaker && (
                <IconButton
                  label={t('Mute {name}', { name: said.name })}
                  onClick={() => muted.update((all) => [...all, said.speaker].slice(-MOST_REMEMBERED))}
                >
                  <SpeakerOff aria-hidden />
                </IconButton>
              )}
            </li>
          ))}
        </ul>
      </div>
      {silenced.map(({ speaker, name }) => (
        <Button key={speaker} onClick={() => muted.update((all) => all.filter((other) => other !== speaker))}>
          {t('Unmute {name}', { name })}
        </Button>
      ))}
      {account ? (
        <SayForm />
      ) : (
        <Dialog title={t('Join the chat')} trigger={<Button>{t('Give a name to chat')}</Button>}>
          <NeedsName>{null}</NeedsName>
        </Dialog>
      )}
      <TablePeopleButton />
      {!info.you && info.stage === 'playing' && (
        <Hint>{t('Until the game is over, only other spectators see what you write.')}</Hint>
      )}
    </div>
  );
}

/** The chat at a table with no room for it: a button that counts, and a glimpse of each new line. */
export function ChatTool({ actions }: { actions?: ReactNode }): ReactNode {
  const { unread } = useChat();
  const { chatOpen } = useRoom();
  const open = useObservable(chatOpen);
  const latest = open ? undefined : unread.at(-1);
  const trigger = (
    <IconButton
      label={latest ? t('Chat, {count} unread', { count: unread.length }) : t('Chat')}
      className={styles.tool}
    >
      <ChatBubble aria-hidden />
      {latest && <span className={styles.count}>{Math.min(unread.length, 99)}</span>}
    </IconButton>
  );
  const glimpse = (
    <div role="status" aria-label={t('New message')} className={styles.glimpse}>
      {latest && <Said key={latest.id} line={latest} />}
    </div>
  );
  return (
    <>
      <Dialog title={t('Chat')} trigger={trigger} open={open} onOpenChange={chatOpen.set} actions={actions}>
        <Chat />
      </Dialog>
      {createPortal(glimpse, document.body)}
    </>
  );
}
