// The reader's language, for scripts. The server writes message-texts.js, from the keys that start with "script.".

import texts from "./message-texts.js";

const language = document.documentElement.lang;
const spoken = (tag) => tag.split("-")[0].toLowerCase();

/** For Intl: the page's language, with the browser's region if it has one for that language, as in en-GB. */
export const locale = navigator.languages.find((tag) => spoken(tag) === language && /^\w+-\w+$/.test(tag)) ?? language;

export function text(key, ...values) {
  return texts[key].replace(/\{(\d+)}/g, (_, index) => values[index]);
}
