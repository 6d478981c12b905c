// The bar at the top of every page.

import { h, show } from "./dom.js";
import { language, switchLanguage, t } from "./language.js";

const PAGES = { "./": t("Table", "卓"), explorer: "GraphQL", docs: "REST" };

export function showMasthead(current) {
  document.documentElement.lang = language;
  const link = ([href, name]) => h("a", { href, "aria-current": href === current ? "page" : null }, name);
  show(
    document.querySelector("body > header"),
    h("a.brand", { href: "./" }, h("img", { src: "favicon.ico", alt: "" }), "Hantei"),
    h("nav", Object.entries(PAGES).map(link)),
    h("button.quiet", { lang: t("ja", "en"), onclick: switchLanguage }, t("日本語", "English")),
  );
}
