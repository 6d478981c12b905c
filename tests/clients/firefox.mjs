// Plays the lobby's duel in a stock Firefox, and prints what it saw. Usage: node firefox.mjs PROGRAM URL TURNS

import puppeteer from "puppeteer-core";

const [executablePath, url, turns] = process.argv.slice(2);
const NO_BACKGROUND_REQUESTS = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "services.settings.server": "data:,",
};

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  defaultViewport: { width: 1440, height: 900 },
  extraPrefsFirefox: { ...NO_BACKGROUND_REQUESTS, "intl.accept_languages": "en" },
  env: { ...process.env, MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1" },
});
try {
  const page = await browser.newPage();
  const seen = { errors: [], picked: [], shown: [] };
  const textOf = (selector) => page.$eval(selector, (it) => it.textContent);
  page.on("pageerror", (error) => seen.errors.push(error.message));
  await page.goto(url);
  await page.locator('.game[data-key="lost-worlds"] .solo').click();
  for (let turn = 1; turn <= Number(turns); turn++) {
    await page.locator("button.move:not(.barred, .suggested)").click();
    seen.picked.push(await textOf('.move[aria-pressed="true"] .move-name'));
    await page.locator("form.order .primary").click();
    await page.waitForSelector(`.stage h2::-p-text(Turn ${turn + 1})`);
    seen.shown.push(await textOf(".corner.own .last-move .move"));
  }
  const layout = await page.$eval(".face-off", (it) => getComputedStyle(it).display);
  console.log(JSON.stringify({ ...seen, layout, log: await textOf(".log") }));
} finally {
  await browser.close();
}
