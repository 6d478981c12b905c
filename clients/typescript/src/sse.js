// @ts-check
// Server-sent events. `EventSource` can send no header, and hides the keep-alives that show a stream to be alive.

/**
 * Each whole message.
 * @param {AsyncIterable<string>} chunks
 */
export async function* messages(chunks) {
  let unfinished = "";
  let event = "";
  /** @type {string[]} */
  let data = [];
  for await (const chunk of chunks) {
    const lines = (unfinished + chunk).split(/\r?\n/);
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      if (line.startsWith("event:")) event = line.slice("event:".length).trim();
      else if (line.startsWith("data:")) data.push(line.slice("data:".length).replace(/^ /, ""));
      else if (!line) {
        if (data.length) yield { event, data: data.join("\n") };
        [event, data] = ["", []];
      }
    }
  }
}
