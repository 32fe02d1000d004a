/** The app sends this event on the document once it answers to the page's controls. */
export const APP_READY = 'reunion:ready';
