"""What any screen is held to. Each function gives the faults that it finds."""

import re

from tests.support.rulesets import ROOT

AXE = ROOT / "tests/clients/node_modules/axe-core/axe.min.js"

LATIN_IN_JAPANESE = {"API", "CSV", "Excel", "JSON", "MOD", "Markdown", "NPC", "PBC", "TRPG", "Hantei", "curl"}
"""Japanese players write these so. Words of one or two letters, such as GM, are never taken for English."""

_SHOWN = """
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main");
  const shown = [...root.querySelectorAll("*")]
    .filter((it) => (it.closest("select") ?? it).checkVisibility());
  const ownText = (it) => [...it.childNodes].map((node) => node.data ?? "").join(" ");
"""

_WORDS = f"""() => {{ {_SHOWN}
  return shown.filter((it) => !it.closest("[translate=no], code, pre, textarea, .credit"))
    .flatMap((it) => [ownText(it), it.ariaLabel, it.getAttribute("title"), it.placeholder])
    .filter(Boolean);
}}"""

_PHONE_FAULTS = f"""(except) => {{ {_SHOWN}
  const faults = [];
  const name = (it) => `${{it.localName}}.${{it.classList}} ${{it.textContent.slice(0, 20)}}`;
  if ([document.documentElement, root].some((it) => it.scrollWidth > it.clientWidth)) faults.push("too wide");
  for (const it of shown.filter((it) => !it.closest(except))) {{
    const size = parseFloat(getComputedStyle(it).fontSize);
    if (ownText(it).trim() && size < 12) faults.push(`small text: ${{name(it)}}`);
    if (!it.matches("button, a[href], summary, select, textarea, input")) continue;
    const {{ width, height }} = (it.closest(".chip, .check, .button") ?? it).getBoundingClientRect();
    if (Math.min(width, height) < 39.5) faults.push(`small target: ${{name(it)}}`);
  }}
  return [...new Set(faults)];
}}"""


def english_on(page, allowed=()):
    """The texts with English or a code name in them, once the allowed phrases are taken out."""
    phrases = "|".join(map(re.escape, sorted({*allowed, *LATIN_IN_JAPANESE}, key=len, reverse=True)))
    return sorted(
        {text for text in page.evaluate(_WORDS) if re.search("[A-Za-z]{3}", re.sub(phrases, " ", text))}
    )


def unfit_for_a_phone(page, but=":not(*)"):
    """Sideways scrolling; and outside the selector `but`, text under 12 px and targets under 40."""
    return page.evaluate(_PHONE_FAULTS, but)


def inaccessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({ resultTypes: ['violations'] }).then((result) => result.violations)")
    return [f"{each['id']}: {node['html'][:150]}" for each in found for node in each["nodes"]]
