/** The app sends this event on the document once it answers to the page's controls. */
export const APP_READY = 'reunion:ready';

/** Or this one, if a part of it did not arrive. The server's HTML then stays as it is. */
export const APP_FAILED = 'reunion:failed';
