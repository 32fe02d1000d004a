/** In one search. Apart from the endpoints, so that the page loads none of their schemas. */
export const MOST_PHOTOS = 4;
