// Steps on Attachments, and placing one whose control has ended.
import { present } from '../../../core/assert.ts';
import { followUp, lasting, rightfulSide, settle, settleBoard } from '../rules/aftermath.ts';
import { attach, canReceive, conditionOf, detach, hostsFor } from '../rules/attachments.ts';
import type { Side } from '../rules/basics.ts';
import { type Cause, type Choice, DECLINE } from '../rules/choices.ts';
import type { Emit } from '../rules/events.ts';
import { mapped, newList } from '../rules/lists.ts';
import { select, selectAttachments } from '../rules/queries.ts';
import {
  type Attachment,
  type Character,
  findAttachment,
  findCharacter,
  hostOf,
  newAttachment,
  ranksInPlay,
  type State,
  whatIs,
} from '../rules/state.ts';
import { fire } from '../rules/triggers.ts';
import { type EffectFrame, type Fired, type Question, question, type RehomeFrame } from './frames.ts';
import { HAS } from './line-kinds.ts';
import { causeOf, isOffered, never, type StepHandlers } from './step.ts';
import { characterOptions, missionOptions } from './targets.ts';
import type { AttachmentFilter, AttachmentStep } from './vocabulary.ts';

function askWhich(
  { side }: EffectFrame,
  verb: 'discard' | 'move' | 'gather',
  open: Attachment[],
): Question | undefined {
  const options = mapped(open, ({ id }): Choice => ({ kind: 'attachment', attachment: id }));
  return open.length > 0 ? question(side, { kind: 'attachment', verb }, options) : undefined;
}

function newHosts(state: State, attachment: Attachment, among: readonly Character[]): Character[] {
  return among.filter((host) => host.id !== attachment.host && canReceive(state, attachment, host));
}

/** Every effect that puts Attachments on hosts does so here. They arrive together (M13.16). */
export function putOn(
  state: State,
  attachments: Attachment[],
  by: Side,
  fired: Fired[],
  emit: Emit,
  cause?: Cause,
): void {
  for (const attachment of attachments) {
    attach(state, attachment);
    emit?.({ type: 'attached', attachment: whatIs(state, attachment), cause });
  }
  const hosts = attachments.map((attachment) => hostOf(state, attachment));
  settleBoard(state, emit);
  hosts.forEach((subject, index) => {
    if (subject) fire(state, HAS.attached, { subject, side: by, attachment: attachments[index] }, fired);
  });
  followUp(state, fired);
}

function movable(state: State, frame: EffectFrame, of: AttachmentFilter, to: readonly Character[]): Attachment[] {
  return selectAttachments(state, frame, of).filter(
    (attachment) => !frame.picks.includes(attachment.id) && newHosts(state, attachment, to).length > 0,
  );
}

function pickedIn(state: State, frame: EffectFrame): Attachment[] {
  return frame.picks.map((id) => present(findAttachment(state, id), 'Attachment'));
}

export const attachmentSteps: StepHandlers<AttachmentStep> = {
  discardAttachment: {
    ask: (state, frame, { of, all }) =>
      all ? undefined : askWhich(frame, 'discard', selectAttachments(state, frame, of)),
    able: (state, frame, { of }) => selectAttachments(state, frame, of).length > 0,
    run(state, frame, { of, all }, choice, emit) {
      const chosen = choice?.kind === 'attachment' ? choice.attachment : undefined;
      detach(
        state,
        selectAttachments(state, frame, of).filter(({ id }) => all || id === chosen),
        emit,
        causeOf(state, frame),
      );
      settle(state, newList(), emit);
    },
  },
  moveAttachment: {
    ask(state, frame, { of, to }) {
      const hosts = select(state, frame, to);
      const open = frame.picks.length > 0 ? pickedIn(state, frame) : movable(state, frame, of, hosts);
      const [attachment] = open;
      if (!attachment || (frame.picks.length === 0 && !of.itself)) return askWhich(frame, 'move', open);
      return question(
        frame.side,
        { kind: 'host', attachment: attachment.id },
        characterOptions(newHosts(state, attachment, hosts)),
      );
    },
    able: never,
    run(state, frame, _, choice, emit) {
      if (choice?.kind === 'attachment') {
        frame.picks = [choice.attachment];
        return 'again';
      }
      const attachment = findAttachment(state, frame.picks[0] ?? frame.attachment);
      if (attachment && choice?.kind === 'character') {
        putOn(
          state,
          [newAttachment({ ...attachment, host: choice.character })],
          frame.side,
          [],
          emit,
          causeOf(state, frame),
        );
      }
      return undefined;
    },
  },
  gatherAttachments: {
    ask(state, frame, { of }) {
      const source = findCharacter(state, frame.source);
      const asked = source && askWhich(frame, 'gather', movable(state, frame, of, [source]));
      if (!isOffered(state, frame)) asked?.options.push(DECLINE);
      return asked;
    },
    able: never,
    run(state, frame, _, choice, emit) {
      if (choice?.kind === 'attachment') {
        frame.picks = [...frame.picks, choice.attachment];
        return 'again';
      }
      const moved = pickedIn(state, frame).map((attachment) =>
        newAttachment({ ...attachment, host: present(frame.source, 'source') }),
      );
      putOn(state, moved, frame.side, [], emit, causeOf(state, frame));
      return undefined;
    },
  },
};

/** The Attachment as it will be once it has gone back, if it is still in play. */
function goingBack(state: State, frame: RehomeFrame): Attachment | undefined {
  const attachment = findAttachment(state, frame.attachment);
  return (
    attachment &&
    newAttachment({
      ...attachment,
      controller: rightfulSide(state, attachment),
      holds: lasting(state, attachment.holds),
    })
  );
}

/** M17.7. Ours: the new host may be anywhere in play, and may be the old one. */
export function askRehome(state: State, frame: RehomeFrame): Question | undefined {
  const attachment = goingBack(state, frame);
  if (!attachment) return undefined;
  const options =
    conditionOf(state, attachment) === 'mission'
      ? missionOptions(ranksInPlay(state))
      : characterOptions(hostsFor(state, attachment));
  return options.length > 0
    ? question(attachment.controller, { kind: 'host', attachment: attachment.id }, options)
    : undefined;
}

export function advanceRehome(state: State, frame: RehomeFrame, choice: Choice | undefined, emit: Emit): void {
  const attachment = goingBack(state, frame);
  state.frames.pop();
  if (!attachment) return;
  if (choice?.kind === 'character' || choice?.kind === 'mission') {
    const host = choice.kind === 'mission' ? choice.mission : choice.character;
    putOn(state, [newAttachment({ ...attachment, host })], attachment.controller, [], emit);
  } else {
    detach(state, [attachment], emit);
    settle(state, newList(), emit);
  }
}
