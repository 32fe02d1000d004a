import { randomUUID } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

// OWASP's setting for argon2id, which is the library's default algorithm.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

let decoyHash: Promise<string> | undefined;

// Keyboards differ in how they compose an accented letter.
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), COST);
}

/** Takes as long without a hash as with one, so the time does not tell who has an account. */
export async function verifyPassword(
  stored: string | undefined,
  password: string,
): Promise<boolean> {
  decoyHash ??= hashPassword(randomUUID());
  return verify(stored ?? (await decoyHash), password.normalize('NFKC'));
}
