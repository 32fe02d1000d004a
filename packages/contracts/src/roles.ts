/** From least to most trusted. Each role may do all that the roles before it may. */
export const ROLES = ['visitor', 'user', 'staff', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** Who may see a report or one of its properties, from widest to narrowest. */
export const AUDIENCES = ['public', 'members', 'staff'] as const;
export type Audience = (typeof AUDIENCES)[number];

const LOWEST_ROLE: Record<Audience, Role> = { public: 'visitor', members: 'user', staff: 'staff' };

export function hasRole(role: Role, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}

export function audiencesOf(role: Role): Audience[] {
  return AUDIENCES.filter((audience) => hasRole(role, LOWEST_ROLE[audience]));
}

export interface Viewer {
  role: Role;
  /** Null for a visitor, and for a job, which sees what staff see. */
  userId: string | null;
  /** The id of the one report that a visitor has posted, and shown the key of. */
  guestOf?: string;
  /** It has staff's rights, but no restricted case is open to it: an API key, or most plugins' jobs. */
  unnamed?: true;
}
