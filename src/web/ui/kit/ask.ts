import { observable } from '../../platform/storage/observable.ts';

export interface QuestionWords {
  title: string;
  /** What will follow from agreeing. */
  text: string;
  /** The words of the button that agrees. */
  confirm: string;
  decline?: string;
}

export const openQuestion = observable<(QuestionWords & { answer(agreed: boolean): void }) | undefined>(undefined);

/** Asks before something is lost, and resolves to whether the person agreed. A button that always asks is `Confirm`. */
export function ask(words: QuestionWords): Promise<boolean> {
  openQuestion.get()?.answer(false);
  return new Promise((resolve) => {
    const answer = (agreed: boolean): void => {
      openQuestion.set(undefined);
      resolve(agreed);
    };
    openQuestion.set({ ...words, answer });
  });
}
