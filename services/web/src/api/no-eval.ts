import { config } from 'zod';

// zod would try `new Function` as the client loads, which the content security policy reports.
config({ jitless: true });
