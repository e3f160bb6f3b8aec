/** No eval, no inline code and no outside request. The page carries it in a tag, and the server sends it too. */
export const CONTENT_POLICY = [
  "default-src 'none'",
  ...["script", "style", "font", "img", "worker", "manifest", "connect"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
