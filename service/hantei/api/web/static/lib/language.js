// Japanese or English, for the pages' own words and for the server's.

import { inBrowser } from "./storage.js";

const preferred = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => ["ja", "en"].includes(tag));

export const language = inBrowser.get("language") ?? preferred ?? "en";

/** One thing said in both languages. */
export const t = (en, ja) => (language === "ja" ? ja : en);

/** The name of something that may have a Japanese one too. */
export const nameOf = ({ name, nameJa }) => t(name, nameJa ?? name);

export function switchLanguage() {
  inBrowser.set("language", t("ja", "en"));
  location.reload();
}
