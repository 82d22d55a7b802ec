import { z } from 'zod';

// Import before any schema is built: zod would probe for eval, which the Content-Security-Policy reports.
z.config({ jitless: true });
