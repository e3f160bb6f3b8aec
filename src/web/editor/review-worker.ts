import { type ReviewRequest, review } from "./review.js";

addEventListener("message", ({ data }: MessageEvent<ReviewRequest>) => {
  for (const part of review(data)) postMessage(part);
  postMessage("done");
});
