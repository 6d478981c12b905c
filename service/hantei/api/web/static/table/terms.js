// The schema's names in words. English is the name itself, spaced out; each drawing brings its own Japanese.

import { language } from "../lib/language.js";

/** By field, enum value or kind of wait: the Japanese, or `[English, Japanese]` where the name will not do. */
const SHARED = {
  BOT: ["The computer's move", "コンピューターの代打ち"],
  DEFAULT: ["The default move", "既定の行動"],
  FORFEIT: "不戦敗",
  GM: ["GM", "GM"],
  PLAYER: "プレイヤー",
  SPECTATOR: "見学者",
  cards: "カード",
  character: "キャラクター",
  characters: "キャラクター",
  command: "コマンド",
  count: "回数",
  dice: "ダイス",
  field: "項目",
  kind: "種類",
  name: "名前",
  nameJa: ["Japanese name", "日本語名"],
  narration: "描写",
  onTimeout: "時間切れの扱い",
  options: "設定",
  realDice: "実物のダイスの出目",
  reason: "理由",
  replace: "置き換える",
  role: "役割",
  roll: "ロール",
  seat: "席",
  secret: "シークレット",
  step: "ステップ",
  system: "ダイスボット",
  target: "対象",
  text: "本文",
  value: "値",
};

let terms = SHARED;

export function useTerms(own) {
  terms = { ...SHARED, ...own };
}

export const isTranslated = (name) => Object.hasOwn(terms, name);

export function term(name) {
  const known = isTranslated(name) ? terms[name] : undefined;
  const [en, ja] = Array.isArray(known) ? known : [spacedOut(name), known];
  return (language === "ja" && ja) || en;
}

/** `heroPoints`, `HERO_POINTS` and `hero-points` are all "Hero points". */
function spacedOut(name) {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_-]/g, " ")
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
