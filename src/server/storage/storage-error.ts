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
