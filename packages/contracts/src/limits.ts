export const MAX_PHOTO_MEGABYTES = 30;
export const MAX_PHOTO_MEGAPIXELS = 120;
export const MAX_PHOTOS_PER_REPORT = 8;
export const MAX_JSON_MEGABYTES = 1;
export const MAX_IMPORT_MEGABYTES = 50;
export const MAX_IMPORT_ROWS = 200_000;
export const MAX_IMPORT_COLUMNS = 200;
export const MAX_ROW_CHARACTERS = 500_000;
/** Of a workbook, or of a ZIP of photos. */
export const MAX_UNPACKED_MEGABYTES = 250;
/** Of the texts that a workbook's cells share, which are held whole while it is read. */
export const MAX_SHARED_TEXT_MEGABYTES = 100;
export const MAX_ZIP_ENTRIES = 10_000;
export const MAX_PAGE_SIZE = 100;
/** Things that are shelved, sent or disposed of at once. */
export const MAX_BATCH = 200;
export const MAX_STOCKTAKE = 5000;
export const MAX_COUNT_SECONDS = 7 * 24 * 60 * 60;
export const MAX_SAVED_SEARCHES = 20;
export const MIN_PASSWORD_LENGTH = 8;
export const CODE_LENGTH = 5;
export const BYTES_PER_MEGABYTE = 1024 * 1024;

/** How often one account may claim one report. */
export const CLAIM_TRIES = 3;
