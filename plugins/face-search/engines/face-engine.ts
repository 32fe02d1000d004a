import * as z from 'zod';
import { appearanceSchema } from './appearance.ts';

export const faceSchema = appearanceSchema.extend({
  /** Of unit length, and comparable only with vectors from the same model. */
  vector: z.array(z.number()),
});
export type Face = z.output<typeof faceSchema>;

export interface FaceEngine {
  /**
   * The faces in a photo that may lie any way up, the most prominent first. Gives way between
   * faces, and rejects if the bytes are not an image.
   *
   * Let a call settle before terminating its worker thread: native code that is interrupted
   * aborts the whole process.
   */
  findFaces(photo: Uint8Array): Promise<Face[]>;
}
