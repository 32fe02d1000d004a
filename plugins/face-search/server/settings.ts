import * as z from 'zod';

export const settings = z.strictObject({
  access: z.enum(['visitor', 'user', 'staff']).default('user').describe('Who may search by photo'),
});

export const environment = z.object({
  FACE_ENGINE: z.enum(['auto', 'hub', 'offline']).default('auto'),
});
