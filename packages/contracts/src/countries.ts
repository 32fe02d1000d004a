/** The codes of the countries whose phone numbers can be read. */
export { getCountries as countryCodes } from 'libphonenumber-js/min';
