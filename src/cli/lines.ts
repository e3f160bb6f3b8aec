/** The lines of a stream, as many as each chunk completes. Of a line longer than `limit`, only enough to tell is kept. */
export async function* linesOf(stream: AsyncIterable<string>, limit: number): AsyncGenerator<string[]> {
  let unfinished = "";
  for await (const chunk of stream) {
    const lines = chunk.split("\n");
    lines[0] = unfinished.length > limit ? unfinished : unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield lines;
  }
  yield [unfinished];
}
