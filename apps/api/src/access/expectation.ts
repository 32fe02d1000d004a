import type { PeopledTenant, TestPortal } from '@reunion/testing/portal';

export const ROLES = ['visitor', 'stranger', 'owner', 'staff', 'admin'] as const;
export type Who = (typeof ROLES)[number];

/** The value of each `:name` in a path, and any other that `json` or `query` needs. */
export type Ids = Record<string, string>;

export interface Call {
  portal: TestPortal;
  /** The tenant that is called. The record is another tenant's when the walk tries that. */
  tenant: PeopledTenant;
  /** Short for `ids.id`. */
  id: string;
  ids: Ids;
}

export interface Expectation {
  /** For a visitor, another user, the owner (the tenant's `user`), staff and an admin. */
  statuses: number[];
  /** Makes the record that the path, `json` or `query` names. A string stands for `{ id }`. */
  record?: (tenant: PeopledTenant, portal: TestPortal) => Promise<string | Ids>;
  /** An `:id` that is the same in every tenant. */
  id?: string;
  /** Starts with `?`. */
  query?: string | ((call: Call) => string | Promise<string>);
  /** May be async. */
  json?: (call: Call) => unknown;
  headers?: (call: Call) => Record<string, string>;
  photo?: true;
  /** Any other upload. */
  form?: () => Promise<FormData>;
  /** For the owner and an admin who name another tenant's record, if not as for an unknown one. */
  foreignStatuses?: [number, number];
  /** The call signs its caller out, so each needs a sign-in of its own. */
  endsSignIn?: true;
}

export interface FeatureAccess {
  /** By method and path, such as `GET /reports/:id`. */
  routes: Record<string, Expectation>;
  /** Runs once in each tenant, so that the feature's lists have something to leak. */
  seed?: (tenant: PeopledTenant, portal: TestPortal) => Promise<unknown>;
}

export const all = (status: number): number[] => ROLES.map(() => status);
export const signedIn = (status: number): number[] => [401, status, status, status, status];
export const staff = (status: number): number[] => [401, 403, 403, status, status];
export const admins = (status: number): number[] => [401, 403, 403, 403, status];
export const owners = (status: number): number[] => [401, 403, status, status, status];
