export * from '../operator-accounts.ts';
export * from '../portal-requests.ts';
export * from '../subdomains.ts';

export type OperatorWiring = Record<never, 'operator'>;
