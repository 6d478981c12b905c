// What the installed package's types accept, and on each marked line must not.

import { Hantei, Refused, type Seat } from "hantei-client";
import type { LostWorldsHealth, LostWorldsTypes, UnknownEvent } from "hantei-client/types";

const hantei = new Hantei("http://127.0.0.1:8000");
const game = hantei.game("lost-worlds");
const seat: Seat<LostWorldsTypes> = game.seat("session", "token");
const move = { step: "step-1", character: "character-1", move: 70 };

// @ts-expect-error: no such command
await seat.play("seal-moves", move);
// @ts-expect-error: a move is a number
await seat.play("seal-move", { ...move, move: "70" });
// @ts-expect-error: it needs an input
await seat.play("seal-move");
// @ts-expect-error: no such field
await game.createSession({ dem: true });
await seat.play("undo");

const played = await seat.play("seal-move", move);
played.view.characters[0].bodyPoints satisfies number;
// @ts-expect-error: another game's field
void played.view.characters[0].stock;
// @ts-expect-error: a small answer may have no view
void (await seat.play("seal-move", move, { view: "none" })).view.characters;

for (const event of played.events) {
  if (event.type === "BlowStruck") event.targetName satisfies string;
  // @ts-expect-error: not every event has one
  else void event.targetName;
}
declare const later: UnknownEvent;
played.events.push(later);
"PETRIFIED" satisfies LostWorldsHealth;
declare const refused: Refused;
void (refused.code === "A_LATER_CODE");

const rating = await hantei.game("sword-world-pbc").query("rating", { key: 20, value: 7 });
rating.result satisfies number | null;
// @ts-expect-error: not in this query's result
void rating.mean;

for await (const { view } of seat.live()) {
  // @ts-expect-error: null while catching up
  void view.fight;
}

(await seat.transcript({ format: "html", timeZone: "Asia/Tokyo" })) satisfies string;
const circle = hantei.game("magic-circle").seat("session", "token");
(await circle.tableFile({ seat: "gm" })).characters[0].name satisfies string;
// @ts-expect-error: a character in a file has no id
void (await circle.characterFile("character-1")).characters[0].id;

await game.uploadBook({ xlsx: await game.bookXlsx() });
void new Blob([await game.bookXlsx("swordsman")]);

const plugIn = hantei.game("cho-han").seat("session", "token");
void (await plugIn.play("bet", { on: "CHO" })).view.anything;
