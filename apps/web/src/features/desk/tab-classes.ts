// Underlined in one row on a wide screen, and buttons that wrap on a phone.

export const TABS = 'mb-2 flex flex-wrap border-line max-sm:gap-1 sm:border-b';

export const TAB =
  '-mb-px flex min-h-11 items-center gap-1.5 border-line px-2 max-sm:grow max-sm:justify-center max-sm:rounded-xl max-sm:border max-sm:aria-[current=page]:bg-white sm:border-b-2 sm:not-aria-[current=page]:border-transparent font-medium text-muted hover:text-ink aria-[current=page]:border-accent aria-[current=page]:text-ink max-sm:text-center max-sm:text-sm max-sm:leading-4 2xl:px-3 dense:min-h-9';
