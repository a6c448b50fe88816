// The only importer of the npm package, which adds links, forgiving readers and the expert.
// Code that the first roll waits for may import only types from here.
export type {
  Accuracy,
  Chances,
  GameError,
  PlayerReview,
  RatedMove,
  Review,
  RollReview,
} from "../../pkg/chinczyk.js";
export { Bot, default as loadWholeEngine, Game as WholeGame } from "../../pkg/chinczyk.js";

export const moduleUrl: string = new URL("../../pkg/chinczyk_bg.wasm", import.meta.url).href;
export const weightsUrl: string = new URL("../../pkg/weights.bin", import.meta.url).href;
