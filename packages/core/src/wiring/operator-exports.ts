// What @reunion/core gives the apps. Replace this line with yours.
export type OperatorExports = never;
