import { messageOf } from '../../core/error-message.ts';
import { StoreUnavailable } from '../../host/services.ts';

/** For a failure of the database that is no fault of the query, and may pass. */
export function unavailable(cause: unknown): StoreUnavailable {
  return new StoreUnavailable(messageOf(cause) || (cause as NodeJS.ErrnoException).code, { cause });
}

/** Its message is written for the operator. */
export class StorageError extends Error {}

/** For a failure of the disk or the database. Their messages name the cause, and never a password. */
export function storageFailure(what: string): (cause: NodeJS.ErrnoException) => never {
  return (cause) => {
    throw cause instanceof StorageError
      ? cause
      : new StorageError(`${what} (${cause.message || cause.code}).`, { cause });
  };
}
