// Private, like messages.ts. The server carries out a command once, however often it is sent with the same id.
import { z } from 'zod';

export const COMMAND_ID_HEADER = 'idempotency-key';

export const commandIdSchema = z.string().regex(/^[\w-]{16,64}$/);
