import { replace, type RouteObject } from 'react-router-dom';
import { RequireVisitor } from '../../features/accounts/guards.tsx';
import { page } from '../page.ts';

const accountRoutes = [
  page('signin', () => import('./sign-in-page.tsx')),
  page('signup', () => import('./sign-up-page.tsx')),
  page('resetpassword', () => import('./reset-password-page.tsx')),
];

/** Always in the public layout. */
export const publicRoutes: RouteObject[] = [
  page('about', () => import('./about-page.tsx')),
  page('feature', () => import('./features-page.tsx')),
  { path: 'features', loader: () => replace('/feature') },
  page('team', () => import('./team-page.tsx')),
  page('contact', () => import('./contact-page.tsx')),
  page('Video', () => import('./video-page.tsx')),
  page('accessibility', () => import('./accessibility-page.tsx')),
  page('privacy', () => import('./privacy-page.tsx')),
  { Component: RequireVisitor, children: accountRoutes },
  page('invitation', () => import('./invitation-page.tsx')),
  page('sign-on', () => import('./sign-on-page.tsx')),
  page('two-step', () => import('./two-step-page.tsx')),
  page('otp-verify', () => import('./verify-code-page.tsx')),
  page('t', () => import('./text-link-page.tsx')),
];

/** Open to all, in the viewer's own layout. */
export const sharedRoutes: RouteObject[] = [
  page('products', () => import('./reports-page.tsx')),
  page('reports/:id', () => import('./report-page.tsx')),
  page('conversations/:id', () => import('./conversation-page.tsx')),
  page('api-reference', () => import('./api-reference-page.tsx')),
  page('alerts/off', () => import('./alerts-off-page.tsx')),
  page('renew', () => import('./renew-page.tsx')),
  page('contact/confirm', () => import('./confirm-contact-page.tsx')),
];
