export * from './api-client.ts';
export * from './face-photos.ts';
export * from './mailbox.ts';
export * from './portal-process.ts';
export * from './report-samples.ts';
export * from './test-services.ts';
export * from './test-tenant.ts';
export * from './wait-for.ts';
