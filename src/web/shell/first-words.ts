/** Whether the first screen needs a file of a language. The others come with the first screen that is loaded later. */
export function isForFirstScreen(path: string): boolean {
  return /\/(web|web-fight|fight|report)\.ftl|\.yaml/.test(path);
}
