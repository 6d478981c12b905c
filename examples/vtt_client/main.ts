import { graphql } from "./generated";
import { request } from "./hantei";
import { Seat } from "./seat";

const OpenDemo = graphql(`
  mutation OpenDemo {
    lostWorldsCreateSession(input: { demo: true, ttlSeconds: 3600 }) {
      id
      seats { token }
      refusal { detail }
    }
  }
`);

/** Seals a move when asked for one, and shows the table until the second turn opens. */
async function play(seat: Seat, choice: { move: number; card?: string }, show = (_line: string) => {}) {
  for await (const { events, view } of seat.frames()) {
    for (const event of events) show(event.text);
    if (!view) continue;
    if (view.fight?.turn === 2) {
      for (const each of view.characters) show(`${each.name}: ${each.bodyPoints}/${each.maxBodyPoints}`);
      return;
    }
    const wait = view.table.waitingFor.find((each) => each.kind === "move" && each.seat === view.table.me.id);
    if (wait?.character) await seat.seal({ step: wait.step, character: wait.character, ...choice });
  }
}

const table = (await request(OpenDemo, {})).lostWorldsCreateSession;
if (!table?.id || !table.seats) throw new Error(table?.refusal?.detail);
const [kaya, gensai] = table.seats.map(({ token }) => new Seat(table.id!, token));

await Promise.all([play(kaya, { move: 70, card: "full-cast" }), play(gensai, { move: 52 }, console.log)]);
