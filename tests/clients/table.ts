// A Sword World PBC demo table, played over REST with the types that openapi-typescript generates.
import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { paths } from "./generated/openapi";

export const HANTEI = process.env.HANTEI!;
export const REPLICA = process.env.REPLICA!;
export const SESSION = "/api/v1/sword-world-pbc/sessions/{id}";

export const bearer = (token: string) => ({ Authorization: `Bearer ${token}` });
export const rest = (baseUrl: string, token?: string) =>
  createClient<paths>({ baseUrl, headers: token ? bearer(token) : {} });

export async function openTable(cards: string[] = []) {
  const { data } = await rest(HANTEI).POST("/api/v1/sword-world-pbc/sessions", {
    body: { demo: true, script: { cards } },
  });
  assert(data);
  const params = { path: { id: data.id } };
  const gm = rest(HANTEI, data.token);
  const [aldo, brina] = data.seats.map((seat) => seat.token);
  return {
    id: data.id,
    params,
    tokens: { gm: data.token, aldo, brina },
    note: async (text: string) =>
      assert((await gm.POST(`${SESSION}/commands/note`, { params, body: { text } })).data),
    close: async () => assert((await gm.POST(`${SESSION}/close`, { params })).data),
    revokeAldo: () =>
      gm.DELETE(`${SESSION}/seats/{seat}/token`, { params: { path: { id: data.id, seat: "seat-1" } } }),
    async aldosHistory() {
      const { data: page } = await rest(HANTEI, aldo).GET(`${SESSION}/events`, { params });
      return page!.events.map((event) => event.cursor);
    },
  };
}
