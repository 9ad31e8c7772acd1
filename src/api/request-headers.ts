import { z } from 'zod';

export const RequestHeaders = z.object({ 'Idempotency-Key': z.string().min(1).max(255).optional() });
