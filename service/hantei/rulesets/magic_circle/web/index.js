// @ts-check
// Aの魔法陣: the check in the middle, and around it what stands in the scene and what awaits the SD.

import { die, heading, tag } from "../../drawings/pieces.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { currentCheck } from "./check.js";
import { flats } from "./circle.js";
import { splits } from "./odds.js";
import { adversities, barredNames, queue, requests } from "./scene.js";

/** @import { Desk, Event, Table } from "./types.js" */

export { forecast } from "./odds.js";
export { badges, picture, sheet } from "./sheet.js";

/** @param {Event} event */
export const illustrate = (event) =>
  event.type === "CheckRolled" && [event.dice.map((face) => die(face)), flats(event.fixed)];

/** @type {(table: Table, desk: Desk) => unknown} */
export function stage(table, desk) {
  const { play, turn, phase, check } = table.view;
  const isPlaying = phase === "PLAYING";
  const title = isPlaying
    ? t(`Play ${play}, turn ${turn}`, `プレイ${play}・ターン${turn}`)
    : table.say("phase", phase);
  return [
    heading(title, check && tag(table.say("check.stage", check.stage), "cool")),
    isPlaying && currentCheck(table, desk),
    splits(table, desk),
    h(".scenes", queue(table, desk), requests(table), adversities(table, desk), barredNames(table)),
  ];
}
