import type { RouteObject } from 'react-router-dom';
import { RequireVisitor } from '../../features/accounts/guards.tsx';
import { page } from '../page.ts';
import LandingPage from './landing-page.tsx';

const accountRoutes = [
  page('signin', () => import('./sign-in-page.tsx')),
  page('signup', () => import('./sign-up-page.tsx')),
  page('resetpassword', () => import('./reset-password-page.tsx')),
];

/** Always in the public layout. */
export const publicRoutes: RouteObject[] = [
  // Not lazy: most visits start here, and would pay a second round trip for it.
  { index: true, Component: LandingPage },
  { Component: RequireVisitor, children: accountRoutes },
  page('otp-verify', () => import('./verify-code-page.tsx')),
];

/** Open to all, in the viewer's own layout. */
export const sharedRoutes: RouteObject[] = [
  page('products', () => import('./reports-page.tsx')),
  page('reports/:id', () => import('./report-page.tsx')),
];
