export * from '../account-steps.ts';
export * from '../openid-provider.ts';
