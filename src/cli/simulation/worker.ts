import { parentPort, workerData } from "node:worker_threads";
import { type Simulation, Simulator, type Tally } from "../../api/simulation.js";
import { problemsOf, type Refusal } from "../../problem/problem.js";

// The entry point of a thread of `tohit simulate`. It answers each slice of runs that it is sent.

export interface Slice {
  readonly from: number;
  readonly to: number;
}

export type Reply = { readonly tally: Tally } | { readonly problems: Refusal["problems"] };

let simulator: Simulator | undefined;

function replyTo({ from, to }: Slice): Reply {
  try {
    simulator ??= new Simulator(workerData as Simulation);
    return { tally: simulator.run(from, to) };
  } catch (error) {
    return { problems: problemsOf(error) };
  }
}

parentPort?.on("message", (slice: Slice) => parentPort?.postMessage(replyTo(slice)));
