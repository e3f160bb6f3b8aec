/** Whether a host's name or address means "this computer", and so is of no use to another device. */
export function isLoopback(host: string): boolean {
  return /^((.+\.)?localhost|(::ffff:)?127(\.\d+){3}|\[?::1\]?)$/.test(host);
}
