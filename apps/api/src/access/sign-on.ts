import { admins, all, type FeatureAccess } from './expectation.ts';

export const signOn: FeatureAccess = {
  routes: {
    'GET /tenant/sign-on': { statuses: admins(200) },
    'PUT /tenant/sign-on': { statuses: admins(422), json: () => ({}) },
    'DELETE /tenant/sign-on': { statuses: admins(204) },
    'POST /sign-ons': { statuses: all(409) },
    'POST /sign-ons/finish': { statuses: all(409), json: () => ({ query: '' }) },
  },
};
