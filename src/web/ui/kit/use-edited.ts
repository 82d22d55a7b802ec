import { type Dispatch, type SetStateAction, useState } from 'react';
import { changedFields } from '../../../core/changed-fields.ts';
import { sameJson } from '../../../core/same-json.ts';

/**
 * A form's copy of something stored. Fields that have not been edited follow `stored`, or saving would undo what
 * another person, or another tab, has changed meanwhile.
 */
export function useEdited<Value extends object>(stored: Value): [Value, Dispatch<SetStateAction<Value>>] {
  const [edited, setEdited] = useState(stored);
  const [base, setBase] = useState(stored);
  if (!sameJson(base, stored)) {
    setBase(stored);
    setEdited({ ...stored, ...Object.fromEntries(changedFields(base, edited).map((field) => [field, edited[field]])) });
  }
  return [edited, setEdited];
}
