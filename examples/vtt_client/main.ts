import { Hantei, type Seat } from "hantei-client";
import type { LostWorldsTypes } from "hantei-client/types";

type Choice = { move: number; card?: string };

/** Seals a move when asked for one, and shows the table until the second turn opens. */
async function play(seat: Seat<LostWorldsTypes>, choice: Choice, show?: (line: string) => void) {
  for await (const { events, view } of seat.live()) {
    for (const event of events) show?.(event.text);
    if (!view) continue;
    if (view.fight?.turn === 2) {
      for (const each of view.characters) show?.(`${each.name}: ${each.bodyPoints}/${each.maxBodyPoints}`);
      return;
    }
    const wait = view.table.waitingFor.find((each) => each.kind === "move" && each.seat === view.table.me.id);
    if (!wait?.character) continue;
    // The step makes a good key: a second click on the same move is harmless. The stream brings the new view.
    const { step, character } = wait;
    await seat.play("seal-move", { step, character, ...choice }, { key: step, view: "none" });
  }
}

const game = new Hantei(process.env.HANTEI ?? "http://127.0.0.1:8000").game("lost-worlds");
const table = await game.createSession({ demo: true, ttlSeconds: 3600 });
const [kaya, gensai] = table.seats.map(({ token }) => game.seat(table.id, token));

await Promise.all([play(kaya, { move: 70, card: "full-cast" }), play(gensai, { move: 52 }, console.log)]);
