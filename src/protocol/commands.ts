// Private, like messages.ts. The server carries out a command once, however often it is sent with the same id.
import { z } from 'zod';

export const commandIdSchema = z.string().regex(/^[\w-]{16,64}$/);

export interface Done {
  /** Of the table or event that the command made, or leads to. */
  code?: string;
  /** It had been carried out before, and was not again. */
  repeated?: true;
}
