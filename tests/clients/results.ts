import { EventEmitter, on } from "node:events";

type Observer = { next(result: unknown): void; error(error: unknown): void; complete(): void };

/** An observable's results, for `for await`. Its error comes as a last result with `errors`. */
export async function* resultsOf<Result>(observable: { subscribe(observer: Observer): unknown }) {
  const emitter = new EventEmitter();
  const results = on(emitter, "next", { close: ["complete"] });
  observable.subscribe({
    next: (result) => emitter.emit("next", result),
    error(error) {
      emitter.emit("next", { errors: [error] });
      emitter.emit("complete");
    },
    complete: () => emitter.emit("complete"),
  });
  for await (const [result] of results) yield result as Result;
}
