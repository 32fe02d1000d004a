import type { Page } from '@playwright/test';

/** How many drafts have photos in this browser. A form must have been opened before. */
export function countDraftPhotos(page: Page): Promise<number> {
  return page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        const opening = indexedDB.open('drafts');
        opening.addEventListener('success', () => {
          const counting = opening.result.transaction('photos').objectStore('photos').count();
          counting.addEventListener('success', () => resolve(counting.result));
        });
      }),
  );
}
